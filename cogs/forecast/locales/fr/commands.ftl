cmd-forecast = MJ : les chances du groupe, d’après 1 000 combats simulés, en privé
    .name = pronostic
cmd-forecast--encounter = Une de vos rencontres. Dans un combat en cours, elle arrive en renfort
cmd-forecast--foes = Des créatures, comme 3 Loup, Ogre. Dans un combat en cours, elles arrivent en renfort
