### A sheet's portrait and notes

sheet-offhand = Other hand: { $line }
sheet-notes = 🔒 Notes: { $line }
notes-line = Notes: { $text }
column-notes = notes
hint-notes-to-the-end = Notes run to the end of the text or the next heading, so the values written after them are part of them. Put the notes last.
refusal-notes-long = A sheet’s notes may have up to { $limit } characters.
