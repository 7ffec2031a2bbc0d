### The texts that only Résolution uses.

## Words, keys and house rules

no-dice = no dice
successes = { $count } { $count ->
    [one] success
   *[other] successes
}
pool-size = { $count } { $count ->
    [one] die
   *[other] dice
}
game-resolution = Résolution
price-unit-resolution = {""}
cost-resolution = { $count } { $count ->
    [one] resolution
   *[other] resolutions
}
distance-resolution = { $count } m
key-ambushed = ambushed
key-camouflage = Camouflage
key-defence = defence
key-detection = detection
key-dice = dice
key-done = done
key-drank = drank
key-dual = dual
key-exploitation = exploitation
key-fled = fled
key-fleeing = fleeing
key-offhand = offhand
key-offhand-used = offhand used
key-opportunity = opportunity
key-passes = passes
key-prayed = prayed
key-quick = quick
key-ready = ready
key-rolled = rolled
key-score = score
key-slow = slow
key-prayer = prayer
key-potion = potion
key-stowed = stowed
key-prone = prone
key-survival = survival
value-entremort = Entremort
value-fiel = Fiel
act-ready = ready
act-prayer = prayer
act-potion = potion
act-stand = stand
act-fetch = fetch
act-disengage = disengage
act-flee = flee
act-drain = drain
example-resolution = dice 5, HP 10, survival 3, exploitation 2, defence 2, weapon sword, attack 4, damage 1d6
rule-value-paid = paid
rule-value-free = free
rule-value-lenient = lenient
rule-name-die = die
rule-die = The number of faces on each die
rule-name-success = success
rule-success = The lowest face that is a success
rule-name-auto_roll = auto_roll
rule-auto_roll = Whether the bot makes the players' roll for each round
rule-name-damage_per_success = damage_per_success
rule-damage_per_success = The extra damage for each success after the first
rule-name-parried_fails = parried_fails
rule-parried_fails = Whether an attack that is wholly parried passes the hand
rule-name-charge_attack = charge_attack
rule-charge_attack = The attack that ends a charge: paid or free
rule-name-disengage = disengage
rule-disengage = Disengaging must be paid in full (strict), or takes what is left (lenient)
rule-name-opportunity_orders = opportunity_orders
rule-opportunity_orders = Whether opportunity also counts for the order

## The tracker, buttons and forms

legend-resolution = ▶ has the hand · number: score · ● resolution left · ◆ opportunity · ○ spent
totals = Resolutions left: { $sides }
status-turn-resolution = { $names } { $count ->
    [one] has the hand
   *[other] have the hand, at the same time
}.
tag-falling = falling
tag-free = free resolution
tag-opportunity = +{ $number } opportunity
tag-done = done
tag-passed = passed
tag-contact = facing { $text }
tag-outnumbered = facing { $number } foes
tag-fleeing = fleeing
tag-prone = prone
tag-ready = weapon ready
tag-offhand = off hand left
offer-strike = Already next to it
offer-offhand = Off hand
offer-defend = Defend
offer-move-to = Move towards
offer-pass = Pass
offer-ready = Ready
offer-prayer = Prayer
offer-potion = Potion
offer-stand = Stand up
offer-fetch = Fetch an item
offer-disengage = Disengage
offer-flee = Flee
offer-drain = Drain resolutions
offer-ambush = Ambush
form-foe-resolution = dice 3, HP 6, attack 3, damage 1d6
form-heals = HP healed
form-heals-example = 1d6+2

## Events

