refusal-already-gm = { $name } is already a GM of this fight.

refusal-not-a-gm = { $name } is not a GM of this fight.
refusal-last-gm = A fight needs a GM. Share it with someone else first, or end it.
refusal-earlier-gm = { $name } was a GM of this fight before you, so you cannot remove them.
