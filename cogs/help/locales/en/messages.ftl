help-required = ✱ required
help-legend = 🔧 marks Tenancier's choices where the game is silent. The rest is the game's own.
help-keys-sheet = - **{ $game }**: { $keys }
help-keys-weapon = - **{ $game }**, a weapon: { $keys }
help-keys-gm = - Beyond a sheet's keys, `/gm set` takes: { $keys }.

help-lines-found = 🔎 { $count } { $count ->
    [one] passage
   *[other] passages
}
help-more-lines = 🔎 { $count } more: open a page, or add a word.

## The search. Each line of a family holds words that find one another.

search-fillers = the a an of to in and or how do does i my can what is
search-families =
    forecast difficulty hard balance balanced
    flee fled fleeing flight runner escape escaped
    tie tied
    dying death dead
    heal healing
    dodge dodging
    parry parries parried block
    aim aiming
    charge charging
    armour armor
    defence defense defend
    ability abilities
    move moving movement run running walk
    surprise surprised ambush
    bleed bleeding
    prayer pray
    weak weakness vulnerable
    boss phase monster
    money pay buy coin crown gold
    chase chasing pursue pursuit pursuer catch caught
    shoot shooting shot arrow bow crossbow gun rifle pistol
    unconscious faint knocked dying
    initiative init

## Guides

help-start =
    1. The GM opens a fight with `/init start`.
    2. Press **Join**. Your saved character enters at once; if you have none, take a ready-made, or make one step by step.
    3. The GM adds foes, then presses **Begin**.
    4. When you are mentioned, press **Attack**, or type `/attack`. Each button shows its price, and **More…** has the rest.
    5. Press **Done** to end your turn. When you are hit and can defend, two buttons ask you.
    On the tracker, ● is what you have left to spend, ○ what is spent, and ◆ an opportunity. In Résolution, **Pass** gives up the hand to act later in the round, while **Done** gives up the round.
    Tell it your way: **Describe**, or any action's `note`, adds your words as a quotation.
    Prefer typing? Give `/init join` a name and stats such as `{ $example }`.
    A mistake? The GM takes anything back with `/undo`.
    .title = Your first attack

help-commands = Give `/help` a command's name to see its options, or any word to find a rule.
    .title = Commands

help-stats =
    - A stat line is keys and values, in English or French: `{ $example }`. Give only what you need.
    - **Paste a whole sheet** with **Paste a sheet**, in `/sheet new`: bullets, bold and story included, with its name alone on the first line or after `Name:`. A line is read whole or kept to sort, and never refuses the rest. Under a heading such as `Inventory`, a name alone is an item, an ability or a weapon.
    - In `stats`, a bad value, a misspelt key or a value given twice is refused, and **Correct** reopens all that you typed. `/init add` saves no sheet, so it only lists what it left.
    - `=`, `:` or a space goes between a key and its value. A key alone means yes (`ranged`), and `none` clears one.
    - `hp 7/12` is current and maximum. On a hurt character, `hp 9` is the current value; where it could be either, I ask. On an existing sheet, `hp +2` and `hp -3` are changes, but after `=` or `:` a number is the value, sign and all.
    - Any other name with a number is a skill: `Stealth 45`. `attack=Stealth` attacks with it. Quotes keep any name as it is.
    - **Weapons**: `Sabre 60% 1d8+2`, `K98k (1d10)`, in Résolution `Sword 4 dice 1d6`, or `weapon sabre, attack 60`. The first is in hand, and a new one keeps the old as a spare.
    - 🔧 **A new weapon's name gives its type.** A gun, a bow, a crossbow, a javelin or a sling is `ranged`, and a grenade also an `area`; in Hunter, whatever attacks with Arme à feu or Arme de jet is `ranged` too. In Résolution a crossbow is `slow`, as the game makes a bow and a war hammer. The reply says what was filled in, and `ranged=no` or `slow=no` wins.
    - **An action or an item** has a line of its own: see *Abilities and items*.
    - **A creature's numbers** may be ranges or dice (`HP 6-8`, `HP 2d6+2`). They are drawn as it enters: HP for each copy, the rest once. In `11 (2d8+2)`, HP is the number and damage is the dice.
    .title = The stat line

