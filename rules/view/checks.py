"""A check of a skill or a characteristic: who can make one, and what each reader learns of it."""

from typing import NamedTuple

from msgspec.structs import replace

from rules import limits
from rules.combat.actions.means import skill_value
from rules.commands import Caller
from rules.core.fight import Combatant, Fight
from rules.core.game import AnyGame, CheckRequest
from rules.core.house import HouseRules
from rules.core.step import Step
from rules.dice.formula import RollDie
from rules.events import Event
from rules.games import GAMES, new_fight
from rules.refusal import Refusal, Term, key_term, within
from rules.sheets.building import blank_sheet, draw_the_rest
from rules.sheets.effect import Effect
from rules.sheets.keys import Key, On
from rules.sheets.sheet import Sheet
from rules.text import as_number, clean_name, fold, matches
from rules.view.events import witnessed


class Roller(NamedTuple):
    system: str
    combatant: Combatant

    @property
    def name(self) -> str:
        return self.combatant.name


class Checked(NamedTuple):
    system: str
    name: str
    skill: str  # empty for a number
    events: list[Event]
    seen: list[Event]  # by the table: nothing for someone hidden
    confidential: bool  # a GM's creature, whose options the table must not read


def from_sheet(
    system: str, sheet: Sheet, owner: int | None, fight: Fight | None = None, effects: tuple[Effect, ...] = ()
) -> Roller:
    """Make a roller of someone outside the fight. A creature is as secret as its copies that hide in it."""
    lurking = [fold(c.stem or c.name) for c in fight.combatants if c.hidden] if fight else []
    hidden = owner is None and fold(sheet.name) in lurking
    combatant = GAMES[system].classes.combatant(
        id=0, sheet=sheet, owner=owner, hidden=hidden, effects=effects
    )
    return Roller(system, combatant)


def without_sheet(system: str, caller: Caller) -> Roller:
    sheet = blank_sheet(GAMES[system].sheets, "?", creature=False)
    return from_sheet(system, replace(sheet, name=caller.name), caller.user)


def characteristics(system: str) -> list[Key]:
    return [key for key in GAMES[system].sheets.keys.on(On.SHEET) if key.rollable]


def skills_of(roller: Roller) -> list[str]:
    """List what it can roll: its skills by name, then the game's characteristics as terms."""
    sheet = roller.combatant.sheet
    known = [key for key in characteristics(roller.system) if getattr(sheet, key.attribute) is not None]
    return [*(name for name, _ in sheet.skills), *(key_term(key.name) for key in known)]


def validate_check(wanted: CheckRequest, system: str | None) -> None:
    """Refuse a check that is wrong whoever rolls it."""
    number = as_number(wanted.skill)
    if number is None:
        clean_name(wanted.skill)
    else:
        within(number, -limits.NUMBER, limits.NUMBER, Term("option-skill"))
    within(wanted.bonus, -limits.NUMBER, limits.NUMBER, Term("option-bonus"))
    if wanted.halved and system and "halved" not in GAMES[system].actions.options:
        raise Refusal("other-game", hint=Term(f"instead-{system}-option-halved"))


def make_check(roller: Roller, house: HouseRules, wanted: CheckRequest, roll_die: RollDie) -> Checked:
    """Roll on a step of an empty fight, which is thrown away: a check can change nothing."""
    validate_check(wanted, roller.system)
    game, combatant = GAMES[roller.system], roller.combatant
    skill, key = _named(game, combatant, wanted.skill)
    # Of a creature's ranges, only the one that is rolled is drawn.
    to_draw = tuple(entry for entry in combatant.sheet.to_draw if fold(entry.key) == fold(key))
    if to_draw:
        sheet = draw_the_rest(replace(combatant.sheet, to_draw=to_draw), game.sheets.keys, roll_die)
        combatant = replace(combatant, sheet=sheet)
    step = Step(game, new_fight(game.name, house=house), Caller(0), roll_die)
    game.checks.roll(step, combatant, skill_value(game.sheets.keys, combatant, wanted.skill)[1], wanted)
    seen = witnessed(step.events)
    return Checked(game.name, combatant.name, skill, step.events, seen, combatant.owner is None)


def _named(game: AnyGame, combatant: Combatant, typed: str) -> tuple[str, str]:
    """Return the skill as it is shown, and as the sheet knows it."""
    if as_number(typed) is not None:
        return "", ""
    sheet = combatant.sheet
    key = game.sheets.keys.find(typed) if sheet.skill(typed) is None else None
    if key and key.rollable and getattr(sheet, key.attribute) is not None:
        return key_term(key.name), key.name
    if key and key.tally:
        raise Refusal("never-rolled", key=key.label)
    if not matches(typed, sheet.skills, lambda skill: skill[0]):
        raise Refusal(
            "check-no-skill",
            name=sheet.name,
            skill=key_term(key.name) if key and key.rollable else typed,
            example=game.checks.example,
            count=len(known := skills_of(Roller(game.name, combatant))),
            skills=tuple(known),
        )
    name = skill_value(game.sheets.keys, combatant, typed)[0]
    return name, name
