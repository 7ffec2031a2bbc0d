### A sheet's portrait and notes

portrait-kept = 🖼️ { $name } has a new portrait. Everyone will see it on that combatant’s turn.
portrait-shown = 🖼️ { $name }
portrait-removed = 🖼️ { $name } no longer has a portrait.

refusal-no-portrait = { $name } has no portrait. To give one, attach a picture as `image`.
refusal-portrait-and-remove = Give either `image` or `remove`, not both.
refusal-picture-unreadable = I cannot read this file as a picture. Send a PNG, JPEG, WebP or GIF: a screenshot of it will do.
refusal-picture-heavy = A picture may weigh up to { $limit } MB. Send a smaller copy, or a screenshot of it.
refusal-picture-large = A picture may have up to { $limit } million pixels. Send a smaller copy, or a screenshot of it.
refusal-portraits-yours = You may keep { $limit } portraits in a server. Remove one first, with `/sheet portrait`.
refusal-portraits-server = A server may keep { $limit } portraits, and this one is full. Someone must remove one first, with `/sheet portrait`.

sheet-offhand = Other hand: { $line }
sheet-notes = 🔒 Notes: { $line }
notes-line = Notes: { $text }
column-notes = notes
hint-notes-to-the-end = Notes run to the end of the text or the next heading, so the values written after them are part of them. Put the notes last.
refusal-notes-long = A sheet’s notes may have up to { $limit } characters.
