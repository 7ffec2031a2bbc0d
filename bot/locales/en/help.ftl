### `/help`. The games' pages and the GM's page in `docs/` are generated from these.
### In a game's chapters, 🔧 begins each default of ours, and variables are the table's house rules.

help-required = ✱ required
help-legend = 🔧 marks Tenancier's choices where the game is silent. The rest is the game's own.
help-keys-sheet = - **{ $game }**: { $keys }
help-keys-weapon = - **{ $game }**, a weapon: { $keys }
help-keys-gm = - Beyond a sheet's keys, `/gm set` takes: { $keys }.

first-fight-hunter =
    🎩 You are this fight's GM. Players press **Join**; you press **Add**, then **Begin**. `/undo` takes any mistake back.
    🔧 Where Hunter's text is silent I use defaults of my own: a critical on 1–5 that doubles the damage, a fumble from 96, +10 for aiming. `/gm rules` lists and changes them, and `/help` tells them from the game's rules.
first-fight-resolution =
    🎩 You are this fight's GM. Players press **Join**; you press **Add**, then **Begin**. `/undo` takes any mistake back.
    📖 The game's own rules: the round's roll gives the order and the resolutions; the four ways in which the hand passes; what actions cost; disengaging, flight and opportunity.
    🔧 Its text gives **neither the die nor the damage**, so these are my defaults: d6, with a success on 4 or more; a defence costs 1 resolution and cancels successes; damage is the weapon's roll, plus 1 for each success after the first.
    Change them with `/gm rules` (`die`, `success`, `damage_per_success`). If no setting fits your dice, type `successes` in; without HP, I report the successes and you decide the wound.

## Guides

help-start =
    1. The GM opens a fight with `/init start`.
    2. Press **Join** and fill in the form. Next time, that one tap is all it takes.
    3. The GM adds foes, then presses **Begin**.
    4. When you are mentioned, press **Attack**, or type `/attack`. Each button shows its price, and **More…** has the rest.
    5. Press **Done** to end your turn. When you are hit and can defend, two buttons ask you.
    Prefer typing? Give `/init join` a name and stats such as `{ $example }`.
    A mistake? The GM takes anything back with `/undo`.
    .title = Your first attack

help-commands = Give `/help` a command's name to see its options.
    .title = Commands

help-stats =
    - A stat line is keys and values, in English or French: `{ $example }`.
    - `=`, `:` or a space goes between a key and its value. A key alone means yes (`ranged`), and `none` clears one.
    - `hp 7/12` is current and maximum. `hp+=2` and `hp-=2` are changes.
    - Any other name with a number is a skill: `Stealth 45`. `attack=Stealth` attacks with it.
    - Give only what you need: an action that lacks a value asks for it.
    .title = The stat line

help-sheets =
    - **Save a character.** Joining a fight saves it, with its HP and wounds for the next one. `/sheet set` changes it, by stat line or by form, and an edit reaches the fight that it is in.
    - **Add a weapon or a technique.** `/sheet weapon` and `/sheet action`. Techniques appear in `/act` and under **More…**.
    - **Keep a bestiary.** Add `bestiary` to any `/sheet` command. `/init add` then finds a creature by its exact name. Nobody else sees your sheets, and they stay in this server.
    - **Bring in a spreadsheet.** `/sheet export` gives a template, and `/sheet import` reads CSV or xlsx: a `name` column, then a column for each key or skill. `other weapons` and `actions` hold one stat line on each line of the cell. An import is all or nothing, and asks before it replaces.
    .title = Sheets and bestiary

help-gm =
    - **I hit the wrong target.** Press **Undo**, or use `/undo`: HP, costs, the turn and effects all come back, up to 200 steps, even past `/init end`. `/redo` restores the same dice; acting again rolls new ones.
    - **I only noticed three turns later.** `/gm cancel` reverses that step's harm and keeps everything since.
    - **A number is wrong.** `/gm set` with `hp=7`, `budget+=1`, `status=up`, `side=party`… `/gm damage` and `/gm heal` take dice.
    - **That action should cost more, or less.** Add `cost` to it. `force` acts out of turn or beyond the budget, and `reason` is shown with your name.
    - **Someone else should play now.** `/gm turn` gives the turn, and `/gm order` changes the order.
    - **The fight is stuck.** `/init next` moves on whatever it is waiting for.
    - **I have six guards to play.** Choose a target under **All 6 attack…**, or use `/attack` with `as:Guard*` and `times:2`.
    - **Someone is poisoned or stunned.** `/effect add`, with `rounds` and changes such as `attack=-10`, `budget=-1` or `hp=-1`.
    - **My table plays a rule differently.** `/gm rules`. It holds for later fights in this channel and its threads.
    - **I want help, or the GM has gone.** `/gm share`. Someone with Manage Server or the server's GM role can use it to take over.
    - **They patch up after the fight.** `/gm heal`, `/gm damage`, `/gm wound`, `/act medicine` and `/gm contract` still work on the last fight's saved characters.
    - **What happened again?** `/init log` has every step, with rulings and what was undone.
    .title = Running the table

