## Its page

party-title = 📖 { $name } · { $game }
party-gms = 🎩 { $count ->
    [one] GM
   *[other] GMs
}: { $names }
party-empty = Nobody has joined yet.
party-away = away in another campaign
party-fights = ⚔️ **Last fights**
party-stash = 💰 **Stash** · { $things }
button-join-party = Join
button-own-sheet = Sheet: { $name }
button-start-fight = Start a fight
button-rest = Rest
button-house = House rules
button-contract = End the Contract
button-gms = GMs and players
button-rename = Rename
button-delete-campaign = Delete…
select-recap = Read a recap…
recap-choice = { $ago ->
    [1] The last fight
   *[other] { $ago } fights ago
}

## Its settings

select-rule = Change a rule…
form-rule-choice = Its value
form-rule-value = Or another
campaign-channels = 📍 Played in { $names }
campaign-is-open = 🚪 Anyone can join.
campaign-is-closed = 🚪 Closed to newcomers. Its players can still bring new characters, and `/campaign offer` lets someone in.
campaign-keeps-out = 🚫 Kept out: { $names }. `/campaign ban` with `remove` lets someone back in.
campaign-keeps-nobody-out = 🚫 `/campaign ban` keeps someone out.
select-add-gm = Add a GM…
select-remove-gm = Remove a GM…
button-close-campaign = Close to newcomers
button-open-campaign = Open to newcomers
campaign-confirm-delete =
    ⚠️ **Delete the campaign** { $name }**?** This cannot be undone.
    Its house rules, its party list and the logs of its fights go. Players keep their characters, and you your creatures, effects and encounters.
button-delete-campaign-now = Delete the campaign
campaign-deleted = 🗑️ { $name } is deleted.
refusal-first-gm-only = Only the campaign's first GM can delete it.
refusal-campaign-name-taken = You already run a campaign called “{ $name }”. `/campaign here` brings it to this channel.

## Coming and going

form-campaign-game = Game
form-campaign-about = You will be its GM, and I will invite the players in this channel. To play elsewhere, use `/campaign here` there.
campaign-started = 📖 { $gm } starts { $name }, a campaign of { $game }. Press **Join** to bring a character.
campaign-here = 📖 { $gm } plays { $name }, a campaign of { $game }, here. Press **Join** to bring a character.
sheet-offered = 🎁 { $player }, { $gm } offers you a character: { $name }.
button-accept = Accept
refusal-offer-not-yours = That character is offered to someone else.
refusal-offer-withdrawn = That sheet has changed since it was offered. Ask the GM to offer it again.
refusal-nobody-to-leave = You have no character in a campaign.
refusal-too-late-to-copy = There is no copy to make: { $name } has gone back already, or has been in another fight since.
kept-out = 🚫 { $name } is kept out of this campaign. If that was a slip, use `/campaign ban` with `remove`, and have them join again: no undo brings them back.
let-back-in = 🚪 { $name } may join this campaign again, with **Join** or `/campaign join`.
refusal-ban-a-gm = A GM cannot be kept out. Take the role back first, with `/gm share`.
refusal-gms-still-here = A GM of this campaign is still in the server, and can share it with `/gm share`. Players can also take their characters to a new campaign.
refusal-handover-which = Several campaigns play here: { $names }. Give the `name` of one.

## Its file

campaign-exported = 📦 The house rules and the stash of { $name }, with your effects, creatures, portraits and encounters for its game. `/campaign import` reads it in any server. Players take their characters with `/sheet export`.
campaign-import-asks = 📦 Nothing has changed yet. This file would bring:
campaign-imported = 📦 Imported.
campaign-import-nothing = 📦 You already have all that this file holds.
campaign-import-new = 📖 A new campaign of { $game } in this channel: { $name }
campaign-import-rules = 🔧 House rules of { $name }: { $rules }
campaign-import-added = ➕ { $part }: { $names }
campaign-import-replaced = ♻️ { $part }, in place of yours: { $names }
campaign-part-effects = Effects
campaign-part-creatures = Creatures
campaign-part-portraits = Portraits
campaign-part-encounters = Encounters
campaign-part-stash = Stash
button-import-campaign = Import
refusal-campaign-file-large = A campaign's file holds { $limit } MB at most.
refusal-campaign-file-newer = That file comes from a newer version of Tenancier. Nothing has changed: ask the host to upgrade.
refusal-campaign-file-damaged = That file is damaged, or does not come from `/campaign export`. Nothing has changed. For a spreadsheet, use `/sheet import`.
refusal-campaign-file-fault = Nothing has changed, because the file has a fault in “{ $name }”. { $cause }
refusal-campaign-file-twice = That name comes twice.
