### Why a command is refused, and the way forward.

## Where and who

refusal-direct-message = Fights and sheets belong to a server: use this command in one of its channels.
refusal-no-fight = No fight is open in this channel. `/init start` opens one.

refusal-not-begun = The fight has not begun. The GM begins it with `/init next`.
refusal-nobody-here = Nobody is in the fight yet. Use `/init join` or `/init add` first.
refusal-resting = Nobody holds the turn. The GM moves the fight on with `/init next`.
refusal-gm-only = Only this fight's GM can do that. A GM can share the role with `/gm share`.
refusal-ruling-gm-only = Only the GM can use `force` or `reason`. Try again without them.
refusal-gms-effect = The GM laid “{ $effect }” on { $name }, so only the GM can lift or replace it.
refusal-fallen-sheet = { $name } has fallen, and editing its sheet cannot raise it. It needs care in the fight, or the GM's `/gm heal` or `/gm set`.
refusal-strict-effect = At this table only the GM adds an effect (house rule `trust`). Ask the GM.
refusal-strict-option = At this table only the GM may type `{ $option }` here (house rule `trust`). Leave it out, or ask the GM.
refusal-strict-sheet = At this table only the GM changes a sheet's numbers (house rule `trust`). Ask the GM to change { $name }.
refusal-strict-return = { $name } would come back with other numbers than it left with, and at this table only the GM may change them. Join without `stats` and with the sheet as it was, or ask the GM to set `trust` to `open` while you join.
refusal-strict-same-round = { $name } left during this round, and at this table can only come back in the next. The GM can also take the departure back with `/undo`.
refusal-too-many-seats = One player can have { $limit } combatants in a fight at most. Take one out with `/init remove` first.

refusal-not-a-person = That is a bot. Choose a person.
refusal-no-combatant = You have nobody in this fight. Enter it with `/init join`.
refusal-not-yours = { $name } is not yours to play. Ask its player or the GM.
refusal-not-your-turn = The turn is with { $names }. { $role ->
    [gm] Use `as` to act for them, or `force` to act out of turn.
   *[player] You will be mentioned when yours comes.
}
refusal-await-defence = An attack is waiting for { $names } to answer with `/dodge`. The GM can settle it with `/init next`.
refusal-await-rolls = The round is waiting for { $names } to roll with `/init roll`. The GM can roll for them with `/init next`.
refusal-stale-button = That button is out of date, so nothing was changed.
refusal-busy = This table is too busy right now, and nothing was changed. Try again in a moment.
refusal-storage = I cannot use my database right now, so nothing was changed. Try again in a moment.
refusal-restarting = I am restarting, so nothing was changed. Try again in a moment.
refusal-newer-format = This was saved by a newer version of me, and is left as it is. Ask whoever hosts me to upgrade.

## Names and options

refusal-unknown = { $among ->
    [combatant] Nobody here has that name.
    [weapon] No weapon has that name.
    [skill] No skill has that name.
    [action] No action has that name.
    [item] No item has that name.
    [effect] No effect has that name.
    [rule] No house rule has that name.
    [encounter] None of your encounters has that name.
    [sheet] None of your sheets has that name.
    [campaign] No such campaign is to be found.
    [member] You have no character of that name to take out of a party.
   *[topic] No page speaks of that.
}{ $count ->
    [0] {" "}There is none to choose from.
   *[other] {" "}Did you mean { $names }?
}
refusal-ambiguous = That could be { $names }. Type more of the name.
refusal-only-one = Name only one here: { $names }.
refusal-which-one = You play several. Say which with `as`: { $names }.
refusal-left-the-fight = That combatant is no longer in the fight. `/init show` lists those who are.
refusal-name-empty = A name needs at least one visible character.
refusal-name-long = A name has { $limit } characters at most, a copy's number included.
refusal-name-comma = A name cannot hold a comma, which separates names in a list.
refusal-name-taken = { $name } is already in the fight. Choose another name.
refusal-note-long = A note or a reason has { $limit } characters at most.
refusal-line-long = That is too long: { $limit } characters at most.
refusal-option-needed = That also needs the option `{ $option }`.
refusal-option-unused = The option `{ $option }` does nothing here. Try again without it.
refusal-out-of-range = “{ $what }” must be a whole number from { $low } to { $high }.
refusal-too-many = The limit is { $limit } { $what ->
    [combatants] combatants in a fight. Remove some first
    [dice] dice in a pool
    [effects] effects on a combatant. Remove one first
    [fights] open fights in a server. End one first
    [sheets] characters, and as many creatures, for one person in a server. Delete some first
    [skills] skills on a sheet
    [weapons] weapons on a sheet
    [actions] actions on a sheet
    [items] different items on a sheet
   *[wounds] wounds, and as many mutilations, on a sheet
}.
refusal-no-change = That would change nothing. `/init show` tells how things stand.
refusal-other-game = That belongs to the other game. { $hint }

