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
    - **Say what for.** `1d100 Perception`, `Perception 1d100`, or `2d6 [fire] + 1d4 [cold]`. A label with a number or a sign goes after `#`: `1d8 # on Guard 2`.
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

## What `/roll` refuses

refusal-roll-formula = I cannot read “{ $text }” as dice. Write something like `2d6+1`, `1d100<=60 Perception` or `4d6kh3`; `/help dice` has the rest.
refusal-roll-unread = I cannot read “{ $text }” in this roll. If it is a label, put `#` before it; `/help dice` lists what I read.
refusal-roll-label = “{ $text }” might be meant to change the roll. Write all the arithmetic first, in numbers and signs, or put `#` before a label: `1d6+3 # damage to Guard 2`.
refusal-roll-word = A sign needs a number or dice after it, and I have no value for “{ $text }”. Write its number, as in `1d20+3`, or put `#` before a label.
refusal-roll-advantage = “{ $text }” can be played in several ways. Write `2d20kh1` to keep the higher of two dice, or `2d20kl1` for the lower. If it is only a label, put `#` before it.
refusal-roll-secret-word = Writing “{ $text }” would not hide this roll: use the option `secret`. If it is only a label, put `#` before it.
refusal-roll-no-sign = A sign is missing between “{ $left }” and “{ $right }”. Add one, such as `+`, `*` or `<=`. To repeat a roll, use the option `times`.
refusal-roll-multiply-or-repeat = `x` could multiply or repeat. Write `*` to multiply, or use the option `times` to repeat.
refusal-roll-decimal = “{ $text }” is not a whole number. For one and a half times, write `*3/2`.
refusal-roll-parentheses = The parentheses do not pair up. Add or remove one.
refusal-roll-one-target = A total has one target, at the end and outside any parentheses: `(1d20+5)*2>=30`.
refusal-roll-each-or-total = Is that target for each die of { $dice }, or for their total? Give a plain number to count successes, or put the dice in parentheses for the total.
refusal-roll-no-dice = “{ $text }” rolls nothing. It takes at least one die, with at least one face.
refusal-roll-keep-which = Dice bots disagree on “{ $text }”. Write `{ $dice }kh{ $number }` to keep the highest, `{ $dice }kl{ $number }` to keep the lowest, or `{ $dice }dl{ $number }` to drop the lowest.
refusal-roll-drop-or-add = Is `d{ $number }` another die, or dice to drop? Write `{ $dice }+d{ $number }` to add it, or `{ $dice }dl{ $number }` to drop the lowest.
refusal-roll-reroll-how = Dice bots disagree on “{ $text }”. Write `ro` to reroll once or `rr` for as long as it takes, then the faces: `{ $dice }ro1`, `{ $dice }rr<=2`.
refusal-roll-explode-how = Dice bots disagree on “{ $text }”. Write `{ $dice }!` to explode on the highest face, again and again, or name the faces, as in `5d10e>=9`.
refusal-roll-explode-or-label = A `!` on its own could explode the dice or begin a label. Write `{ $dice }!` with no space to explode, or put `#` before a label.
refusal-roll-explode-or-target = Right after `!`, a number could be the faces that explode or the target. Write `e` for the faces (`5d6e>=5`), or a space and then the target (`5d6! >=5`).
refusal-roll-order = Dice take at most one reroll, one explosion and one keep or drop, in that order: `4d6ro1!kh3`.
refusal-roll-selection = “{ $dice }” must keep at least one die, and no more than the { $count } that it rolls.
refusal-roll-no-such-face = No face of a d{ $sides } is { $condition }. Check the number.
refusal-roll-endless = “{ $dice }” would never stop, since every face rolls again. Leave at least one that does not.
refusal-roll-zero = This roll could divide by zero. Divide by something that is always above zero.
refusal-roll-long = A roll has at most { $limit } characters, with its label.
refusal-roll-nesting = Parentheses go at most { $limit } deep.
refusal-roll-large = This roll could give a number of more than { $digits } digits, which is the limit.
refusal-roll-dice-limit = A roll has at most { $dice } dice of { $faces } faces, repeats included, and { $terms } groups of dice.
refusal-roll-too-many-again = With its rerolls and explosions, this roll is likely to take more than { $limit } dice, which is the limit. Roll fewer, or roll again on fewer faces.
