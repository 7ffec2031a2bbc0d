welcome =
    👋 **I referee fights of Hunter and Résolution**: the dice, the order of play and what each action costs. Choose the table's language, then try a fight in private, make a character or start a campaign.
    A GM opens a real fight with `/init start`, and `/help` has the rest.