help-sheets =
    - **Make a character.** `/sheet new`, or **Join** for a newcomer: 🔧 a ready-made, **Step by step**, or **Paste a sheet**. *Apps → Make a sheet* takes a message's text; I read no other. It keeps its HP and wounds from fight to fight.
    - **Change it.** `/sheet show` is its editor. Each form is saved as you send it, applies only what you changed, and reaches the fight that it is in. To type instead, give a stat line to `/sheet set`, `/sheet weapon`, `/sheet action` or `/sheet item`.
    - **Sort a paste.** A line that I do not understand stays with the sheet, as private as its notes. **Sort** makes it a weapon, an ability, an item, a skill or a note, or drops it. Of a value given twice, I ask which holds.
    - **Rename, copy or delete it**, if it is yours. Its party and your encounters follow a new name. In a fight, undo gives the old one back for that fight alone.
    - **Go back.** `/sheet history` shows its owner and its GMs a sheet's last 100 changes, with who and when. **Restore…** goes back to before one, as an edit like any other. An item or a weapon that was used, given or received since stays as it is, and only the owner restores notes.
    - **Give it a face.** `/sheet portrait` takes a picture, shown on its turn and its sheet.
    - **Keep private notes.** They are under **Notes**, or `Notes: …` in a text, and only you and your GM read them. No undo touches them.
    - **Keep a bestiary.** Every `/sheet` command has a `bestiary` option: give it to `/sheet new`, or to `/sheet set` with stats such as `hp 14, claws 55% 1d6`. `/init add` then finds a creature by its exact name. Your sheets stay in this server, and only those with whom you share a fight can use your creatures. See *Preparing an evening*.
    - **Bring in a spreadsheet.** `/sheet import` reads CSV, xlsx or ods, even one made for another game: a row or a column for each character, with its name, keys and skills. Add `bestiary` for creatures, and number a second weapon's columns (`weapon 2`, `attack 2`). An unknown heading over numbers is a skill; any other cell that I cannot use stays on its sheet, to sort. If there are faults, I name them all and offer to import the rest. On a sheet that you already have, the file changes what it holds and leaves the rest, damage taken included: I list the changes, and ask first. `/sheet export` gives a template, where `other weapons`, `actions` and `items` hold one stat line on each line of the cell. It heads each skill's column `skill: Stealth`; a column that you add needs no such mark.
    - **See or erase your data.** `/privacy` tells what I keep about you in every server, and lets you download or erase it.
    .title = Sheets and bestiary

help-abilities =
    - **An ability** is an action of the sheet's own, added with `/sheet action`: `action Bite, cost 1, skill 65, harm 1d6, leech`. Use it with `/act`, or under **More…**.
    - One with a `skill` and `harm` is an **attack** like a weapon's: it is defended, can be critical, and `/odds` takes its name as `weapon`. So is `/act` with both typed.
    - `heal` and `bonus` help. `ranged` and `area` are as for a weapon, and `unavoidable` offers no defence. `leech` gives its user the damage dealt. `uses 2` is twice in a fight. A `note` runs to the end of the line, and is shown on use.
    - For its condition, a roll to resist it and the nature of its damage, see *Monsters worth fighting*.
    - An action called Mains sûres or Dépassement de Soi gives the game's its effect. In Résolution, `prayer` and `potion` count for the once a round, and are assumed when the name begins so.
    - **An item** takes the same keys, or none, with `/sheet item`: `item First-aid kit, count 2, heal 1d6`, or just `Rope x2`. `/act` with its name uses one, hit or miss, and leaves the weapon in hand. What is left carries over. See *Money, loot and the stash*.
    .title = Abilities and items

