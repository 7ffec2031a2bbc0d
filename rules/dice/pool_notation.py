"""Reading like dice with what is done to them: `4d6kh3`, `2d6ro<3`, `1d6!`.

Dice bots disagree. A spelling is read if all who know it mean the same by it, and is refused otherwise.
"""

from msgspec.structs import replace

from rules import limits
from rules.dice.expression import Comparison, PoolExpression, Selection
from rules.dice.scanner import COMPARISON, DiceScanner, comparison
from rules.refusal import Refusal

_END_OF_WORD = r"(?![^\W\d]|['’])"
_NUMBER_OR_END = rf"(?:([0-9]+)|{_END_OF_WORD})"


def read_pool(scanner: DiceScanner) -> PoolExpression | None:
    found = scanner.take(r" ?(?:([0-9]+) ?)?d ?([0-9]+|%)")
    if found is None:
        return None
    count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
    if not count or not sides:
        raise Refusal("roll-no-dice", text=found[0])
    if count > limits.DICE or sides > limits.FACES:
        raise too_many_dice()
    pool = PoolExpression(count, sides)
    for read in (_reroll, _explosion, _selection, _success):
        pool = read(scanner, pool)
    _refuse_other_modifiers(scanner, pool)
    return pool


def too_many_dice() -> Refusal:
    return Refusal("roll-dice-limit", dice=limits.DICE, faces=limits.FACES, terms=limits.TERMS)


def _reroll(scanner: DiceScanner, pool: PoolExpression) -> PoolExpression:
    if found := scanner.take(rf" ?r([ro])({COMPARISON})?([0-9]+)"):
        condition = Comparison(comparison(found[2] or "="), int(found[3]))
        return replace(pool, reroll=condition, reroll_once=found[1].lower() == "o")
    if found := scanner.take(r" ?ir([0-9]+)"):
        return replace(pool, reroll=Comparison("≤", int(found[1])))
    return pool


def _explosion(scanner: DiceScanner, pool: PoolExpression) -> PoolExpression:
    # Is it the target, or the faces that explode? And `!=` is "differs from".
    if scanner.sees(rf"!(?:{COMPARISON}|[0-9])"):
        raise Refusal("roll-explode-or-target")
    highest = Comparison("=", pool.sides)
    if scanner.take("!"):
        return replace(pool, explode=highest)
    if found := scanner.take(rf" ?e({COMPARISON})([0-9]+)"):
        return replace(pool, explode=Comparison(comparison(found[1]), int(found[2])))
    if found := scanner.take(rf" ?ie{_NUMBER_OR_END}"):
        lowest = int(found[1] or pool.sides)
        return replace(pool, explode=highest if lowest == pool.sides else Comparison("≥", lowest))
    return pool


def _selection(scanner: DiceScanner, pool: PoolExpression) -> PoolExpression:
    if found := scanner.take(rf" ?([kdp])([hl]){_NUMBER_OR_END}"):
        keeps, highest = found[1].lower() == "k", found[2].lower() == "h"
        return replace(pool, selection=Selection(keeps, highest, int(found[3] or 1)))
    # With no space only: `2d20 d4` may have lost its plus.
    if found := scanner.take(r"d([0-9]+)"):
        return replace(pool, selection=Selection(keeps=False, highest=False, number=int(found[1])))
    return pool


def _success(scanner: DiceScanner, pool: PoolExpression) -> PoolExpression:
    if found := scanner.take(r" ?t([0-9]+)"):
        return replace(pool, success=Comparison("≥", int(found[1])))
    return pool


def _refuse_other_modifiers(scanner: DiceScanner, pool: PoolExpression) -> None:
    dice = f"{pool.count}d{pool.sides}"
    if scanner.sees(" !"):  # Dice Maiden's mark for a comment
        raise Refusal("roll-explode-or-label", dice=dice)
    if found := scanner.sees(r" d([0-9]+)"):
        if int(found[1]) >= pool.count:
            raise Refusal("roll-no-sign", left=dice, right=found[0])
        raise Refusal("roll-drop-or-add", dice=dice, number=int(found[1]))
    if found := scanner.sees(r" ?[kp]([0-9]+)"):
        raise Refusal("roll-keep-which", text=found[0], dice=dice, number=int(found[1]))
    if found := scanner.sees(rf" ?r(?:{COMPARISON})?[0-9]+"):
        raise Refusal("roll-reroll-how", text=found[0], dice=dice)
    if found := scanner.sees(r" ?e[0-9]+|e\b| e$"):
        raise Refusal("roll-explode-how", text=found[0], dice=dice)
    if scanner.sees(rf"!| ?(?:r[ro]|ir|i?e|[kdp][hl])(?:{COMPARISON})?[0-9]"):
        raise Refusal("roll-order")
