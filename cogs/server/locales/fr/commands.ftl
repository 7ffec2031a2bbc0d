cmd-server = Les réglages de ce serveur
    .name = serveur
cmd-server-language = Choisir la langue des messages publics
    .name = langue
cmd-server-role = Choisir le rôle qui peut reprendre n’importe quel combat
    .name = rôle
cmd-server-erase = Effacer tous les combats, fiches et réglages de ce serveur
    .name = effacer