help-monsters =
    - 🔧 All of this is ours, and works for characters too. In the editor it is under an ability's or a weapon's **Details…**, and the sheet's **Other values**.
    - **A condition.** `effect Poison (hp -2), rounds 2`, on an ability, an item or a weapon, is laid on each target that it gets through to. A name alone takes your saved effect of that name, and is otherwise only a label.
    - **A roll to resist.** With `save Will`, each target that an ability reaches rolls that skill at once, for free, after any defence. A success spares it the `effect` and the `drain`, and the `harm` too if the ability has no `skill` of its own. A target with no skill of that very name fails.
    - **Natures of damage.** A weapon, an ability, an item or `/gm damage` may have a `nature`: any word, such as `silver`, which a weapon's name never gives it. The commonest are the same in English and French. `weak silver / fire` on a sheet doubles that damage, `resistant` halves it, rounded down, and `immune` stops it, before the reduction. The table sees that step. Only from then on do a player's `/odds` and the automatic player count it.
    - **A second form.** `form Wolf (attack +10, reduction +2)` holds an effect's changes. `/act shift` takes it or leaves it, for 1 PA or resolution. With `below 10`, it comes by itself, once and for free, when damage leaves its bearer up with 10 HP or fewer. Cancelling that blow takes it back.
    - **In Résolution**, an ability with `drain 1` takes that many resolutions from its target.
    .title = Monsters worth fighting

help-effects =
    - **A condition**: `/effect add`, with `rounds` and changes such as `attack=-10`, `pa=-1`, `hp=-1d6` or `max hp=-3`. It bites at once, except `hp`, which comes at the end of each of its rounds. `until` ends it at its bearer's turn in a later round, or with the fight. With neither, it lasts from fight to fight until it is removed.
    - Its rounds count from this one if its bearer has yet to finish playing, and otherwise from the next.
    - `/effect remove` lifts one, and gives back the PA or resolutions that it took.
    - **Keep it.** `/effect save` keeps one of your own for a game, and `/effect list` shows them. In the fights that you run, `/effect add` or an ability's `effect` then needs only its name. Any that the list gives as the server's are for everyone to use, and for Manage Server to change.
    - `regeneration 3` on a sheet heals at each round's end, but not the dying.
    - **A check**: `/check` rolls a skill or characteristic of your character, or a number, in a fight or not, at no cost. It counts and spends a waiting Habileté. With `everyone`, the GM asks each player for one roll, and the results gather in one message. With a list, a pattern (`Guard*`) or a side in `as`, the GM rolls for each at once.
    - **Anything else.** Write what you do as the `action` of `/act`, such as *I tip the table over*: one tap plays it as a described action, with or without a check. It costs 1, or the `cost` that you give.
    .title = Conditions and checks

help-field =
    - 🔧 The field is ours: one line, in feet for Hunter and metres for Résolution. Speeds, the charge, the flight and who ignores terrain are the games'.
    - **Open it** by giving foes a `distance` in `/init add` or the Add form, or with `/gm place`. The party starts at 0, a negative position is behind it, and a latecomer joins the first of its side. `/gm field` shows the GM all of it, or drops it. With no field, distances are on trust.
    - **Nobody counts.** Each target's line gives its gap, the cheapest way to strike it with the weapon in hand, and the whole price. One choice does it all, as does `/attack` with `approach`.
    - **`/move`** goes towards `to` (someone, a place or a position), or the nearest foe, as far as one move or `distance` allows, and stops within reach. `away` goes the other way. Nobody blocks the way.
    - **Reach.** A melee weapon or ability needs a gap of at most its `reach`, 0 by default. A ranged one needs its `range`, and reaches anything without one. The targets of an `area` must lie within twice its `radius`. Médecine, giving and taking need the same spot. The GM's `force` ignores all this.
    - **A charge** needs a gap. In Hunter it covers two moves, and if it falls short its bonus waits for the round's next melee attack. In Résolution it attacks if one move arrives, and a runner's lead is simply the gap.
    - **The picture** follows the turn's buttons. An arrow shows a runner's lead over the nearest foe.
    - **`/gm terrain`** marks `rough` ground or `water`, where each step counts double. An Arachnid ignores both, and a Siren that starts in water has its 12 feet. A `landmark` only names a place to go to.
    .title = The field

