"""What each kind of piece looks like, in a line that has no capitals and no accents."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache

from rules.sheets.keys import DISTANCES, NOTHING, YES_NO, Takes, Vocabulary, spellings
from rules.sheets.paste import words
from rules.sheets.paste.markup import LINK, QUOTED
from rules.sheets.statline.names import CONJUNCTIONS, LINKS
from rules.sheets.statline.values import FREE_TEXT


class Kind(Enum):
    HEADING = auto()  # `Inventaire :`
    VALUE = auto()  # `PV : 12`, `armure lourde`, `ranged`
    COUNTED = auto()  # `12 PV`
    KEY = auto()  # `weapon`, `Seconde arme :`, whose value is the name that follows
    FIGURE = auto()  # `45 %`, `7 sur 12`, `1d6 + 2`, `none`
    NAME = auto()  # any other words, prose included


def _any(spelt: Iterable[str]) -> str:
    """Return the pattern of any of these words, whole. A short one may have stops, as `P.A.` does."""
    each = (
        r"\.?".join(word) if len(word) <= 3 else re.escape(word).replace(r"\ ", r"\.?[ _-]")
        for word in sorted(set(spelt), key=lambda word: (-len(word), word))
    )
    return rf"(?:{'|'.join(each) or '(?!)'})(?![^\W\d_]|['-][^\W\d])"


def _any_choice(choices: Iterable[tuple[str, str]]) -> str:
    return _any(spelt for choice in choices for spelt in spellings(*choice))


_LETTER = r"(?:[^\W_]|[@&°$€]|×(?=\d)|(?<= )\?(?=,))"
START = re.compile(rf"{QUOTED}|{LINK}|(?:\+ ?|[-–])d?\d|{_LETTER}")
_WORD = rf"{_LETTER}(?:{_LETTER}|['_/-](?=[^\W_])|\.(?=[^\W_]\b)|(?<=\bst)\.)*"
_LINK = _any(LINKS)
_DICE = r"(?:\d+ d \d+|\d*d(?:\d+|%))(?: ?(?:>=|≥) ?\d+)?"
_POOL = r" ?(?:des?|dice|die|d)\b(?! ?[:=']| pool| de resolution| \d+(?![\dd]))"
_SIGN = r"\.? ?(?:[+-]=|[=-]>|[:=→⇒➔➜]) ?"
_JOIN = rf"(?:{_SIGN})?[ .…|•–—-]{{0,30}}?"  # between a label and its figure
_ALONE = rf"(?= ?(?:$|[^\w\s:=(]|{_any(CONJUNCTIONS)}))"
_NO_FIGURE = rf"(?!{_JOIN}[-+]?\d)"
_NO_SKILL = rf"(?!{_JOIN}[-+]?\d+ ?%?(?:{_ALONE}| \w+ ?[:=]))"  # `Histoire : 40 %`
_REMARK = (
    r"(?: ?\((?:(?:max|mod|sur|/)[^\d()]{0,9})?[-+–]? ?\d[\d +/-]{0,12}(?: ?max\w*\.?)?\))?"  # `(max 12)`
)
_UNIT = rf"(?: ?{_any(words.MEASURES)}{_NO_FIGURE}(?! de vie| d'a)|[^\W\d_]\w*|')?"
_EACH_ROUND = rf"(?: {_any(words.HP)})? {_any(words.EACH_ROUND)}"
_HEADING = _any(words.HEADINGS)
_AFTER_NO_WORD = r"(?<![^\W\d] )"
# What goes on from a key's word to name a skill, as in `Arme à feu 66`. An effect may be `À terre`.
_OF_A_SKILL = rf"(?<!effet )(?<!effect )(?<!note )(?:{_any(words.PREPOSITIONS)} |{_any(words.KINDS)})"
_QUALIFIER = _any(words.QUALIFIERS)
_USE = rf" (?:a|au|de) {_any(words.USES)}"
_NUMBERED = r" (?:n°|#)?\d(?= ?[:=→])"
_WITH_CHANGES = r'[^(),:;"]{1,41}\([^()\d]{0,200}\d[^()]{0,200}\)'  # `Poison (PV -2)`
_WEAPONS = rf"(?:{_QUALIFIER} )*(?:arme|weapon)s?(?: {_QUALIFIER}|{_USE}|{_NUMBERED})*"


def _figure(counted_key: str, *, pools: bool) -> str:
    """Products and dangling signs are taken in, so that they are refused rather than cut short."""
    number = rf"(?:{_DICE}|\d+(?:[.,]\d+(?![d\d]))?(?: ?%{f'|{_POOL}' * pools})?)"
    joint = rf"(?:\+| ?[-+–—/*x×] ?(?:[+-] ?)?(?!\d+ {counted_key})| (?:sur|of|out of|a|to) )"
    whole = rf"(?:\+ ?|[-–])?{number}(?:{joint}{number})*(?:(?<=\d) = \d+| ?\+(?![=\d])|[-–](?!\S))?"
    attack = rf"(?:\d+ ?%|[1-9]\d)(?= ?[-–—/] ?{_DICE})"  # of `60 / 1d8`
    return rf"(?>{attack}|{whole}|{_any_choice(NOTHING.items())})"


class Patterns:
    """The patterns for some vocabularies: a sheet's, with those of its abilities and items."""

    def __init__(self, vocabularies: tuple[Vocabulary, ...]) -> None:
        named = [pair for keys in vocabularies for pair in keys.spellings.items()]
        known = named + [pair for keys in vocabularies for pair in keys.synonyms.items()]
        numeric = _any(s for s, key in known if key.takes not in (Takes.TEXT, Takes.FLAG))
        flag = _any(s for s, key in known if key.takes is Takes.FLAG)
        text = _any([*(s for s, key in named if key.takes in FREE_TEXT), *words.NAME])
        changing = _any(s for s, key in named if key.holds == "changes")
        cost = _any(s for s, key in known if key.name == "cost")
        chosen = {key.name: key for _, key in known if key.choices}.values()
        choice = _any_choice(pair for key in chosen for pair in key.choices.items())

        counted_key = rf"{numeric}(?!\.? ?[:=]| [\"«“]){_NO_FIGURE}"
        figure = _figure(counted_key, pools=vocabularies[0].pools)
        no_word = rf"(?! (?!{numeric}|{flag}|{_any(CONJUNCTIONS)})[^\W\d])"  # unlike `Tir 40 attaque Tir`
        price = rf"{cost}(?= \d+(?: ?%|d| de))"  # in `2 PA 70%`, the 70 is not the cost
        restated = rf"(?: ?\((?:{_DICE}[\d +-]*|{choice})\)|{_EACH_ROUND})?"  # `11 (2d8+2)`
        distance = _any(s for s, key in known if key.name in DISTANCES)
        label = rf"(?!{distance} \d+ ?%)(?:{numeric}|{flag})(?: ?\([^()\d]{{1,12}}\))?"  # `PV (max)`

        def valued(label: str, sign: str, value: str) -> str:
            return f"(?P<label>{label})(?P<sign>{sign})(?P<value>{value})"

        kinds = [
            (Kind.NAME, rf"{QUOTED}|{LINK}"),
            (
                Kind.COUNTED,
                rf"(?P<value>{figure}) (?:de |en |of |d')?(?P<label>{price}|{counted_key}{no_word})",
            ),
            (
                Kind.FIGURE,
                rf"(?P<value>{figure}(?:(?![x×])[^\W\d_]\w*| {_any(words.POINTS)}{_ALONE})?{_REMARK})",
            ),
            (Kind.KEY, rf"(?P<label>{_WEAPONS})(?P<sign>{_SIGN})(?! ?[-+]?\d)"),
            (Kind.KEY, rf"{_AFTER_NO_WORD}(?P<label>{_WEAPONS})(?P<sign> ?[|–—-] |$)(?! ?[-+]?\d)"),
            (Kind.HEADING, rf"(?P<label>{_HEADING}){_NO_SKILL}{_SIGN}"),
            (Kind.HEADING, rf"{_AFTER_NO_WORD}(?P<label>{_HEADING}){_NO_SKILL}{_ALONE}"),
            (Kind.HEADING, rf"{_AFTER_NO_WORD}(?P<label>{_any(words.PLAIN_HEADINGS)})(?= (?!{_LINK}|\d))"),
            *(
                (
                    Kind.VALUE,
                    valued(
                        _any(spellings(k.name, k.aliases)), _JOIN, _any_choice(k.choices.items()) + _REMARK
                    ),
                )
                for k in chosen
            ),
            (
                Kind.VALUE,
                valued(flag, f"{_SIGN}| ", rf"{_any_choice(YES_NO.items())}(?![\d/]| ?%| {counted_key})"),
            ),
            (Kind.VALUE, valued(label, _JOIN, rf"{figure}{_UNIT}{_REMARK}{restated}")),
            (Kind.VALUE, valued(numeric, f"{_SIGN}| ", QUOTED)),
            (Kind.VALUE, valued(changing, f"{_SIGN}| ", _WITH_CHANGES)),
            (Kind.VALUE, rf"(?P<label>{flag})(?! ?[:=]| (?!{flag}){_LINK})"),
            (Kind.KEY, rf"(?!(?<=\w )note \w)(?P<label>{text})(?P<sign>{_SIGN}| (?!{_OF_A_SKILL}))(?=\S)"),
            (Kind.NAME, _WORD),
        ]
        # The first that matches is the piece.
        self.kinds = [(kind, re.compile(pattern)) for kind, pattern in kinds]
        # After a link, as in `Potion de soin`, a key's word is just a word.
        self.linked = [each for each in self.kinds if each[0] in (Kind.NAME, Kind.FIGURE, Kind.COUNTED)]
        # A number with no label before it is that of the key after it, whatever follows: `12 PV 3 PA`.
        counted = rf"(?!\d+{_POOL})(?P<value>\d+) (?P<label>{numeric})(?!\.? ?[:=])"
        self.unlabelled = [(Kind.COUNTED, re.compile(counted)), *self.kinds]
        # In `Arme : Sabre Tir : 40`, a label ends the name. In `Arme : Fusil Mauser : 1d10` there is none.
        about_the_name = rf"{_DICE}|{figure}\W{{1,3}}{_DICE}|{figure} {counted_key}|{numeric}"
        self.label = re.compile(rf"{_WORD}(?:(?: {_LINK} {_WORD})* ?:(?! ?(?:{about_the_name}))| ?[+-]?=)")


patterns_for = cache(Patterns)
