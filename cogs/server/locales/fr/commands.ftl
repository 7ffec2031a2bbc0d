cmd-server = Les réglages de ce serveur
    .name = serveur
cmd-server-language = Choisir la langue des messages publics
    .name = langue
cmd-server-role = Choisir le rôle qui peut reprendre n’importe quel combat
    .name = rôle
cmd-server-check = Essayer tout ce dont le bot a besoin dans ce salon, et dire ce qui manque
    .name = vérifier
cmd-server-erase = Effacer tous les combats, fiches et réglages de ce serveur
    .name = effacer

## Options and choices

option-language = langue
    .help = Les messages privés restent dans la langue de chacun
option-role = rôle
    .help = Laissez vide pour n’en désigner aucun
choice-en = English
choice-fr = Français