acted-offhand = ⚔️ { $who } attacks { $targets } with the off hand
acted-charge-short = 🏃 { $who } charges but does not reach { $targets }
acted-defend = 🛡️ { $who } defends
acted-ready = 🏹 { $who } readies the weapon
acted-prayer = 🙏 { $who } prays{ $aimed ->
    [yes] {" "}for { $targets }
   *[no] {""}
}
acted-potion = 🧪 { $who } { $aimed ->
    [yes] uses a potion on { $targets }
   *[no] drinks a potion
}
acted-stand = 🧍 { $who } stands up
acted-fetch = 🎒 { $who } fetches an item from the inventory
acted-disengage = ↩️ { $who } disengages
acted-flee = 💨 { $who } flees
acted-drain = 🌀 { $who } saps { $targets }
acted-ambush = 🌿 { $who } lies in wait for { $targets }
extra-disengage = { $count } to disengage
extra-ready = { $count } to ready it
extra-fetch = { $count } to fetch it
term-successes = for successes
term-offhand = off hand
pool-round = 🎲 { $who }: { $result }
pool-attack = 🎲 { $result }
pool-skill = 🎲 { $result }
pool-defence = 🎲 { $result }
pool-camouflage = 🎲 Camouflage: { $result }
pool-detection = 🎲 Détection: { $result }
cause-fall = 💥 { $health }
lacks-defence = ⚠️ No defence dice, so it cannot defend.
hint-no-dice = ℹ️ With no dice and no score, that is one free resolution a round: add “dice 4”, say.
notice-round-over = 🔚 The round ends: { $word ->
    [passed] all who were left have passed
   *[spent] nobody has anything left to play
}
notice-hand-passes = 👉 { $word ->
    [spent] { $who } has nothing left: the hand passes
    [failed] { $who } failed: the hand passes
    [moved] { $who } moved: the hand passes
    [charged] { $who } charged: the hand passes
    [done] { $who } is done for this round: the hand passes
    [down] { $who } is down: the hand passes
    [away] { $who } is away: the hand passes
    [gm] The hand is passed for { $who }
   *[choice] { $who } passes the hand, and keeps the rest
}
notice-last-one = ⚠️ Only { $who } is left: passing ends the round
notice-last-call = ⚠️ Last call: if everyone passes again, the round ends
notice-plays-after = ↕️ { $who } now plays after { $others }
notice-successes-left = 💥 { $number } { $number ->
    [one] success gets
   *[other] successes get
} through to { $who }: the GM decides the wound
notice-drained = 🌀 { $who } loses { $number } { $number ->
    [one] resolution
   *[other] resolutions
}
notice-lead = 💨 { $who } is still { $number } m ahead of { $others }
notice-flight-ends = 🛑 { $who } stops fleeing
notice-caught = ✊ { $others } catches { $who }, who loses { $number } { $number ->
    [one] resolution
   *[other] resolutions
}
notice-contact = 🤺 { $who } and { $others } are { $word ->
    [off] no longer
   *[on] now
} in contact
notice-opportunity = 🌿 { $who } earns { $number ->
    [0] no opportunity
    [one] 1 resolution of opportunity
   *[other] { $number } resolutions of opportunity
}
notice-opportunity-rule = 🔧 At this table, opportunity { $word ->
    [yes] also counts for
   *[no] does not change
} the order (house rule opportunity_orders)
recap-best-resolution = 🎲 Best roll: { $result } { $result ->
    [one] success
   *[other] successes
}, by { $who }

## Refusals

