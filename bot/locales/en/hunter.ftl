### The texts that only Hunter uses.

## Words, keys and house rules

game-hunter = Hunter
price-unit-hunter = {" "}PA
cost-hunter = { $count } PA
distance-hunter = { $count } { $count ->
    [one] foot
   *[other] feet
}
key-aim = aim
key-aim-critical = aim critical
key-ammo = ammo
key-armour = armour
key-boost = boost
key-charged = charged
key-declared = declared dodges
key-delayed = delayed
key-deployed = deployed
key-dexterity = dexterity
key-dodge-modifier = dodge modifier
key-dodges = dodges
key-habilete = Habileté
key-hindered = hindered
key-init = init
key-lycan = lycan
key-magazine = magazine
key-max-adrenaline = max Adrénaline
key-medicine = medicine
key-move = move
key-mutilations = mutilations
key-pa = PA
key-parry = parry
key-critical = critical
key-perception = perception
key-played = played
key-race = race
key-rank = rank
key-reroll = reroll
key-sentient = sentient
key-transformed = transformed
key-weapon-bonus = weapon bonus
key-weapon-reroll = weapon reroll
key-wounds = wounds
value-hunter = Hunter
value-elite = elite
value-vampire = Vampire
value-doppler = Doppler
value-arachnid = Arachnid
value-siren = Siren
value-dunpeal = Dunpeal
value-lycan = Lycan
value-alpha = alpha
value-monster = monster
value-light = light
value-medium = medium
value-heavy = heavy
act-order = order
act-medicine = medicine
act-reload = reload
act-transform = transform
act-shadow = shadow
act-habilete = Habileté
act-depassement = Dépassement
act-mains-sures = Mains sûres
example-hunter = init 13, HP 12, dexterity 60, weapon sabre, attack 60, damage 1d8+2
rule-value-double = double
rule-value-max = max
rule-value-hunters = hunters
rule-value-all = all
rule-value-one = one
rule-value-same = same
rule-value-next = next
rule-name-critical = critical
rule-critical = A success of this or less is critical
rule-name-fumble = fumble
rule-fumble = A roll of this or more always fails (101 for never)
rule-name-critical_damage = critical_damage
rule-critical_damage = What a critical does to the weapon's roll: double, max or none
rule-name-switch_cost = switch_cost
rule-switch_cost = The PA that it costs to take another weapon in hand
rule-name-aim_bonus = aim_bonus
rule-aim_bonus = The bonus that aiming gives
rule-name-aim_critical = aim_critical
rule-aim_critical = How much aiming widens the critical range
rule-name-charge_bonus = charge_bonus
rule-charge_bonus = Who gets a charge's bonus: hunters or all
rule-name-dodge_covers = dodge_covers
rule-dodge_covers = The hits that a declared dodge answers: one or all
rule-name-partial_dodge = partial_dodge
rule-partial_dodge = The percentage of the damage that a partial dodge lets through
rule-name-bleed_from = bleed_from
rule-bleed_from = The round from which a dying Hunter loses HP: same or next
rule-name-overkill = overkill
rule-overkill = Whether the blow that fells a Hunter carries on below 0 HP

## The tracker, buttons and forms

