"""The stat line's grammar: `hp=12 dex=60 ranged`, or `PV 12, Dextérité : 60, armure lourde`."""

import re
from dataclasses import dataclass

from rules import limits
from rules.dice.formula import parse_formula
from rules.refusal import Refusal, Term, key_term
from rules.sheets.keys import NOTHING, YES_NO, Entry, Key, Takes, Vocabulary, choose, word_key
from rules.text import clean_name, tidy

_TOKEN = re.compile(
    r'"(?P<quoted>(?:[^"]|"")*)"|[«“](?P<curly>[^»”]*)[»”]|(?P<operator>[+-]=|[=:])|(?P<comma>[,;\n])'
    r"|(?P<word>(?:>=|(?![+-]=)[^\s=:,;])+)"
)
_NUMBER = re.compile(r"[+-]?\d{1,9}", re.ASCII)
_FORMULA_PIECE = re.compile(r"[\dd%+\-–>=≥/]+", re.ASCII | re.IGNORECASE)
_JOINTS = "+-–>=≥/"
_LONGEST_KEY = 4


@dataclass(frozen=True, slots=True)
class _Token:
    kind: str
    text: str

    @property
    def is_number(self) -> bool:
        return self.kind == "word" and as_number(self.text) is not None


_END = _Token("comma", "")


def as_number(text: str) -> int | None:
    plain = text.replace("−", "-").removesuffix("%").strip()
    return int(plain) if _NUMBER.fullmatch(plain) else None


def parse_line(line: str, vocabulary: Vocabulary) -> list[Entry]:
    """Read a stat line. Ranges are checked when its entries are applied."""
    if len(line) > limits.LINE:
        raise Refusal("line-long", limit=limits.LINE)
    return _Reader(line, vocabulary).entries()


def named_line(line: str, key: str, vocabulary: Vocabulary) -> str:
    """In a form's box for a weapon, `sabre, attack 60` needs no `weapon` key."""
    return (
        line if not line.strip() or _Reader(line[: limits.LINE], vocabulary).key_at(0)[0] else f"{key}={line}"
    )


def parse_value(key: Key, text: str) -> Entry:
    """Read one key's value, as a line or a spreadsheet's cell gives it."""
    text, number = tidy(text), as_number(text)
    if key.if_number and number is not None:
        return Entry(key.if_number, number)
    if key.takes is Takes.CHOICE and (choice := choose(text, key.choices)):
        return Entry(key.name, choice)
    if key.takes is not Takes.TEXT and choose(text, NOTHING):
        return Entry(key.name, None)
    match key.takes:
        case Takes.NUMBER | Takes.GAUGE | Takes.SKILL | Takes.NOTES if number is not None:
            return Entry(key.name, number)
        case Takes.GAUGE:
            current, _, maximum = text.partition("/")
            if as_number(current) is not None and as_number(maximum) is not None:
                return Entry(key.name, as_number(current), as_number(maximum))
        case Takes.FLAG if answer := choose(text, YES_NO):
            return Entry(key.name, answer == "yes")
        case Takes.FORMULA:
            return Entry(key.name, str(parse_formula(text)))
        case Takes.TEXT if text:
            return Entry(key.name, clean_name(text))
        case Takes.SKILL if any(letter.isalpha() for letter in text) and not text[0].isdigit():
            return Entry(key.name, clean_name(text))
        case Takes.NOTES if text:
            return Entry(key.name, text)
    raise bad_value(key, text)


def bad_value(key: Key, text: str) -> Refusal:
    choices = tuple(Term(f"value-{choice}") for choice in key.choices)
    return Refusal("value", key=key_term(key.name), text=text, takes=key.takes.name.lower(), choices=choices)


def parse_skill(label: str, text: str, vocabulary: Vocabulary, *, literal: bool = False) -> Entry:
    """Read an unknown key as a skill, unless it looks like a slip for a known one."""
    if not literal:
        check_spelling(label, vocabulary)
    if as_number(text) is None and not choose(text, NOTHING):
        raise Refusal("entry", text=f"{label} {text}".strip())
    return Entry(clean_name(label), as_number(text), skill=True)


def check_spelling(label: str, vocabulary: Vocabulary) -> None:
    # The first letter must agree, or Séduction would pass for a slip of Réduction.
    typed = word_key(label)
    near = (
        key
        for spelling, key in vocabulary.spellings.items()
        if min(len(spelling), len(typed)) >= 3
        and max(len(spelling), len(typed)) >= 4
        and spelling[0] == typed[0]
        and _one_slip_apart(typed, spelling)
    )
    if not vocabulary.find(label) and (meant := next(near, None)):
        raise Refusal("near-miss", text=label, key=key_term(meant.name))


def _one_slip_apart(one: str, other: str) -> bool:
    """Whether one letter was added, dropped, changed or swapped with its neighbour."""
    shared = next((i for i, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), None)
    if shared is None:
        return abs(len(one) - len(other)) == 1
    a, b = one[shared:], other[shared:]
    return a[1:] == b[1:] or a[1:] == b or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def _tokens(line: str) -> list[_Token]:
    tokens = []
    for found in _TOKEN.finditer("\n".join(map(tidy, line.replace("−", "-").splitlines()))):
        kind = found.lastgroup or "word"
        if kind in ("quoted", "curly"):
            tokens.append(_Token("quoted", found[kind].replace('""', '"')))
        else:
            tokens.append(_Token(kind, found[kind]))
    return tokens