help-gm =
    - **I hit the wrong target.** Press **Undo**, or use `/undo`: HP, costs, the turn and effects all come back, up to 200 steps, even past `/init end`, and so do the saved sheets. A player whose edit goes with them gets a button to put it back. It never overwrites a sheet that has changed in some other way since. `/redo` restores the same dice; acting again rolls new ones.
    - **I only noticed three turns later.** `/gm cancel` reverses that step's harm, the condition that it laid, the HP that it leeched and the losses that it has caused, and keeps everything else. Its number follows the attack (`#12`).
    - **A number is wrong.** `/gm set` with `hp=7`, `budget+=1`, `status=up`, `side=party`… `/gm damage` and `/gm heal` take dice.
    - **That action should cost more, or less.** Add `cost` to it. `force` acts out of turn or beyond the budget, and `reason` is shown with your name.
    - **Someone else should play now.** `/gm turn` gives the turn, and `/gm order` changes the order.
    - **The fight is stuck.** `/init next` moves on whatever it is waiting for.
    - **I have six guards to play.** Choose a target under **All 6 attack…**, or use `/attack` with `as:Guard*` and `times:2`.
    - **Someone is poisoned or stunned.** `/effect add`: see *Conditions and checks*.
    - **My table plays a rule differently.** `/gm rules`. It holds for the whole campaign.
    - **What can players do by themselves?** Anything, in public, except lift your effects, raise the dead, or raise a fallen character in a fight by editing its sheet. With `trust` at `strict` (here: **{ $trust }**), only you add an effect, type `heal`, `harm` or the `amount` of an aim or a potion, or change the numbers of a sheet, in a fight or between two.
    - **I want help, or the GM has gone.** `/gm share` makes someone a GM of this fight too, with the use of your creatures and saved effects. Theirs stay closed unless they share back. With `campaign` it lasts, and `remove` takes it away. Someone with Manage Server or the server's GM role can use it to take an open fight over, in public.
    - **What happened again?** `/init log` has every step, with rulings and what was undone. If someone else has started a fight since, you also get your last one.
    - **I want to post the fight on our forum.** `/init log` with `story` tells it without arithmetic or secrets.
    .title = Running the table

help-campaign =
    - **You already have one.** Your first `/init start` in a channel makes a campaign, named after it and with the house rules last used there. It has one game, its GMs, its house rules and its party, which is whoever has joined one of its fights. The channel's threads are in it.
    - **Begin with no fight.** `/campaign start` posts a **Join** button; `/campaign join` does the same.
    - **Its page** is `/party`: each member's state, the last fights' recaps, and for you **Start a fight**, **Rest**, **House rules**, **GMs and players**, **Rename** and **Delete…**. Only its GMs and its players see it.
    - **Play it in another channel** with `/init start` and `campaign`, or `/campaign here`. A plain `/init start` there makes a new one, and offers you yours in one tap.
    - **Several in one channel.** A command is about the open fight's campaign, or else your latest here. `/campaign here` switches. Someone else's fight, or one of the other game, is another campaign and changes nothing of yours. If yours was here first, you can end their fight until it has begun.
    - **A character is in one campaign at a time**, and only its owner and that campaign's GMs read or change it. Joining another's fight moves it there, effects included, and its owner can **Play a copy instead**. Yours shows it as away until it joins again.
    - **Leaving.** `/campaign leave` takes a character out: its owner's for good, yours until you undo it. Outside any campaign, a sheet is its owner's alone to change, but one that left dead comes back dead.
    - **Who may join.** Anyone, until you use `/campaign newcomers`. `/campaign ban` keeps one person out, and drops their characters.
    - **Give someone a character.** `/campaign offer` takes a ready-made, or one of your own characters. With **Accept** they get a copy, notes included, which joins the party.
    - **Another GM.** `/gm share` with `campaign`. They can use your creatures and effects, but not your encounters. If all its GMs have left the server, someone with Manage Server names a new one with `/campaign handover`, in public.
    - **Take it away.** `/campaign export` gives one file of the house rules, the stash and your effects, creatures, portraits and encounters for its game. `/campaign import` lists what it would change, and asks. The rules and the stash go to the campaign that you run in that channel, or to a new one.
    .title = The campaign

