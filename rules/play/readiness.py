"""Whether a fight can be forecast. A sheet that lacks a value would otherwise pass for harmless."""

from collections.abc import Iterator

from rules.combat.actions.means import skill_value
from rules.combat.field import moving, reach
from rules.core.fight import Combatant, Fight
from rules.core.game import AnyGame
from rules.games import GAMES
from rules.play import targets
from rules.play.automatic import PARTY
from rules.play.trials import opposition, party_of
from rules.refusal import Refusal, Term
from rules.sheets.building import lacks

_UNARMED = ("attack", "attack-skill", "damage")


def check(fight: Fight) -> dict[str, list[str]]:
    """Refuse a fight that cannot be played honestly. Return each lesser lack, and who has it."""
    if not any(c.up for c in party_of(fight)):
        raise Refusal("forecast-no-party")
    if not opposition(fight):
        raise Refusal("forecast-no-foe")
    game = GAMES[fight.system]
    grave: dict[str, list[str]] = {}
    caveats: dict[str, list[str]] = {}
    for combatant in (*party_of(fight), *opposition(fight)):
        for what, is_grave in _lacks(game, fight, combatant):
            (grave if is_grave else caveats).setdefault(what, []).append(combatant.name)
    if grave:
        faults = (
            Refusal("forecast-lacks", names=tuple(names), what=Term(f"forecast-needs-{what}"))
            for what, names in grave.items()
        )
        raise Refusal("forecast-sheets", faults=tuple(faults))
    down = [c.name for c in fight.combatants if c.side == PARTY and not c.up]
    return caveats | ({"standing": down} if down else {})


def _lacks(game: AnyGame, fight: Fight, combatant: Combatant) -> Iterator[tuple[str, bool]]:
    sheet = combatant.sheet
    found = [*lacks(game.sheets, sheet), *game.sheets.check(sheet)]
    if not _has(game, combatant, sheet.weapon.attack):
        found.append("attack-skill")
    own = sheet.own_actions
    usable = [technique for technique in own if _has(game, combatant, technique.skill)]
    is_passive = sheet.tactic == "passive"
    has_other_means = any(technique.harm and technique.count != 0 for technique in usable)
    for what in dict.fromkeys(found):
        if what not in _UNARMED:
            yield what, what == "hp"
        elif not is_passive:
            lays_an_effect = what == "damage" and sheet.weapon.effect is not None
            yield ("weapon", False) if has_other_means or lays_an_effect else (what, True)
    if len(usable) < len(own):
        yield "own-skill", False
    if combatant.away:
        yield "away", False
    if not is_passive and not game.moving.has_speed(combatant) and _must_move(fight, combatant):
        yield "speed", True


def _has(game: AnyGame, combatant: Combatant, skill: int | str | None) -> bool:
    try:
        return skill is None or bool(skill_value(game.sheets.keys, combatant, skill))
    except Refusal:
        return False


def _must_move(fight: Fight, combatant: Combatant) -> bool:
    widest = reach.of_an_attack(combatant.sheet.weapon) if fight.field else None
    foes = targets.foes_of(fight, combatant)
    return widest is not None and any(moving.gap(combatant, foe) > widest for foe in foes)
