"""A line cut into pieces: headings, keys with their values, and the names and figures that are left."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from rules.sheets.keys import Key, Takes, Vocabulary, word_key
from rules.sheets.paste import words
from rules.sheets.paste.markup import QUOTED, unquoted
from rules.sheets.paste.patterns import START, Kind, patterns_for
from rules.sheets.statline.names import CONJUNCTIONS, LINKS, could_be_a_name

_DICE = re.compile(r"d ?[\d%]", re.IGNORECASE)
_CHANCE = re.compile(r"\d ?(?:%|d[ée]s?|dice|die|d)(?: ?\(.*)?$", re.IGNORECASE)
_LONGEST_NAME = 8  # pieces


class Piece(NamedTuple):
    kind: Kind | None  # None past the end of the line
    text: str = ""
    start: int = 0
    gap: str = "\n"  # what parts it from the piece before
    label: str = ""
    sign: str = ""  # all that is between its label and its value
    value: str = ""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def word(self) -> str:
        """Its text, as keys are compared."""
        return word_key(self.text)

    @property
    def abuts(self) -> bool:
        """Whether only a space parts it from the piece before."""
        return self.gap in ("", " ")

    @property
    def follows_on(self) -> bool:
        """Whether it is words that go on from the piece before."""
        return self.kind is Kind.NAME and self.abuts

    @property
    def is_quoted(self) -> bool:
        return re.fullmatch(QUOTED, self.text) is not None

    @property
    def is_flag(self) -> bool:
        return self.kind is Kind.VALUE and not self.value

    @property
    def is_dice(self) -> bool:
        return self.kind is Kind.FIGURE and _DICE.search(self.text) is not None

    @property
    def is_chance(self) -> bool:
        """Whether its figure is marked as a skill's or an attack's: `60 %`, `4 dés`."""
        return _CHANCE.search(self.value) is not None

    @property
    def is_number(self) -> bool:
        """Whether it is a figure that could be anything's, even part of a name."""
        return (
            self.kind is Kind.FIGURE
            and any(map(str.isdigit, self.text))
            and not (self.is_dice or self.is_chance)
        )

    def key_in(self, keys: Vocabulary) -> Key | None:
        """Return the key that it gives, past the remark of `PV (max)` or `Dextérité (DEX)`."""
        if self.is_flag:
            flag = keys.spellings.get(word_key(self.label))  # `rangé`, even without its accent
            return flag if flag and flag.takes is Takes.FLAG else None
        name, _, remark = self.label.replace(".", "").removesuffix(")").partition("(")
        key, remark = keys.find_loosely(name.strip()), word_key(remark)
        if key and remark in words.MAXIMUM:
            return keys.keys.get(f"max {key.name}", key)
        return key if remark in words.ADDS_NOTHING or keys.find_loosely(remark) is key else None

    def gives(self, keys: Vocabulary, *names: str) -> bool:
        """Tell whether it gives one of these keys."""
        key = self.key_in(keys)
        return key is not None and key.name in names


class Line:
    def __init__(self, source: str, vocabularies: tuple[Vocabulary, ...]) -> None:
        """Cut a line that has no markup, knowing the keys of all these vocabularies."""
        self.source, self.vocabularies = source, vocabularies
        self.pieces = _without_conjunctions(_cut(source, vocabularies))

    def __getitem__(self, at: int) -> Piece:
        return self.pieces[at] if 0 <= at < len(self.pieces) else Piece(None)

    def __len__(self) -> int:
        return len(self.pieces)

    def text(self, start: int, end: int) -> str:
        """Return these pieces as they were typed, with their brackets, or what is in the quotes of one."""
        text = self.source[self[start].start : self[end - 1].end]
        is_open = not self[end - 1].is_quoted and text.count("(") > text.count(")")
        return unquoted(text + ")" * is_open)

    def with_brackets(self, start: int, end: int) -> str:
        """Return these pieces as they were typed, with the brackets around them too."""
        is_bracketed = self[start].gap.endswith("(") and self.source[self[end - 1].end :].startswith(")")
        return f"({self.text(start, end)})" if is_bracketed else self.text(start, end)

    def name_end(self, start: int, *, with_flags: bool = False) -> int:
        """Return the place past a name: `Colt 45`, `Épée (rouillée)` or, with flags, `Frappe imparable`."""
        for at in range(start + 1, start + _LONGEST_NAME):
            piece, after = self[at], self[at + 1]
            is_a_word = piece.kind is Kind.NAME and not (piece.is_quoted or {":", "="} & set(after.gap))
            is_a_remark = piece.gap.strip() == "(" and (is_a_word or (piece.is_number and not after.is_dice))
            is_no_flag = piece.is_flag and (with_flags or not piece.key_in(self.vocabularies[0]))
            goes_on = piece.abuts and (is_a_word or piece.is_number or is_no_flag)
            if self[start].is_quoted or not (is_a_remark or goes_on):
                break
        return at

    def is_a_name(self, start: int, end: int) -> bool:
        """Tell whether these pieces could be a name, rather than part of a sentence."""
        spoken = [word for word in word_key(self.text(start, end)).split() if not word[0].isdigit()]
        is_a_phrase = not could_be_a_name(spoken) or (len(spoken) > 1 and spoken[0] in words.PREPOSITIONS)
        return self[start].is_quoted or not (is_a_phrase or "://" in self[start].text)


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    """Drop a letter's case and accent. It stays one character, so that places in the line are kept."""
    return "'" if character in "’‘ʼ" else unicodedata.normalize("NFD", character.lower())[0]


def _cut(line: str, vocabularies: tuple[Vocabulary, ...]) -> list[Piece]:
    patterns, plain, end = patterns_for(vocabularies), "".join(map(_plain, line)), 0
    pieces = [Piece(None), Piece(None)]
    while begun := START.search(plain, end):
        start, gap, last = begun.start(), line[end : begun.start()], pieces[-1]
        in_a_name = last.kind is Kind.NAME and gap in ("", " ") and not last.is_quoted
        is_linked = in_a_name and word_key(last.text.rpartition(" ")[2]) in LINKS
        is_unlabelled = last.kind in (None, Kind.COUNTED) or "," in gap or (last.value and gap != " ")
        kinds = patterns.linked if is_linked else patterns.unlabelled if is_unlabelled else patterns.kinds
        kind, found = next((kind, found) for kind, each in kinds if (found := each.match(plain, start)))
        parts, end = {part: line[slice(*found.span(part))] for part in found.groupdict()}, found.end()
        piece = Piece(kind, line[start:end], start, gap, **parts)
        in_a_value = not is_linked and (":" in last.gap or pieces[-2].kind is Kind.KEY)
        is_another = piece.is_quoted or (in_a_value and patterns.label.match(plain, start))
        if in_a_name and kind is Kind.NAME and not is_another:
            pieces[-1] = last._replace(text=line[last.start : end])
        else:
            pieces.append(piece)
    return pieces[2:]


def _without_conjunctions(pieces: list[Piece]) -> list[Piece]:
    """Take the `et` of `PV 12 et init 9` for a comma, and so the `ou` of `Croc 1d6 ou épée 1d8`."""
    kept = pieces[:1]
    for piece in pieces[1:]:
        first, _, rest = piece.text.partition(" ")
        joins = CONJUNCTIONS | words.ALTERNATIVES if kept[-1].is_dice and rest else CONJUNCTIONS
        if piece.kind is not Kind.NAME or word_key(first) not in joins or kept[-1].kind is Kind.KEY:
            kept.append(piece)
        elif rest:
            kept.append(piece._replace(text=rest, start=piece.end - len(rest), gap=", "))
    return kept