## Stat lines and formulas

refusal-faults = { $count } things need correcting, and nothing was changed:
    { $faults }
more-faults = … and { $count } more.
refusal-formula-range = “{ $text }” is a range, and this takes dice. Did you mean { $dice }?
refusal-range-fixed = **{ $key }** takes one number here, not “{ $text }”. Only a creature's sheet takes a range or dice.
refusal-dash = Is that **{ $key }** set to { $number }, or lowered by { $number }? Write `{ $key }={ $number }` or `{ $key } -{ $number }`.
refusal-given-twice = **{ $key }** is given twice. Which one holds? Keep only that one.
refusal-too-much-to-sort = A sheet keeps up to { $lines } lines to sort, and { $characters } characters of them. Sort or drop those that it has, in `/sheet show`, or paste less.
refusal-weapon-number = In “{ $name }”, is { $number } the attack or part of the name? Write `attack { $number }, damage { $damage }` after the name, or put the whole name in quotes.
refusal-no-value = **{ $key }** is given no value. Write one after it.
refusal-pool-or-damage = Is “{ $name } { $dice }” a skill or a weapon? Write `{ $name } { $count }` for a skill, or `weapon { $name }, damage { $dice }`.
refusal-formula = I cannot read “{ $text }” as dice. Write something like 2d6+1, d100 or 5d6>=4.
refusal-formula-limit = A formula has at most { $dice } dice of { $faces } faces, in { $terms } groups, and adds { $number } at most.
refusal-entry = I cannot read “{ $text }”. An entry is a key and its value, such as `hp 12`; `/help stats` lists the keys.
refusal-near-miss = “{ $text }” looks like a slip for **{ $key }**. If it is really a skill, put its name in quotes.
refusal-value = **{ $key }** cannot be “{ $text }”. It takes { $takes ->
    [choice] { $choices }
    [gauge] a whole number, or a pair such as 7/12
    [flag] yes or no. For a skill of that name, put the name in quotes
    [formula] dice, such as 1d8+2
    [text] a name
    [skill] a whole number, or a skill's name
    [notes] a count, or notes
   *[number] a whole number
}.
refusal-above-maximum = **{ $key }** cannot be above its maximum of { $maximum }. Write the current value first, as in 7/12.
refusal-key-of-fight = **{ $key }** lasts for one fight, so it is not on a sheet. The GM sets it with `/gm set`.
refusal-key-elsewhere = **{ $key }** does not belong on this line, which takes { $keys }.
refusal-key-required = **{ $key }** cannot be empty. Give it a value.
refusal-line-unnamed = Say which { $what ->
    [weapon] weapon: begin the line with `weapon sabre`
    [item] item: begin the line with `item Rope`
   *[action] action: begin the line with `action First aid`
}, for example.
refusal-not-a-change = `+=` and `-=` take a plain number, which **{ $key }** is not given here. Use `=`.
refusal-nothing-to-change = **{ $key }** has no value to add to. Set one with `=`.
refusal-effect-key = An effect cannot change **{ $key }** that way. Give a whole number to one of the target's skills, or to: { $keys }. For HP lost each round, write `hp -1d4`.
refusal-missing = { $name } has no **{ $key }** yet. Give a line such as `{ $key } { $example }` to `/sheet set`, or as the GM to `/gm set`.

## Actions

refusal-too-dear = “{ $action }” costs { $cost }{ $unit } and { $name } has { $budget } left.{ $count ->
    [0] {""}
   *[other] {" "}Still possible: { $offers }.
}
refusal-cost-lowered = That costs { $cost }. You may raise a cost, but only the GM can lower it.
refusal-typed-dice = At this table only the GM may type dice in. Leave the result out and I will roll.
refusal-is-down = { $name } is { $status }. Choose someone else; the GM can change that with `/gm heal` or `/gm set`.
refusal-is-dead = { $name } is dead. Only setting its HP and status again can change that.
refusal-self-target = That needs another combatant than the one who acts or moves.
refusal-one-target = { $name }'s weapon takes one target. Name one: only an `area` weapon takes several.
refusal-no-foe = { $name } has no such foe standing. The GM can add one with `/init add`.
refusal-no-attack = No attack is waiting for an answer. To decide in advance, use `standing`.
refusal-too-far = { $name } covers { $limit } { $unit ->
    [feet] feet
   *[metres] m
} at most that way. Give a shorter distance.
refusal-unknown-action = That is not one action that I know. Choose among: { $actions }.
refusal-equip-which = { $count ->
    [0] There is no other weapon to take. Add one with `/sheet weapon`.
   *[other] Say which with `weapon`: { $names }.
}
refusal-not-in-hand = “{ $weapon }” is not in hand. Take it first with `/act equip`.
refusal-nothing-to-carry-on = No run of attacks is waiting. Start one with `/attack`, using `as` or `times`.

