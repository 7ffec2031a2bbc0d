"""Leaving a fight and coming back, which frees a player of nothing that the fight did to its character."""

from msgspec.structs import replace

from rules import limits
from rules.combat.rights import is_trusted
from rules.combat.roster.sheet_edits import check_not_raised, plays_the_same
from rules.commands import Join
from rules.core.generics import C, F
from rules.core.step import Step
from rules.refusal import Refusal
from rules.sheets.sheet import Sheet
from rules.text import fold


def keep_out_of_play(step: Step[F, C], leaving: list[C]) -> None:
    """Keep the players' combatants as they leave."""
    players = (c for c in leaving if c.character or c.owner is not None)
    left = [replace(c, left_as=c.character or 0, left_in=step.fight.round) for c in players]
    out_of_play = [*step.fight.out_of_play, *left]
    forgotten = {c.id for c in [c for c in out_of_play if c.character is None][: -limits.COMBATANTS]}
    step.set_out_of_play(c for c in out_of_play if c.id not in forgotten)


def take_back_into_play(step: Step[F, C], command: Join, name: str) -> C | None:
    """The one who joins, as it last left. A player's new sheet of the same name is the same character."""
    left, out_of_play = None, []
    for absent in step.fight.out_of_play:
        is_namesake = absent.owner == step.caller.user and fold(absent.name) == fold(name)
        is_itself = bool(command.character) and command.character in (absent.character, absent.left_as)
        if not (is_itself or is_namesake):
            out_of_play.append(absent)
            continue
        if absent.left_as is not None:
            left = absent
        if absent.character not in (None, command.character):
            out_of_play.append(replace(absent, left_as=None))  # the fight still holds that other sheet
    step.set_out_of_play(out_of_play)
    return left


def resume(step: Step[F, C], left: C, newcomer: C) -> C:
    """What was once a fight, or once in this round, stays used."""
    return step.game.turns.resume(step.fight, left, replace(newcomer, used=left.used))


def sheet_on_return(step: Step[F, C], left: C, command: Join, sheet: Sheet) -> Sheet:
    """Whatever was done to its sheet meanwhile, one that left fallen comes back fallen."""
    if step.caller.gm:
        return sheet
    rules, old = step.game.sheets, left.sheet
    if left.fallen:
        if command.stats:
            check_not_raised(step, replace(left, sheet=command.saved or old), sheet)
        status = rules.status_of(old) if left.up else old.status
        old = replace(old, status=status)
        sheet = replace(sheet, kind=old.kind, hp=old.hp, max_hp=old.max_hp, status=status)
    if not is_trusted(step):
        if not plays_the_same(rules.at_rest(old), rules.at_rest(sheet)):
            raise Refusal("strict-return", name=sheet.name)
        if 0 < left.left_in == step.fight.round:
            raise Refusal("strict-same-round", name=sheet.name)
        # Not rested: its weapons are not reloaded.
        return replace(old, name=sheet.name, notes=sheet.notes, defend=sheet.defend)
    return sheet