instead-resolution-option-roll = Here, type real dice in with `successes`.
instead-resolution-option-aim = Here, `/delay` passes the hand, and `bonus` adds dice to an attack.
instead-resolution-option-amount = Here, `/delay` passes the hand, and takes no amount.
instead-resolution-option-halved = Here, take dice away with a negative `bonus`.
instead-resolution-wound = Here, use `/effect add` for a lasting wound.
instead-resolution-contract = Here, `/gm rest` restores HP between fights.
instead-resolution-gofirst = Here, those who are tied act at the same time.
refusal-needs-score = { $name } is of a kind that does not roll. Add its fixed score, such as `score 3`.
refusal-no-roll-owed = You owe no roll right now. The next one comes when a round opens.
refusal-no-dice = { $name } would have no dice for that attack. Add a `bonus`, or do something else.
refusal-no-offhand = { $name } has no such weapon in the off hand. Mark a second weapon `offhand`, or the first `dual`.
refusal-once-a-round = { $name } has already had this round's { $what ->
    [prayer] prayer
    [potion] potion
   *[offhand] off-hand attack
}. It comes back in the next.
refusal-already-ready = { $name }'s weapon needs no readying: it can attack as it is.
refusal-no-contact = { $name } is in contact with nobody, and can move freely.
refusal-no-defence-dice = { $name } would have no dice for that defence. Change the `bonus`, or take the hit.
refusal-prone = { $name } is prone, and must first stand up (`/act stand`).
refusal-already-at-hand = { $name } already has every “{ $item }” at hand.
refusal-runner-ahead = { $name } is fleeing, { $lead } m ahead. Charge or move towards it to catch up ({ $speed } m a move), or use a ranged weapon.
refusal-already-after = { $name } can only move behind someone who plays later, and { $other } does not. Use `/delay` alone.
refusal-contact-foes = Contact is between two standing combatants of different sides, and neither can be hidden.
refusal-ambush-gm-only = A player can ambush once, before round 1. Ask the GM to roll this one.

## Help. 🔧 begins each default of ours, and variables are the table's house rules.

first-fight-resolution =
    🎩 You are this fight's GM. Players press **Join**; you press **Add**, then **Begin**. `/undo` takes any mistake back.
    📖 The game's own rules: the round's roll gives the order and the resolutions; the four ways in which the hand passes; what actions cost; disengaging, flight and opportunity.
    🔧 Its text gives **neither the die nor the damage**, so these are my defaults: d6, with a success on 4 or more; a defence costs 1 resolution and cancels successes; damage is the weapon's roll, plus 1 for each success after the first.
    Change them with `/gm rules` (`die`, `success`, `damage_per_success`). If no setting fits your dice, type `successes` in; without HP, I report the successes and you decide the wound.

chapters-resolution = round hand actions contact damage

help-resolution-round =
    - 🔧 The game's text has no title and names no die. Résolution is our name for it, and a pool is d**{ $die }** (`die`) with a success on **{ $success }** or more (`success`). If no setting fits your dice, type `successes` in.
    - Each round, everyone rolls their resolution dice. The successes are the score: both the initiative, or place in the order, and the number of resolutions to spend. Entremorts and Créatures du Fiel have a fixed `score`.
    - Ties go to the higher Survie; those still tied act at the same time.
    - With no success, a combatant acts last with one free resolution, which a spell can take away.
    - 🔧 Nothing carries over. A late joiner gets its score at once. The bot rolls for the players: **{ $auto_roll }** (`auto_roll`).
    - Camouflage against Détection (`/ambush`) earns resolutions of opportunity.
    - 🔧 As many as the margin, for one round. They change the order: **{ $opportunity_orders }** (`opportunity_orders`).
    - On the tracker, ● is a resolution left, ◆ one of opportunity, and ○ one spent.
    .title = Résolution: the round

help-resolution-hand =
    - The hand passes when its holder has spent everything, fails an action, moves, or chooses to pass (`/delay`). What is left is kept, to defend or to act later.
    - 🔧 After the last in order, the hand goes round again. `/delay after` moves behind someone; `/done` leaves the rotation, though what is left can still defend.
    - 🔧 The round ends when nobody is left in the rotation, when the only one left passes, or when all have passed twice since the last action. The second lap is announced as the last call.
    - 🔧 Those who act at the same time hold the hand together. One felled by another of them finishes its go before it falls.
    - **Pass** gives up the hand and keeps your resolutions: it comes back to you if the round goes on. **Done** takes you out of the round: what is left can only defend.
    .title = Résolution: the hand

