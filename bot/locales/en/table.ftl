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
footer = Step { $step }
footer-round = Round { $round } · step { $step }
gm-only-view = only you see this
more-combatants = … and { $count } more
lines-cut = … { $count } more { $count ->
    [one] line
   *[other] lines
} (`/init log` has every step)
side-total = { $side } **{ $budget }**
outnumbered = { $side }: outnumbered, { $few } against { $many }

status-gathering = Players join, the GM adds foes, then begins.
status-ended = This fight is over.
status-gm = The GM is playing.
status-resting = Nobody is to play. The GM moves the fight on, or ends it.
status-defend = { $names }: defend, or take the hit?
status-roll = { $names }: roll for the round.
primer-hunter = ● PA left · ○ spent · Delay: play last
primer-resolution =
    ● left · ○ spent · ◆ opportunity
    Pass: act later · Done: not this round
turn-lacks-attack = ⚠️ No Attack button: { $name }'s sheet has no attack value.
turn-lacks-attack-skill = ⚠️ { $name } cannot attack: the weapon names a skill that is not on the sheet.
turn-lacks-dexterity = ⚠️ No Dodge button: { $name }'s sheet has no Dexterity.
turn-lacks-defence = ⚠️ { $name } cannot defend: the sheet has no defence dice.
turn-lacks-speed = ⚠️ { $name } cannot move: the sheet needs both Survival and Exploitation.
turn-lacks-initiative = ⚠️ { $name }'s sheet has no initiative.
reminder = ⏰ { $call }
reminder-deadline = The fight moves on { $when }.
ask-to-end = 🏁 { $gm } · The fight looks over. If it is, press **End the fight**.

tag-effect = { $text }{ $number ->
    [0] {""}
   *[other] {" "}({ $number })
}
tag-away = away
tag-hidden = hidden

## Buttons and selects

offer-attack = Attack
offer-charge = Charge
offer-move = Move
offer-done = Done
offer-skill = Use a skill

offer-technique = Technique
offer-other = Something else

button-try-a-fight = Try a fight
button-make-a-character = Make a character
button-start-a-campaign = Start a campaign
button-add = Add
button-begin = Begin
button-ambush = Ambush
button-play = Play
button-roll = Roll
button-late = GM: roll for them
button-next = Move on
button-take = Take the hit
button-carry-on = Carry on
button-more = More…
button-describe = Describe
button-plan = Plan
button-done = Done
button-all-done = All { $count } are done
button-undo = Undo
button-end = End the fight
button-away = I'm away
button-back = I'm back
button-page = Page { $page }
button-edit = Edit
button-fix = Complete the sheet

button-delete = Delete

select-all = All { $count } attack…

form-stats = Stats

form-note = What you do
form-skill = Skill to roll
form-skill-example = Its name, or a number
form-cost = Cost

## Sheets

sheet-title = 📜 { $name } · { $game }
sheet-skills = Skills: { $line }
sheet-in-hand = In hand: { $line }
sheet-spare = Carried: { $line }
sheet-action = ✨ { $line }
sheet-item = 🎒 { $line }
quoted = “{ $text }”
set-aside = 📎 Set aside: { $pieces }
you-typed = What you typed:
hint-weapon-in-hand = ℹ️ That weapon is now in hand, and the other is kept. `/sheet weapon` edits one without taking it.
lacks-hp = ⚠️ No HP, so its damage is not tracked.
lacks-attack = ⚠️ No attack value, so it cannot attack. Give the weapon in hand an `attack`: a number, or a skill's name.
lacks-attack-skill = ⚠️ Its attack names a skill that is not on the sheet, so it cannot attack.
lacks-damage = ⚠️ Its weapon has no damage.
sheet-saved = Saved { $sheet_list ->
    [bestiary] in your bestiary
    [party] on that player's sheet
   *[characters] with your characters
}

confirm-delete = Delete { $name } for good? This cannot be undone.
deleted = { $name } is deleted.

missing-bot_user = ⚠️ Only my commands were added to this server, so the tracker cannot follow the fight and there are no reminders. Someone with Manage Server can [invite me](<{ $link }>). `/init show` still works.
missing-view_channel = ⚠️ I lack **View Channel** here, so the tracker cannot follow the fight and there are no reminders. To let me in, add { $bot } under **Edit Channel → Permissions**, and in a private thread also mention me. `/init show` still works.
missing-thread = ⚠️ I am not in this thread, so the tracker cannot follow the fight and there are no reminders. To let me in, mention { $bot } here. `/init show` still works.
missing-send_messages = ⚠️ I lack **Send Messages** here, so I can only answer commands: no reminders.
missing-send_messages_in_threads = ⚠️ I lack **Send Messages in Threads** here, so I can only answer commands: no reminders.
missing-embed_links = ⚠️ I lack **Embed Links** here, so the pinned tracker is plain text.
missing-pin_messages = ⚠️ I lack **Pin Messages** here, so the tracker is not pinned. `/init show` brings it back.
missing-room_for_pins = ⚠️ This channel has no room for another pin, so the tracker is not pinned. `/init show` brings it back.
automod = ⚠️ AutoMod blocked my message. The fight is saved: `/init show` and `/init log` tell where it stands.
apology = Sorry, that is a bug of mine. The fight is safe: `/init show` tells where it stands. Reference for whoever hosts me: `{ $reference }`.
button-spring = Spring { $name }
select-spring = Spring…

weapon-melee = melee
hint-type-ranged = 🔧 By its name or its skill, a new weapon was taken as ranged. If it is not, add `ranged=no`.
hint-type-area = 🔧 By its name, a new weapon was taken to hit an area. If it does not, add `area=no`.
hint-type-slow = ℹ️ By its name, a new weapon was taken as slow, like the game's bow and war hammer: 1 to ready it, 1 to strike. If it is not, add `slow=no`.

roll-show = Show the table

## Items, the party and automatic turns

offer-item = Using that item
offer-give = Give an item
offer-take = Take an item

button-seat = Seat the party

button-auto = 🤖 Auto
tracker-automatic = 🤖 The GM's combatants play themselves.

## Encounters, and notes on a sheet

encounter-enters = 📜 { $name }: { $foes }
encounter-list-enters = ➕ { $foes }
system-assumed = This sheet is for **{ $game }**, the game that you last used. For another, give `system`.

sheet-offhand = Other hand: { $line }
sheet-notes = 🔒 Notes: { $line }
hint-notes-to-the-end = Notes run to the end of the text or the next heading, so the values written after them are part of them. Put the notes last.
form-join = Your character
form-name = Name
import-new-notes = new notes
anonymous = Anonymous
sheet-of-a-player = 🎩 This character is { $owner }'s. `/undo` takes the change back.
button-history = History
select-rule-on = Damage, heal, give…
change-gone = nothing
change-in-a-fight = in a fight
