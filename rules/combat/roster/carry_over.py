"""The saved characters that a fight holds: what they take from it, and their scene between two fights."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.combat.roster import holding_over
from rules.core.fight import Combatant, Fight
from rules.core.game import AnyGame
from rules.sheets.effect import Effect, lasting
from rules.sheets.entries import entries_of
from rules.sheets.keys import Entry, Key, On, Takes
from rules.sheets.sheet import Sheet, Technique
from rules.text import fold, free_name


class Held(NamedTuple):
    sheet: Sheet
    effects: tuple[Effect, ...]  # those that it would take with it
    playing: bool  # while it plays, the fight's copy is the true one


class SavedCharacter(NamedTuple):
    id: int
    owner: int
    sheet: Sheet
    effects: tuple[Effect, ...]


class Carried(NamedTuple):
    name: str
    entries: list[Entry]
    items: tuple[Technique, ...]  # those that are left
    effects: tuple[Effect, ...]


def held(fight: Fight) -> dict[int, Held]:
    """Return what the fight holds of each saved character."""
    absent = {c.character: Held(c.sheet, lasting(c.effects), False) for c in fight.out_of_play if c.character}
    return absent | {
        c.character: Held(c.lasting_sheet, c.effects if fight.ended else lasting(c.effects), not fight.ended)
        for c in fight.combatants
        if c.character
    }


def is_alike(game: AnyGame, one: Sheet, other: Sheet) -> bool:
    """Tell whether two sheets would be saved alike. A fight saves no name, and undo touches no notes."""
    rest = game.sheets.at_rest
    return bool(rest(one) == rest(replace(other, name=one.name, notes=one.notes)))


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


def scene_of(game: AnyGame, scene: Fight, party: Sequence[SavedCharacter]) -> Fight:
    """Return a scene with the party as it is now saved. Each has its character's id, which never shifts."""
    combatants: dict[str, Combatant] = {}
    for id, owner, sheet, effects in party:
        name, known = free_name(sheet.name, combatants), scene.get(id)
        if known and known.effects == effects and is_alike(game, known.sheet, sheet):
            combatant = replace(known, sheet=replace(known.sheet, name=name, notes=sheet.notes))
        else:
            combatant = game.classes.combatant(
                id=id,
                sheet=replace(sheet, name=name),
                side="party",
                owner=owner,
                character=id,
                effects=effects,
            )
            combatant = holding_over.between_fights(combatant)
        combatants[fold(name)] = combatant
    return replace(scene, combatants=tuple(combatants.values()))


def let_go(fight: Fight, character: int) -> Fight:
    """Return a fight that no longer holds one who left it. It remembers how, in case that one comes back."""
    left = (replace(c, character=None) if c.character == character else c for c in fight.out_of_play)
    return replace(fight, out_of_play=tuple(left))


def with_a_copy(fight: Fight, character: int, copy: int, name: str) -> Fight:
    """Return a fight or a scene in which a copy, of that name, goes on in a character's place."""

    def swapped(combatant: Combatant) -> Combatant:
        id = copy if fight.ended else combatant.id
        return replace(combatant, id=id, character=copy, sheet=replace(combatant.sheet, name=name))

    return replace(
        fight, combatants=tuple(swapped(c) if c.character == character else c for c in fight.combatants)
    )


def carried_over(game: AnyGame, fight: Fight) -> list[Carried]:
    """List what each player's saved character takes to its next fight."""
    carried = (carried_by(game, c.sheet, c.effects) for c in fight.combatants if c.character and c.owner)
    return [each for each in carried if each.entries or each.items or each.effects]


def carried_by(game: AnyGame, sheet: Sheet, effects: tuple[Effect, ...]) -> Carried:
    sheet = game.sheets.at_rest(sheet)
    entries = [*entries_of(sheet, _carried_keys(game)), *holding_over.waiting_on(sheet)]
    return Carried(sheet.name, entries, tuple(item for item in sheet.items if item.count), effects)


def differ_for_good(game: AnyGame, before: Sheet, after: Sheet) -> bool:
    """Tell whether a change outlasts the fight, beyond what is meant to carry over. A name does not."""
    kept = {key.attribute: getattr(before, key.attribute) for key in _carried_keys(game)}
    return bool(game.sheets.at_rest(before) != game.sheets.at_rest(replace(after, name=before.name, **kept)))


def _carried_keys(game: AnyGame) -> list[Key]:
    keys = game.sheets.keys.on(On.SHEET)
    return [k for k in keys if k.takes in (Takes.GAUGE, Takes.NOTES) or k.tally or k.name == "status"]