legend-hunter = ▶ playing · number: initiative · ● PA left · ○ spent
status-turn-hunter = { $names }'s turn.
tag-dodge = dodge ready{ $number ->
    [1] {""}
   *[other] {" "}×{ $number }
}
tag-parry = parry ready{ $number ->
    [1] {""}
   *[other] {" "}×{ $number }
}
tag-delayed = delayed
tag-aiming = aiming
tag-boost = next roll { $text }
tag-charged = charging
tag-transformed = weapon transformed
tag-ammo = ammo { $text }
tag-adrenaline = Adr. { $text }
tag-wounds = { $number } { $number ->
    [one] wound
   *[other] wounds
}
offer-charge-only = Charge without striking
offer-dodge = Dodge
offer-declare-parry = Parry
offer-evade = Dodge
offer-parry = Parry
offer-delay = Delay
offer-aim-bonus = Aim for a bonus
offer-aim-critical = Aim for a critical
offer-aim-reroll = Aim for a reroll
offer-order = Give an order
offer-medicine = Médecine
offer-reload = Reload
offer-transform = Transform the weapon
offer-shadow = Voie de l'Ombre
offer-habilete = Habileté
offer-depassement = Dépassement de Soi
offer-mains-sures = Mains sûres
button-first = { $name } first
button-hunters-first = Hunters first
button-monsters-first = Monsters first
button-slip = { $name }: −{ $number } HP
button-mutilates = Mutilation
button-heals = It heals
button-restore = Restore HP and Adrénaline
question-tie = ❔ { $names } are tied: who goes first?
question-monster-tie = ❔ { $names } are tied: the GM may choose who goes first.
question-slip = ❔ GM: does the failed roll cost { $names } more HP?
question-verdict = ❔ GM: what becomes of { $names }'s wound{ $note }?
question-restore = ❔ GM: any reward comes first. Restoring HP, below, then closes the Contract.
button-reward = Reward
form-reward-xp = Experience for each Hunter
form-reward-xp-example = 25
form-reward-each = Money and things for each Hunter
form-reward-each-example = 50 crowns
form-reward-stash = Money and things for the stash
form-reward-stash-example = 300 crowns, 2 Kits (heal 1d6)
changed-experience = ⭐ { $who } gains experience
contract-summary = 📜 **The Contract is closed**
contract-each = ▫ For each Hunter: { $reward }
contract-stash = ▫ For the stash: { $reward }
contract-xp = { $count } XP
contract-total = { $count } XP in all
contract-dead = did not come back
contract-unscathed = no lasting harm
contract-healed = { $count ->
    [one] 1 wound healed
   *[other] { $count } wounds healed
}
contract-mutilated = { $count ->
    [one] 1 mutilation
   *[other] { $count } mutilations
}
form-foe-hunter = init 7, HP 8, attack 45, damage 1d6
form-mutilation = The mutilation
form-mutilation-example = Lost an eye
form-changes = What it changes on the sheet
form-changes-example = perception -10

## Events

