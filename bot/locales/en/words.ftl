### Words that many messages share.

list-more = { $count } others
csv-separator = ,
percent = { $number }%
default = default
the-gm = the GM
typed = typed
hp = { $gauge } HP
rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}

side-party = Party
side-foes = Foes

status-up = up
status-dying = dying
status-stable = stable
status-out = out
status-dead = dead
condition-unhurt = unhurt
condition-hurt = hurt
condition-badly-hurt = badly hurt
condition-out = out

## The stat line. Each key, value and action must be a spelling that the rules accept.

key-action = action
key-adrenaline = Adrénaline
key-area = area
key-attack = attack
key-away = away
key-bonus = bonus
key-budget = budget
key-cost = cost
key-damage = damage
key-defend = defend
key-harm = harm
key-heal = heal
key-hp = HP
key-kind = kind
key-max-hp = max HP
key-name = name
key-ranged = ranged
key-tactic = tactic
value-nearest = nearest
value-weakest = weakest
value-random = random
value-passive = passive
key-reach = reach
key-range = range
key-radius = radius
key-regeneration = regeneration
key-effect = effect
key-rounds = rounds
key-item = item
key-count = count
key-unavoidable = unavoidable
key-uses = uses
key-leech = leech
key-note = note
key-reduction = reduction
key-xp = XP
key-round = round
key-side = side
key-skill = skill
key-status = status
key-weapon = weapon

value-human = human
value-none = none
value-ask = ask
value-always = always
value-never = never
value-up = up
value-dying = dying
value-stable = stable
value-out = out
value-dead = dead
value-party = party
value-foes = foes

act-skill = skill
act-equip = equip
act-other = other

example-name = Example

hint-assumed-prayer = ℹ️ By its name, that is a prayer: one a round. `prayer=no` says otherwise.
hint-assumed-potion = ℹ️ By its name, that is a potion: one a round. `potion=no` says otherwise.
hint-counted-in-metres = ℹ️ Résolution counts in metres: the number is kept as it is, not converted.
hint-farthest-taken = ℹ️ Of two distances, as in 20/60, the farther is kept.
hint-reach-unused = ℹ️ **reach** only counts in melee. What is ranged goes by its **range**.
hint-range-shoots = ℹ️ A **range** makes it ranged. For a spear or a whip, give a **reach** instead.
hint-range-dropped = ℹ️ It is not ranged, so it has no **range**. In melee, give it a **reach**.
hint-radius-dropped = ℹ️ It has no area, so it has no **radius**.
refusal-harm-or-heal = `{ $dice }` could either harm or heal. Write `harm { $dice }` or `heal { $dice }`.
refusal-effect-unsigned = `{ $amount }` could either harm or heal. Write `hp -{ $loss }` for a loss each round, or `hp +{ $amount }` for a gain.
refusal-effect-each-round = Only HP change each round: write `hp -1d4` or `hp +2`. Any other change holds while the effect lasts, as in `attack -10, 2 rounds`.
refusal-effect-two-durations = This effect is given two durations. Keep one.
refusal-rounds-alone = **rounds** is how long an effect lasts. Name one too: `effect Poison, rounds 2`. If it is a skill, put its name in quotes.

## House rules

rule-value-yes = yes
rule-value-no = no
rule-value-off = off
rule-value-auto = auto
rule-value-words = words
rule-value-numbers = numbers
rule-value-none = none
rule-value-open = open
rule-value-strict = strict

rule-name-typed_dice = typed_dice
rule-typed_dice = Whether players may type in the results of real dice
rule-name-foe_health = foe_health
rule-foe_health = What players see of the health of the GM's side: words, numbers or none
rule-name-trust = trust
rule-trust = Open: players may do anything in public. Strict: only the GM adds effects, types `heal`, `harm` or an aim's `amount`, and changes a sheet, in a fight or between two. For real dice, see `typed_dice`
rule-name-remind = remind
rule-remind = The wait before one reminder (auto: 24 h by post, off when live)
rule-name-deadline = deadline
rule-deadline = The wait before whoever holds the fight up is skipped

rule-line = { $name } **{ $value }** · { $meaning }
rule-line-changed = { $name } **{ $value }** (default: { $default }) · { $meaning }
house-title = House rules · { $game }
house-how = These are Tenancier's choices, not the game's rules. The GM changes one with `/gm rules name value`.
house-inherited = 🔧 These house rules were set here earlier, and hold in place of the defaults. `/gm rules name value` changes one, and the value `default` resets it.

## Items

act-give = give
act-take = take