help-party =
    - **Everything is a step**, with `/undo` and `/init log`. Undo takes back what was done since the last fight, and then that fight's end.
    - **By buttons.** In `/party`, choose a member under **Damage, heal, give…**; in a fight, `/init show` has the same for anyone.
    - **By command.** `/gm set`, `/gm heal`, `/gm damage`, `/gm wound`, `/gm give`, `/gm rules` and `/effect add` all work. `party` is every member that is neither away nor in a fight.
    - **`/act` is free** for whatever needs no turn and does no harm: abilities, items, Médecine, Habileté, equipping, a change of form, giving and taking. Adrénaline is still spent. 🔧 A bonus or a form waits for the next fight, `uses` are renewed as one begins, and a failed Médecine roll costs a dying Hunter 1 HP.
    - **Rest.** `/gm rest`, or **Rest** in `/party`, gives the living all their HP back. With `amount` it heals them by that, rolled once for all.
    - **Experience.** `xp`, and `rank` in Hunter, are shown on the sheet and in `/party`: `/gm set` with `party` and `xp+=25`. I never roll them, and raise nobody by myself.
    - **A Contract ends** with **End the Contract**, in `/party`, or `/gm contract`. You rule on each untreated wound, **Reward** gives experience and money as you type them, and the rest closes it with a summary.
    - **Their sheets.** Give a member's name to `/sheet set`, `/sheet show` or `/sheet history`, or to `/check` as `as`, with `secret` if need be. In the campaign's channels that name means the member, even if you have a sheet called the same.
    - **An effect** with `rounds` or `until` holds for checks, and starts to run out in the next fight. HP above a sheet's own maximum last only for a fight.
    - **Players** edit their sheets, purses included, in private and as `trust` allows, and only you raise the dead. Whoever has lost a character is offered a **New character**.
    - **The next fight.** **Seat the party** brings everyone in. Then, or as you press **Begin**, you are told in private what others have changed on each sheet since its last fight. `/init add` with `owner` brings one by its name.
    .title = Between fights

help-belongings =
    - **Money is an item with a count.** `/gm give` takes a list: `30 crowns, Sabre 60% 1d8, 2 Kits (heal 1d6)`. `crowns -30` takes some back. Nothing goes below 0.
    - **From hand to hand.** `/act give` and `/act take` move an `item` or a weapon, and `amount` says how many, or `all`. In a fight any amount of one thing is one action, and 🔧 `/act drop` is free. What is dropped is gone, which is also how to pay an innkeeper. A player takes only from the fallen, the stash or its own characters.
    - **A weapon stays a weapon.** It goes into an empty hand, or else among the spare ones. One that names a skill uses its new holder's skill of that name, and one with a number keeps it. Claws, fangs and fists never change hands.
    - **The stash** is the party's own bag: give `stash` as the `target`. **Stash**, in `/party`, has **Take out**, **Put in** and **Share out**, which divides a count evenly among the living members who are neither away nor in a fight, and leaves the remainder. Any member may use them, and the table sees it.
    - **Loot** is under a fight's recap and in your `/party`, until the channel's next fight. It lists for you alone what the fallen foes had. Untick what the party does not find, and the rest goes to the stash.
    - **A creature's count may be dice**, drawn for each copy as it enters: `item crowns, count 2d6`. 🔧 The built-in ones carry a little.
    - **Undo** takes any of this back, unless someone elsewhere has since taken what it would remove from the stash.
    .title = Money, loot and the stash

