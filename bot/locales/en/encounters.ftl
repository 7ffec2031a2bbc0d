### The built-in creatures, lists of foes, and encounters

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
refusal-foes-own-counts = An encounter or a list has its own counts and sheets, so it does not take `{ $option }`.
refusal-no-encounters = You have no encounter in this server. Prepare one with `/encounter save`.
refusal-encounter-other-game = { $name } is an encounter for another game: { $game }.
refusal-encounter-not-this-game = This channel’s foes belong to another game: { $game }. Leave `system` out, or give `foes`.
refusal-encounter-empty = No foe is standing in this channel. Give `foes` a list, such as `3 Bandit, Vampire`.
refusal-encounter-large = These sheets are too large for one encounter, which holds { $limit } kB. Save a list of `foes` instead.
refusal-encounters-too-many = The limit is { $limit } encounters for a person in a server. Delete one first.
refusal-creatures-gone = This encounter needs { $names }, which { $count ->
    [one] is no longer in your bestiary. Save it again
   *[other] are no longer in your bestiary. Save them again
}, or replace the encounter with `/encounter save`.
refusal-only-built-in = { $cause } { built-in-too }
refusal-already-copied = Your bestiary already has { $name }. To start again from the built-in one, delete yours first.

encounter-title = 📜 { $name } · { $game }
encounter-group = ▫ { $name } ×{ $count }
encounter-at = at { $distance }
encounter-hidden = hidden
encounter-hp = HP { $hp }
encounter-gone = ⚠️ no longer in your bestiary
encounter-saved = Saved, for you alone. Use it with `/init start` or `/init add`.
encounter-replaces = It replaces the one that held { $foes }.
encounter-enters = 📜 { $name }: { $foes }
encounter-list-enters = ➕ { $foes }
encounters-title = Your encounters ({ $count })
encounter-deleted = The encounter { $name } is deleted.

built-in-title = Built-in creatures
built-in-how = Add one by its name with `/init add`. Choose one below to read it, or to copy it into your bestiary.
built-in-legend = 🔧 marks a creature of Tenancier’s own. The others have the game’s numbers.
built-in-ours = 🔧 Tenancier’s default, not the game’s
built-in-theirs = The game’s numbers. 🔧 Which of its weapons each one carries is Tenancier’s choice
built-in-choose = Read or copy a creature…
built-in-too = The built-in creatures are in `/bestiary`.
button-copy = Copy to my bestiary
form-creature-or-encounter = A creature or an encounter
form-name-or-list = Or a name, or a list
form-name-or-list-hunter = 3 Bandit, Vampire
form-name-or-list-resolution = 3 Brigand, Entremort
form-creature = A creature
system-assumed = This sheet is for **{ $game }**, the game that you last used. For another, give `system`.
encounter-confirm-replace = ⚠️ { $name } already holds { $foes }. Replace it with the foes that stand here, shown below? To keep both, save them under another name.
button-replace-it = Replace it
encounters-need-it = ⚠️ { $count ->
    [one] Your encounter { $names } needs it
   *[other] Your encounters { $names } need it
}, and cannot be played without it.
