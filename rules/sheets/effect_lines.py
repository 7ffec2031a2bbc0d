"""Reading and checking what is typed for an effect."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rules import limits
from rules.dice.formula import parse_formula
from rules.refusal import Refusal, Term, key_term, within
from rules.sheets import named_changes, over_time
from rules.sheets.effect import SavedEffect, key_of
from rules.sheets.keys import Entry, On, Takes, Vocabulary
from rules.sheets.paste import Purpose, read_all
from rules.sheets.sheet import Sheet
from rules.text import as_number, check_length, clean_name, clean_note

DICE = 20  # a round's end rolls those of every effect in the fight
SAVED_CHANGES = 20
_BRACKETS = re.compile(r"(.+?) ?\(((?:[^()]|\([^()]*\))*)\)([^()]*)")
_UNSIGNED = re.compile(r"(?:^|[,;]) ?([^\W\d][^\d,;+=:–-]*?) ?:? (\d+) ?%?(?=$|[,;])")
# In brackets after a condition's name, these are its changes, where `(niveau 2)` is part of that name.
_CHANGES = re.compile(r"[-+–=] ?d?\d|\dd\d|\d ?(?:pv|hp|d[eé]g[aâ]t|damage|round|tour|turn)", re.IGNORECASE)
_BEYOND_THE_SHEET = ("attack", "damage", "budget", "hp", "max hp")


def read_effect(
    keys: Vocabulary,
    name: str,
    stats: str,
    rounds: int | None,
    until: str | None,
    bearers: Sequence[Sheet] = (),
) -> SavedEffect:
    """Read and check a typed effect. With no `bearers`, it is one to be saved, and may name any skill."""
    name = clean_name(name)
    check_length(stats)
    stats, durations = over_time.as_entries(stats)
    if len({*durations, rounds} - {None}) > 1:
        raise Refusal("effect-two-durations")
    rounds = durations[0] if durations else rounds
    if rounds is not None:
        within(rounds, 1, limits.NUMBER, Term("option-rounds"))
    typed = read_all(stats, keys, Purpose.CHANGES, bearers[0] if bearers else None)
    entries = {key_of(entry): _as_change(keys, entry, bearers) for entry in typed}
    hp = next((entry for entry in entries.values() if entry.drawn), None)
    if hp and str(hp.value).startswith("+") and not over_time.has_a_gain_of_dice(stats):
        raise over_time.unsigned(str(hp.value)[1:])
    if not bearers and len(entries) > SAVED_CHANGES:
        raise Refusal("too-many-changes", limit=SAVED_CHANGES)
    return SavedEffect(
        name=name,
        entries=tuple(entries.values()),
        rounds=rounds,
        until_turn=until == "next-turn",
        until_end=until == "fight-end",
    )


def with_its_changes(keys: Vocabulary, entry: Entry) -> list[Entry]:
    """Read what was typed for a condition or a form, `Poison (PV -2, 3 rounds)`, into its exact entries."""
    name, stats, is_a_form = str(entry.value), "", entry.key == "form"
    if found := _BRACKETS.fullmatch(name):
        has_changes = _CHANGES.search(found[2])
        for label, number in _UNSIGNED.findall(found[2]):
            key = keys.find_loosely(label)
            # `attaque 80` is more likely meant as a value than as 80 more.
            if (key.name != "rounds") if key else (has_changes or is_a_form):
                raise Refusal("change-unsigned", key=label, number=number)
        name, stats = (found[1], f"{found[2]}, {found[3]}") if has_changes else (name, "")
    effect = read_effect(keys, name, stats, None, None)
    if is_a_form and not effect.entries:
        raise Refusal("form-no-changes", name=effect.name)
    if is_a_form and (effect.rounds or any(each.key == "hp" and not each.skill for each in effect.entries)):
        raise Refusal("form-lasts")
    written = replace(entry, value=clean_note(named_changes.write(effect)))
    return [written, *([Entry("rounds", effect.rounds)] if effect.rounds else ())]


def _as_change(keys: Vocabulary, entry: Entry, bearers: Sequence[Sheet]) -> Entry:
    if entry.key == "hp" and entry.drawn and not entry.skill and "d" in str(entry.value):
        return _as_dice(str(entry.value))
    on_sheet = [
        key.name
        for key in keys.on(On.SHEET)
        if key.takes is Takes.NUMBER and not key.tally and not key.name.startswith(("max ", "below"))
    ]
    allowed = (*_BEYOND_THE_SHEET, *on_sheet)
    if entry.skill:
        known = not bearers or any(sheet.skill(entry.key) is not None for sheet in bearers)
    else:
        known = entry.key in allowed
    amount = None if isinstance(entry.value, bool) else as_number(str(entry.value))
    what = entry.key if entry.skill else key_term(entry.key)
    if not known or amount is None or entry.maximum is not None:
        raise Refusal("effect-key", key=what, keys=tuple(map(key_term, allowed)))
    highest = limits.NUMBER if entry.skill else keys.keys[entry.key].largest_change
    return Entry(entry.key, within(amount, -highest, highest, what), relative=True, skill=entry.skill)


def _as_dice(text: str) -> Entry:
    formula = parse_formula(text)
    if sum(dice.count for dice in formula.dice) > DICE:
        raise Refusal("effect-dice-limit", limit=DICE)
    if formula.minimum < 0 < formula.maximum:
        # Whoever types `-1d6+2` most likely means a loss of 3 to 8.
        raise Refusal("effect-dice-sign", text=text)
    return Entry("hp", text if text.startswith("-") else f"+{text}", drawn=True)
