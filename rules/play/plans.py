"""An order left for a combatant's next turn, and how long it stands. Plans are outside the snapshots."""

from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from rules.commands import Caller, Dodge
from rules.core.fight import Fight
from rules.events import Acted, Event
from rules.games import GAMES
from rules.view import witnessed

# wait: pass until something happens.
Order: TypeAlias = Literal["attack", "defend", "wait", "end"]
# ask: leave the turn to its player. switch: go for another foe.
Otherwise: TypeAlias = Literal["ask", "switch", "defend", "end"]
GONE = 0  # in place of the id of one who has left


class Use(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An ability, an item or one of the game's actions, named as in its offer."""

    action: str
    label: str = ""
    targets: tuple[int, ...] = ()
    hostile: bool = False  # it is meant for foes who stand
    times: int = 1


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Its `use` comes first, then its `order`. Neither spends what it is to `keep` for defence."""

    actor: int
    author: int
    order: Order
    target: int | None = None  # of an attack; None too once it has left
    use: Use | None = None
    keep: int = 0
    otherwise: Otherwise = "ask"  # if a target has fallen
    instead: int | None = None  # the foe to switch to; None for the nearest
    begun_in: int | None = None  # the round of its first step, which it does not outlast
    held_in: int | None = None  # the round of a turn under way, which its player plays by hand


Plans: TypeAlias = tuple[Plan, ...]


def holders(fight: Fight) -> set[int]:
    return {combatant.id for combatant in GAMES[fight.system].turns.active(fight)}


def still_standing(plans: Plans, fight: Fight, events: Sequence[Event], gms: Collection[int]) -> Plans:
    """Return the plans that are left after a step."""
    # Only what the table saw counts, or waking a player would give a hidden combatant away.
    acted = any(isinstance(event, Acted) and event.action != "end-turn" for event in witnessed(events))
    playing, present = holders(fight), {combatant.id for combatant in fight.combatants}
    return tuple(
        replace(
            _among(plan, present),
            held_in=plan.held_in if plan.held_in == fight.round and plan.actor in playing else None,
        )
        for plan in plans
        if _stands(plan, fight, gms) and not (acted and plan.order == "wait")
    )


def _among(plan: Plan, present: Collection[int]) -> Plan:
    """Forget those who have left, since an undo can give their ids to others."""
    use = plan.use
    if use and use.targets:
        use = replace(use, targets=tuple(id for id in use.targets if id in present) or (GONE,))
    return replace(
        plan,
        target=plan.target if plan.target in present else None,
        instead=plan.instead if plan.instead is None or plan.instead in present else GONE,
        use=use,
    )


def _stands(plan: Plan, fight: Fight, gms: Collection[int]) -> bool:
    actor = fight.get(plan.actor)
    if fight.ended or actor is None or not actor.up:
        return False
    if not actor.belongs_to(Caller(plan.author, gm=plan.author in gms)):
        return False
    if plan.begun_in is None:
        return True
    return plan.begun_in == fight.round and GAMES[fight.system].turns.still_to_play(fight, actor)


def interrupted(plans: Plans, fight: Fight) -> Plans:
    """Leave the turn under way to its player. A plan that had not begun is kept for the next."""
    playing = holders(fight)
    return tuple(
        replace(plan, held_in=fight.round) if plan.actor in playing else plan
        for plan in plans
        if plan.actor not in playing or plan.begun_in is None
    )


def defends_by_passing(system: str) -> bool:
    """Tell whether a defence is paid from what was kept, rather than declared in one's turn."""
    return Dodge not in GAMES[system].actions.handlers


def orders_of(system: str) -> tuple[Order, ...]:
    return ("attack", "defend", "wait", "end") if defends_by_passing(system) else ("attack", "defend", "end")
