"""What stands at a place among the tokens. Nothing here looks more than a few tokens ahead."""

from typing import NamedTuple

from rules.sheets.keys import Key, Takes, Vocabulary, word_key
from rules.sheets.reading import words
from rules.sheets.reading.tokens import NUMERIC, Kind, Token, cleaned, tokens_of

LONGEST_LABEL = 8  # tokens
_LONGEST_KEY = 4  # words
_BOUNDARIES = (Kind.COMMA, Kind.DOT, Kind.DASH, Kind.SYMBOL, Kind.CLOSE, Kind.LINE, Kind.END)
_LEADERS = (Kind.DASH, Kind.DOT, Kind.SYMBOL)


class KeyAt(NamedTuple):
    key: Key
    end: int
    by_synonym: bool


class Join(NamedTuple):
    """What stands between a label and its value."""

    value_at: int
    operator: str = ""
    dash: bool = False


class Lookahead:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.source = cleaned(text)
        self.vocabulary = vocabulary
        self.tokens = tokens_of(self.source, vocabulary)
        self._end = Token(Kind.END, "", len(self.source), len(self.source))
        self._keys: dict[int, KeyAt | None] = {}

    def __getitem__(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else self._end

    def text(self, start: int, end: int) -> str:
        """As it was typed."""
        return self.source[self[start].start : self[end - 1].end] if end > start else ""

    def word(self, at: int) -> str:
        return word_key(self[at].text) if self[at].kind is Kind.WORD else ""

    def words(self, start: int, end: int) -> str:
        """The form in which keys are compared, or nothing if these are not all words."""
        found = [self.word(at) for at in range(start, end)]
        return " ".join(found).replace(".", "") if all(found) else ""

    def touches(self, at: int) -> bool:
        return at > 0 and self[at - 1].end == self[at].start

    def ends_an_entry(self, at: int) -> bool:
        return self[at].kind in _BOUNDARIES or self.word(at) in words.CONJUNCTIONS

    def key_at(self, at: int) -> KeyAt | None:
        if at not in self._keys:
            self._keys[at] = self._longest_key(at) if self[at].kind is Kind.WORD else None
        return self._keys[at]

    def _longest_key(self, at: int) -> KeyAt | None:
        for end in range(at + _LONGEST_KEY, at, -1):
            spelt = self.words(at, end)
            if spelt and (key := self.vocabulary.find_loosely(spelt)):
                return KeyAt(key, end, by_synonym=self.vocabulary.find(spelt) is None)
        return None

    def bracket_end(self, at: int) -> int | None:
        """Just past a short group in brackets, if one opens here."""
        for index in range(at + 1, at + LONGEST_LABEL) if self[at].kind is Kind.OPEN else ():
            if self[index].kind is Kind.CLOSE:
                return index + 1
            if self[index].kind in (Kind.OPEN, Kind.LINE):
                break
        return None

    def remark_end(self, at: int) -> int | None:
        """Likewise for one that has only words, such as `(max)` or `(rouillée)`."""
        end = self.bracket_end(at)
        has_figure = end and any(self[index].kind is Kind.FIGURE for index in range(at, end))
        return None if has_figure else end

    def join(self, at: int, *, across_lines: bool = False) -> Join:
        """From the end of a label to its value: `=`, ` - `, `. : `, a row of dots."""
        start, operator = at, ""
        if self[at].kind is Kind.DOT and self[at + 1].kind is Kind.OPERATOR:
            at += 1  # `Init. : 13`
        if self[at].kind is Kind.OPERATOR:
            operator, at = self[at].text, at + 1
        skipped = (*_LEADERS, Kind.LINE) if across_lines or operator else _LEADERS
        index = at
        while self[index].kind in skipped and index < at + 3:
            index += 1
        if index > at and self[index].kind is Kind.FIGURE and not self.number_comes_first(index):
            return Join(index, operator, dash=index == at + 1 and self[at].text in ("-", "–", "—"))
        return Join(at if operator else start, operator)

    def has_figure(self, label_end: int) -> bool:
        return self[self.join(self.remark_end(label_end) or label_end).value_at].kind is Kind.FIGURE

    def number_comes_first(self, at: int) -> KeyAt | None:
        """The key of `12 PV`: one that follows the figure here, and has no value of its own."""
        found = self.key_at(at + 1 + (self.word(at + 1) in ("de", "en", "of")))
        if self[at].kind is not Kind.FIGURE or found is None or found.key.takes not in NUMERIC:
            return None
        following = self[found.end]
        if (
            following.kind is Kind.OPERATOR
            or self[self.remark_end(found.end) or found.end].kind is Kind.OPERATOR
        ):
            return None
        if following.kind is Kind.FIGURE:
            # `12 PV 3 PA` goes on in the same way; `3 PV 12` does not.
            next_key = self.key_at(found.end + 1)
            return found if next_key and next_key.key.takes in NUMERIC else None
        return found

    def plain_entry_at(self, at: int) -> bool:
        """Whether a key stands here with its value, or a flag by itself."""
        found = self.key_at(at)
        if found is None:
            return False
        if self[found.end].kind is Kind.OPERATOR or self.has_figure(found.end):
            return True
        return found.key.takes is Takes.FLAG and not found.by_synonym and self.ends_an_entry(found.end)

    def labelled_entry_at(self, at: int) -> bool:
        """Whether a label and its `:` or `=` begin here, where a text has lost its line breaks."""
        if self[at].kind is not Kind.WORD:
            return False
        end = at + 1
        while self[at].text[0].isupper() and self[end].text[:1].islower() and end < at + _LONGEST_KEY:
            end += 1
        return self[end].kind is Kind.OPERATOR

    def label_end(self, start: int) -> int:
        """Past the words of a label, such as `Lire/écrire`, `Armes (feu)` or `Arts & métiers`."""
        at = start + 1
        while at < start + LONGEST_LABEL and not self[at].after_markdown:
            if self[at].kind is Kind.WORD and not self._interrupts(start, at):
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
        if self.words(at, at + 1) in words.HEADINGS and self[at + 1].kind is Kind.OPERATOR:
            return self[at].text[0].isupper() and not self.has_figure(at + 1)
        if found is None or not self.plain_entry_at(at):
            return False
        if found.by_synonym:
            return self[at].text[0].isupper()
        after_a_stray_word = (
            at == start + 1 and self[found.end].kind is Kind.OPERATOR and not self.key_at(start)
        )
        is_abbreviation = len(self[at].text) <= 4 and found.end == at + 1 and found.key.takes in NUMERIC
        return self[at].text[0].isupper() or is_abbreviation or after_a_stray_word

    def is_a_name(self, start: int, end: int) -> bool:
        """Whether these words could name a skill or a weapon, rather than be part of a sentence."""
        spoken = [self.word(at) for at in range(start, end) if self[at].kind is Kind.WORD]
        if not spoken or end - start >= LONGEST_LABEL:
            return False
        if len(spoken) == 1 and spoken[0] not in words.LINKS:
            return "://" not in self[start].text
        return spoken[-1] not in words.LINKS and words.OF_A_SENTENCE.isdisjoint(spoken)