acted-delay = ⏳ { $who } delays, and will play last
acted-aim = ⏳ { $who } delays to aim, and will play last
acted-declare-dodge = 🛡️ { $who } gets ready to dodge
acted-declare-parry = 🛡️ { $who } gets ready to parry
acted-order = 📣 { $who } gives an order{ $aimed ->
    [yes] {" "}to { $targets }
   *[no] {""}
}
acted-medicine = 🩹 { $who } tends to { $targets }
acted-reload = 🔄 { $who } reloads
acted-transform = ⚙️ { $who } transforms the weapon
acted-untransform = ⚙️ { $who } transforms the weapon back
acted-shadow = 🌑 { $who } calls on the Voie de l'Ombre{ $aimed ->
    [yes] {" "}against { $targets }
   *[no] {""}
}
acted-habilete = ⚡ { $who } uses Habileté: +10 on the next roll
acted-depassement = ⚡ { $who } uses Dépassement de Soi
acted-mains-sures = ⚡ { $who } uses Mains sûres
extra-adrenaline = { $count } Adrénaline
term-aim = aim
term-armour = armour
term-habilete = Habileté
term-boost = bonus
term-charge = charge
term-maximum = at its maximum
rerolled = { $first }, rerolled: { $roll }
roll-against = { $roll } against { $target }
roll-under = to beat { $roll }
outcome-critical = critical
outcome-success = { $purpose ->
    [attack] hit
   *[other] success
}
outcome-failure = { $purpose ->
    [attack] miss
   *[other] failure
}
outcome-fumble = fumble
d100-attack = 🎲 { $roll } · { $outcome }
d100-skill = 🎲 { $roll } · { $outcome }
d100-dodge = 🛡️ { $who } dodges: { $roll } · { $outcome }
d100-parry = 🛡️ { $who } parries: { $roll } · { $outcome }
cause-bleed = 🩸 Bleeding, −{ $amount } HP · { $health }
wounded = 🩸 { $who } suffers a critical wound
changed-mutilation = 🦴 { $who } suffers a mutilation
hint-counted-in-feet = ℹ️ Hunter counts in feet: the number is kept as it is, not converted.
lacks-initiative = ⚠️ No initiative, nor Perception and Dexterity, so a player cannot bring it into a fight.
lacks-dexterity = ⚠️ No Dexterity, so it cannot dodge.
hint-armour-without-reduction = ℹ️ An armour's class stops no damage by itself: add “reduction 2”, say, if it should.
hint-light-reduction = ℹ️ Light armour fills in: reduction 1.
hint-light-move = ℹ️ Light armour fills in: move 9 feet.
hint-medium-reduction = ℹ️ Medium armour fills in: reduction 3.
hint-medium-move = ℹ️ Medium armour fills in: move 7 feet.
hint-medium-dodge-modifier = ℹ️ Medium armour fills in: dodge modifier −10.
hint-heavy-reduction = ℹ️ Heavy armour fills in: reduction 5.
hint-heavy-move = 🔧 Heavy armour fills in: move 5 feet, a default of ours.
hint-heavy-hindered = 🔧 Heavy armour halves a dodge, a default of ours that `hindered=no` lifts.
hint-hunter-lycan = ℹ️ A player's Lycan is a Hunter of that race, with a Hunter's rules and a second form.
hint-hunter-dunpeal = ℹ️ A player's Dunpeal is a Hunter of that race, with a Hunter's rules.
hint-race-of-hunters = ℹ️ A race does not change the kind. Add `kind hunter` for a Hunter; a monster takes `kind lycan` or `kind dunpeal`.
notice-turn-ended = ⏭️ { $who }'s turn is ended
notice-skipped = ⏭️ { $who } is skipped: { $word ->
    [away] away
   *[spent] no PA
}
notice-goes-first = ↕️ { $who } { $number ->
    [0] goes
    [one] and one other go
   *[other] and { $number } others go
} before { $others }
notice-dodge-bonus = 🛡️ { $text } is kept for that roll
notice-aims = 🎯 Next roll: { $word ->
    [reroll] rolled again if it fails
    [critical] critical range widened by { $number }
   *[bonus] bonus of { $number }
}
notice-charge-no-attack = ℹ️ No attack follows: { $word ->
    [ranged] the weapon is a ranged one
   *[spent] too few PA are left
}
notice-wound-treated = 🩹 One of { $who }'s wounds is treated · { $number ->
    [0] none
   *[other] { $number }
} left
notice-wound-cancelled = 🩹 { $who }'s wound is reversed
notice-wound-heals = 🩹 { $who }'s wound heals cleanly
notice-contract-ends = 📜 The Contract ends for { $everyone }
notice-untreated = 🩸 { $who } has { $number } untreated { $number ->
    [one] wound
   *[other] wounds
}
notice-restored = 🛏️ Rest: HP and Adrénaline are restored for { $everyone }
recap-best-hunter = 🎲 Best roll: { $result }, by { $who }

## Refusals

instead-hunter-option-successes = Here, type a real d100 in with `roll`.
instead-hunter-option-offhand = Here, attack with another weapon by naming it in `weapon`.
instead-hunter-option-after = Here, `/delay` always plays last; the GM can use `/gm order`.
instead-hunter-roll = Initiative is not rolled here; `/roll` rolls any dice.
instead-hunter-contact = Contact is not tracked here; `/effect add` can note it.
refusal-needs-initiative = { $name } needs an initiative. Add `init 13`, or `perception 70, dexterity 60`.
refusal-cannot-dodge = { $name } is of a kind that does not dodge. The GM can allow it by giving `dodges` to `/gm set`.
refusal-already-dodging = { $name }'s dodge already answers every hit at this table. Keep the PA for something else.
refusal-already-delayed = { $name } has already delayed in this round. Act now, or use `/done`.
refusal-delay-needs-pa = { $name } has { $budget } PA, and would have none left to play later. Act now, or delay without aiming.
refusal-magazine-empty = { $name }'s magazine is empty. Use `/act reload`.
refusal-magazine-full = { $name }'s magazine is already full.
refusal-no-adrenaline = That takes { $cost } Adrénaline and { $name } has { $left }. It comes back at the end of the Contract.
refusal-nothing-to-treat = { $name } is neither dying nor critically wounded. To give HP back, add `heal`.
refusal-nobody-to-review = The party has no living character, or they are all in other fights.

## Help. 🔧 begins each default of ours, and variables are the table's house rules.

first-fight-hunter =
    🎩 You are this fight's GM. Players press **Join**; you press **Add**, then **Begin**. `/undo` takes any mistake back.
    🔧 Where Hunter's text is silent I use defaults of my own: a critical on 1–5 that doubles the damage, a fumble from 96, +10 for aiming. `/gm rules` lists and changes them, and `/help` tells them from the game's rules.