refusal-confirm-end = { $names } { $count ->
    [one] is
   *[other] are
} still dying. End the fight anyway?

## The roster and the GM

refusal-already-in = { $name } is already in this fight, and `/sheet set` changes its sheet. To bring in another character, give its name to `/init join`.
refusal-playing-elsewhere = { $name } is in the fight in <#{ $channel }>, and must leave it first.
refusal-away-and-back = Use either `to` or `back`, not both.
refusal-away-who = You have no character of your own here. Name the absent player's with `as`.
refusal-away-not-yours = Only { $name }'s own player, or the GM, can say who is away or back.
refusal-away-no-player = { $name } has no player to be away. To have its turns played for you, use `/init auto`.
refusal-hide-player = Only the GM's own combatants can be hidden, not one that a player owns.
refusal-near-creature = Your bestiary has no creature of that name. Did you mean { $names }?

refusal-undo-gm-only = A player can only undo or redo their own last step, if it rolled no die and revealed nothing. Ask the GM.

refusal-character-touched = { $name } has changed, left or played elsewhere since, and that would be lost. `/sheet history` can take back one change to a sheet.
refusal-no-such-step = No step { $step } stands in this fight. A step's number is under its message.
refusal-already-cancelled = The harm of step { $step } is already reversed.
refusal-no-harm = Step { $step } harmed nobody who is still here. `/undo` takes whole steps back.
refusal-rule-choice = **{ $rule }** takes { $choices }.
refusal-rule-delay = **{ $rule }** takes `off`, or a wait of up to { $days } days, such as `10 min`, `24 h` or `3 d`.
refusal-rule-order = That does not fit: with this **{ $high }**, **{ $low }** can be { $highest } at most. Change the other one first.

## Sheets and files

refusal-no-sheets = You have no saved { $sheet_list ->
    [bestiary] creature
   *[characters] character
} for that here. Make one with `/sheet set` or `/sheet import`.
refusal-which-system = Say which game this is for, with `system`.
refusal-sheet-playing = { $name } is in the fight in <#{ $channel }>. Take it out with `/init remove` first, or wait for the end.

refusal-name-is-a-group = That word names a group, and nobody is in it. For the combatant, put its name in quotes: "{ $name }".

refusal-current-or-maximum = { $key } { $number }: is that what is left (`{ $number }/{ $maximum }`), or the new maximum (`{ $number }/{ $number }`)? Nothing has changed yet.
refusal-whole-name = Nothing is deleted by part of its name. If you mean "{ $name }", write it whole; in a stat line, with those quotes.

## Abilities and items

refusal-one-form-only = { $name }'s weapon has no transformed form. For the Lycan's own, use `/act shift`.
refusal-one-target-ability = That takes one target. If { $name } can hit several with it, add `area` to it with `/sheet action` or `/sheet item`.
refusal-item-and-action = “{ $item }” is both an action and an item on { $name }'s sheet. An item can do all that an action does: remove the action with `/sheet action`.
refusal-none-left = { $name } has no “{ $item }” left. The GM can hand out more with `/gm give`.
refusal-no-uses = { $name } can use “{ $action }” { $count ->
    [one] once
   *[other] { $count } times
} in a fight, and has done so. It comes back in the next.
refusal-item-which = Say which with `item`: { $names }. For something that is on no sheet, describe it in `note`.
refusal-no-items = { $name } carries no item. Add one with `/sheet item`, or as the GM with `/gm give`.
refusal-item-differs = { $name } already has a different “{ $item }”, and unlike things do not stack. Give this one another name.
refusal-take-needs-consent = { $name } is up, and keeps hold of its items. Whoever plays it can give one, or the GM can play this action for you with `as`.
refusal-nothing-to-take = { $name } has nothing to take, so nothing was spent. For something that is not on its sheet, say what in `note`.
refusal-is-unhurt = { $name } is unhurt, so nothing was spent.

## Effects

