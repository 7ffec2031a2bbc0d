"""Moving through the tokens, and taking one value with what clings to it: its sign, unit and brackets."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from rules.refusal import Refusal, key_term, within
from rules.sheets.keys import DISTANCES, NOTHING, YES_NO, Entry, Key, On, Takes, Vocabulary, choose
from rules.sheets.reading import values, words
from rules.sheets.reading.lookahead import Connector, Lookahead
from rules.sheets.reading.result import Purpose, Reading
from rules.sheets.reading.tokens import TokenKind, unquoted
from rules.text import as_number

_MODIFIER = re.compile(r"(?:mod\w*\.? ?:? ?)?[-+–] ?\d{1,2}|0", re.IGNORECASE)
_MEASURED_BY = {"ranged": "range", "area": "radius"}
_MARKS = re.compile(r"\*+|__+|`")
_MAXIMUM = re.compile(r"(?:max\w*\.?|sur|/) ?:? ?(\d{1,9})|(\d{1,9}) max\w*\.?", re.IGNORECASE)


class Scanner:
    def __init__(self, text: str, vocabulary: Vocabulary, purpose: Purpose) -> None:
        self.ahead = Lookahead(text, vocabulary)
        self.purpose = purpose
        self.at = 0
        self.reading = Reading()
        self.aside: list[tuple[int, int]] = []

    def set_aside(self, start: int, end: int) -> None:
        self.aside.append((start, end))

    def all_set_aside(self) -> list[str]:
        """List what was set aside, joining pieces that only punctuation parts."""
        spans: list[tuple[int, int]] = []
        for start, end in sorted(self.aside):
            between = range(spans[-1][1], start) if spans else ()
            if spans and all(
                self.ahead[at].kind not in (TokenKind.WORD, TokenKind.FIGURE, TokenKind.LINE)
                for at in between
            ):
                start = spans.pop()[0]
            spans.append((start, end))
        pieces = (_MARKS.sub("", self.ahead.text(start, end)).rstrip(" :.") for start, end in spans)
        return [piece if "(" in piece else piece.removesuffix(")") for piece in pieces]

    def value(self, key: Key, join: Connector) -> list[Entry]:
        """Take the value that follows a label. `armour heavy (5)` gives two entries."""
        self.at = join.value_at
        token = self.ahead[self.at]
        if token.kind is TokenKind.QUOTED:
            self.at += 1
            entries = whole_value(key, unquoted(token), self.ahead.vocabulary, self.reading)
        elif key.takes is Takes.FLAG:
            entries = [self._flag(key, join)]
        elif token.kind is TokenKind.FIGURE and key.takes is not Takes.TEXT:
            entries = self.figure(key, self._sign_before(key, join))
        else:
            entries = [values.from_words(key, self._words(key))]
            entries += self._brackets(key, entries)
        return [_with_operator(entries[0], join.operator, key.label), *entries[1:]]

    def figure(self, key: Key, sign: str = "") -> list[Entry]:
        ahead, start = self.ahead, self.at
        self.at += 1
        self._unit(key)
        self._of_hp(key)
        if ahead[self.at].kind is TokenKind.WORD and ahead.touches(self.at) and not ahead.key_at(self.at):
            self.at += 1
            raise values.bad_value(key, ahead.text(start, self.at))  # `4d6kh3`, `1m80`
        figure = sign + ahead[start].text
        if self.purpose is Purpose.NEW_SHEET and ahead.touches(start) and ahead.word(start - 1):
            figure = figure.removeprefix("-")  # `Init-13`
        if key.name in DISTANCES and key.on is not On.SKILL:
            figure = self._farthest(key, figure)
        entries = [values.from_figure(key, figure)]
        entries += self._brackets(key, entries)
        return entries

    def _farthest(self, key: Key, figure: str) -> str:
        """Other games give two, as in `range 20/60`."""
        lengths = [length for part in figure.split("/") if (length := as_number(part)) is not None]
        if len(lengths) != figure.count("/") + 1:
            return figure
        within(abs(max(lengths)), 0, key.high, key.label)
        if len(lengths) == 1:
            return figure
        self.reading.hints.append("farthest-taken")
        return str(max(lengths))

    def _of_hp(self, key: Key) -> None:
        """The rest of `soigne 1d6 PV` and of `régénère 3 PV par round`."""
        ahead = self.ahead
        if key.name not in ("heal", "regeneration") or key.on is On.SKILL:
            return
        if ahead.word(self.at) in words.HP and not ahead.has_figure(self.at + 1):
            self.at += 1
        if key.name == "regeneration" and ahead.words(self.at, self.at + 2) in words.EACH_ROUND:
            self.at += 2

    def _sign_before(self, key: Key, join: Connector) -> str:
        """A spaced dash joins `Init - 13` on a sheet, and is a minus where every number is a change."""
        if not join.dash or self.purpose is Purpose.NEW_SHEET:
            return "-" if join.dash and join.operator == "=" else ""
        if join.operator == "=" or self.purpose is Purpose.CHANGES:
            return "-"
        alone = len(self.ahead.tokens) <= join.value_at + 1 <= 4 and key.takes is Takes.GAUGE
        if not join.operator and (self.purpose is Purpose.RULING or alone):
            self.at += 1
            raise Refusal("dash", key=key.label, number=self.ahead[join.value_at].text)
        return ""

    def _unit(self, key: Key) -> None:
        ahead, word = self.ahead, self.ahead.word(self.at)
        found = ahead.key_at(self.at)
        end = found.end if found else self.at + 1
        if ahead[end].kind is TokenKind.OPERATOR or (found and not ahead.number_comes_first(self.at - 1)):
            return
        if found and found.key.name == ("hp" if key.name == "regeneration" else key.name):
            self.at = end  # `Points d'action : 3 PA`
        elif word in words.UNITS and not found:
            self.at += 1
            if key.unit and words.UNITS[word] not in ("", key.unit):
                self.reading.hints.append(f"counted-in-{key.unit}")

    def _brackets(self, key: Key, entries: list[Entry]) -> list[Entry]:
        """What follows a value in brackets may replace it, in `entries`, or add another."""
        ahead, start = self.ahead, self.at
        end = ahead.bracket_end(start)
        if end is None or ahead.plain_entry_at(start + 1) or ahead.number_comes_first(start + 1):
            return []
        if key.takes is Takes.FORMULA and values.is_a_chance(ahead[start + 1].text):
            return []  # `1d8+2 (60%)` is a weapon's attack
        self.at = end
        inside, first = ahead.text(start + 1, end - 1), entries[0]
        is_figure = end == start + 3 and ahead[start + 1].kind is TokenKind.FIGURE
        if key.takes is Takes.GAUGE and (maximum := _MAXIMUM.fullmatch(inside)) and not first.drawn:
            entries[0] = replace(first, maximum=int(maximum[1] or maximum[2]))
        elif key.if_number and first.key == key.name and is_figure:
            return [values.from_figure(key, inside)]
        elif key.if_number and first.key != key.name and choose(inside, key.choices):
            return [values.from_words(key, inside)]
        elif key.takes is Takes.FORMULA and is_figure and as_number(str(first.value)) is not None:
            self._dice_in_brackets(key, entries, start)
        elif is_figure and first.drawn and inside.isdigit():
            entries[0] = values.from_figure(key, inside)  # `2d8+2 (11)`
        elif key.takes is Takes.GAUGE and inside.isdigit():
            raise values.bad_value(key, ahead.text(start - 1, end))  # which one is the maximum?
        elif not (is_figure and _restates(key, inside)) and not (
            key.rollable and _MODIFIER.fullmatch(inside)
        ):
            self.set_aside(start, end)
        return []

    def _dice_in_brackets(self, key: Key, entries: list[Entry], start: int) -> None:
        inside = self.ahead[start + 1].text
        if values.has_dice(inside):
            entries[0] = values.from_figure(key, inside)
        else:
            self.set_aside(start, start + 3)

    def _flag(self, key: Key, join: Connector) -> Entry:
        token = self.ahead[self.at]
        is_an_answer = token.kind is TokenKind.FIGURE or choose(token.text, YES_NO)
        starts_an_entry = self.ahead.key_at(self.at) or self.ahead.number_comes_first(self.at)
        if join.operator or (is_an_answer and not starts_an_entry):
            self.at += 1
            if key.name in _MEASURED_BY and (as_number(token.text) or 0) > 1:
                meant = key_term(_MEASURED_BY[key.name])
                raise Refusal("flag-number", key=key.label, meant=meant, text=token.text)
            return values.from_words(key, token.text)
        return Entry(key.name, True)

    def _words(self, key: Key) -> str:
        ahead, start = self.ahead, self.at
        if key.takes is Takes.CHOICE:
            ends = (
                end for end in range(start + 4, start, -1) if choose(ahead.words(start, end), key.choices)
            )
            self.at = next(ends, start + 1)
        elif key.takes in (Takes.NUMBER, Takes.GAUGE, Takes.FORMULA) or choose(ahead[start].text, NOTHING):
            self.at += 1
        else:
            self.at = self.phrase_end(start, notes=key.takes is Takes.NOTES)
        return ahead.text(start, self.at).strip()

    def phrase_end(
        self, start: int, *, notes: bool = False, ends: Callable[[int], bool] | None = None
    ) -> int:
        """Return the place past free words: at the next entry, or at a word that `ends` them."""
        ahead, at = self.ahead, start + 1
        ends = ends or partial(self._starts_an_entry, start)
        while True:
            token = ahead[at]
            if (end := ahead.remark_end(at)) and not ahead.key_at(at + 1):
                at = end
            elif (
                (token.kind is TokenKind.WORD and not ends(at))
                or (token.kind is TokenKind.FIGURE and (notes or not self._is_a_value(at)))
                or (notes and (token.text == "|" or token.text == "?"))
                or (token.text in ("/", ".") and self._is_inside_a_name(at))
            ):
                at += 1
            else:
                return at

    def _starts_an_entry(self, start: int, at: int) -> bool:
        ahead = self.ahead
        if ahead[at].after_markdown or (ahead.word(at) in words.CONJUNCTIONS and ahead.key_at(at + 1)):
            return True
        found = ahead.key_at(at)
        if ahead.words(start, at) in ("arme", "weapon"):
            return False  # `attaque=Arme à distance`
        if found and found.key.may_name_a_skill and ahead.word(at - 1) in words.LINKS:
            return False  # `Lame de relance`
        if ahead.labelled_entry_at(at) and not self._is_weapon_figure(at):
            return True
        if found is None or found.by_synonym:
            return ahead.plain_entry_at(at)
        return (
            found.key.takes is Takes.FLAG or ahead.has_figure(found.end) or not ahead.ends_an_entry(found.end)
        )

    def _is_weapon_figure(self, at: int) -> bool:
        """`Fusil Mauser : 1d10` is still the weapon's name."""
        figure = self.ahead[at + 2]
        return not self.ahead.key_at(at) and figure.kind is TokenKind.FIGURE and values.has_dice(figure.text)

    def _is_a_value(self, at: int) -> bool:
        text = self.ahead[at].text
        return (
            values.is_a_chance(text) or values.has_dice(text) or self.ahead.number_comes_first(at) is not None
        )

    def _is_inside_a_name(self, at: int) -> bool:
        """`Arc/arbalète`, `Lame de St. Éloi`, `calibre .45`."""
        ahead = self.ahead
        if ahead[at + 1].kind not in (TokenKind.WORD, TokenKind.FIGURE) or ahead.key_at(at + 1):
            return False
        return ahead.touches(at + 1) or (ahead[at].text == "." and len(ahead.word(at - 1)) in (1, 2))


