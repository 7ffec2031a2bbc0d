## Things, the stash and loot

the-stash = stash
button-stash = Stash
button-loot = Loot
offer-drop = Drop something
act-drop = drop
acted-drop = 🫳 { $who } drops something
acted-stash-give = 💰 { $who } puts something in the stash
acted-stash-take = 💰 { $who } takes something from the stash
changed-taken = 💸 { $who } parts with something
changed-stash-given = 💰 Into the stash
changed-stash-taken = 💸 Out of the stash
changed-stash-looted = 💰 The loot goes to the stash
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
