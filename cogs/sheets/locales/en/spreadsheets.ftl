### Importing and exporting sheets.

refusal-file-unavailable = Discord would not give me that file. Send it again.
refusal-file-big = The limit for a file is { $limit } MB. Split it, or remove its pictures.
refusal-file-unpacked = This workbook unpacks to more than the limit of { $limit } MB. Save its table as CSV instead.
refusal-file-rows = The limit for a file is { $limit } rows. Split it.
refusal-file-columns = The limit for a file is { $limit } columns. Remove some.
refusal-file-cells = This file holds more than I can read at once. Remove the columns and tabs that you do not need.
refusal-file-format = I cannot read this file. Save it as CSV, xlsx or ods.
refusal-file-json = This is a JSON file, and I read tables. Convert it to CSV, xlsx or ods, with a row for each character: `/sheet export` gives a template. If it comes from `/campaign export`, use `/campaign import`.
refusal-file-markdown = This is a Markdown text, and I read tables. Paste each character's text into `/sheet set`, or put them in a CSV, xlsx or ods file, a row for each: `/sheet export` gives a template.
refusal-file-quote = Nothing was imported: on row { $row }, a quote (") opens a cell and does not close it. Close it at the end of the cell, or remove it.
refusal-file-no-header = I found no header with a `name` column. `/sheet export` gives a template.
refusal-file-empty = There is no row under the header, other than titles or the example. Add one for each character.
refusal-file-twice = { $name } is also in cell { $cell }. Rename or remove one of them.
refusal-file-date = This is a date, probably a value such as 7/12 that the spreadsheet changed. Format the column as text and type it again.
refusal-file-formula = This formula was saved without its result. Open the file in a spreadsheet and save it again.
refusal-file-error = { $text } is a formula's error, not a value. Correct it, or empty the cell.
refusal-file-slip = “{ $text }” looks like a slip for **{ $key }**. If it is really a skill, write `skill:` before it.
refusal-file-attack = “{ $text }” is neither a number nor one of this character's skills. Give the attack's value.
refusal-file-conflict = **{ $key }** is given twice, with different values. Keep one, or rename the other heading.
refusal-file-weapon-conflict = **{ $key }** is given twice for one weapon, with different values. Keep one, or number a second weapon's headings: `weapon 2`, `attack 2`, `damage 2`.
refusal-file-no-name = The name is missing. If this is a second weapon, put it on its owner's row, in columns `weapon 2`, `attack 2` and `damage 2`.
refusal-file-no-heading = This cell is beyond the header's last column. Name the column, or check the row's separators.
refusal-file-system = The game “{ $text }” is not among those expected here: { $games }.

import-refused = Nothing was imported. { $count ->
    [one] One thing needs
   *[other] { $count } things need
} correcting:
import-fault = Row { $row }, column “{ $column }”: { $cause }
import-fault-in-tab = Tab “{ $tab }”, row { $row }, column “{ $column }”: { $cause }
import-faults-file = to-correct.txt
import-drawn-numbers = ℹ️ To keep ranges and dice, import the file as creatures, with `bestiary`.

import-done = ✅ { $count ->
    [one] One sheet is
   *[other] { $count } sheets are
} now { $sheet_list ->
    [bestiary] in your **bestiary**
   *[characters] among your **characters**
}, for **{ $games }**.
import-asks = ⚠️ Nothing is imported yet, because this file would change sheets { $sheet_list ->
    [bestiary] in your **bestiary**
   *[characters] among your **characters**
}, for **{ $games }**. Whatever it does not mention is kept. Confirm below, or import it again with `replace`.
import-added = New ({ $count }): { $names }
import-replaced = Changing ({ $count }): { $names }
import-skills = Taken as skills ({ $count }): { $names }
import-to-sort = Kept on the sheets, to sort ({ $count }): { $names }
import-ignored = Columns left aside ({ $count }): { $names }
import-skipped = Rows left aside ({ $count }): { $names }
import-tabs = Tabs left aside ({ $count }): { $names }
import-read-as = Columns understood: { $names }
import-cells = Kept to sort from “{ $column }”, wholly or in part: { $pieces }
import-more-cells = Cells were also kept to sort from { $names }.
import-without-faults = ⚠️ { $count ->
    [one] What the fault concerns is
   *[other] What the { $count } faults concern is
} left out.
import-long-tabs = ⚠️ An import reads { $limit } rows at most, so I left out { $count ->
    [one] the tab { $names }. Put it in a file of its own, or several.
   *[other] the tabs { $names }. Put them in files of their own.
}
import-no-room = ⚠️ A sheet keeps at most { $lines } lines to sort, and { $characters } characters of them. For { $names }, all or part of { $headings } did not fit, and is only in your file.
import-no-hp = ⚠️ Nobody has HP, so damage will not be tracked. Name a column `hp`.
import-no-attack = ⚠️ Nobody has an attack value, so nobody can attack. Name a column `attack`, and another `damage`.
import-low-attacks = ⚠️ Most attacks are under 20, and here an attack is a chance out of 100. They were kept as written: convert them if they are another game's.
import-high-attacks = ⚠️ Most attacks are 20 or more, and here an attack is a number of dice. They were kept as written: convert them if they are another game's.
import-unknown-kinds = ⚠️ I know no such kind as { $names }, so those sheets have the kind **{ $usual }**. A kind is one of: { $kinds }.
import-other-game = -# Wrong game? Import it again with `system`.

export-span = { $low } to { $high }

column-name = name
column-system = system
column-stats = stats
column-weapons = other weapons
column-actions = actions
column-items = items
import-unchanged = Already as in the file ({ $count }): { $names }
import-changes-file = changes.txt
refusal-import-over = Nothing was imported, because the file does not fit your sheet of { $name }. { $cause }

column-notes = notes
column-unsorted = to sort
