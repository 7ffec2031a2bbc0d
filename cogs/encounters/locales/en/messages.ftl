refusal-encounter-not-this-game = This channel’s foes belong to another game: { $game }. Leave `system` out, or give `foes`.
refusal-encounter-empty = No foe is standing in this channel. Give `foes` a list, such as `3 Bandit, Vampire`.

refusal-already-copied = Your bestiary already has { $name }. To start again from the built-in one, delete yours first.

encounter-title = 📜 { $name } · { $game }
encounter-group = ▫ { $name } ×{ $count }
encounter-at = at { $distance }
encounter-hidden = hidden
encounter-hp = HP { $hp }
encounter-gone = ⚠️ no longer in your bestiary
encounter-saved = Saved, for you alone. Use it with `/init start` or `/init add`.
encounter-replaces = It replaces the one that held { $foes }.

encounters-title = Your encounters ({ $count })
encounter-deleted = The encounter { $name } is deleted.

built-in-title = Built-in creatures
built-in-how = Add one by its name with `/init add`. Choose one below to read it, or to copy it into your bestiary.
built-in-legend = 🔧 marks a creature of Tenancier’s own. The others have the game’s numbers.
built-in-ours = 🔧 Tenancier’s default, not the game’s
built-in-theirs = The game’s numbers. 🔧 Which of its weapons each one carries, and its loot, are Tenancier’s choice
built-in-choose = Read or copy a creature…

button-copy = Copy to my bestiary

encounter-confirm-replace = ⚠️ { $name } already holds { $foes }. Replace it with the foes shown below? To keep both, save them under another name.
button-replace-it = Replace it
