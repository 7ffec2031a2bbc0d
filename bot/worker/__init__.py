"""Work that is done after an answer, or in other processes so that no table waits for it."""
