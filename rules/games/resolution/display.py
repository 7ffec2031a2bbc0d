"""What Résolution shows on a combatant's line."""

from collections.abc import Sequence

from rules.core.game import RoundState, Tag
from rules.games.resolution import hand, scores
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight


def round_state(
    fight: ResolutionFight, combatant: ResolutionCombatant, seen: Sequence[ResolutionCombatant]
) -> RoundState:
    tags = []
    if combatant.falling:
        tags.append(Tag("falling"))
    if combatant.score is not None and combatant.score <= 0 and combatant.budget:
        tags.append(Tag("free"))
    if combatant.opportunity:
        tags.append(Tag("opportunity", combatant.opportunity))
    if combatant.done or combatant.passes:
        tags.append(Tag("done" if combatant.done else "passed"))
    foes = [c.name for c in seen if c.id in combatant.contact] if combatant.contact else []
    if foes:
        tags.append(Tag("contact", text=foes[0]) if len(foes) == 1 else Tag("outnumbered", len(foes)))
    if combatant.prone:
        tags.append(Tag("prone"))
    if combatant.fleeing:
        tags.append(Tag("fleeing"))
    if combatant.sheet.weapon.slow and combatant.sheet.weapon.ready:
        tags.append(Tag("ready"))
    if combatant.rolled is not None and not combatant.budget and hand.in_rotation(combatant):
        tags.append(Tag("offhand"))
    # Opportunity is spent last, so that it stays in sight.
    extra = min(combatant.opportunity, combatant.budget)
    full = 0 if combatant.rolled is None else scores.resolutions(combatant)
    return RoundState(combatant.score, full, extra, tuple(tags))
