"""An idle hidden combatant, and random play that never gives it anything to do."""

import re

from tests.support.chaos import HIDDEN, Chaos

# It rolls nothing, so that both fights get the same dice, and it is never awaited, which the table is told.
_IDLE = {
    "hunter": ("init=13 hp=9 dex=50", "init=30 hp=9 kind=hunter", "init=0 hp=1 kind=vampire"),
    "resolution": ("score=2 hp=9 survival=2 detection=9", "score=9 hp=9", "score=0 hp=1"),
}
_SIDES = ("foes", "party", "wolves")
_NAMING_IT = {"foes", "party", "*", "Zorg"}


def lurker(system, seed):
    """The GM's commands that put it in a fight."""
    stats, side = _IDLE[system][seed % 3], _SIDES[(seed + seed // 3) % 3]
    yield (
        "gm",
        "init add",
        {"name": HIDDEN, "stats": stats, "side": side, "hidden": True, "distance": 1 - 2 * seed},
    )
    yield "gm", "gm set", {"target": HIDDEN, "stats": "away"}


class Unaware(Chaos):
    """Hides nobody, and has the GM leave the lurker alone. Players may try any name."""

    def opening(self):
        return (move for move in super().opening() if not move[2].get("hidden"))

    def move(self, view, players):
        while True:
            who, name, options = super().move(view, players)
            if who != "gm" or not _involves_the_hidden(view, name, options):
                return who, name, options


def _involves_the_hidden(view, name, options):
    names_it = options.get("hidden") or _NAMING_IT.intersection(options.values())
    # These choose a watcher, or an actor, among all whom the GM can see.
    may_choose_it = name == "ambush" or "standing" in options
    return names_it or may_choose_it or (name == "init next" and not view.combatants)


def unnumbered(text):
    return re.sub(r"[Ss]tep \d+|`#\d+`", "step", text)