help-secrets =
    - **What do players see of my foes?** Their place in the order, their budget, each roll and the reduction where it applies, but no sheet. Health shows as: **{ $foe_health }** (`foe_health`). `/init show` gives you everything, privately.
    - **I want a surprise.** Add it with `hidden`, or use `/gm hide`. It appears nowhere until it attacks or you use `/gm reveal`. While it plays, the table reads only that the GM is playing: press **Play** for its buttons.
    - **Why was my reply private?** Anyone can read the options of a command behind a public reply. When yours hold a foe's stats or name someone hidden, I answer you privately, then post what the table may know.
    .title = Secrets

help-post =
    - **We play over several days.** Open the fight with `pace:post`: each round's rolls and every defence are then automatic. A player can choose otherwise with `/dodge standing`.
    - **Someone keeps us waiting.** They are reminded once (`remind`: **{ $remind }**; auto is 24 h by post, and off when live), then skipped (`deadline`: **{ $deadline }**). After 20 skips in a row the clock stops until someone plays.
    - **A player must leave for a while.** `/init away` has their turns skipped and their rolls made for them; with `to`, it lends their characters. `back` ends it.
    .title = Playing by post

help-limits =
    - A fight: 100 combatants, 20 effects on each, 200 steps of undo. A server: 1,000 open fights.
    - A name: 40 characters, and no comma. A note or a reason: 200.
    - A formula or a pool: 100 dice of 1,000 faces.
    - A sheet: 60 skills, 12 weapons, 20 actions. A person: 500 characters and 500 creatures in a server.
    - An import: 1 MB and 500 rows.
    .title = Limits

## Hunter

chapters-hunter = turns actions defence wounds

help-hunter-turns =
    - Initiative is the Perception modifier plus the Dexterity modifier, and the highest plays first.
    - 🔧 A modifier is the tens digit (70 and 66 give 13). Initiative is not rolled; a foe that has none draws one from its kind's range.
    - On a tie, Vampires, Dopplers, Arachnids and sentient Sirens go before Hunters, and other kinds after. Tied Hunters settle it between them.
    - 🔧 An alpha Lycan wins ties too. Until Hunters answer, and between other equals, the order of joining holds.
    - Hunters, Vampires, Dopplers, Dunpeals and Lycans have 3 action points (PA) a round, and humans 2. Unspent PA are lost.
    - 🔧 Other kinds have 2, and any other monster moves 9 feet. A turn ends by itself at 0 PA. A newcomer plays in this round only if its place is still to come.
    - A roll succeeds when the d100 is at most the skill plus its bonuses. A *jet minoré* halves the skill, rounded up.
    - 🔧 A success of **{ $critical }** or less is critical (`critical`), and **{ $fumble }** or more always fails (`fumble`).
    .title = Hunter: turns and rolls

help-hunter-actions =
    - **1 PA**: attack (2 with a transformed weapon), move, declare a dodge, use a skill, give an order, reload, transform a weapon.
    - A move covers 9 feet; 7 for a human, 12 for an Arachnid, a transformed Lycan or a Siren in water.
    - **Charge, 2 PA**: up to twice one's move. A Hunter's next 1 PA melee attack in the round gets +5 to hit and +3 damage, or +10 and +5 in heavy armour.
    - **Delay** is free, and plays last in the round. For 1 PA it also **aims**: a bonus, a wider critical range or a reroll on the next roll.
    - **Habileté** spends 1 Adrénaline for +10 on the next roll. It is free, as are Dépassement de Soi and Mains sûres. A Voie de l'Ombre technique has its own cost.
    - The GM may rule that any action costs more or less.
    - 🔧 Aiming gives **+{ $aim_bonus }** (`aim_bonus`) or widens the critical by **{ $aim_critical }** (`aim_critical`). One delay a round. Aim and Habileté never go to a dodge.
    - 🔧 Changing weapon costs **{ $switch_cost }** PA (`switch_cost`); changing form, or anything else, 1. A weapon with a `magazine` must be reloaded when empty.
    - 🔧 The charge's bonus goes to: **{ $charge_bonus }** (`charge_bonus`).
    .title = Hunter: actions

help-hunter-defence =
    - Hunters, Vampires, Arachnids and Dunpeals can dodge, if they declared it on their turn. It is a Dexterity roll, halved by some armour, that avoids all or part of the damage.
    - 🔧 Hits answered by one declaration: **{ $dodge_covers }** (`dodge_covers`). It lasts until the dodger's next turn; a miss, or a hit taken by choice, does not use it up.
    - 🔧 Heavy armour halves the roll. A critical, or a roll of at most half the target, avoids everything; any other success lets **{ $partial_dodge }%** through (`partial_dodge`).
    - With a `parry` weapon in hand, the dodge becomes a parry: in melee only, a Dexterity roll that must also be better than the attack's.
    - 🔧 Better means strictly lower. A parry is never halved, and stops all the damage.
    .title = Hunter: dodge and parry