help-prepare =
    - **Foes that are ready.** `/bestiary` lists Hunter's Bandit, Soldier and Special Forces, and 🔧 a creature of ours for each other kind of both games. `/init add` takes one by its exact name, in English or French, if you give neither `stats` nor `kind`. The Add form lists them too.
    - **Make one yours.** Choose it in `/bestiary`, press **Copy to my bestiary**, then **Edit**. Your own creature always wins over a built-in one.
    - **Several at once.** `/init add` and the Add form take a list: `3 Bandit, Vampire`, `three bandits and a vampire` or `Bandit x3`. `distance`, `hidden` and `side` go for all of them.
    - **Prepare an encounter.** `/encounter save` keeps a list of `foes` under a name, for one game. A new list under that name keeps who is hidden, the distances and the terrain. Its creatures are read from your bestiary on the day.
    - **Keep a scene.** With no `foes`, it keeps your combatants in this channel as they stand: sheets, HP, positions, sides, who is hidden, and the terrain. It leaves out conditions, and those who are out of the fight, and asks before it replaces an encounter. With an encounter's name and only `distance` or `hidden`, it changes that instead.
    - **At the table.** `/init start` with `encounter` opens the fight with it, and `party` seats the party. Then press **Begin**. For reinforcements, give `/init add` its name, or choose it in the Add form. One `/undo` takes it all back.
    - **It stays secret.** Only you see `/encounter list`, `/encounter show` and `/encounter delete`, and players never see an encounter's name.
    .title = Preparing an evening

help-automatic =
    - **Let the foes play.** `/init auto`, or **Auto** on a foe's turn, plays your combatants until a player is needed. One `/undo` takes it all back. With `always` they go on so for the whole fight, which suits play by post, or practice without a GM. Hidden ones wait for you.
    - **How they play.** They close in, shoot or draw a weapon that reaches, charge, reload, defend when badly hurt, use an ability or an item that is worth more than an attack, and help a dying ally. One that has fled keeps running. They never delay or aim, and they spare the fallen.
    - **Whom they go for.** A sheet's `tactic` is `nearest` (the default), `weakest`, `random` or `passive`.
    - **The party's side plays better.** It finishes one foe off together, spends Adrénaline on Habileté, aims when that is worth the wait, and keeps a defence when it spares more than an attack would deal. It never reads a foe's HP or reduction.
    - **Is it too hard?** `/forecast` plays this fight from where it stands, up to 1,000 times, and changes nothing. In private, it gives the party's chances when played well and when played like foes, who may fall, and the cost in HP, Adrénaline and items.
    - Between fights, give it an `encounter` or `foes` to try against the party. In a fight, they come as reinforcements.
    - **How many foes?** Add `difficulty`: I vary the commonest creature, up to 30, and **Save as an encounter** keeps the result. `easy` is at least 95% of wins with at most a 2% risk of a death, `fair` 85% and 10%, `hard` 60% and 30%; anything worse is `deadly`. You get the most creatures that fit, or for `deadly` the fewest.
    .title = Automatic foes and forecasts

help-secrets =
    - **What do players see of my foes?** Their place in the order, their budget, each roll and the reduction where it applies, but no sheet. Health shows as: **{ $foe_health }** (`foe_health`). `/init show` gives you everything, privately.
    - **I want a surprise.** Add it with `hidden`, or use `/gm hide`. 🔧 It lies in wait: it appears nowhere, is in contact with nobody, and the order passes over it without a word, though it still makes the round's roll and suffers its effects.
    - **Now it strikes.** **Spring**, in `/init show`, or `/gm turn` gives it the turn; before round 1, it will play at its place in the order. The table then reads only that the GM is playing: press **Play** for its buttons. An attack, an ability used on another, catching a runner or `/gm reveal` shows it. If it is still hidden when its turn ends, it lies in wait again.
    - **What is step −2?** The steps that the table does not see count down from −1, so that its own numbers have no gaps.
    - **Why was my reply private?** Anyone can read the options of a command behind a public reply. When yours hold a foe's stats or name someone hidden, I answer you privately, then post what the table may know.
    - **We play in a private channel.** Add me to its permissions or, in a private thread, mention me. Otherwise I still answer, but the pinned tracker cannot follow the fight.
    .title = Secrets