chapters-hunter = turns actions defence wounds

help-hunter-turns =
    - Initiative is the Perception modifier plus the Dexterity modifier, and the highest plays first.
    - 🔧 A modifier is the tens digit (70 and 66 give 13). Initiative is not rolled; a foe that has none draws one from its kind's range.
    - On a tie, Vampires, Dopplers, Arachnids and sentient Sirens go before Hunters, and other kinds after. The GM may let a lesser `monster` go first. Tied Hunters settle it between them.
    - 🔧 An alpha Lycan wins ties too. Until Hunters answer, and between other equals, the order of joining holds. The campaign remembers their answer, which the GM can change with `/gm order`.
    - Hunters, Vampires, Dopplers, Dunpeals and Lycans have 3 action points (PA) a round, and humans 2. Unspent PA are lost.
    - 🔧 Other kinds have 2, and any other monster moves 9 feet. A turn ends by itself at 0 PA. A newcomer plays in this round only if its place is still to come.
    - A roll succeeds when the d100 is at most the skill plus its bonuses. A *jet minoré* halves the skill, rounded up.
    - 🔧 A success of **{ $critical }** or less is critical (`critical`), and **{ $fumble }** or more always fails (`fumble`).
    - A Hunter's `race` is human, Lycan or Dunpeal. It is a Hunter for every rule, and a Lycan has the second form. Dunpeals are `weak` to Occultisme and mercury, and Vampires to sunlight, with nothing to write.
    - 🔧 On a player's character, the kind `lycan` or `dunpeal` means that race.
    - **Avantages** go on a weapon or an action: `bonus +10`, `critical +5` or `reroll`.
    - 🔧 They add to aim's, but a roll is never made three times. In `/gm set`, write `weapon bonus` and `weapon reroll`.
    - 🔧 **`/ambush`**, once a side before round 1: Stealth against the sharpest foe's Perception (5 × its initiative if it has none). The ambusher must succeed, and roll lower if the watcher succeeds too. The foes then have no PA in round 1, unless the GM sets `surprised=no`.
    - On the tracker, ● is a PA left and ○ one spent. **Done** ends your turn, while **Delay** puts it off to the end of the round.
    .title = Hunter: turns and rolls

help-hunter-actions =
    - **1 PA**: attack (2 with a transformed weapon), move, declare a dodge, use a skill, give an order, reload, transform a weapon.
    - A move covers 9 feet; 7 for a human, 12 for an Arachnid, a transformed Lycan or a Siren in water.
    - **Charge, 2 PA**: up to twice one's move. A Hunter's next 1 PA melee attack in the round gets +5 to hit and +3 damage, or +10 and +5 in heavy armour.
    - **Delay** is free, and plays last in the round. For 1 PA it also **aims**: a bonus, a wider critical range or a reroll on the next roll.
    - **Habileté** spends 1 Adrénaline for +10 on the next roll. It is free, as are Dépassement de Soi and Mains sûres. A Voie de l'Ombre technique has its own cost.
    - To shoot is to attack with a `ranged` weapon, such as a rifle or a bow. It can be dodged, and never parried.
    - 🔧 The game has no rule for flight or pursuit: one moves away, the pursuer moves or charges, and the GM says who has escaped, with `status=escaped`.
    - The GM may rule that any action costs more or less.
    - 🔧 Aiming gives **+{ $aim_bonus }** (`aim_bonus`) or widens the critical by **{ $aim_critical }** (`aim_critical`). One delay a round. Aim and Habileté never go to a dodge.
    - 🔧 Changing weapon costs **{ $switch_cost }** PA (`switch_cost`); changing form, or anything else, 1. A weapon with a `magazine` must be reloaded when empty.
    - 🔧 The charge's bonus goes to: **{ $charge_bonus }** (`charge_bonus`).
    - Under `/act`, with its price where that never varies: { $acts }.
    .title = Hunter: actions

