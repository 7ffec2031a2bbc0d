"""Whom the automatic player goes for, from what its side can know."""

from collections.abc import Sequence
from zlib import crc32

from rules.combat import health
from rules.combat.field import reach
from rules.combat.field.moving import gap
from rules.core.fight import Combatant, Fight
from rules.sheets.sheet import Technique, Weapon

_SEEMS = {"badly-hurt": 0, "hurt": 1}


def foes_of(fight: Fight, actor: Combatant) -> list[Combatant]:
    """List its foes who stand, and are seen."""
    return [c for c in fight.combatants if c.side != actor.side and not c.hidden and not c.fallen]


def by_tactic(fight: Fight, actor: Combatant, foes: Sequence[Combatant]) -> Combatant:
    """Pick a foe by its tactic. Between equals, its last target, or else one whom its side leaves alone."""
    match actor.sheet.tactic:
        case "weakest":
            return min(foes, key=lambda foe: (_health(fight, foe), foe.id != actor.last_target))
        case "random":
            # Names, since ids would tell of hidden combatants. It holds for a whole round.
            return min(foes, key=lambda foe: _scrambled(f"{fight.round} {actor.name} {foe.name}"))
    for foe in foes:
        if foe.id == actor.last_target and foe.position == actor.position:
            return foe
    taken = _targets_of_its_side(fight, actor)
    return min(foes, key=lambda foe: (gap(actor, foe), foe.id != actor.last_target, taken.count(foe.id)))


def to_finish_off(fight: Fight, actor: Combatant, foes: Sequence[Combatant]) -> Combatant:
    """Keep at its last target, or pick the foe who seems closest to falling, of those least far out of reach.

    Between equals, that is the nearest, the one whom its side is striking, or one of many: those are weak.
    """
    widest = reach.of_an_attack(actor.sheet.weapon) if fight.field else None
    for foe in foes:
        if foe.id == actor.last_target and (widest is None or gap(actor, foe) <= widest):
            return foe
    if widest is not None:
        near = max(widest, min(gap(actor, foe) for foe in foes))
        foes = [foe for foe in foes if gap(actor, foe) <= near]
    taken, stems = _targets_of_its_side(fight, actor), [foe.stem for foe in foes if foe.stem]
    return min(
        foes,
        key=lambda foe: (_health(fight, foe), gap(actor, foe), -taken.count(foe.id), -stems.count(foe.stem)),
    )


def _targets_of_its_side(fight: Fight, actor: Combatant) -> list[int | None]:
    return [c.last_target for c in fight.combatants if c.side == actor.side and not c.hidden and c.up]


def _scrambled(text: str) -> int:
    # A checksum alone keeps the order of texts that differ alike, from one round to the next.
    return crc32(text.encode()) * 2654435761 % 2**32


def _health(fight: Fight, foe: Combatant) -> tuple[int, int]:
    """Rank a foe's health by numbers where it may know them, else by words, else not at all."""
    shown = fight.house.foe_health if foe.owner is None else "numbers"
    if shown == "numbers" and foe.sheet.hp is not None:
        return 0, foe.sheet.hp
    return 1, _SEEMS.get(health.condition(foe.sheet, foe.max_hp) or "", 2) if shown == "words" else 2


def caught_with(
    fight: Fight, actor: Combatant, target: Combatant, means: Weapon | Technique, foes: Sequence[Combatant]
) -> tuple[int, ...]:
    """Return the target and, for an area that reaches it without a move, the other foes in it."""
    widest = reach.of_an_attack(means) if fight.field_of(actor) else None
    if not means.area or (widest is not None and gap(actor, target) > widest):
        return (target.id,)
    radius = means.radius if fight.field_of(actor) else None
    in_range = (foe for foe in foes if foe.id != target.id and (widest is None or gap(actor, foe) <= widest))
    return (target.id, *(foe.id for foe in in_range if radius is None or gap(target, foe) <= radius))
