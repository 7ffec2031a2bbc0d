cmd-undo = Take the last steps back, whole
    .name = undo
cmd-redo = Bring back the step that was undone, with the same dice
    .name = redo

## Options and choices

option-steps = steps
    .help = How many. By default, 1
