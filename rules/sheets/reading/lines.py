"""An action or an item written amid a whole sheet: where it begins and ends."""

from rules.sheets.keys import ACTION_KEY, ITEM_KEYS, NOTHING, TECHNIQUE_KEYS, Vocabulary, choose
from rules.sheets.reading import values, words
from rules.sheets.reading.lookahead import Lookahead
from rules.sheets.reading.result import ListedPart
from rules.sheets.reading.tokens import TokenKind

KEYS = Vocabulary((ACTION_KEY, *ITEM_KEYS, *TECHNIQUE_KEYS))
NAMING: dict[str, ListedPart] = {"action": "action", "item": "item"}
# After an action, these can only be the character's again.
_OF_THE_SHEET = ("hp", "max hp", "init", "kind", "weapon", "armour", "move", "score")
_OF_NO_WEAPON: tuple[str, ...] = ("cost", "count", "skill", "heal", "uses")
_BEFORE_A_VALUE = (TokenKind.COMMA, TokenKind.OPERATOR, TokenKind.OPEN)


def line_end(ahead: Lookahead, start: int) -> int:
    while ahead[start].kind not in (TokenKind.LINE, TokenKind.END):
        start += 1
    return start


def begins_a_line(ahead: Lookahead, at: int) -> bool:
    first = at - (ahead[at - 1].kind in (TokenKind.DASH, TokenKind.SYMBOL))  # a bullet
    return not first or ahead[first - 1].kind is TokenKind.LINE


def part_at(ahead: Lookahead, start: int) -> ListedPart | None:
    """Whether an action or an item begins here, and not a skill such as `Technique de combat 40`."""
    key = KEYS.find(ahead[start].text)
    if key is None or key.name not in NAMING:
        return None
    end, name_at = ahead.label_end(start), ahead.join(start + 1).value_at
    if key.name == "item" and ahead[name_at].text.isdigit() and ahead[name_at + 1].text.islower():
        return None if ahead.key_at(name_at + 1) else "item"  # `Objet : 2 torches`
    ends_with_a_key = end > start + 2 and _is_a_value_key(ahead, end - 1)  # `action Morsure coût 1`
    if ahead.has_figure(end) and not (ends_with_a_key or _is_no_skills(ahead, ahead.join(end).value_at)):
        return None
    return NAMING[key.name] if ahead[name_at].kind in (TokenKind.WORD, TokenKind.QUOTED) else None


def _is_no_skills(ahead: Lookahead, at: int) -> bool:
    """The figure of `action Morsure : 2 PA`."""
    return ahead.word(at + 1) in words.PRICES and not ahead.has_figure(at + 2)


def has_keys(ahead: Lookahead, start: int) -> bool:
    """Whether the rest of this line has a key that only makes sense of an action or an item."""
    return any(_is_a_value_key(ahead, at) for at in range(start + 2, line_end(ahead, start)))


def _is_a_value_key(ahead: Lookahead, at: int) -> bool:
    spellings = (ahead.words(at, at + length) for length in (3, 2, 1))  # `vol de vie`, `à distance`
    key = next((key for spelt in spellings if spelt and (key := KEYS.find(spelt))), None)
    is_one = key is not None and key.name not in NAMING and not key.may_name_a_skill
    return is_one and ahead.word(at - 1) not in words.LINKS


def _is_a_loose_value(ahead: Lookahead, at: int) -> bool:
    """`2 PA`, `70%`, `1d6`, `soigne 1d6`, `portée 10`."""
    token = ahead[at]
    if token.kind is not TokenKind.FIGURE:
        key = KEYS.find_loosely(ahead.word(at))
        return key is not None and key.name not in NAMING and ahead.has_figure(at + 1)
    is_marked = values.is_a_chance(token.text) or values.has_dice(token.text)
    return ahead[at - 1].kind in _BEFORE_A_VALUE and (is_marked or _is_no_skills(ahead, at))


def is_plainly_named(ahead: Lookahead, start: int) -> bool:
    """Tell whether a real name follows the key, unlike `Objet fétiche : un médaillon`."""
    name = ahead[start + 1]
    is_alone = ahead.ends_an_entry(ahead.label_end(start)) and ahead.word(start + 1) not in words.LINKS
    if choose(ahead[ahead.join(start + 1).value_at].text, NOTHING):
        return False
    return not name.text.islower() or (is_alone and ahead[start].text in ("objet", "item"))


def end_of(ahead: Lookahead, start: int) -> int:
    """Return the place past an action's or item's last value, or past its name if it has none."""
    last = line_end(ahead, start)
    commas = [at for at in range(start, last) if ahead[at].kind is TokenKind.COMMA]
    note = next((at for at in commas if ahead.word(at + 1) == "note"), last)
    end = next((at for at in commas if _is_another(ahead, at + 1, in_a_note=at > note)), last)
    if note < end or any(
        _is_a_value_key(ahead, at) or _is_a_loose_value(ahead, at) for at in range(start + 2, end)
    ):
        return end
    if commas:
        return commas[0]
    wanted = _OF_NO_WEAPON  # then its values may each have a line
    while (key := KEYS.find(ahead.word(end + 1))) and key.name in wanted:
        end, wanted = line_end(ahead, end + 1), (*_OF_NO_WEAPON, *(each.name for each in TECHNIQUE_KEYS))
    return end


def _is_another(ahead: Lookahead, at: int, *, in_a_note: bool) -> bool:
    if part_at(ahead, at):
        return not (in_a_note and ahead[at + 1].text.islower())
    found = None if in_a_note else ahead.key_at(at)
    return found is not None and found.key.name in _OF_THE_SHEET
