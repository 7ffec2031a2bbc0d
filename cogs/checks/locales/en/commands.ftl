cmd-check = Roll a skill or a characteristic, in a fight or out of one. It costs nothing
    .name = check
cmd-check--skill = A skill, a characteristic, or a number
cmd-check--as = Who rolls: a character of yours or, for a GM, a creature, a list, a pattern (Guard*) or a side
cmd-check--secret = Only you see the roll
cmd-check--everyone = GM: ask every player for this check, with a button
    .name = everyone
