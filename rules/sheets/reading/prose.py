"""Telling entries from the sentences around them, which may use the same words."""

from collections.abc import Collection

from rules.sheets.keys import NOTHING, Takes, choose
from rules.sheets.reading import values, weapons, words
from rules.sheets.reading.lookahead import KeyAt, Lookahead
from rules.sheets.reading.tokens import NUMERIC, TokenKind
from rules.sheets.reading.words import Section
from rules.text import fold

A_SENTENCE = 4  # words


def is_not_the_key(
    ahead: Lookahead, start: int, section: Section, skills: Collection[str], found: KeyAt
) -> bool:
    """Whether a key's word is really part of a skill's name, or of a sentence."""
    key = found.key
    if ahead.word(found.end + 1) in words.TIMES:
        return True  # `attaque 3 fois`
    if section is Section.STORY:
        in_a_sentence = key.takes is Takes.FLAG or not ahead.plain_entry_at(start)
        if in_a_sentence and ahead[found.end].kind is not TokenKind.OPERATOR:
            return True
    if found.by_synonym:
        is_a_skill = fold(ahead.text(start, found.end)) in skills or section is Section.SKILLS
        return (is_a_skill and not key.rollable) or not ahead.has_figure(found.end)
    if _has_a_choice(ahead, found):
        return False
    if key.may_name_a_skill and key.takes is Takes.CHOICE and ahead[found.end].text == ":":
        return True  # `Race : Elfe` is another game's
    if key.takes is Takes.FLAG and ahead.has_figure(found.end):
        figure = ahead[ahead.join(found.end).value_at].text
        return values.is_a_chance(figure) or section is Section.SKILLS  # `Esquive 40 %`
    if ahead[found.end].kind is not TokenKind.WORD or choose(ahead[found.end].text, NOTHING):
        return False
    if key.name == "weapon":
        return weapons.names_a_skill(ahead, found.end)
    end = ahead.label_end(start)
    if ahead.words(start, end) in words.NOT_SKILLS:
        return True
    if key.takes in (Takes.NUMBER, Takes.SKILL) and end > found.end and ahead.has_figure(end):
        return not any(ahead.key_at(at) for at in range(found.end, end))  # `Médecine légale 40`
    if ahead.word(found.end) in words.LINKS and key.takes not in (Takes.FLAG, Takes.TEXT, Takes.NOTES):
        return True  # `armure de cuir`
    return key.takes is not Takes.NOTES and _begins_a_sentence(ahead, start, found)


def _has_a_choice(ahead: Lookahead, found: KeyAt) -> bool:
    """One of the key's own, which may be several words: `tactique : le plus faible`."""
    start = found.end + (ahead[found.end].kind is TokenKind.OPERATOR)
    spellings = (ahead.words(start, start + length) for length in (1, 2, 3))
    return found.key.takes is Takes.CHOICE and any(choose(spelt, found.key.choices) for spelt in spellings)


def _begins_a_sentence(ahead: Lookahead, start: int, found: KeyAt) -> bool:
    end = ahead.label_end(start)
    if found.key.takes is Takes.TEXT or any(ahead.key_at(at) for at in range(found.end, found.end + 2)):
        return False
    is_long = end - found.end > A_SENTENCE or not ahead.is_a_name(found.end, end)
    return (
        end - found.end >= 3 and (is_long or found.key.takes is not Takes.SKILL) and not ahead.has_figure(end)
    )


def is_a_skills_figure(ahead: Lookahead, at: int) -> bool:
    """Tell whether this figure could be a skill's, unlike `Taille : 1m80` or `Poids 70 kg`."""
    if ahead[at].kind is not TokenKind.FIGURE:
        return False
    at += 1
    word, found = ahead.word(at), ahead.key_at(at)
    if ahead.number_comes_first(at - 1):
        return False  # `Soldat : 8 PV`
    is_counted = found and found.key.takes in NUMERIC and ahead.word(found.end) in words.LINKS
    if is_counted and not ahead.has_figure(ahead.label_end(at)):
        return False  # `Régénère 2 PV par round`
    if not word or ahead.ends_an_entry(at) or ahead.key_at(at) or ahead[at].after_markdown:
        return True
    if words.UNITS.get(word) == "":
        return True
    if ahead.touches(at) or word in words.UNITS:
        return False
    end = ahead.label_end(at)
    goes_on = ahead.has_figure(end) and ahead.is_a_name(at, end) and word not in words.LINKS
    return ahead[at].text[0].isupper() or goes_on or ahead[end].kind is TokenKind.OPERATOR


def ends_here(ahead: Lookahead, section: Section, start: int, at: int) -> bool:
    """Tell whether the prose that began at `start` ends at this token."""
    token = ahead[at]
    if token.kind in (TokenKind.LINE, TokenKind.END, TokenKind.COMMA, TokenKind.SYMBOL):
        return True
    if token.kind in (TokenKind.DOT, TokenKind.DASH):
        return not (ahead.touches(at) and ahead.touches(at + 1)) and not ahead.has_figure(at)
    if ahead[at - 1].kind is TokenKind.OPERATOR:
        return (
            bool(ahead.plain_entry_at(at) or ahead.number_comes_first(at)) and section is not Section.STORY
        )  # `Bandit : PV 7`
    if token.kind is TokenKind.FIGURE:
        is_a_title = (
            ahead[start].text[0].isupper() and ahead.is_a_name(start, at) and section is not Section.STORY
        )
        return is_a_title and ahead.number_comes_first(at) is not None  # `Aude 12 PV`
    if token.kind is TokenKind.OPEN:
        return ahead.plain_entry_at(at + 1) or ahead.number_comes_first(at + 1) is not None
    if token.after_markdown:
        return True
    found = ahead.key_at(at)
    if ahead.word(at - 1) in words.LINKS or at < ahead.label_end(start) < start + A_SENTENCE:
        return False
    return ahead.labelled_entry_at(at) or bool(found and not found.by_synonym and ahead.has_figure(found.end))


def is_a_condition(ahead: Lookahead, start: int) -> bool:
    """Tell whether a label says what holds only at times: `Quand il est enragé : attaque 80`."""
    end = ahead.label_end(start)
    spoken = {ahead.word(at) for at in range(start, end)}
    return ahead[end].text == ":" and end - start > 1 and not spoken.isdisjoint(words.OF_A_SENTENCE)
