### `/roll`.

roll-show = Show the table

## Refusals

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
