cmd-undo = Take the last steps back, whole
    .name = undo
cmd-redo = Bring back the step that was undone, with the same dice
    .name = redo
