"""The reader of stat lines and pasted sheets: `rules.sheets.statline` is its way in.

`tokens` cuts the text, `lookahead` says what stands at a place, `scanner` takes one value, and
`sheet_scanner` remembers the section. `reader` hands each stretch to `keyed`, `labelled` or `figures`.
"""