class _Reader:
    def __init__(self, line: str, vocabulary: Vocabulary) -> None:
        self.tokens = _tokens(line)
        self.vocabulary = vocabulary
        self.at = 0

    def entries(self) -> list[Entry]:
        entries = []
        while self.at < len(self.tokens):
            if self.peek().kind == "comma":
                self.at += 1
                continue
            key, length = self.key_at(self.at)
            if key is None or self.begins_a_skill(key, self.at + length):
                entries.append(self.skill())
            else:
                self.at += length
                entries.append(self.keyed(key))
        return entries

    def peek(self, index: int | None = None) -> _Token:
        index = self.at if index is None else index
        return self.tokens[index] if index < len(self.tokens) else _END

    def take(self) -> str:
        self.at += 1
        return self.peek(self.at - 1).text

    def words(self, start: int, length: int) -> str | None:
        run = [self.peek(index) for index in range(start, start + length)]
        return " ".join(token.text for token in run) if all(t.kind == "word" for t in run) else None

    def key_at(self, index: int) -> tuple[Key | None, int]:
        for length in range(_LONGEST_KEY, 0, -1):
            words = self.words(index, length)
            if words and words[-1].isalpha() and (key := self.vocabulary.find(words)):
                return key, length
        return None, 0

    def begins_a_skill(self, key: Key, index: int) -> bool:
        """Whether a key's word only starts a longer name: `Arme à feu 66`, `Médecine légale 40`."""
        first = self.peek(index)
        if first.kind != "word" or not first.text[0].isalpha() or choose(first.text, NOTHING):
            return False
        if key.takes not in (Takes.NUMBER, Takes.SKILL) and key.name != "weapon":
            return False
        if key.name == "weapon" and self.key_at(index)[0]:
            index += self.key_at(index)[1]  # `Arme à distance 50`
        while self.peek(index).kind == "word" and not self.peek(index).is_number:
            if self.key_at(index)[0]:
                return False
            index += 1
        return self.peek(index + (self.peek(index).kind == "operator")).is_number

    def skill(self) -> Entry:
        literal = self.peek().kind == "quoted"
        if self.peek().kind == "operator" or self.peek().is_number:
            raise Refusal("entry", text=self.peek().text)
        words = [self.take()]
        while not literal and self.peek().kind == "word" and not self.peek().is_number:
            # In `rangd hp=12`, the stray word must not swallow the next entry.
            key, length = self.key_at(self.at)
            stray = len(words) == 1 and not self.vocabulary.find(words[0])
            if key and stray and self.peek(self.at + length).kind == "operator":
                return parse_skill(words[0], "", self.vocabulary)
            words.append(self.take())
        operator = self.take() if self.peek().kind == "operator" else "="
        text = self.take() if self.peek().kind == "word" else ""
        if not literal and len(words) > 1 and not text:
            check_spelling(words[0], self.vocabulary)  # `armur lourde`
        return _with_operator(parse_skill(" ".join(words), text, self.vocabulary, literal=literal), operator)

    def keyed(self, key: Key) -> Entry:
        operator = self.take() if self.peek().kind == "operator" else ""
        if self.peek().kind == "quoted":
            text = self.take()
        elif key.takes is Takes.FLAG and not operator:
            answered = self.peek().is_number or choose(self.peek().text, YES_NO)
            text = self.take() if answered and not self.key_at(self.at)[0] else "yes"
        elif self.peek().kind != "word":
            raise bad_value(key, "")
        elif key.takes in (Takes.FORMULA, Takes.GAUGE, Takes.NUMBER):
            text = self.expression()
        elif key.takes is Takes.CHOICE:
            text = self.choice(key)
        elif key.takes is Takes.FLAG or (key.takes is not Takes.TEXT and self.peek().is_number):
            text = self.take()
        else:
            text = self.phrase()
        return _with_operator(parse_value(key, text), operator)

    def expression(self) -> str:
        """A value that may hold spaces around its signs: `1D6 + -1`, `7 / 12`."""
        text = self.take()
        while self.peek().kind == "word" and _FORMULA_PIECE.fullmatch(self.peek().text):
            if text[-1] not in _JOINTS and self.peek().text[0] not in _JOINTS + "%":
                break
            text += self.take()
        return text

    def choice(self, key: Key) -> str:
        for length in range(_LONGEST_KEY, 1, -1):
            words = self.words(self.at, length)
            if words and choose(words, key.choices):
                self.at += length
                return words
        return self.take()

    def phrase(self) -> str:
        """Words up to the next entry."""
        words = [self.take()]
        while self.peek().kind == "word" and self.peek(self.at + 1).kind != "operator":
            key, length = self.key_at(self.at)
            goes_on = word_key(" ".join(words)) in ("arme", "weapon")  # `attaque=Arme à distance`
            valued = self.peek(self.at + length).kind != "comma"
            if key and not goes_on and (key.takes is Takes.FLAG or valued):
                break
            words.append(self.take())
        return " ".join(words)


def _with_operator(entry: Entry, operator: str) -> Entry:
    if operator not in ("+=", "-="):
        return entry
    if type(entry.value) is not int or entry.maximum is not None:
        raise Refusal("not-a-change", key=entry.key if entry.skill else key_term(entry.key))
    value = entry.value if operator == "+=" else -entry.value
    return Entry(entry.key, value, relative=True, skill=entry.skill)
