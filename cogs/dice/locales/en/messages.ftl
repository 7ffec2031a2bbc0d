odds-out-of-reach = 📏 Out of reach, { $gap } away. { $way ->
    [charge] These odds are for a charge and an attack: { $cost }.
    [move-charge] These odds are for moving, charging and attacking: { $cost }.
    [move] Moving and attacking costs { $cost }.
    [later] It takes { $moves } { $moves ->
        [one] move
       *[other] moves
    } first, and each passes the hand.
    [later-charge] It takes { $moves } { $moves ->
        [one] move
       *[other] moves
    } and then a charge, and a move passes the hand.
   *[none] No move gets there.
}

roll-times = { $count } rolls
roll-successes = { $count } { $count ->
    [one] success
   *[other] successes
}
roll-counted = { $pool } ({ $dice }: { $successes })
roll-success = ✅ **Success**: needed { $target }
roll-failure = ❌ **Failure**: needed { $target }
roll-cut-short = ⚠️ Cut short: rerolls and explosions stopped at the limit of { $limit } dice.
roll-remark-counted = Successes are counted die by die. To compare a total, put it in parentheses: `(2d6)>=5`.
roll-remark-rounded = Each division is rounded down.
roll-remark-totals = The dice do not fit in a message, so these are the results alone.
roll-remark-rerolled = An arrow marks a reroll.
roll-remark-exploded = A die marked ! exploded, and added the next.
roll-remark-dropped = Dice that are struck out do not count.

roll-shown = { $who } shows a secret roll:

refusal-roll-not-yours = Only whoever made this roll can show it.
refusal-roll-already-shown = This roll has already been shown.

## The guide

help-dice =
    - **Roll.** `/roll` takes `d100`, `2d6+1` or `(2d6+6)*5`, in or out of a fight. `/` divides, and rounds down each time.
    - **Say what for.** `1d100 Perception`, or `2d6 [fire] + 1d4 [cold]`. A label with a number or a sign goes after `#`: `1d8 # on Guard 2`.
    - **Against a target.** `1d100<=60` and `1d12+2>=8` say success or failure. `<`, `>` and `=` work too, and the target may be a sum: `1d100<=60-20`.
    - **Count successes.** `5d6>=4` counts the dice that show 4 or more. The total is compared instead for a single die, or when the faces could not make a difference (`2d6>=7`, `3d6<=10`). Parentheses always mean the total: `(2d6)>=5`.
    - **Keep or drop.** `4d6kh3` keeps the 3 highest, and `2d20kl1` the lowest. `4d6dl1` drops the lowest, and `4d6dh1` the highest.
    - **Reroll.** `2d6ro1` rerolls each 1 once. `2d6rr<3` rerolls until no die is under 3.
    - **Explode.** `1d6!` adds a die for each 6, again and again; `5d10e>=9` for each 9 or 10. Rerolls come first, then explosions, then keeping: `4d6ro1!kh3`.
    - **Several rolls.** `times` repeats the roll, up to 20 times.
    - **In secret.** With `secret`, only you see the roll. **Show the table** then posts that same roll, once.
    - **Limits.** 200 characters, and 100 dice of 1,000 faces, repeats included. Rerolls and explosions stop at 300 dice in all, and the reply says so.
    .title = Rolling dice

## Odds

odds-title = 🔮 { $who } against { $target }
odds-hit = Hit: { $chance }
odds-critical = Critical: { $chance }
odds-through = Hit and get past the defence: { $chance }
odds-damage = Damage to expect: **{ $damage }**
odds-partial = The target's defence and reduction are the GM's secret, and are left out.
