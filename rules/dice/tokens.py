"""The text of a roll, cut into its numbers, dice, notes and symbols, and its label."""

from typing import TypeAlias

from rules.dice.expression import Note, PoolExpression
from rules.dice.labels import label_after, label_before
from rules.dice.pool_notation import read_pool
from rules.dice.scanner import COMPARISON, DiceScanner, comparison
from rules.refusal import Refusal

DiceToken: TypeAlias = int | PoolExpression | Note | str

# Any other parenthesis opens a label: `1d20+5 (attaque)`.
_OPENING = r"\((?=[ (+-]*(?:[0-9]|d ?[0-9%]))"


def tokenise(scanner: DiceScanner) -> tuple[list[DiceToken], str]:
    before = label_before(scanner)
    tokens: list[DiceToken] = []
    while (token := _next_token(scanner, tokens)) is not None:
        tokens.append(token)
    if not tokens:
        raise Refusal("roll-formula", text=scanner.typed)
    if isinstance(tokens[-1], str) and tokens[-1] != ")":
        if scanner.sees(r" ?[^\W\d]"):
            raise Refusal("roll-word", text=scanner.rest)
        raise Refusal("roll-formula", text=scanner.typed)
    if scanner.sees(r" ?x ?[0-9(]"):
        raise Refusal("roll-multiply-or-repeat")
    if scanner.rest and not _pools(tokens):  # `3#1d20`, `2 dés`: the dice are in what would be the label
        raise Refusal("roll-formula", text=scanner.typed)
    return tokens, f"{before} {label_after(scanner)}".strip()


def _next_token(scanner: DiceScanner, before: list[DiceToken]) -> DiceToken | None:
    if found := scanner.sees(r" ?[0-9]*[.,][0-9]+"):
        raise Refusal("roll-decimal", text=found[0])
    # `1d20+5 d6` may have lost a plus, where `2 d6` and `1d20 + 2 d 6` cannot have.
    if _pools(before) and (found := scanner.sees(r" ?([0-9]+) (d[0-9%]+)")):
        raise Refusal("roll-no-sign", left=found[1], right=found[2])
    if pool := read_pool(scanner):
        return pool
    if found := scanner.take(r" ?([0-9]+)"):
        if _pools(before) == [PoolExpression(1, 100)]:
            scanner.take(" ?%(?! ?[0-9])")  # `1d100 <= 60 %`
        return int(found[1])
    if found := scanner.take(r" ?\[([^\[\]]*)\]"):
        return Note(scanner.as_typed(found, 1))
    if found := scanner.take(rf" ?({COMPARISON})"):
        return comparison(found[1])
    if found := scanner.take(rf" ?(//|[-+*/)]|{_OPENING})"):
        return found[1][0]
    return None


def _pools(tokens: list[DiceToken]) -> list[PoolExpression]:
    return [token for token in tokens if isinstance(token, PoolExpression)]
