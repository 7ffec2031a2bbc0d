"""The reader of stat lines and pasted sheets: `rules.sheets.statline` is its way in."""
