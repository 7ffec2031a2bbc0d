stash-title = 💰 **The stash** · { $name }
stash-is-empty = It is empty.
button-stash-take = Take out
button-stash-put = Put in
button-stash-share = Share out
stash-what = What
stash-what-else = Or else
stash-who = For whom
stash-amount = How many
stash-amount-hint = A number, or “all”. Left empty: one.
stash-share-hint = Left empty: all of it. The remainder stays in the stash.
refusal-stash-choose-one = Choose one thing, in one menu.
refusal-stash-out-of-reach = That character is in a fight elsewhere, or not in the one here, so the stash is out of its reach.

loot-found = What the party finds
loot-hint = Untick the rest. What stays ticked goes to the stash.
refusal-no-loot = The fallen foes have nothing left.
