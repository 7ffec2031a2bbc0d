## A new sheet

new-character-ways =
    { "" }**Your character** · { $game }
    Take a ready-made, name it and play at once. 🔧 They are ours, not the game's, and you can change anything later.
    { $listed }

    Or make your own **step by step**, or **paste** the sheet that you have.
new-creature-ways =
    { "" }**A new creature** · { $game }
    Make it **step by step**, or **paste** its stat block. `/bestiary` has some that are ready to copy.
button-steps = Step by step
button-paste = Paste a sheet

refusal-sheet-name-taken = You already have a sheet called { $name }. Choose another name, or open that one with `/sheet show`.
refusal-member-name-taken = The party already has someone called { $name }. Choose another name.
refusal-rename-own = Only its player renames { $name }. For one fight, give `name` to `/gm set`.

## Lines to sort

button-sort = Sort { $count ->
    [one] one line
   *[other] { $count } lines
}
which-holds = ❓ Which holds: “{ $present }” or “{ $line }”?
change-unsorted = { $count ->
    [0] nothing left to sort
    [one] one line to sort
   *[other] { $count } lines to sort
}
