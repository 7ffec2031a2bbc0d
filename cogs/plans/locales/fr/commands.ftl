cmd-plan = Laisser une consigne pour votre prochain tour, en privé
    .name = prévoir

cmd-plan--target = L’adversaire à attaquer
cmd-plan--as = Pour qui : un nom, une liste ou un motif (Garde*)

## Options and choices

option-order = consigne
    .help = Que faire quand votre tour viendra
option-withdraw = retirer
    .help = Retirer votre consigne
choice-attack = attaquer
choice-defend = se défendre et passer
choice-wait = passer tant que rien n’arrive (Résolution)
choice-end = finir le tour
