### Importing and exporting sheets.

refusal-file-unavailable = Discord would not give me that file. Send it again.
refusal-file-big = The limit for a file is { $limit } MB. Split it, or remove its pictures.
refusal-file-unpacked = This workbook unpacks to more than the limit of { $limit } MB. Save its table as CSV instead.
refusal-file-rows = The limit for a file is { $limit } rows. Split it.
refusal-file-columns = The limit for a file is { $limit } columns. Remove some.
refusal-file-format = I cannot read this file. Save it as CSV or xlsx.
refusal-file-no-header = I found no header with a `name` column. `/sheet export` gives a template.
refusal-file-empty = There is no row under the header. Add one for each character.
refusal-file-cell = Nothing was imported. Row { $row }, column “{ $column }”: { $cause }
refusal-file-twice = { $name } is also on row { $row }. Rename or remove one of them.
refusal-file-date = This is a date, probably a value such as 7/12 that the spreadsheet changed. Format the column as text and type it again.
refusal-file-formula = This formula was saved without its result. Open the file in a spreadsheet and save it again.
refusal-file-conflict = Another column gives the same key a different value. Keep one.
refusal-file-no-heading = This cell is beyond the header's last column. Name the column, or check the row's separators.
refusal-file-system = The game “{ $text }” is not among those expected here: { $games }.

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

column-name = name
column-system = system
column-weapons = other weapons
column-actions = actions
