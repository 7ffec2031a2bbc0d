"""What a step does to the saved characters that its fight holds."""

from collections.abc import Collection

from bot.store import characters
from bot.store.database import Change
from rules import Fight
from rules.combat.carry_over import held
from rules.games import GAMES


def write_backs(fight_id: int, before: Fight, after: Fight, skip: Collection[int]) -> list[Change]:
    """Free, take again or update the saved characters whose place in the fight has changed."""
    old, changes = held(before), []
    for id, now in held(after).items():
        was = old.get(id)
        if id not in skip and not (was and was.playing and now.playing) and was != now:
            sheet = None if now.playing else GAMES[after.system].sheets.at_rest(now.sheet)
            changes.append(characters.write_back(id, now.sheet.name, fight_id, sheet, playing=now.playing))
    return changes
