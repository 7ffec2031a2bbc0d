## Things, the stash and loot

the-stash = stash
button-stash = Stash
button-loot = Loot
offer-drop = Drop or spend something
act-drop = drop
acted-drop = 💸 { $who } drops or spends something
acted-stash-give = 💰 { $who } puts something in the stash
acted-stash-take = 💰 { $who } takes something from the stash
changed-taken = 💸 { $who } parts with { $things }
changed-stash-given = 💰 The stash gains { $things }
changed-stash-taken = 💸 The stash loses { $things }
changed-stash-looted = 💰 The loot goes to the stash: { $things }
notice-shared-out = 💰 { $text } ×{ $number } each for { $everyone }
notice-left-in-stash = { $number ->
    [0] ▫ Nothing is left over
   *[other] ▫ Left in the stash: { $number }
}
notice-stash-imported = 💰 The stash is restocked from a file
ruled-shares = 🤝 Shared out by { $by }
notice-bonus-spent = ✨ { $who } has spent the waiting bonus on a check
change-held-over = uses, or a waiting bonus

refusal-too-few = { $name } has only { $count } of “{ $item }”. Nothing goes below 0.
refusal-stash-too-few = The stash has { $count ->
    [0] no “{ $item }”
   *[other] only { $count } of “{ $item }”
}. Nothing goes below 0.
refusal-stash-empty = The stash is empty.
refusal-stash-full = The stash holds at most { $limit } different things. Take some out first.
refusal-stash-differs = The stash already has a different “{ $item }”, and unlike things do not stack. Give this one another name.
refusal-stash-changed = The stash has changed since, and no longer has what this would take out of it, or room for what it would put in.
refusal-stash-busy = Someone else used the stash at the same moment, so nothing was done. Try again.
refusal-stash-party-only = { $name } is not of the party, so the stash is out of reach.
refusal-share-in-a-fight = Sharing out waits until the fight is over.
refusal-too-few-to-share = There are too few of “{ $item }” to share out: { $count }, for a party of { $members }.
refusal-nothing-found = Nothing was ticked, so the stash stays as it is.
refusal-gift-is-a-value = **{ $key }** is a value of the sheet, and no thing. Change it with `/gm set`, as in `{ $key } += 5`.
something = something
refusal-how-many = “{ $text }” is no quantity. Give a whole number from 1, or `all`.
refusal-gift-unread = I cannot read “{ $text }”. Give each thing with its count in figures, between commas: `30 crowns, Rope, Sabre 60% 1d8`. An odd name goes in quotes: `item "9mm rounds", count 12`.
refusal-gift-dash = That dash could be a minus or a bullet. Write `-30 crowns` to take some back, or `30 crowns` to give them.
refusal-value-is-a-thing = “{ $item }” is an item. Change how many there are with `/gm give`, as in `{ $item } -30`.
refusal-never-rolled = **{ $key }** is only counted, and never rolled.
