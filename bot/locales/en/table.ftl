### The tracker, buttons, forms and other replies.

## The tracker

tracker-title = { $game } · { $round ->
    [0] gathering
   *[other] round { $round }
}{ $pace ->
    [post] {" "}· by post
   *[live] {""}
}
tracker-empty = Nobody is here yet.
legend-hunter = ▶ playing · number: initiative · ● PA left · ○ spent
legend-resolution = ▶ has the hand · number: score · ● resolution left · ◆ opportunity · ○ spent
footer = Step { $step }
footer-round = Round { $round } · step { $step }
gm-only-view = only you see this
more-combatants = … and { $count } more
lines-cut = … { $count } more { $count ->
    [one] line
   *[other] lines
} (`/init log` has every step)
totals = Resolutions left: { $sides }
side-total = { $side } **{ $budget }**
outnumbered = { $side }: outnumbered, { $few } against { $many }

status-gathering = Players join, the GM adds foes, then begins.
status-ended = This fight is over.
status-gm = The GM is playing.
status-resting = Nobody can act. The GM moves the fight on, or ends it.
status-defend = { $names }: defend, or take the hit?
status-roll = { $names }: roll for the round.
status-turn-hunter = { $names }'s turn.
status-turn-resolution = { $names } { $count ->
    [one] has the hand
   *[other] have the hand, at the same time
}.
reminder = ⏰ { $call }
reminder-deadline = The fight moves on { $when }.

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
tag-shifted = other form
tag-ammo = ammo { $text }
tag-adrenaline = Adr. { $text }
tag-wounds = { $number } { $number ->
    [one] wound
   *[other] wounds
}
tag-effect = { $text }{ $number ->
    [0] {""}
   *[other] {" "}({ $number })
}
tag-away = away
tag-hidden = hidden
tag-falling = falling
tag-free = free resolution
tag-opportunity = +{ $number } opportunity
tag-done = done
tag-passed = passed
tag-contact = facing { $text }
tag-outnumbered = facing { $number } foes
tag-fleeing = fleeing
tag-ready = weapon ready
tag-offhand = off hand left

## Buttons and selects

offer-attack = Attack
offer-strike = Already next to it
offer-offhand = Off hand
offer-charge = Charge
offer-charge-only = Charge without striking
offer-dodge = Dodge
offer-evade = Dodge
offer-parry = Parry
offer-defend = Defend
offer-move = Move
offer-move-to = Move towards
offer-delay = Delay
offer-pass = Pass
offer-done = Done
offer-aim-bonus = Aim for a bonus
offer-aim-critical = Aim for a critical
offer-aim-reroll = Aim for a reroll
offer-order = Give an order
offer-skill = Use a skill
offer-medicine = Médecine
offer-equip = Change weapon
offer-reload = Reload
offer-transform = Transform the weapon
offer-shift = Change form
offer-shadow = Voie de l'Ombre
offer-habilete = Habileté
offer-depassement = Dépassement de Soi
offer-mains-sures = Mains sûres
offer-technique = Technique
offer-other = Something else
offer-ready = Ready
offer-prayer = Prayer
offer-potion = Potion
offer-stand = Stand up
offer-give = Give an item
offer-take = Take an item
offer-fetch = Fetch an item
offer-disengage = Disengage
offer-flee = Flee
offer-drain = Drain resolutions
offer-ambush = Ambush

button-join = Join
button-add = Add
button-begin = Begin
button-play = Play
button-roll = Roll
button-late = GM: roll for them
button-next = Move on
button-take = Take the hit
button-carry-on = Carry on
button-more = More…
button-done = Done
button-all-done = All { $count } are done
button-undo = Undo
button-end = End the fight
button-end-anyway = End it anyway
button-away = I'm away
button-back = I'm back
button-first = { $name } first
button-slip = { $name }: −{ $hp } HP
button-mutilates = Mutilation
button-heals = It heals
button-restore = Restore HP and Adrénaline
button-leave = Leave that fight
button-page = Page { $page }
button-edit = Edit
button-delete = Delete
button-replace = Import and replace
button-erase = Erase everything

select-all = All { $count } attack…
select-action = Choose an action
select-standing = Defend: { $order }
select-topic = Another page
standing-ask = Ask me each time
standing-always = Always defend
standing-never = Never defend

panel-more = What does { $name } do?
panel-target = Choose a target for { $name }.
panel-weapon = Which weapon does { $name } take?
panel-approach = { $name } is not in contact with { $target } yet.