help-hunter-defence =
    - Hunters, Vampires, Arachnids and Dunpeals can dodge, if they declared it on their turn. It is a Dexterity roll, halved by some armour, that avoids all or part of the damage.
    - 🔧 Hits answered by one declaration: **{ $dodge_covers }** (`dodge_covers`). It lasts until the dodger's next turn; a miss, or a hit taken by choice, does not use it up.
    - 🔧 Heavy armour halves the roll. A critical, or a roll of at most half the target, avoids everything; any other success lets **{ $partial_dodge }%** through (`partial_dodge`).
    - With a `parry` weapon in hand, the dodge becomes a parry: in melee only, a Dexterity roll that must also be better than the attack's.
    - 🔧 Better means strictly lower. A parry is never halved, and stops all the damage.
    - **Armour** fills in what the sheet leaves out. Light: reduction 1, 9 feet. Medium: reduction 3, 7 feet, −10 to dodge. Heavy: reduction 5.
    - 🔧 Heavy armour moves 5 feet. A typed value wins, 0 included, and a change of class changes only what the old one filled in.
    .title = Hunter: dodge and parry

help-hunter-wounds =
    - Damage is the weapon's roll, then the critical, the charge, the dodge and the reduction. It is never below 0.
    - 🔧 A critical's effect on the roll: **{ $critical_damage }** (`critical_damage`). One that hurts a Hunter leaves a critical wound.
    - 🔧 A wound's location comes from a table of ours: the chest 2 times in 8; the head, the belly, each arm and each leg 1 in 8. `/gm wound` with `location` moves the last one.
    - At 0 HP or less a Hunter is dying, and loses 1 HP a round. At −5 it is dead.
    - 🔧 It takes no turn, and bleeds at the round's end, starting with the **{ $bleed_from }** round (`bleed_from`). The felling blow carries on below 0: **{ $overkill }** (`overkill`). Other kinds are out at 0 HP.
    - A Médecine roll stabilises; after a failed one, the GM may take 1 or 2 more HP. Critical wounds that Médecine does not treat can mutilate.
    - 🔧 A stable Hunter stays unconscious until healed above 0. One success treats one wound, during the fight or after it.
    - 🔧 HP, Adrénaline, wounds and mutilations carry over between fights. `/gm contract` goes through the untreated wounds, then offers the reward and a rest.
    .title = Hunter: damage and wounds

## The sample fight. A line each: player | name | copies | stat line.

sample-hunter =
    alice | Gunther | 1 | perception 70, dexterity 60, HP 16, adrenaline 2, weapon rifle, attack 66, damage 2d6, ranged, magazine 4
    bob | Éloïse | 1 | race Dunpeal, perception 75, dexterity 72, HP 14, medicine 55, armour light, weapon sabre, attack 65, damage 1d8+1, parry, nature silver
    gm | Countess | 1 | kind vampire, init 14, HP 36, dexterity 55, weak silver, form Bat (reduction +1), below 20, weapon claws, attack 55, damage 1d6
    gm | Guard | 2 | init 7, HP 7, weapon cudgel, attack 45, damage 1d4
# player | command | name | stat line
sample-extras-hunter =
    bob | sheet item | Éloïse | item First-aid kit, count 2, heal 1d6
    gm | sheet action | Countess | action Bite, skill 60, harm 1d4, leech, uses 2, save Perception, effect Dazed, rounds 1
    gm | effect save | Dazed | attack=-10

## Wounds' locations

location-drawn = { $location } (🔧 from our own table)
notice-wound-moved = 🩸 { $who }'s last wound is now: { $text }

## The ambush, a default of ours

skill-stealth = Stealth
key-surprised = surprised
tag-surprised = surprised
d100-stealth = 🎲 Stealth: { $roll } · { $outcome }
d100-watch = 🎲 Perception: { $roll } · { $outcome }
notice-ambush-fails = 👁️ The ambush fails: { $who } does not catch { $others } off guard
notice-surprised = 😱 { $everyone } { $number ->
    [one] is
   *[other] are
} surprised: no PA in round 1 (🔧 a default of mine)
notice-surprised-nobody = 🌿 The ambush comes too late: its targets have already played
refusal-ambush-too-late = An ambush takes the PA of round 1, which is over. To the same end, use `/effect add` with `budget=-3`.
refusal-ambush-tried = { $name } has already rolled your side's ambush, and a side has one try. The GM can roll another.
refusal-ambush-surprised = { $name } is surprised, and cannot lay an ambush. The GM can lift that with `/gm set` and `surprised=no`.
