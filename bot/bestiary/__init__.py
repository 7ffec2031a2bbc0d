"""The creatures and the ready-made characters that come with the bot. A file is read when first needed."""

import re
import tomllib
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, get_args

from msgspec import Struct

from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.sheet import Part, Sheet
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


class ReadyMade(Struct, frozen=True, kw_only=True):
    title: str
    about: str
    sheet: Sheet  # under the name that is suggested for it


def _read(file: str, language: str) -> dict[str, Any]:
    text = (files(__name__) / f"{file}.toml").read_text(encoding="utf-8")
    return tomllib.loads(_IN_BOTH.sub(rf"\g<{language}>", text))


@cache
def ready_mades(system: str, language: str) -> tuple[ReadyMade, ...]:
    """Return a game's ready-made characters, in one language."""
    rules, made = GAMES[system].sheets, []
    for each in _read("characters", language)[system]:
        draft = SheetDraft(rules, blank_sheet(rules, each["name"], creature=False))
        for part in get_args(Part):
            for line in each.get(part, ()):
                draft.write(line, part)
        made.append(ReadyMade(title=each["title"], about=each["about"], sheet=draft.finish()))
    return tuple(made)


@cache
def built_in(system: str, language: str) -> tuple[BuiltIn, ...]:
    """Return a game's built-in creatures, in one language."""
    return tuple(
        BuiltIn(system=system, name=each["name"], stats=each["stats"], ours=each.get("ours", False))
        for each in _read(system, language)["creature"]
    )


def by_name(system: str, language: str) -> dict[str, BuiltIn]:
    """Map the built-in creatures' folded names, in every language, to them. This language wins a tie."""
    return {
        fold(each.name): each for one in (*_IN_BOTH.groupindex, language) for each in built_in(system, one)
    }
