"""Rolling a pool of dice."""

from dataclasses import dataclass

from rules import limits
from rules.events import Terms
from rules.games.resolution.state import PoolRolled, ResolutionCombatant, ResolutionStep
from rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Pool:
    base: int
    terms: Terms = ()

    @property
    def size(self) -> int:
        return max(0, self.base + sum(amount for _, amount in self.terms))

    def checked(self) -> "Pool":
        if self.size > limits.DICE:
            raise Refusal("too-many", what="dice", limit=limits.DICE)
        return self


def own_pool(combatant: ResolutionCombatant, key: str) -> Pool:
    """One of the sheet's pools. Nobody can be refused such a roll, so effects stop at the limit."""
    base: int = getattr(combatant.sheet, key) or 0
    return Pool(base, (("effect", min(combatant.change(key), limits.DICE - base)),))


def roll(
    step: ResolutionStep, roller: ResolutionCombatant, pool: Pool, purpose: str, typed: int | None
) -> int:
    house = step.fight.house
    faces = tuple(step.roll_die(house.die) for _ in range(pool.size)) if typed is None else ()
    successes = sum(face >= house.success for face in faces) if typed is None else typed
    step.emit(
        PoolRolled(
            who=step.who(roller),
            purpose=purpose,
            result=successes,
            merit=successes,
            typed=typed is not None,
            faces=faces,
            needed=house.success,
            base=pool.base,
            terms=tuple(term for term in pool.terms if term[1]),
        )
    )
    return successes
