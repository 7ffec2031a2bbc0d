forecast-progress = 🔮 Combats joués : { $count }…
forecast-wins = 🔮 En jouant bien, **le groupe gagne { $chance }** des combats{ $margin }
forecast-careless = En jouant sans tactique : **{ $chance }**{ $margin }
forecast-careless-alike = En jouant sans tactique : à peu près autant
forecast-for-deaths = (à cause du risque de mort)
forecast-drawn = 🎲 Les valeurs de ces créatures sont tirées à leur arrivée : ceci est donc une moyenne. Redemandez quand elles seront dans le combat.
forecast-margin = (marge : de { $low } à { $high })
forecast-over = plus de { $chance }
forecast-under = moins de { $chance }
forecast-too-few = 🔮 Ce combat est trop gros pour en donner les chances. Combats que j’ai eu le temps de jouer : { $count }. Victoires du groupe : { $wins }.
forecast-party = Le groupe : { $names }
forecast-foes = En face : { $names }
forecast-reinforced = **Plus ces renforts :** { $names }
forecast-difficulty = Difficulté : **{ $difficulty }**{ $why }
forecast-stalemate = une impasse
forecast-falls = Un personnage tombe : **{ $chance }**
forecast-deaths = Un personnage meurt avant la fin : **{ $chance }**
forecast-rounds = Durée : **{ $count } { $count ->
    [one] round
   *[other] rounds
}**
forecast-spread = (de { $low } à { $high } le plus souvent)
forecast-undecided = Indécis après { $rounds } rounds : **{ $chance }**
forecast-loses = { $name } perd en moyenne { $lost } PV sur { $hp }
forecast-own-falls = tombe : { $chance }
forecast-own-deaths = meurt : { $chance }
forecast-cost = Coût moyen : { $cost }
forecast-cost-hp = { $lost } PV sur { $hp }
forecast-cost-adrenaline = { $spent } pt d’Adrénaline
forecast-one-more = ➕ Avec un adversaire de plus ({ $foe }) : **{ $chance }** de victoires{ $margin }
forecast-one-fewer = ➖ Avec un adversaire de moins ({ $foe }) : **{ $chance }** de victoires{ $margin }
forecast-played = { $count } { $count ->
    [one] combat joué
   *[other] combats joués
} automatiquement, avec tous les adversaires à découvert.
forecast-cut-short = Le temps a manqué : la marge est plus large que d’habitude.

## Un combat d’une difficulté donnée

forecast-sized = 🎯 Pour une rencontre **{ $difficulty }**, il faut **{ $foes }**.
forecast-no-number = 🎯 J’ai fait varier le nombre de { $foe } : aucun ne donne une rencontre **{ $difficulty }**.
forecast-with = Contre { $foes }, le groupe gagne { $chance } des combats : { $difficulty }{ $why }.
forecast-sized-reinforced = 🎯 Pour une rencontre **{ $difficulty }**, ajoutez en renfort : **{ $foes }**.
forecast-try-weaker = Essayez des adversaires plus faibles.
forecast-try-stronger = Essayez des adversaires plus forts.
forecast-try-mixed = Pour doser plus finement, gardez le plus petit nombre et ajoutez à la liste des créatures plus faibles : je fais varier la plus nombreuse.
forecast-save = Enregistrer la rencontre
forecast-saved = 📜 La rencontre { $name } est enregistrée, pour vous seulement : { $foes }. Elle s’utilise avec `/init ouvrir` ou `/init ajouter`.

## Ce qui a été joué sans une valeur

forecast-without-weapon = ⚠️ { $names } : l’arme en main n’a pas d’attaque ou pas de dégâts, donc seuls les capacités, objets et effets blessent.
forecast-without-own-skill = ⚠️ { $names } : une capacité ou un objet demande une compétence absente de la fiche, et ne sert donc jamais.
forecast-without-initiative = ⚠️ { $names } : pas d’initiative, elle compte donc pour 0.
forecast-without-dexterity = ⚠️ { $names } : pas de Dextérité, donc pas d’esquive.
forecast-without-defence = ⚠️ { $names } : pas de Défense, donc aucun jet de défense.
forecast-without-no-dice = ⚠️ { $names } : ni dés ni score, donc une seule résolution par round.
forecast-without-standing = ⚠️ { $names } : déjà hors d’état de combattre, le groupe est donc compté sans cette aide.
forecast-without-away = ⚠️ { $names } : absence signalée, donc chaque tour est sauté.

## Le graphique

forecast-chart-won = Victoire
forecast-chart-lost = Défaite
forecast-chart-undecided = Indécis
forecast-chart-endings = L’état de chacun à la fin du combat
forecast-chart-out = hors combat
forecast-chart-description = La part de victoires et de défaites, et l’état dans lequel chaque personnage finit le combat.

## Les refus

refusal-forecast-gm-only = Seul le MJ de cette campagne peut demander un pronostic.
refusal-forecast-against-whom = Aucun combat n’est en cours ici : dites qui le groupe affronterait, avec `rencontre`, ou `adversaires`, par exemple `3 Bandit`.

refusal-forecast-under-way = Votre dernier pronostic est encore en cours. Redemandez quand il sera fini.
refusal-forecast-too-long = En { $seconds } secondes, je n’ai pas pu jouer assez de combats pour répondre. Essayez avec moins de combattants.
refusal-forecast-size-what = Dites quelles créatures je dois doser, avec `adversaires`, par exemple `Bandit`, ou avec une `rencontre`.

forecast-needs-hp = pas de PV (`pv 10`, par exemple)
forecast-needs-attack = pas de valeur d’`attaque` pour l’arme en main
forecast-needs-attack-skill = l’attaque demande une compétence absente de la fiche
forecast-needs-damage = pas de dégâts (`dégâts 1d6`, par exemple)
forecast-needs-speed = pas de vitesse pour traverser le terrain (`survie 3, exploitation 3`, par exemple)

refusal-forecast-no-party = Personne n’est debout dans le camp du groupe : il n’y a rien à pronostiquer.
refusal-forecast-no-foe = Aucun adversaire n’est debout. Ajoutez-en avec `/init ajouter`, ou faites un essai avec `rencontre` ou `adversaires`.
refusal-forecast-sheets = Sans ces valeurs, le pronostic serait faux. Donnez-les avec `/mj modifier`, ou `/fiche remplir` pour une créature enregistrée. Qui ne doit pas attaquer peut recevoir `tactique passive`.
    { $faults }
refusal-forecast-lacks = { $names } : { $what }
