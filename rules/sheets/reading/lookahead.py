"""What stands at a place among the tokens. Nothing here looks more than a few tokens ahead."""

import re
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from rules import limits
from rules.sheets.keys import DISTANCES, NOTHING, Key, Takes, Vocabulary, choose, word_key
from rules.sheets.reading import words
from rules.sheets.reading.tokens import NUMERIC, Token, TokenKind, cleaned, tokens_of

LONGEST_LABEL = 8  # tokens
_LONGEST_KEY = 4  # words
_BOUNDARIES = (
    TokenKind.COMMA,
    TokenKind.DOT,
    TokenKind.DASH,
    TokenKind.SYMBOL,
    TokenKind.CLOSE,
    TokenKind.LINE,
    TokenKind.END,
)
_LENGTH = re.compile(r"[-+–]? ?(?:\d{1,9} ?/ ?)?(\d{1,9})")
_LEADERS = (TokenKind.DASH, TokenKind.DOT, TokenKind.SYMBOL)


class KeyAt(NamedTuple):
    key: Key
    end: int
    by_synonym: bool


class Connector(NamedTuple):
    """What stands between a label and its value."""

    value_at: int
    operator: str = ""
    dash: bool = False


class Lookahead:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.source = cleaned(text)
        self.vocabulary = vocabulary
        self.tokens = tokens_of(self.source, vocabulary)
        self._end = Token(TokenKind.END, "", len(self.source), len(self.source))
        self._words = [word_key(token.text) if token.kind is TokenKind.WORD else "" for token in self.tokens]
        self._keys: dict[int, KeyAt | None] = {}
        self._numbers_first: dict[int, KeyAt | None] = {}
        for at in reversed(range(len(self.tokens))):  # each depends on the next
            if self[at].kind is TokenKind.FIGURE:
                self._numbers_first[at] = self._key_after(at)

    def __getitem__(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else self._end

    def text(self, start: int, end: int) -> str:
        """Return these tokens as they were typed."""
        return self.source[self[start].start : self[end - 1].end] if end > start else ""

    def word(self, at: int) -> str:
        return self._words[at] if 0 <= at < len(self._words) else ""

    def words(self, start: int, end: int) -> str:
        """Return these tokens as keys are compared, or nothing if they are not all words."""
        found = self._words[start:end]
        return " ".join(found).replace(".", "") if len(found) == end - start and all(found) else ""

    def touches(self, at: int) -> bool:
        """Tell whether no space comes before this token."""
        return at > 0 and self[at - 1].end == self[at].start

    def ends_an_entry(self, at: int) -> bool:
        return self[at].kind in _BOUNDARIES or self.word(at) in words.CONJUNCTIONS

    def key_at(self, at: int) -> KeyAt | None:
        if at not in self._keys:
            self._keys[at] = self._longest_key(at) if self[at].kind is TokenKind.WORD else None
        return self._keys[at]

    @cached_property
    def key_counts(self) -> Counter[str]:
        return Counter(found.key.name for at in range(len(self.tokens)) if (found := self.key_at(at)))

    @cached_property
    def labels_of_figures(self) -> set[str]:
        return {self.word(at) for at in range(len(self.tokens)) if self.has_figure(at + 1)}

    def _longest_key(self, at: int) -> KeyAt | None:
        for end in range(at + _LONGEST_KEY, at, -1):
            spelt = self.words(at, end)
            if spelt and (key := self.vocabulary.find_loosely(spelt)):
                if self[at].text.lower() == "range" and self._is_a_length(end):
                    return KeyAt(self.vocabulary.keys.get("range", key), end, by_synonym=False)  # not `rangé`
                if key.name in DISTANCES and not self._is_a_length(end):
                    return None  # `Rayon de givre`, `Portée 40 %`, `portée 2 km`
                return KeyAt(key, end, by_synonym=self.vocabulary.find(spelt) is None)
        return None

    def _is_a_length(self, label_end: int) -> bool:
        at = label_end + (self[label_end].kind is TokenKind.OPERATOR)
        length, after = _LENGTH.fullmatch(self[at].text), self[at + 1]
        if length is None:
            return bool(choose(self[at].text, NOTHING))
        if int(length[1]) > limits.NUMBER or (self[at].text[0] in "-–" and at > label_end):
            return False
        if after.kind is TokenKind.FIGURE:
            return self.number_comes_first(at + 1) is not None
        is_a_unit = after.kind is TokenKind.WORD and (self.touches(at + 1) or after.text.islower())
        is_ours = self.word(at + 1) in words.UNITS or self.key_at(at + 1) or self.ends_an_entry(at + 1)
        return bool(not is_a_unit or is_ours or self[at + 2].kind is TokenKind.OPERATOR)

    def bracket_end(self, at: int) -> int | None:
        """Return the place just past a short group in brackets, if one opens here."""
        for index in range(at + 1, at + LONGEST_LABEL) if self[at].kind is TokenKind.OPEN else ():
            if self[index].kind is TokenKind.CLOSE:
                return index + 1
            if self[index].kind in (TokenKind.OPEN, TokenKind.LINE):
                break
        return None

    def remark_end(self, at: int) -> int | None:
        """Return the place just past brackets that open here and hold only words: `(max)`."""
        end = self.bracket_end(at)
        has_figure = end and any(self[index].kind is TokenKind.FIGURE for index in range(at, end))
        return None if has_figure else end

    def join(self, at: int, *, across_lines: bool = False) -> Connector:
        """Find what joins a label that ends here to its value: `=`, ` - `, `. : `, a row of dots."""
        start, operator = at, ""
        if self[at].kind is TokenKind.DOT and self[at + 1].kind is TokenKind.OPERATOR:
            at += 1  # `Init. : 13`
        if self[at].kind is TokenKind.OPERATOR:
            operator, at = self[at].text, at + 1
        skipped = (*_LEADERS, TokenKind.LINE) if across_lines or operator else _LEADERS
        index = at
        while self[index].kind in skipped and index < at + 3:
            index += 1
        if index > at and self[index].kind is TokenKind.FIGURE and not self.number_comes_first(index):
            return Connector(index, operator, dash=index == at + 1 and self[at].text in ("-", "–", "—"))
        return Connector(at if operator else start, operator)

    def has_figure(self, label_end: int) -> bool:
        return self[self.join(self.remark_end(label_end) or label_end).value_at].kind is TokenKind.FIGURE

    def number_comes_first(self, at: int) -> KeyAt | None:
        """Return the key of `12 PV`: one that follows this figure, with no value of its own."""
        return self._numbers_first.get(at)

    def _key_after(self, at: int) -> KeyAt | None:
        found = self.key_at(at + 1 + (self.word(at + 1) in ("de", "en", "of")))
        if found is None or found.key.takes not in NUMERIC or found.key.name in DISTANCES:
            return None
        if self.word(found.end) in words.LINKS and not self.key_at(found.end):
            return None  # `2 PV par round`
        following = self[found.end]
        if (
            self[self.remark_end(found.end) or found.end].kind is TokenKind.OPERATOR
            or following.kind is TokenKind.QUOTED
        ):
            return None
        next_at = found.end + (following.kind in _LEADERS)
        if self[next_at].kind is TokenKind.FIGURE:
            if found.key.name == "cost" and not self[next_at].text.isdigit():
                return found  # `2 PA 70%`
            return found if self.number_comes_first(next_at) else None  # `12 PV - 3 PA` goes on so to its end
        if following.kind is not TokenKind.WORD or self.ends_an_entry(found.end) or self.key_at(found.end):
            return found
        # Not in `Tir 2 Survie en forêt 3`, `Tir 40 dex none` or `Tir 40 attaque Tir`.
        return found if following.text[0].isupper() and found.key.takes is not Takes.SKILL else None

    def plain_entry_at(self, at: int) -> bool:
        """Whether a key stands here with its value, or a flag by itself."""
        found = self.key_at(at)
        if found is None:
            return False
        if self[found.end].kind is TokenKind.OPERATOR or self.has_figure(found.end):
            return True
        return found.key.takes is Takes.FLAG and not found.by_synonym and self.ends_an_entry(found.end)

    def labelled_entry_at(self, at: int) -> bool:
        """Whether a label and its `:` or `=` begin here, where a text has lost its line breaks."""
        if self[at].kind is not TokenKind.WORD:
            return False
        end = at + 1
        while self[at].text[0].isupper() and self[end].text[:1].islower() and end < at + _LONGEST_KEY:
            end += 1
        return self[end].kind is TokenKind.OPERATOR

    def label_end(self, start: int) -> int:
        """Return the place past a label, such as `Lire/écrire`, `Armes (feu)` or `Arts & métiers`."""
        at = start + 1
        while at < start + LONGEST_LABEL and not self[at].after_markdown:
            if self[at].kind is TokenKind.WORD and not self._interrupts(start, at):
                at += 1
            elif self[at].text == "/" and self.touches(at) and self.word(at + 1) and not self.key_at(at + 1):
                at += 2
            elif (end := self.remark_end(at)) and not self.key_at(at + 1):
                at = end
            else:
                break
        return at

    def _interrupts(self, start: int, at: int) -> bool:
        """`Aude PV 12` is a name and an entry; `Jet de Perception 60` and `Contre attaque 40` are skills."""
        if self.word(at) in words.CONJUNCTIONS:
            return self.plain_entry_at(at + 1)
        if self.word(at - 1) in words.LINKS:
            return False
        found = self.key_at(at)
        then = self.key_at(at + 2) if self[at + 1].kind is TokenKind.FIGURE else None
        if found and then and (found.key.name, then.key.name) == ("attack", "damage"):
            return True  # `Sabre attaque 60 dégâts 1d8`
        if self.words(at, at + 1) in words.HEADINGS and self[at + 1].kind is TokenKind.OPERATOR:
            return self[at].text[0].isupper() and not self.has_figure(at + 1)
        if found is None or not self.plain_entry_at(at):
            return False
        if found.key.may_name_a_skill and self.has_figure(found.end):
            return self[found.end].text[:1] == "+"  # `Coup Critique 40` is a skill
        if found.by_synonym:
            return self[at].text[0].isupper()
        after_a_stray_word = at == start + 1 and self[found.end].text == "=" and not self.key_at(start)
        is_abbreviation = len(self[at].text) <= 4 and found.end == at + 1 and found.key.takes in NUMERIC
        return self[at].text[0].isupper() or is_abbreviation or after_a_stray_word

    def is_a_name(self, start: int, end: int) -> bool:
        """Whether these words could name a skill or a weapon, rather than be part of a sentence."""
        spoken = [self.word(at) for at in range(start, end) if self[at].kind is TokenKind.WORD]
        if not spoken or end - start >= LONGEST_LABEL:
            return False
        if len(spoken) == 1 and spoken[0] not in words.LINKS:
            return "://" not in self[start].text
        return spoken[-1] not in words.LINKS and words.OF_A_SENTENCE.isdisjoint(spoken)
