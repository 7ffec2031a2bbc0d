"""The party: the characters that go from one fight of a channel to the next."""

from msgspec.structs import replace

from rules.core.fight import Effect, Fight, Member
from rules.core.step import AnyStep


def present(fight: Fight) -> tuple[Member, ...]:
    """List the saved characters that are in the fight."""
    return tuple(Member(character=c.character, name=c.name) for c in fight.combatants if c.character)


def of(fight: Fight) -> tuple[Member, ...]:
    """List the party: those present and those still expected, or those whom an ended fight hands on."""
    # A fight that an earlier release ended has no party of its own.
    return (fight.party or present(fight)) if fight.ended else (*present(fight), *fight.party)


def characters(fight: Fight) -> set[int]:
    """Return the saved characters that `/party` lists, which are all that its GM reaches out of play."""
    return {member.character for member in of(fight)}


def arrive(step: AnyStep, character: int | None) -> tuple[Effect, ...]:
    """Stop expecting a character, and return the effects that waited for it."""
    party = step.fight.party
    step.update(party=tuple(member for member in party if member.character != character))
    return next((member.effects for member in party if member.character == character), ())


def set_effects(step: AnyStep, character: int | None, effects: tuple[Effect, ...]) -> None:
    changed = (replace(m, effects=effects) if m.character == character else m for m in of(step.fight))
    step.update(party=tuple(changed))
