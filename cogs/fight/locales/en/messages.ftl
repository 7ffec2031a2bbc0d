refusal-foes-own-counts = An encounter or a list has its own counts and sheets, so it does not take `{ $option }`.

form-creature-or-encounter = A creature or an encounter
form-name-or-list = Or a name, or a list
form-name-or-list-hunter = 3 Bandit, Vampire
form-name-or-list-resolution = 3 Brigand, Entremort
form-creature = A creature

## The log and the recap

log-step = Step { $step } · { $when }
log-undone = Step { $step } · { $when } · UNDONE
log-gm = The whole fight, secrets included.
log-table = The fight so far, as the table saw it.

form-count-and-distance = How many, and how far if need be

refusal-count-and-distance = Give how many, then how far if you wish: `3`, or `3 at 30`.

party-none = 🛡️ There is no party to seat here yet. Players press **Join**, and from then on they are the party.

refusal-not-brought = No character of that name and player has been brought to your fights. Its player can press **Join**. To make a new combatant for them, give `stats` too.

refusal-fight-open = A fight is already open here. Its GM can close it with `/init end`, and so can the channel's usual GM until it has begun. Or use another channel or a thread.

refusal-saved-or-new = Choose a saved creature or type a new name, not both.

## The story

button-story = As a story
story-ready = The fight as a story, ready to paste. It holds only what the table saw.

button-join = Join

button-add-saved = Add { $name }
button-add-as-typed = Add “{ $name }” as typed

## Forms. Titles and labels: 45 characters at most.

form-add = Add to the fight
form-hidden = Hidden from the players

form-changes-to = What to add or change

left-other-fight = { $name } has left the other fight, and can join this one.

form-bestiary-latest = Your latest { $shown } creatures, of { $count }

## The log

log-earlier = First comes the last fight that you ran here, secrets included.

## Why the foes cannot play themselves

refusal-auto-not-begun = The fight has not begun. Press **Begin**, or add `always` for the foes to play themselves once it has.
refusal-auto-hidden = A hidden combatant is to play, and those wait for you: press **Play**.
refusal-auto-not-theirs = None of your combatants is to play now. Add `always` to have them play whenever their turn comes.
refusal-auto-won = Only one side is left standing, so there is nobody to fight.

button-leave = Leave that fight
button-end-anyway = End it anyway

chart-title = Health through the fight
chart-round = R{ $round }
chart-description = A chart of each combatant's health through the fight. The message gives the same figures.
campaign-unnamed = Campaign
campaign-made = 📖 This fight begins a new campaign, { $name }. To go on with one of yours instead, with its party and house rules, choose it before the players join.
fight-of-campaign = 📖 This fight is part of { $name }, which you run with { $gms }.
changed-since = 📝 **Changed by others since the last fight**
log-scene = `between-fights.txt` has what the party has done between its fights.
refusal-campaign-other-game = { $name } is a campaign of { $game }.
refusal-recap-not-there = That fight was played without you, in a channel that you cannot read.
