refusal-only-built-in = { $cause } { built-in-too }

built-in-too = The built-in creatures are in `/bestiary`.

encounters-need-it = ⚠️ { $count ->
    [one] Your encounter { $names } needs it
   *[other] Your encounters { $names } need it
}, and cannot be played without it.

portrait-kept = 🖼️ { $name } has a new portrait. Everyone will see it on that combatant’s turn.
portrait-shown = 🖼️ { $name }
portrait-removed = 🖼️ { $name } no longer has a portrait.

refusal-no-portrait = { $name } has no portrait. To give one, attach a picture as `image`.
refusal-portrait-and-remove = Give either `image` or `remove`, not both.
refusal-picture-heavy = A picture may weigh up to { $limit } MB. Send a smaller copy, or a screenshot of it.

refusal-move-taken = Nothing was moved, because some names are taken there: { $names }. Delete those sheets first.
refusal-move-drawn-numbers = Nothing was moved: { $name } has a range or dice for a number, which only a creature can have.

button-import-bestiary = Import into the bestiary
button-import-good = Import the { $count ->
    [one] good sheet
   *[other] { $count } good sheets
}

button-shelve = { $sheet_list ->
    [bestiary] Move to the bestiary
   *[characters] Move to my characters
}
import-moved = ✅ { $count ->
    [one] One sheet was
   *[other] { $count } sheets were
} moved to your { $sheet_list ->
    [bestiary] **bestiary**
   *[characters] **characters**
}.

export-name = { $sheet_list ->
    [bestiary] bestiary
   *[characters] characters
}
exported = { $count ->
    [0] Nothing is saved yet, so here is a template: fill it in, then use `/sheet import`.
    [one] Your sheet. `/sheet import` reads it back.
   *[other] Your { $count } sheets. `/sheet import` reads them back.
}

button-replace = Import and replace

sheets-title = Your { $sheet_list ->
    [bestiary] bestiary
   *[characters] characters
} ({ $count })
refusal-move-member = { $name } is in a campaign. Take it out first, with `/campaign leave`.

## A sheet's history

history-title = 📝 { $name } · the last changes
history-empty = It has not changed since it was made.
history-before = As before change { $number }
select-restore = Restore…
refusal-nothing-to-restore = The sheet is already so. An item that was used, given or received since stays as it is.