help-resolution-actions =
    - **1 resolution**: strike or shoot; move up to Survie + Exploitation metres; pray or drink a potion, each once a round; equip a `quick` weapon; stand up; give or take an item.
    - **2**: fetch an item from the inventory. A bow or a war hammer (`slow`) takes 1 to ready and 1 to use.
    - 🔧 A slow weapon stays ready across rounds. Taking a weapon that is not quick costs 2. Draining resolutions, or anything else, costs 1.
    - 🔧 A sheet's own prayers and potions count for the once a round. A `stowed` item first costs the 2 of the inventory, for each one taken out; one that is given arrives at hand. One who is `prone` cannot move, charge or flee until it stands up.
    - A **charge** that arrives in a single move still makes its attack.
    - 🔧 That attack is **{ $charge_attack }** (`charge_attack`), and a charger exactly one short strikes anyway. The hand then passes.
    - **Two weapons** give one extra attack that costs nothing, at −2 dice.
    - 🔧 Once a round, and it keeps the hand after the last resolution is spent.
    - Under `/act`, with its price where that never varies: { $acts }.
    .title = Résolution: actions

help-resolution-contact =
    - Disengaging costs 1 resolution for each foe in contact. A fleeing combatant who is caught loses 2.
    - Outnumbering pays through the resolutions themselves, and gives no bonus.
    - 🔧 A melee attack, a charge or a move `to` someone makes contact; the GM sets it with `/gm contact`.
    - 🔧 Moving, charging or fleeing adds the cost of disengaging by itself. The table is **{ $disengage }** (`disengage`): strict refuses what cannot be paid, lenient takes what is left.
    - 🔧 A pursuer catches up once it has covered as many metres as the runner, or at once if a speed is unknown.
    - 🔧 No melee attack reaches a runner without catching it. A runner's move goes on fleeing unless it is `to` someone, and anything but fleeing, passing or defending ends the flight.
    - 🔧 One who is still fleeing at the end of **{ $escape_rounds }** rounds in a row (`escape_rounds`; 0 is never) has escaped, with all that it carries. The GM can set `status=escaped` at any time, in either game.
    .title = Résolution: contact and flight

help-resolution-damage =
    - The game says only that kept resolutions can serve to defend.
    - 🔧 A defender spends 1 resolution, without holding the hand, to roll its `defence` dice, whether to parry or to dodge. Each success cancels one of the attack's.
    - 🔧 An attack that is wholly parried counts as failed, and passes the hand: **{ $parried_fails }** (`parried_fails`).
    - 🔧 Damage is the weapon's roll, plus **{ $damage_per_success }** for each remaining success after the first (`damage_per_success`), less the `reduction`, which stands for armour.
    - 🔧 At 0 HP a combatant is out, and the GM says whether it is unconscious or dead.
    - 🔧 HP and damage are optional: without them, the bot reports the successes and the GM decides the wound.
    .title = Résolution: defence and damage

## The sample fight. A line each: player | name | copies | stat line.

sample-resolution =
    alice | Aude | 1 | dice 6, HP 14, survival 4, exploitation 2, defence 2, camouflage 4, weapon bow, attack 4, damage 1d6+1, ranged, slow, nature fire
    bob | Bran | 1 | dice 5, HP 16, survival 3, exploitation 2, defence 3, reduction 1, weapon hatchet, attack 4, damage 1d4, dual
    gm | Ghoul | 1 | kind fiel, score 3, HP 28, survival 2, exploitation 2, detection 2, weak fire, form Frenzy (damage +1), below 16, weapon claws, attack 3, damage 1d4
    gm | Raider | 2 | dice 3, HP 7, survival 1, exploitation 3, defence 1, weapon spear, attack 2, damage 1d4
# player | command | name | stat line
sample-extras-resolution =
    bob | sheet item | Bran | item Healing draught, count 2, heal 1d6, potion
    gm | sheet action | Ghoul | action Foul breath, skill 3, harm 1d4, ranged, uses 1, save Survival, effect Nausea, rounds 1
    gm | effect save | Nausea | attack=-1
