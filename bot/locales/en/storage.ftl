### The database.

refusal-storage-unconfirmed = My database stopped answering, so I cannot tell whether that was saved. Check in a moment (`/init show`, `/sheet show`) before you try again.
