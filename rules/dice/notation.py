"""Reading a free roll: its arithmetic, and whether a comparison is about each die or the total."""

from collections import deque

from msgspec.structs import replace

from rules.dice.expression import (
    COMPARISONS,
    Comparison,
    Expression,
    Negative,
    Note,
    Noted,
    Operation,
    Parentheses,
    PoolExpression,
    RollExpression,
)
from rules.dice.tokens import DiceScanner, DiceToken, tokenise
from rules.refusal import Refusal

NESTING = 10


def read_roll(text: str) -> RollExpression:
    """Parse the text of a `/roll`, or refuse it."""
    scanner = DiceScanner(text)
    tokens, label = tokenise(scanner)
    return _Parser(tokens, scanner.typed).roll(label)


class _Parser:
    def __init__(self, tokens: list[DiceToken], text: str) -> None:
        self._tokens = deque(tokens)
        self._text = text
        self._depth = 0
        self._comparisons = sum(token in COMPARISONS for token in tokens)
        self._previous: DiceToken = ""

    def roll(self, label: str) -> RollExpression:
        expression = self._sum()
        comparison = self._take(*COMPARISONS)
        target = self._sum() if comparison else None
        if self._tokens:
            raise self._unexpected()
        return RollExpression(expression, comparison, target, label)

    def _sum(self) -> Expression:
        expression = self._product()
        while symbol := self._take("+", "-"):
            expression = Operation(expression, symbol, self._product())
        return expression

    def _product(self) -> Expression:
        expression = self._signed()
        while symbol := self._take("*", "/"):
            expression = Operation(expression, symbol, self._signed())
        return expression

    def _signed(self) -> Expression:
        negative = False
        while sign := self._take("+", "-"):
            negative ^= sign == "-"
        term = self._term()
        return Negative(term) if negative else term

    def _term(self) -> Expression:
        token = self._pop()
        term: Expression
        if isinstance(token, int | PoolExpression):
            term = token
        elif token == "(":
            term = self._parentheses()
        else:
            raise Refusal("roll-formula", text=self._text)
        notes = self._notes()
        if isinstance(term, PoolExpression) and (success := self._success(term)):
            term = replace(term, success=success)
        for note in notes + self._notes():
            term = Noted(term, note)
        return term

    def _parentheses(self) -> Expression:
        self._depth += 1
        if self._depth > NESTING:
            raise Refusal("roll-nesting", limit=NESTING)
        inner = self._sum()
        if not self._take(")"):
            raise self._unexpected()
        self._depth -= 1
        return Parentheses(inner)

    def _success(self, pool: PoolExpression) -> Comparison | None:
        """Take the comparison that follows these dice, if it is about each of them."""
        comparison = self._peek()
        if pool.success or not isinstance(comparison, str) or comparison not in COMPARISONS:
            return None
        # One die is no pool, unless it is counted with others: `1d6>=4 + 1d8>=4`.
        if pool.kept == 1 and self._comparisons == 1 and not self._depth:
            return None
        number = self._peek(1)
        if not isinstance(number, int):
            if pool.kept == 1:
                return None
            raise Refusal("roll-each-or-total", dice=str(pool))
        condition = Comparison(comparison, number)
        faces = condition.faces(pool.sides)
        # No die can fail `3d6<=10`. Nor `5d6>=1`, but a sheet's formula counts that, and so does this.
        if not faces or (faces == pool.sides and comparison != "≥"):
            return None
        self._pop()
        self._pop()
        return condition

    def _notes(self) -> list[Note]:
        notes = []
        while isinstance(note := self._peek(), Note):
            notes.append(note)
            self._tokens.popleft()
        return notes

    def _unexpected(self) -> Refusal:
        token = self._peek()
        if token in COMPARISONS:
            return Refusal("roll-one-target")
        if token in ("", ")"):
            return Refusal("roll-parentheses")
        return Refusal("roll-no-sign", left=str(self._previous), right=str(token))

    def _peek(self, ahead: int = 0) -> DiceToken:
        return self._tokens[ahead] if ahead < len(self._tokens) else ""

    def _pop(self) -> DiceToken:
        self._previous = self._tokens.popleft() if self._tokens else ""
        return self._previous

    def _take(self, *symbols: str) -> str:
        return str(self._pop()) if self._peek() in symbols else ""
