forecast-progress = 🔮 { $bar } Combats joués : { $count } sur { $wanted }…
forecast-wins = 🔮 **Le groupe gagne { $chance }** des combats (marge : de { $low } à { $high })
forecast-trivial = Difficulté : **une formalité**
forecast-easy = Difficulté : **facile**
forecast-fair = Difficulté : **moyenne**
forecast-hard = Difficulté : **rude**
forecast-dangerous = Difficulté : **périlleuse**
forecast-deadly = Difficulté : **mortelle**
forecast-endless = Difficulté : **une impasse**
forecast-unknown = Difficulté : trop peu de combats pour le dire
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
forecast-one-more = ➕ Un adversaire de plus ({ $foe }) :
forecast-one-fewer = ➖ Un adversaire de moins ({ $foe }) :
forecast-other = **{ $chance }** de victoires (de { $low } à { $high }, sur { $count } { $count ->
    [one] combat
   *[other] combats
})
forecast-played = { $count } { $count ->
    [one] combat joué
   *[other] combats joués
} automatiquement, avec tous les adversaires à découvert.
forecast-cut-short = Le temps a manqué pour en jouer { $wanted }.
forecast-cleverer = De vrais joueurs sont plus malins.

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
refusal-forecast-too-long = Aucun combat ne s’est terminé en { $seconds } secondes : je n’ai donc pas de chiffres. Essayez avec moins de combattants.

forecast-needs-hp = pas de PV (`pv 10`, par exemple)
forecast-needs-attack = pas de valeur d’`attaque` pour l’arme en main
forecast-needs-attack-skill = l’attaque demande une compétence absente de la fiche
forecast-needs-damage = pas de dégâts (`dégâts 1d6`, par exemple)
forecast-needs-speed = pas de vitesse pour traverser le terrain (`survie 3, exploitation 3`, par exemple)

## Refusals

refusal-forecast-no-party = Personne n’est debout dans le camp du groupe : il n’y a rien à pronostiquer.
refusal-forecast-no-foe = Aucun adversaire n’est debout. Ajoutez-en avec `/init ajouter`, ou faites un essai avec `rencontre` ou `adversaires`.
refusal-forecast-sheets = Sans ces valeurs, le pronostic serait faux. Donnez-les avec `/mj modifier`, ou `/fiche remplir` pour une créature enregistrée. Qui ne doit pas attaquer peut recevoir `tactique passive`.
    { $faults }
refusal-forecast-lacks = { $names } : { $what }
