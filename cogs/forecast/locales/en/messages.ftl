forecast-progress = 🔮 { $count } fights played…
forecast-wins = 🔮 Played well, **the party wins { $chance }** of the time{ $margin }
forecast-careless = Played carelessly: **{ $chance }**{ $margin }
forecast-careless-alike = Played carelessly: much the same
forecast-for-deaths = (for the risk of a death)
forecast-drawn = 🎲 These creatures' numbers are drawn as they enter, so this is an average. Ask again once they are in the fight.
forecast-margin = (margin: { $low } to { $high })
forecast-over = over { $chance }
forecast-under = under { $chance }
forecast-too-few = 🔮 This fight is too large to give chances. Of the { $count } that I had time to play, the party won { $wins }.
forecast-party = The party: { $names }
forecast-foes = Against: { $names }
forecast-reinforced = **Plus these reinforcements:** { $names }
forecast-difficulty = Difficulty: **{ $difficulty }**{ $why }
forecast-stalemate = a stalemate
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
forecast-cost = It costs on average { $cost }
forecast-cost-hp = { $lost } of { $hp } HP
forecast-cost-adrenaline = { $spent } Adrénaline
forecast-one-more = ➕ With one foe more ({ $foe }), it wins **{ $chance }**{ $margin }
forecast-one-fewer = ➖ With one foe fewer ({ $foe }), it wins **{ $chance }**{ $margin }
forecast-played = { $count } { $count ->
    [one] fight
   *[other] fights
} played automatically, with any hidden foes in sight.
forecast-cut-short = Time ran out, so the margin is wider than usual.

## A fight of a given difficulty

forecast-sized = 🎯 To be **{ $difficulty }**, this fight takes **{ $foes }**.
forecast-no-number = 🎯 I varied the number of { $foe }, and none makes this fight **{ $difficulty }**.
forecast-with = Against { $foes }, the party wins { $chance }: { $difficulty }{ $why }.
forecast-sized-reinforced = 🎯 To be **{ $difficulty }**, this fight takes **{ $foes }** as reinforcements.
forecast-try-weaker = Try weaker foes.
forecast-try-stronger = Try stronger foes.
forecast-try-mixed = For a finer step, keep the smaller number and add weaker creatures to the list: I vary the commonest.
forecast-save = Save as an encounter
forecast-saved = 📜 { $name } is saved, for you alone: { $foes }. Use it with `/init start` or `/init add`.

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
refusal-forecast-too-long = I could not play enough fights in { $seconds } seconds to answer. Try it with fewer combatants.
refusal-forecast-size-what = Say which creatures I should count, with `foes` such as `Bandit`, or an `encounter`.

forecast-needs-hp = no HP (`hp 10`, say)
forecast-needs-attack = no `attack` for the weapon in hand
forecast-needs-attack-skill = the attack names a skill that is not on the sheet
forecast-needs-damage = no damage (`damage 1d6`, say)
forecast-needs-speed = no speed to cross the field (`survival 3, exploitation 3`, say)

refusal-forecast-no-party = Nobody is standing on the party's side, so there is nothing to forecast.
refusal-forecast-no-foe = No foe is standing. Add some with `/init add`, or try some out with `encounter` or `foes`.
refusal-forecast-sheets = A forecast would be wrong without these values. Give them with `/gm set`, or `/sheet set` for a saved creature. One that is not meant to attack can take `tactic passive`.
    { $faults }
refusal-forecast-lacks = { $names }: { $what }
