"""What someone who leaves a fight of Résolution finds again on coming back."""

from msgspec.structs import replace

from rules.games.resolution import contact
from rules.games.resolution.state import ResolutionCombatant, ResolutionFight


def resume(
    fight: ResolutionFight, left: ResolutionCombatant, back: ResolutionCombatant
) -> ResolutionCombatant:
    foes = filter(None, map(fight.get, left.contact))
    held_by = tuple(
        foe.id for foe in foes if contact.can_touch(back, foe) and contact.within_reach(back, foe)
    )
    back = replace(back, ambushed=left.ambushed, prone=left.prone, contact=held_by)
    back = replace(back, fleeing=left.fleeing, fled=left.fled, pursuers=left.pursuers)
    if max(1, left.left_in) != max(1, fight.round):  # what is earned before round 1 is for round 1
        return back
    return replace(
        back,
        rolled=left.rolled,
        budget=left.budget,
        opportunity=left.opportunity,
        seat=left.seat,
        passes=left.passes,
        done=left.done,
        prayed=left.prayed,
        drank=left.drank,
        offhand_used=left.offhand_used,
    )