def _restates(key: Key, figure: str) -> bool:
    """The dice behind a number, or the average of dice, add nothing."""
    return figure.isdigit() if key.takes is Takes.FORMULA else values.has_dice(figure)


def _with_operator(entry: Entry, operator: str, label: str) -> Entry:
    if operator not in ("+=", "-="):
        return entry
    number = entry.value if type(entry.value) is int else None
    if isinstance(entry.value, str) and not entry.drawn:
        number = as_number(entry.value)
    if number is None or entry.maximum is not None:
        raise Refusal("not-a-change", key=label)
    return Entry(entry.key, number if operator == "+=" else -number, relative=True)


def whole_value(key: Key, text: str, vocabulary: Vocabulary, reading: Reading) -> list[Entry]:
    """Read a text that is all one key's value, as quotes or a spreadsheet's cell give it."""
    scanner = Scanner(text, vocabulary, Purpose.NEW_SHEET)
    ahead = scanner.ahead
    if key.takes is Takes.TEXT or (key.takes is Takes.NOTES and as_number(text) is None):
        return [values.from_words(key, " ".join(text.split()))]
    if ahead[0].kind is TokenKind.FIGURE:
        entries = scanner.figure(key)
    elif key.takes is Takes.CHOICE and ahead[0].kind is TokenKind.WORD and not choose(text, key.choices):
        entries = scanner.value(key, Connector(0))
    else:
        return [values.from_words(key, " ".join(text.split()))]
    if any(token.kind not in (TokenKind.DOT, TokenKind.SYMBOL) for token in ahead.tokens[scanner.at :]):
        raise values.bad_value(key, text)
    reading.set_aside += scanner.all_set_aside()
    reading.hints += scanner.reading.hints
    return entries
