"""The creatures that come with the bot. Each game's file is read when it is first needed."""

import re
import tomllib
from functools import cache, cached_property
from importlib.resources import files

from msgspec import Struct

from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.sheet import Sheet
from rules.text import fold

_IN_BOTH = re.compile(r"\{(?P<en>[^|{}]+)\|(?P<fr>[^|{}]+)\}")


class BuiltIn(Struct, frozen=True, kw_only=True, dict=True):
    system: str
    name: str
    stats: str
    ours: bool  # made up by us, where the game has none of its kind

    @cached_property
    def sheet(self) -> Sheet:
        rules = GAMES[self.system].sheets
        draft = SheetDraft(rules, blank_sheet(rules, self.name, creature=True), is_a_creature=True)
        draft.write(self.stats)
        return draft.finish()


@cache
def built_in(system: str, language: str) -> tuple[BuiltIn, ...]:
    """Return a game's built-in creatures, in one language."""
    text = (files(__name__) / f"{system}.toml").read_text(encoding="utf-8")
    creatures = tomllib.loads(_IN_BOTH.sub(rf"\g<{language}>", text))["creature"]
    return tuple(
        BuiltIn(system=system, name=each["name"], stats=each["stats"], ours=each.get("ours", False))
        for each in creatures
    )


def by_name(system: str, language: str) -> dict[str, BuiltIn]:
    """Map the built-in creatures' folded names, in every language, to them. This language wins a tie."""
    return {
        fold(each.name): each for one in (*_IN_BOTH.groupindex, language) for each in built_in(system, one)
    }
