### Words that many messages share.

list-and = and
list-or = or
list-more = { $count } others
decimal-mark = {"."}
csv-separator = ,
percent = { $number }%
default = default
the-gm = the GM
typed = typed
no-dice = no dice
hp = { $gauge } HP
rounds = { $count } { $count ->
    [one] round
   *[other] rounds
}
successes = { $count } { $count ->
    [one] success
   *[other] successes
}
pool-size = { $count } { $count ->
    [one] die
   *[other] dice
}
side-party = Party
side-foes = Foes

game-hunter = Hunter
game-resolution = Résolution
cost-hunter = { $count } PA
cost-resolution = { $count } { $count ->
    [one] resolution
   *[other] resolutions
}
distance-hunter = { $count } { $count ->
    [one] foot
   *[other] feet
}
distance-resolution = { $count } m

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
key-aim = aim
key-aim-critical = aim critical
key-ambushed = ambushed
key-ammo = ammo
key-area = area
key-armour = armour
key-attack = attack
key-away = away
key-bonus = bonus
key-boost = boost
key-budget = budget
key-camouflage = Camouflage
key-charged = charged
key-cost = cost
key-damage = damage
key-declared = declared dodges
key-defence = defence
key-defend = defend
key-delayed = delayed
key-deployed = deployed
key-detection = detection
key-dexterity = dexterity
key-dice = dice
key-dodges = dodges
key-done = done
key-drank = drank
key-dual = dual
key-exploitation = exploitation
key-fled = fled
key-fleeing = fleeing
key-habilete = Habileté
key-harm = harm
key-heal = heal
key-hindered = hindered
key-hp = HP
key-init = init
key-kind = kind
key-lycan = lycan
key-magazine = magazine
key-max-adrenaline = max Adrénaline
key-max-hp = max HP
key-medicine = medicine
key-move = move
key-mutilations = mutilations
key-name = name
key-offhand = offhand
key-offhand-used = offhand used
key-opportunity = opportunity
key-pa = PA
key-parry = parry
key-passes = passes
key-perception = perception
key-played = played
key-prayed = prayed
key-quick = quick
key-ranged = ranged
key-ready = ready
key-reduction = reduction
key-reroll = reroll
key-rolled = rolled
key-round = round
key-score = score
key-sentient = sentient
key-shifted = shifted
key-side = side
key-skill = skill
key-slow = slow
key-status = status
key-survival = survival
key-transformed = transformed
key-weapon = weapon
key-wounds = wounds

value-hunter = Hunter
value-human = human
value-elite = elite
value-vampire = Vampire
value-doppler = Doppler
value-arachnid = Arachnid
value-siren = Siren
value-dunpeal = Dunpeal
value-lycan = Lycan
value-alpha = alpha
value-monster = monster
value-entremort = Entremort
value-fiel = Fiel
value-none = none
value-light = light
value-medium = medium
value-heavy = heavy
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

act-order = order
act-skill = skill
act-medicine = medicine
act-equip = equip
act-reload = reload
act-transform = transform
act-shift = shift
act-shadow = shadow
act-habilete = Habileté
act-depassement = Dépassement
act-mains-sures = Mains sûres
act-other = other
act-ready = ready
act-prayer = prayer
act-potion = potion
act-stand = stand
act-give = give
act-take = take
act-fetch = fetch
act-disengage = disengage
act-flee = flee
act-drain = drain

column-name = name
column-system = system
column-weapons = other weapons
column-actions = actions

example-name = Example
example-hunter = init 13, HP 12, dexterity 60, weapon sabre, attack 60, damage 1d8+2
example-resolution = dice 5, HP 10, survival 3, exploitation 2, defence 2, weapon sword, attack 4, damage 1d6

## House rules

rule-value-yes = yes
rule-value-no = no
rule-value-off = off
rule-value-auto = auto
rule-value-words = words
rule-value-numbers = numbers
rule-value-none = none
rule-value-double = double
rule-value-max = max
rule-value-hunters = hunters
rule-value-all = all
rule-value-one = one
rule-value-same = same
rule-value-next = next
rule-value-paid = paid
rule-value-free = free
rule-value-strict = strict
rule-value-lenient = lenient

rule-critical = A success of this or less is critical
rule-fumble = A roll of this or more always fails (101 for never)
rule-critical_damage = What a critical does to the weapon's roll: double, max or none
rule-switch_cost = The PA that it costs to take another weapon in hand
rule-aim_bonus = The bonus that aiming gives
rule-aim_critical = How much aiming widens the critical range
rule-charge_bonus = Who gets a charge's bonus: hunters or all
rule-dodge_covers = The hits that a declared dodge answers: one or all
rule-partial_dodge = The percentage of the damage that a partial dodge lets through
rule-bleed_from = The round from which a dying Hunter loses HP: same or next
rule-overkill = Whether the blow that fells a Hunter carries on below 0 HP
rule-die = The number of faces on each die
rule-success = The lowest face that is a success
rule-auto_roll = Whether the bot makes the players' roll for each round
rule-damage_per_success = The extra damage for each success after the first
rule-parried_fails = Whether an attack that is wholly parried passes the hand
rule-charge_attack = The attack that ends a charge: paid or free
rule-disengage = Disengaging must be paid in full (strict), or takes what is left (lenient)
rule-opportunity_orders = Whether opportunity also counts for the order
rule-typed_dice = Whether players may type in the results of real dice
rule-foe_health = What players see of the health of the GM's side: words, numbers or none
rule-remind = The wait before one reminder (auto: 24 h by post, off when live)
rule-deadline = The wait before whoever holds the fight up is skipped

rule-line = `{ $name }` **{ $value }** · { $meaning }
rule-line-changed = `{ $name }` **{ $value }** (default: { $default }) · { $meaning }
house-title = House rules · { $game }
house-how = These are Tenancier's choices, not the game's rules. The GM changes one with `/gm rules name value`.
