"""Who goes first between tied characters: brought from their campaign, answered here, and saved there."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.core.fight import Combatant, Fight, Precedence


def _of(fight: Fight, character: int) -> Precedence:
    return next((each for each in fight.precedence if each.character == character), Precedence(character))


def _with(fight: Fight, *new: Precedence) -> tuple[Precedence, ...]:
    return tuple({each.character: each for each in (*fight.precedence, *new)}.values())


def brought_in(fight: Fight, character: int, ahead_of: tuple[int, ...]) -> Fight:
    """Return a fight that knows what the campaign remembers of a character who is about to join it."""
    if fight.ended or _of(fight, character).ahead_of == ahead_of:
        return fight
    return replace(fight, precedence=_with(fight, Precedence(character, ahead_of, ahead_of)))


def merged(fight: Fight, remembered: Mapping[int, tuple[int, ...]]) -> Fight:
    """Return a fight that has moved to a campaign, with what that remembers where it has no answer itself."""
    for character, behind in remembered.items():
        unanswered = (id for id in behind if character not in _of(fight, id).ahead_of)
        ahead_of = tuple(dict.fromkeys((*_of(fight, character).ahead_of, *unanswered)))
        fight = brought_in(fight, character, ahead_of)
    return fight


def is_ahead(fight: Fight, one: Combatant, other: Combatant) -> bool:
    return one.character is not None and other.character in _of(fight, one.character).ahead_of


def answered(fight: Fight, first: Combatant, second: Combatant) -> tuple[Precedence, ...]:
    """Return the fight's precedence, with one before the other if both are saved characters."""
    if first.character is None or second.character is None or is_ahead(fight, first, second):
        return fight.precedence
    winner, loser = _of(fight, first.character), _of(fight, second.character)
    return _with(
        fight,
        replace(winner, ahead_of=(*winner.ahead_of, loser.character)),
        replace(loser, ahead_of=tuple(id for id in loser.ahead_of if id != winner.character)),
    )


def changes(before: Fight, after: Fight) -> dict[int, tuple[int, ...]]:
    """Return what the campaign must now remember, for each character of whom that has changed."""
    if before.precedence == after.precedence:
        return {}
    arrived = {each.character: each.on_arrival for each in (*after.precedence, *before.precedence)}
    old, new = (arrived | {each.character: each.ahead_of for each in f.precedence} for f in (before, after))
    return {character: ahead_of for character, ahead_of in new.items() if ahead_of != old[character]}