refusal-too-many-changes = The limit is { $limit } changes in a saved effect.
refusal-inflicted-effect = Someone else laid “{ $effect }” on { $name }, so only the GM can lift or replace it.
refusal-effect-dice-limit = The limit is { $limit } dice for an effect's HP.
refusal-effect-dice-sign = `{ $text }` could either harm or heal. For a loss, put a minus before each part, as in `hp=-1d6-2`.

## Lists of foes, and encounters

refusal-foes-none = Name at least one creature, as in `3 Bandit, Vampire`.
refusal-foes-too-many = A list has at most { $limit } entries.
refusal-foes-crowd = That list is too large: a fight holds { $limit } combatants.
refusal-foes-ambiguous = “{ $text }” can mean { $first }, or { $second }. Use exact names, a comma between creatures, and a count after each, such as `x1`.
refusal-foes-count = “{ $text }” needs one fixed count, of 1 or more, as in `3 Bandit`.
refusal-foes-how-many = How many does “{ $text }” mean? Put the count first: 3 { $name }.
refusal-foes-placed = A list takes no position, as in “{ $text }”. Give `distance` for all of them, or add them one by one.
refusal-foes-unknown = “{ $text }” is neither in your bestiary for this game, nor built in. { $count ->
    [0] Save it first with `/sheet set` and `bestiary`, or see `/bestiary`.
   *[other] Did you mean { $names }?
}
refusal-no-encounters = You have no encounter in this server. Prepare one with `/encounter save`.
refusal-encounter-other-game = { $name } is an encounter for another game: { $game }.
refusal-encounter-large = These sheets are too large for one encounter, which holds { $limit } kB. Save a list of `foes` instead.
refusal-creatures-gone = This encounter needs { $names }, which { $count ->
    [one] is no longer in your bestiary. Save it again
   *[other] are no longer in your bestiary. Save them again
}, or replace the encounter with `/encounter save`.

## The party

refusal-only-in-a-fight = Between fights, only the saved sheet can change. A budget, a side, a name or a player needs a fight.
refusal-seat-elsewhere = { $name } is playing in <#{ $channel }>. Its player can press **Join** to leave that fight.

## Work that would hold up other tables

refusal-too-many-blows = That is up to { $actions } actions on { $targets } targets each, and one command resolves at most { $limit } blows. Nothing was rolled: lower `times`, or name fewer combatants.
refusal-too-many-settings = That is { $values } values for each of { $targets } combatants, and one command sets at most { $limit } in all. Split the line or the targets.
refusal-too-many-names = A list holds at most { $limit } names. A side, or a pattern such as `Rat*`, names many at once.
refusal-too-slow = That took more than { $seconds } seconds, so I stopped it, and nothing was changed. If it is a file, split it.
refusal-too-large = That needs more memory than I allow myself, and nothing was changed. If it is a file, split it.
refusal-worker-died = That work was interrupted, and nothing was changed. Try again.
refusal-too-much-work = You have kept me busy for a long while, with files, forecasts or a very large fight, and nothing was changed. Try again in { $seconds } s.
refusal-server-full = This server has no room left for that: it may store { $limit } MB, and nothing was changed. A fight can still be ended. Delete an old campaign, from `/party`, or some sheets, and try again in a minute; or ask my host for more room.
refusal-work-waiting = This server already has several files or long answers under way. Try again when they are done.

## Others

refusal-storage-unconfirmed = My database stopped answering, so I cannot tell whether that was saved. Check in a moment (`/init show`, `/sheet show`) before you try again.

refusal-notes-long = A sheet’s notes may have up to { $limit } characters.

refusal-cancel-absent = { $name } has left the fight. That step can be cancelled once they have joined again.
refusal-too-many-saved-effects = The limit is { $limit } saved effects for each game. Drop one first, with `remove`.
refusal-encounters-too-many = The limit is { $limit } encounters for a person in a server. Delete one first.
refusal-portraits-yours = You may keep { $limit } portraits in a server. Remove one first, with `/sheet portrait`.
refusal-portraits-server = A server may keep { $limit } portraits, and this one is full. Someone must remove one first, with `/sheet portrait`.
refusal-picture-unreadable = I cannot read this file as a picture. Send a PNG, JPEG, WebP, AVIF or GIF: a screenshot of it will do.
refusal-picture-large = A picture may have up to { $limit } million pixels, or { $jpeg } million as a JPEG. Send a smaller copy, or a screenshot of it.
refusal-manage-server = That needs the Manage Server permission: ask someone who has it.
refusal-dead-sheet = { $name } is dead, and only a GM raises the dead. `/party` offers you a new character.
refusal-nobody-hurt = Nobody needs a rest.
