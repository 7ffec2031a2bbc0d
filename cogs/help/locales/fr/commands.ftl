cmd-help = Comment jouer, chaque commande et chaque règle
    .name = aide

## Options and choices

option-topic = sujet
    .help = Un guide, une commande ou n’importe quel mot d’une règle
