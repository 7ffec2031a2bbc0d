cmd-roll = Lancer des dés
    .name = jet
cmd-roll--times = Faire le jet ce nombre de fois, jusqu’à 20
cmd-odds = Voir les chances exactes d’une attaque, en privé et sans rien dépenser
    .name = chances
