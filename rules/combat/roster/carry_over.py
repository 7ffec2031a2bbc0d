"""The saved characters that a fight holds: what to write back, and how to catch up with later edits."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rules.combat import party
from rules.core.fight import Combatant, Fight
from rules.core.game import AnyGame
from rules.sheets.entries import entries_of
from rules.sheets.keys import Entry, Key, On, Takes
from rules.sheets.sheet import Sheet, Technique


class HeldSheet(NamedTuple):
    sheet: Sheet
    playing: bool  # while it plays, the fight's copy is the true one


class SavedCharacter(NamedTuple):
    owner: int
    sheet: Sheet


class Carried(NamedTuple):
    name: str
    entries: list[Entry]
    items: tuple[Technique, ...]  # those that are left


def held(fight: Fight) -> dict[int, HeldSheet]:
    """Return the sheet that the fight holds for each saved character."""
    absent = {c.character: HeldSheet(c.sheet, False) for c in fight.out_of_play if c.character is not None}
    return absent | {
        c.character: HeldSheet(c.lasting_sheet, not fight.ended)
        for c in fight.combatants
        if c.character is not None
    }


def wanted(fight: Fight) -> set[int]:
    """Return the characters that a command can reach outside play: those of the party."""
    playing = {character for character, holding in held(fight).items() if holding.playing}
    return party.characters(fight) - playing


def with_notes(fight: Fight, notes: Mapping[int, str]) -> Fight:
    """Return the fight with these notes on its saved characters."""

    def noted(combatant: Combatant) -> Combatant:
        if not combatant.character or combatant.character not in notes:
            return combatant
        return replace(combatant, sheet=replace(combatant.sheet, notes=notes[combatant.character]))

    return replace(
        fight,
        combatants=tuple(map(noted, fight.combatants)),
        out_of_play=tuple(map(noted, fight.out_of_play)),
    )


def refresh(game: AnyGame, fight: Fight, saved: Mapping[int, SavedCharacter | None]) -> Fight:
    """Take in characters as they are now saved. None: deleted, or playing elsewhere."""
    out_of_play = [c for c in fight.out_of_play if c.character not in saved]
    combatants = [c for c in fight.combatants if c.character not in saved]
    # How someone left is remembered, in case it comes back, though the fight no longer holds its character.
    left = [replace(c, character=None) for c in fight.out_of_play if c.character in saved and c.left_as]
    ids = {c.character: c.id for c in (*fight.out_of_play, *fight.combatants) if fight.ended or not c.left_as}
    out_of_play += left
    next_id = fight.next_id
    for character, row in saved.items():
        if row is not None:
            id, next_id = (ids[character], next_id) if character in ids else (next_id, next_id + 1)
            fresh = game.classes.combatant(
                id=id, sheet=row.sheet, side="party", owner=row.owner, character=character
            )
            out_of_play.append(fresh)
    if fight.ended:
        combatants, out_of_play = combatants + [c for c in out_of_play if c.character is not None], []
    return replace(fight, combatants=tuple(combatants), out_of_play=tuple(out_of_play), next_id=next_id)


def carried_over(game: AnyGame, fight: Fight) -> list[Carried]:
    """List what each player's saved character takes to its next fight."""
    carried = (carried_by(game, c.sheet) for c in fight.combatants if c.character and c.owner)
    return [each for each in carried if each.entries or each.items]


def carried_by(game: AnyGame, sheet: Sheet) -> Carried:
    sheet = game.sheets.at_rest(sheet)
    return Carried(
        sheet.name, entries_of(sheet, _carried_keys(game)), tuple(i for i in sheet.items if i.count)
    )


def differ_for_good(game: AnyGame, before: Sheet, after: Sheet) -> bool:
    """Tell whether a change outlasts the fight, beyond what is meant to carry over. A name does not."""
    kept = {key.attribute: getattr(before, key.attribute) for key in _carried_keys(game)}
    return bool(game.sheets.at_rest(before) != game.sheets.at_rest(replace(after, name=before.name, **kept)))


def _carried_keys(game: AnyGame) -> list[Key]:
    keys = game.sheets.keys.on(On.SHEET)
    return [key for key in keys if key.takes in (Takes.GAUGE, Takes.NOTES) or key.name == "status"]
