forecast-progress = 🔮 { $bar } { $count } of { $wanted } fights played…
forecast-wins = 🔮 **The party wins { $chance }** of the time (margin: { $low } to { $high })
forecast-trivial = Difficulty: **trivial**
forecast-easy = Difficulty: **easy**
forecast-fair = Difficulty: **fair**
forecast-hard = Difficulty: **hard**
forecast-dangerous = Difficulty: **dangerous**
forecast-deadly = Difficulty: **deadly**
forecast-endless = Difficulty: **a stalemate**
forecast-unknown = Difficulty: too few fights to say
forecast-falls = A character falls: **{ $chance }**
forecast-deaths = A character dies before it is over: **{ $chance }**
forecast-rounds = Length: **{ $count } { $count ->
    [one] round
   *[other] rounds
}**
forecast-spread = (usually { $low } to { $high })
forecast-undecided = Undecided after { $rounds } rounds: **{ $chance }**
forecast-loses = { $name } loses { $lost } of { $hp } HP on average
forecast-own-falls = falls { $chance }
forecast-own-deaths = dies { $chance }
forecast-one-more = ➕ One foe more ({ $foe }):
forecast-one-fewer = ➖ One foe fewer ({ $foe }):
forecast-other = wins **{ $chance }** ({ $low } to { $high }, from { $count } { $count ->
    [one] fight
   *[other] fights
})
forecast-played = { $count } { $count ->
    [one] fight
   *[other] fights
} played automatically, with any hidden foes in sight.
forecast-cut-short = Time ran out before all { $wanted }.
forecast-cleverer = Real players are cleverer.

## What was played without a value

forecast-without-weapon = ⚠️ { $names }: the weapon in hand lacks its attack or its damage, so only abilities, items and effects do harm.
forecast-without-own-skill = ⚠️ { $names }: an ability or an item names a skill that is not on the sheet, so it is never used.
forecast-without-initiative = ⚠️ { $names }: no initiative, so played at 0.
forecast-without-dexterity = ⚠️ { $names }: no Dexterity, so no dodge.
forecast-without-defence = ⚠️ { $names }: no Defence, so no defence roll.
forecast-without-no-dice = ⚠️ { $names }: no dice and no score, so one resolution a round.
forecast-without-standing = ⚠️ { $names }: already down, so the figures are for a party without that help.
forecast-without-away = ⚠️ { $names }: away, so every turn is skipped.

## The chart

forecast-chart-won = Won
forecast-chart-lost = Lost
forecast-chart-undecided = Undecided
forecast-chart-endings = How each one ends the fight
forecast-chart-out = down
forecast-chart-description = The share of fights won and lost, and how often each character ends unhurt, hurt or down.

## Refusals

refusal-forecast-gm-only = Only this campaign's GM can ask for a forecast.
refusal-forecast-against-whom = No fight is open here, so say whom the party would face: an `encounter`, or `foes` such as `3 Bandit`.

refusal-forecast-under-way = Your last forecast is still being played. Ask again once it is done.
refusal-forecast-too-long = Not one fight ended within { $seconds } seconds, so I have no figures. Try it with fewer combatants.

forecast-needs-hp = no HP (`hp 10`, say)
forecast-needs-attack = no `attack` for the weapon in hand
forecast-needs-attack-skill = the attack names a skill that is not on the sheet
forecast-needs-damage = no damage (`damage 1d6`, say)
forecast-needs-speed = no speed to cross the field (`survival 3, exploitation 3`, say)

## Refusals

refusal-forecast-no-party = Nobody is standing on the party's side, so there is nothing to forecast.
refusal-forecast-no-foe = No foe is standing. Add some with `/init add`, or try some out with `encounter` or `foes`.
refusal-forecast-sheets = A forecast would be wrong without these values. Give them with `/gm set`, or `/sheet set` for a saved creature. One that is not meant to attack can take `tactic passive`.
    { $faults }
refusal-forecast-lacks = { $names }: { $what }
