cmd-plan = Laisser une consigne pour votre prochain tour, en privé
    .name = prévoir

cmd-plan--target = L’adversaire à attaquer ou, avec une action sans consigne d’attaque, la cible de l’action
cmd-plan--action = Une capacité, un objet, une prière ou une autre action, à jouer avant la consigne
cmd-plan--times = Jouer l’action jusqu’à ce nombre de fois. Par défaut, une seule
cmd-plan--as = Pour qui : un nom, une liste ou un joker (Garde*)

## Options and choices

option-order = consigne
    .help = Que faire quand votre tour viendra
option-withdraw = retirer
    .help = Retirer votre consigne
option-on = sur
    .help = La cible de l’action, si vous attaquez ensuite quelqu’un d’autre
option-keep = garder
    .help = Les PA ou les résolutions à garder pour vous défendre
option-otherwise = sinon
    .help = Que faire si la cible est tombée. Par défaut, on vous le demande
option-instead = à-défaut
    .help = L’adversaire à viser si la cible est tombée
choice-switch = viser l’adversaire le plus proche
choice-attack = attaquer
choice-defend = se défendre et passer
choice-wait = passer tant que rien n’arrive (Résolution)
choice-end = finir le tour
