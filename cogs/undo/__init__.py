"""`/undo` and `/redo`."""