question-tie = ❔ { $names } are tied: who goes first?
question-slip = ❔ GM: does the failed roll cost { $names } more HP?
question-verdict = ❔ GM: what becomes of { $names }'s wound{ $note }?
question-restore = ❔ GM: does everyone rest?

## Forms. Titles and labels: 45 characters at most.

form-join = Your character
form-add = Add to the fight
form-name = Name
form-other-name = Or a new name
form-bestiary = From your bestiary
form-count = How many
form-hidden = Hidden from the players
form-stats = Stats
form-hp = HP
form-weapon = Weapon
form-rest = Anything else
form-first-hunter = Initiative
form-first-hunter-example = 13
form-first-resolution = Resolution dice
form-first-resolution-example = 5
form-weapon-hunter = sabre, attack 60, damage 1d8+2
form-weapon-resolution = sword, attack 4, damage 1d6
form-rest-hunter = dexterity 60, medicine 40, adrenaline 2
form-rest-resolution = survival 3, exploitation 2, defence 2
form-foe-hunter = init 7, HP 8, attack 45, damage 1d6
form-foe-resolution = dice 3, HP 6, attack 3, damage 1d6
form-note = What you do
form-skill = Skill to roll
form-skill-example = Its name, or a number
form-cost = Cost
form-target = Target
form-heals = HP healed
form-mutilation = The mutilation
form-mutilation-example = Lost an eye
form-changes = What it changes on the sheet
form-sheet-own = Stats
form-sheet-skills = Skills
form-sheet-hand = Weapon in hand
form-sheet-spare = Other weapons, one a line
form-sheet-actions = Own actions, one a line

## Sheets

sheet-title = 📜 { $name } · { $game }
sheet-skills = Skills: { $line }
sheet-in-hand = In hand: { $line }
sheet-spare = Carried: { $line }
sheet-action = ✨ { $line }
sheet-saved = Saved { $shelf ->
    [bestiary] in your bestiary
   *[characters] with your characters
}
sheets-title = Your { $shelf ->
    [bestiary] bestiary
   *[characters] characters
} ({ $count })
confirm-delete = Delete { $name } for good? This cannot be undone.
deleted = { $name } is deleted.
left-other-fight = { $name } has left the other fight, and can join this one.
import-done = ✅ The file is imported.
import-asks = ⚠️ Nothing is imported yet, because this file would replace sheets. Confirm below, or import it again with `replace`.
import-added = New ({ $count }): { $names }
import-replaced = Replacing ({ $count }): { $names }
import-skills = Taken as skills ({ $count }): { $names }
import-ignored = Columns left aside ({ $count }): { $names }
import-skipped = Rows left aside ({ $count }): { $names }
export-name = { $shelf ->
    [bestiary] bestiary
   *[characters] characters
}
exported = { $count ->
    [0] Nothing is saved yet, so here is a template: fill it in, then use `/sheet import`.
    [one] Your sheet. `/sheet import` reads it back.
   *[other] Your { $count } sheets. `/sheet import` reads them back.
}

## Odds

odds-title = 🔮 { $who } against { $target }
odds-hit = Hit: { $chance }
odds-critical = Critical: { $chance }
odds-through = Hit and get past the defence: { $chance }
odds-damage = Damage to expect: **{ $damage }**
odds-partial = The target's defence and reduction are the GM's secret, and are left out.

## The server

language-set = Public messages are now in { $language }.
role-set = { $role } can now take any fight over with `/gm share`.
role-cleared = No GM role is set. Manage Server still lets someone take a fight over.
confirm-erase = ⚠️ Erase every fight, sheet, bestiary and setting of this server, for everyone? This cannot be undone.
erased = All of this server's data is erased.

missing-view_channel = ⚠️ I lack **View Channel** here, so the pinned tracker cannot follow the fight. `/init show` still works.
missing-send_messages = ⚠️ I lack **Send Messages** here, so I can only answer commands: no reminders.
missing-send_messages_in_threads = ⚠️ I lack **Send Messages in Threads** here, so I can only answer commands: no reminders.
missing-embed_links = ⚠️ I lack **Embed Links** here, so my messages are plain text.
missing-attach_files = ⚠️ I lack **Attach Files** here, so there is no chart, log or export.
missing-pin_messages = ⚠️ I lack **Pin Messages** here, so the tracker is not pinned. `/init show` brings it back.
missing-room_for_pins = ⚠️ This channel has no room for another pin, so the tracker is not pinned. `/init show` brings it back.
automod = ⚠️ AutoMod blocked my message. The fight is saved: `/init show` and `/init log` tell where it stands.
apology = Sorry, that is a bug of mine. The fight is safe: `/init show` tells where it stands. Reference for whoever hosts me: `{ $reference }`.
