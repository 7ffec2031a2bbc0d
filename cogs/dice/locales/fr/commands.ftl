cmd-roll = Lancer des dés
    .name = jet
cmd-roll--times = Faire le jet ce nombre de fois, jusqu’à 20
cmd-odds = Voir les chances exactes d’une attaque, en privé et sans rien dépenser
    .name = chances

## Options and choices

option-formula = formule
    .help = Par exemple 2d6+1, 1d100<=60 Perception, 5d6>=4, 4d6kh3 ou 1d6!