help-post =
    - **We play over several days.** Open the fight with `pace:post`: each round's rolls and every defence are then automatic. A player can choose otherwise with `/dodge standing`. Once no two sides are left standing and nobody is dying, I ask the GM, once, to end the fight.
    - **I know what I will do.** `/plan`, or **Plan**, privately leaves an order for your next turn: attack a foe, defend and pass, or end the turn. If it is no longer possible, you are asked as usual. In Résolution, *pass until something happens* stands until someone acts or the round ends.
    - **More than an attack.** A plan's `action` is an ability, an item or a prayer, used once, or up to `times`, on its `target`; the turn then ends. With `order:attack` the attack follows it, and `on` says whom the action is for. In the panel, choose it, then press **Adjust…**.
    - **Hold something back.** `keep` spares so many PA, which are then declared as dodges, or so many resolutions. If the target has fallen, `otherwise` goes for the nearest foe, defends or ends the turn, and `instead` names the next foe.
    - **Someone keeps us waiting.** They are reminded once (`remind`: **{ $remind }**; auto is 24 h by post, and off when live), then skipped (`deadline`: **{ $deadline }**). After 20 skips in a row the clock stops until someone plays.
    - **A player must leave for a while.** `/init away` has their turns skipped and their rolls made for them; with `to`, it lends their characters. `back` ends it. The GM does the same for an absent player, by naming their characters in `as`.
    .title = Playing by post

help-limits =
    - A fight: 100 combatants, 25 for one player, 20 effects on each, 200 steps of undo. A server: 1,000 open fights. A call for a check: 100 results.
    - A party: 100 characters, 25 for one player. A GM: 200 campaigns in a server. A campaign's file: 8 MB. A sheet's history: 100 changes. The stash: 75 different things. A count, or experience: 1,000,000.
    - A field: positions from −9,999 to 9,999, and 20 stretches and landmarks.
    - A command: 100 names in a list, 500 blows (its actions times their targets), and 3,000 values set by a ruling.
    - A name: 40 characters, and no comma. A reason: 200. An action's note: 600. A sheet's notes: 1,000.
    - A portrait: a PNG, JPEG, WebP, AVIF or GIF of 20 MB and 25 million pixels, or 52 million for a JPEG; 250 for a person, 2,500 for a server.
    - A stat line or a pasted sheet: 4,000 characters.
    - A formula or a pool: 100 dice of 1,000 faces. An effect: 20 dice.
    - A sheet: 60 skills, 12 weapons, 20 actions, 40 different items, and 100 lines to sort, of 4,000 characters in all. A person: 2,000 characters and 2,000 creatures in a server.
    - A list of foes: 30 entries. An encounter: 100 combatants, and 200 kB of sheets. A person: 100 encounters in a server, and 100 saved effects for each game.
    - A forecast: 1,000 fights of up to 30 rounds, 20 seconds, and one at a time for a person.
    - Files, forecasts and very large fights: 2 minutes of my work at once for each person, and 20 s more each minute. A server stores 500 MB, unless my host has chosen otherwise.
    - An import: 5 MB, 2,000 rows, and a minute to read them.
    .title = Limits

## Only in `docs/`

docs-gm = The reference
docs-gm-intro = Each feature in full, as `/help` gives it. [The GM's page](gm.md) is enough to start with.
docs-gm-before = **Beforehand:**
docs-gm-during = **At the table:**
docs-gm-between = **Afterwards, and over several days:**
docs-shared = The options of every action
docs-shared-by = The actions are { $commands }. Beyond its own options, each takes these:
docs-common = Options that several commands share
docs-each = Each command
docs-game = The combat rules as the bot applies them. A character needs little more than `{ $example }`.
docs-house = House rules
docs-house-columns = | name | default | what it sets |

search-whose-turn =
    whose turn
    who plays next
    who is next
    who's next
    is it my turn
help-whose-turn = The pinned tracker has the turn order: ▶ marks who plays, and ⏳ anyone else who is awaited. `/init show` posts it again.

select-topic = Another page

menu-part = { $menu } ({ $first } to { $last } of { $count })
