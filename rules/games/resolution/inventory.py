"""Stowed items: each one that is taken out costs a trip to the inventory."""

from msgspec.structs import replace

from rules.combat.actions import items
from rules.games.resolution import prices
from rules.games.resolution.state import (
    ResolutionAct,
    ResolutionAttempt,
    ResolutionCombatant,
    ResolutionFight,
    ResolutionStep,
    ResolutionTechnique,
)
from rules.refusal import Refusal
from rules.sheets.sheet import Technique


def _is_put_away(item: ResolutionTechnique) -> bool:
    return item.stowed and item.at_hand < (item.count or 0)


def _put_away(_: ResolutionFight, actor: ResolutionCombatant) -> list[tuple[ResolutionCombatant, Technique]]:
    return [(actor, item) for item in actor.sheet.items if _is_put_away(item)]


def _prepare_fetching(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if attempt.command.item or _put_away(step.fight, actor):
        items.name_the_item(actor, attempt)
    if isinstance(attempt.item, ResolutionTechnique) and not _is_put_away(attempt.item):
        raise Refusal("already-at-hand", name=actor.name, item=attempt.item.name)


def _fetch(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    if isinstance(attempt.item, ResolutionTechnique):
        items.put(step, actor, replace(attempt.item, at_hand=attempt.item.at_hand + 1))


def _prepare_giving(step: ResolutionStep, actor: ResolutionCombatant, attempt: ResolutionAttempt) -> None:
    items.prepare_giving(step, actor, attempt)
    if isinstance(attempt.item, ResolutionTechnique):
        fetching = prices.fetch_price(attempt.item)
        attempt.price, attempt.extras = (attempt.price or 0) + fetching, (("fetch", fetching),)


# Offered with no item listed too: the game prices these, and a table may keep its items on paper.
FETCH = ResolutionAct(
    name="fetch",
    spellings="inventaire",
    price=prices.INVENTORY,
    items=_put_away,
    prepare=_prepare_fetching,
    on_success=_fetch,
)
GIVE: ResolutionAct = replace(items.GIVE, offered=True, prepare=_prepare_giving)
TAKE: ResolutionAct = replace(items.TAKE, offered=True)
