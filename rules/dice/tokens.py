"""The text of a `/roll`, cut into its numbers, dice, notes and symbols, and its label.

Dice bots disagree. A spelling is read if all who know it mean the same by it, and is refused otherwise.
Words that might have been meant to change the roll are never taken for a label.
"""

import re
import unicodedata
from typing import TypeAlias

from msgspec.structs import replace

from rules import limits
from rules.dice.bounds import too_many_dice
from rules.dice.expression import Comparison, Note, PoolExpression, Selection
from rules.refusal import Refusal
from rules.text import fold, tidy

DiceToken: TypeAlias = int | PoolExpression | Note | str

# One character for one, so that a label can be cut from the text as it was typed.
# Unicode's own normalisation would not do: it makes 1d62 of 1d6².
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_SIGNS = str.maketrans("−–—‐‑‒―×÷⩽⩾≦≧", "-------*/≤≥≤≥")

_COMPARISON = r"[<>=]=|[<>=≤≥]"
_COMPARISON_SPELLINGS = {">=": "≥", "<=": "≤", "==": "="}
# Any other parenthesis opens a label: `1d20+5 (attaque)`.
_OPENING = r"\((?=[ (+-]*(?:[0-9]|d ?[0-9%]))"
_END_OF_WORD = r"(?![^\W\d]|['’])"
_NUMBER_OR_END = rf"(?:([0-9]+)|{_END_OF_WORD})"

_ADVANTAGE = re.compile(r"\b(?:(?:des)?avantages?|(?:dis)?advantage|(?:dis)?adv|desav)\b|^dis\b")
_SECRET = re.compile(r"\b(?:secret|secretly|prive|private)\b|^(?:cache|hidden)$")
_INSTRUCTION = re.compile(
    r"\b(?:explode|exploding|explosifs?|re-?rolls?|relancer?|keep|drop|highest|lowest|best|worst|meilleurs?"
    r"|pires?|plus|minus|moins|times|fois|twice|doubled?|half|halved|moitie|divided|divise|max|min)\b"
    r"|^(?:[dekrtx]|r[ro]|ir|ie|[kd][hl])(?: |$)|^!"  # a modifier that is cut short or misplaced
)
# Before the dice, these may say how many: `trois d6`.
_HOW_MANY = re.compile(
    r"\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|triple|thrice"
    r"|deux|trois|quatre|cinq|sept|huit|neuf|dix|onze|douze|vingt|demi)$"
)
_JOINED = re.compile(r"(?<=[^\W\d])[-/](?=[^\W\d])")  # corps-à-corps, Vue/Ouïe


class DiceScanner:
    """A position in the text of a roll. `sees` matches a pattern there, and `take` also moves past it."""

    def __init__(self, text: str) -> None:
        self.typed = tidy(" ".join(text.split()))
        if len(self.typed) > limits.NOTE:
            raise Refusal("roll-long", limit=limits.NOTE)
        self._text = _plain(self.typed)
        self._position = 0

    @property
    def rest(self) -> str:
        return self.typed[self._position :]

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.IGNORECASE).match(self._text, self._position)

    def take(self, pattern: str) -> re.Match[str] | None:
        found = self.sees(pattern)
        if found:
            self._position = found.end()
        return found

    def as_typed(self, found: re.Match[str], group: int) -> str:
        return self.typed[found.start(group) : found.end(group)].strip()


def tokenise(scanner: DiceScanner) -> tuple[list[DiceToken], str]:
    """Return a roll's tokens and its label."""
    before = _label_before(scanner)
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
    return tokens, f"{before} {_label_after(scanner)}".strip()


def _next_token(scanner: DiceScanner, before: list[DiceToken]) -> DiceToken | None:
    if found := scanner.sees(r" ?[0-9]*[.,][0-9]+"):
        raise Refusal("roll-decimal", text=found[0])
    # `1d20+5 d6` may have lost a plus, where `2 d6` and `1d20 + 2 d 6` cannot have.
    if _pools(before) and (found := scanner.sees(r" ?([0-9]+) (d[0-9%]+)")):
        raise Refusal("roll-no-sign", left=found[1], right=found[2])
    if pool := _read_pool(scanner):
        return pool
    if found := scanner.take(r" ?([0-9]+)"):
        if _pools(before) == [PoolExpression(1, 100)]:
            scanner.take(" ?%(?! ?[0-9])")  # `1d100 <= 60 %`
        return int(found[1])
    if found := scanner.take(r" ?\[([^\[\]]*)\]"):
        return Note(scanner.as_typed(found, 1))
    if found := scanner.take(rf" ?({_COMPARISON})"):
        return _comparison(found[1])
    if found := scanner.take(rf" ?(//|[-+*/)]|{_OPENING})"):
        return found[1][0]
    return None


