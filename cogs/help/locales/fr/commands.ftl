cmd-help = Comment jouer, chaque commande et chaque règle
    .name = aide