help-hunter-wounds =
    - Damage is the weapon's roll, then the critical, the charge, the dodge and the reduction. It is never below 0.
    - 🔧 A critical's effect on the roll: **{ $critical_damage }** (`critical_damage`). One that hurts a Hunter leaves a critical wound.
    - At 0 HP or less a Hunter is dying, and loses 1 HP a round. At −5 it is dead.
    - 🔧 It takes no turn, and bleeds at the round's end, starting with the **{ $bleed_from }** round (`bleed_from`). The felling blow carries on below 0: **{ $overkill }** (`overkill`). Other kinds are out at 0 HP.
    - A Médecine roll stabilises; after a failed one, the GM may take 1 or 2 more HP. Critical wounds that Médecine does not treat can mutilate.
    - 🔧 A stable Hunter stays down until healed above 0. One success treats one wound, during the fight or after it.
    - 🔧 HP, Adrénaline, wounds and mutilations carry over between fights. `/gm contract` goes through the untreated wounds, then offers a rest.
    .title = Hunter: damage and wounds

## Résolution

chapters-resolution = round hand actions contact damage

help-resolution-round =
    - 🔧 The game's text has no title and names no die. Résolution is our name for it, and a pool is d**{ $die }** (`die`) with a success on **{ $success }** or more (`success`). If no setting fits your dice, type `successes` in.
    - Each round, everyone rolls their resolution dice. The successes are the score: both the place in the order and the number of resolutions to spend. Entremorts and Créatures du Fiel have a fixed `score`.
    - Ties go to the higher Survie; those still tied act at the same time.
    - With no success, a combatant acts last with one free resolution, which a spell can take away.
    - 🔧 Nothing carries over. A late joiner gets its score at once. The bot rolls for the players: **{ $auto_roll }** (`auto_roll`).
    - Camouflage against Détection (`/ambush`) earns resolutions of opportunity.
    - 🔧 As many as the margin, for one round. They change the order: **{ $opportunity_orders }** (`opportunity_orders`).
    .title = Résolution: the round

help-resolution-hand =
    - The hand passes when its holder has spent everything, fails an action, moves, or chooses to pass (`/delay`). What is left is kept, to defend or to act later.
    - 🔧 After the last in order, the hand goes round again. `/delay after` moves behind someone; `/done` leaves the rotation, though what is left can still defend.
    - 🔧 The round ends when nobody is left in the rotation, when the only one left passes, or when all have passed twice since the last action. The second lap is announced as the last call.
    - 🔧 Those who act at the same time hold the hand together. One felled by another of them finishes its go before it falls.
    .title = Résolution: the hand

help-resolution-actions =
    - **1 resolution**: strike; move up to Survie + Exploitation metres; pray or drink a potion, each once a round; equip a `quick` weapon; stand up; give or take an item.
    - **2**: fetch an item from the inventory. A bow or a war hammer (`slow`) takes 1 to ready and 1 to use.
    - 🔧 A slow weapon stays ready across rounds. Taking a weapon that is not quick costs 2. Draining resolutions, or anything else, costs 1.
    - A **charge** that arrives in a single move still makes its attack.
    - 🔧 That attack is **{ $charge_attack }** (`charge_attack`), and a charger exactly one short strikes anyway. The hand then passes.
    - **Two weapons** give one extra attack that costs nothing, at −2 dice.
    - 🔧 Once a round, and it keeps the hand after the last resolution is spent.
    .title = Résolution: actions

help-resolution-contact =
    - Disengaging costs 1 resolution for each foe in contact. A fleeing combatant who is caught loses 2.
    - Outnumbering pays through the resolutions themselves, and gives no bonus.
    - 🔧 There is no map. A melee attack, a charge or a move `to` someone makes contact; the GM sets it with `/gm contact`.
    - 🔧 Moving, charging or fleeing adds the cost of disengaging by itself. The table is **{ $disengage }** (`disengage`): strict refuses what cannot be paid, lenient takes what is left.
    - 🔧 A pursuer catches up once it has covered as many metres as the runner, or at once if a speed is unknown. The GM removes one that gets away.
    .title = Résolution: contact and flight

help-resolution-damage =
    - The game says only that kept resolutions can serve to defend.
    - 🔧 A defender spends 1 resolution, without holding the hand, to roll its `defence` dice. Each success cancels one of the attack's.
    - 🔧 An attack that is wholly parried counts as failed, and passes the hand: **{ $parried_fails }** (`parried_fails`).
    - 🔧 Damage is the weapon's roll, plus **{ $damage_per_success }** for each remaining success after the first (`damage_per_success`), less the reduction. At 0 HP a combatant is out.
    - 🔧 HP and damage are optional: without them, the bot reports the successes and the GM decides the wound.
    .title = Résolution: defence and damage

## Only in `docs/`

docs-gm = The GM's page
docs-game = The combat rules as the bot applies them. A character needs little more than `{ $example }`.
docs-house = House rules
docs-house-columns = | name | default | what it sets |
