cmd-sheet = Your saved characters and creatures
    .name = sheet
cmd-sheet-new = Make a character or a creature: ready-made, step by step, or pasted
    .name = new
cmd-sheet-set = Create, change or rename a sheet. Without stats, opens its editor
    .name = set
cmd-sheet-set--rename = Its new name
    .name = rename
cmd-sheet-weapon = Add, change or remove a weapon
    .name = weapon
cmd-sheet-weapon--stats = For example: weapon Luger, attack 66, damage 2d6, ranged
cmd-sheet-action = Add, change or remove an action or technique of your own
    .name = action
cmd-sheet-action--stats = For example: action First aid, cost 1, skill 50, heal 1d6
cmd-sheet-item = Add, change or remove something that you carry
    .name = item
cmd-sheet-item--stats = For example: item First-aid kit, count 2, heal 1d6
cmd-sheet-show = Show a sheet and its editor, to you alone
    .name = show
cmd-sheet-list = List your sheets
    .name = list
cmd-sheet-delete = Delete a sheet, after a confirmation
    .name = delete
cmd-sheet-import = Import sheets from a CSV, xlsx or ods file
    .name = import
cmd-sheet-export = Export your sheets, or get a template
    .name = export

cmd-sheet-portrait = Give a sheet a picture, which everyone sees on its turn
    .name = portrait
cmd-sheet-portrait--image = A PNG, JPEG, WebP, AVIF or GIF, up to 20 MB. A small square is kept, near the top if it is tall
    .name = image
cmd-sheet-portrait--remove = Delete its portrait

app-make-a-sheet = Make a sheet

## Options and choices

option-bestiary = bestiary
    .help = Your creatures, not your characters
option-file = file
    .help = CSV, xlsx or ods, with a row or a column for each character
option-format = format
    .help = By default, xlsx
option-replace = replace
    .help = Replace sheets of the same name without asking
choice-xlsx = xlsx
choice-csv = csv
cmd-sheet-history = See a sheet's last changes, and go back to before one
    .name = history
