"""The reader of stat lines and pasted sheets: `tokens`, then `lookahead`, `values` and `reader`."""
