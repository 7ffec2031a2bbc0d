edit-taken-back = { $people } · The undo took back an edit of your sheet. You can put it back for a week.

refusal-undo-range = { $most ->
    [0] There is no step to take back.
    [one] Only 1 step can be taken back.
   *[other] You can take back from 1 to { $most } steps.
}
refusal-nothing-to-redo = There is nothing to redo: `/redo` only follows `/undo`, before any new step.

refusal-nothing-to-put-back = You have no edit to put back here: this button is for those whom its message mentions, for a week.

button-put-back = Put my edit back