def _pools(tokens: list[DiceToken]) -> list[PoolExpression]:
    return [token for token in tokens if isinstance(token, PoolExpression)]


def _plain(text: str) -> str:
    return text.translate(_FULL_WIDTH).translate(_SIGNS)


def _comparison(typed: str) -> str:
    return _COMPARISON_SPELLINGS.get(typed, typed)


# Dice and their modifiers: `4d6kh3`, `2d6ro<3`, `1d6!`


def _read_pool(scanner: DiceScanner) -> PoolExpression | None:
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


def _reroll(scanner: DiceScanner, pool: PoolExpression) -> PoolExpression:
    if found := scanner.take(rf" ?r([ro])({_COMPARISON})?([0-9]+)"):
        condition = Comparison(_comparison(found[2] or "="), int(found[3]))
        return replace(pool, reroll=condition, reroll_once=found[1].lower() == "o")
    if found := scanner.take(r" ?ir([0-9]+)"):
        return replace(pool, reroll=Comparison("≤", int(found[1])))
    return pool


def _explosion(scanner: DiceScanner, pool: PoolExpression) -> PoolExpression:
    # Is it the target, or the faces that explode? And `!=` is "differs from".
    if scanner.sees(rf"!(?:{_COMPARISON}|[0-9])"):
        raise Refusal("roll-explode-or-target")
    highest = Comparison("=", pool.sides)
    if scanner.take("!"):
        return replace(pool, explode=highest)
    if found := scanner.take(rf" ?e({_COMPARISON})([0-9]+)"):
        return replace(pool, explode=Comparison(_comparison(found[1]), int(found[2])))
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
    if found := scanner.sees(rf" ?r(?:{_COMPARISON})?[0-9]+"):
        raise Refusal("roll-reroll-how", text=found[0], dice=dice)
    if found := scanner.sees(r" ?e[0-9]+|e\b| e$"):
        raise Refusal("roll-explode-how", text=found[0], dice=dice)
    if scanner.sees(rf"!| ?(?:r[ro]|ir|i?e|[kdp][hl])(?:{_COMPARISON})?[0-9]"):
        raise Refusal("roll-order")


# Labels


def _label_before(scanner: DiceScanner) -> str:
    """Take the label of `[Perception] 1d100`, `Perception : 1d100` or `Perception 1d100`."""
    if found := scanner.take(r"\[([^\[\]]*)\] ?:? ?"):
        return scanner.as_typed(found, 1)
    if found := scanner.take(r"([^0-9:#\[]+): ?"):
        return _unmarked(scanner.as_typed(found, 1))
    if scanner.sees(r"[ (+-]*d ?%"):  # dice that have no digit
        return ""
    # Dice must come next, since the number of `Garde 2 d6` or `Tir 2 + 1d6` may be the label's.
    if found := scanner.take(r"([^\w#\[]*[^\W\d][^0-9#\[]*?),? (?=[( ]*[0-9]*d[0-9%])"):
        label = _unmarked(scanner.as_typed(found, 1))
        if _HOW_MANY.search(fold(label)):
            raise Refusal("roll-label", text=label)
        return label
    return ""


def _label_after(scanner: DiceScanner) -> str:
    """Take all that is left as a label. After a `#` it may be anything."""
    if not scanner.sees(r"$|[ #(:,]"):
        raise Refusal("roll-unread", text=scanner.rest)
    found = scanner.take(r"[ :,]*([^#]*)#?(.*)")
    assert found is not None
    return f"{_unmarked(scanner.as_typed(found, 1))} {scanner.as_typed(found, 2)}".strip()


def _unmarked(label: str) -> str:
    if found := re.fullmatch(r"\(([^()]*)\)", label):
        label = found[1].strip()
    words = fold(label)
    if _ADVANTAGE.search(words):
        raise Refusal("roll-advantage", text=label)
    if _SECRET.search(words):
        raise Refusal("roll-secret-word", text=label)
    if _INSTRUCTION.search(words) or any(map(_is_arithmetic, _JOINED.sub("", _plain(label)))):
        raise Refusal("roll-label", text=label)
    return label


def _is_arithmetic(character: str) -> bool:
    return character.isnumeric() or character in "-*/%^➕➖✖➗" or unicodedata.category(character) == "Sm"
