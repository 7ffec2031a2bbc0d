"""Work that is done after an answer, or in a second process so that no table waits for it."""
