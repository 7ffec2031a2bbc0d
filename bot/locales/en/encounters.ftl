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

refusal-no-encounters = You have no encounter in this server. Prepare one with `/encounter save`.
refusal-encounter-other-game = { $name } is an encounter for another game: { $game }.

refusal-encounter-large = These sheets are too large for one encounter, which holds { $limit } kB. Save a list of `foes` instead.

refusal-creatures-gone = This encounter needs { $names }, which { $count ->
    [one] is no longer in your bestiary. Save it again
   *[other] are no longer in your bestiary. Save them again
}, or replace the encounter with `/encounter save`.

encounter-enters = 📜 { $name }: { $foes }
encounter-list-enters = ➕ { $foes }

system-assumed = This sheet is for **{ $game }**, the game that you last used. For another, give `system`.
