"""A hidden combatant that prowls about, and random play that never has it do anything to another."""

import random

from tests.support.chaos import HIDDEN, Chaos

# It rolls nothing, so that both fights get the same dice.
_SHEETS = {
    "hunter": ("init=13 hp=9 dex=50", "init=30 hp=9 kind=hunter", "init=0 hp=1 kind=vampire"),
    "resolution": (
        "score=2 hp=9 survival=2 exploitation=9 detection=9",
        "score=9 hp=9 survival=9 exploitation=9",
        "score=0 hp=1 survival=1 exploitation=1",
    ),
}
_SIDES = ("foes", "party", "wolves")
_NAMING_IT = {"foes", "party", "*", "Zorg"}


def lurker(system, seed):
    """The GM's command that puts it in a fight."""
    stats, side = _SHEETS[system][seed % 3], _SIDES[(seed + seed // 3) % 3]
    options = {"name": HIDDEN, "stats": stats, "side": side, "hidden": True, "distance": 1 - 2 * seed}
    return "gm", "init add", options


class Prowl:
    """What the GM has it do in secret, with dice of its own."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def move(self, view):
        # Catching a runner is doing something to it.
        calm = [row for row in view.rows() if all(tag.code != "fleeing" for tag in row.round_state.tags)]
        near = self.random.choice([row.combatant.name for row in calm] or ["0"])
        acts = {"as": HIDDEN, "force": True}
        return "gm", *self.random.choice(
            [
                *[("move", acts | {"to": near})] * 4,
                ("move", acts | {"away": True}),
                ("act", acts | {"action": "other", "target": near}),
                ("gm place", {"target": HIDDEN, "at": near}),
                ("gm contact", {"target": HIDDEN, "with": near}),
                ("gm heal", {"target": HIDDEN, "amount": "1"}),
                ("effect add", {"target": HIDDEN, "name": "Ombre", "rounds": 2, "stats": "hp=+1"}),
            ]
        )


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
