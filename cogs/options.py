"""The option types that commands share."""

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias, TypedDict

import discord

from cogs import saved_suggestions, suggestions
from cogs.suggesting import Labelling, Suggesting
from rules import Refusal
from rules.games import GAMES
from rules.text import tidy

if TYPE_CHECKING:
    System: TypeAlias = str
else:
    System = Literal[tuple(GAMES)]

Anyone = Annotated[str, Suggesting(suggestions.anyone)]
Someone = Annotated[str, Suggesting(suggestions.someone)]
Mark = Annotated[str, Suggesting(suggestions.marks)]
Actors = Annotated[str, Suggesting(suggestions.actors)]
Targets = Annotated[str, Suggesting(suggestions.targets)]
WeaponName = Annotated[str, Suggesting(suggestions.weapons)]
ArmName = Annotated[str, Suggesting(suggestions.arms)]
ItemName = Annotated[str, Suggesting(suggestions.items)]
SkillName = Annotated[str, Suggesting(suggestions.skills)]
ActName = Annotated[str, Labelling(suggestions.acts)]
Kind = Annotated[str, Labelling(suggestions.kinds)]
Side = Annotated[str, Suggesting(suggestions.sides)]
EffectName = Annotated[str, Suggesting(suggestions.effects)]
EffectToAdd = Annotated[str, Suggesting(saved_suggestions.effects_to_add)]
EffectToSave = Annotated[str, Suggesting(saved_suggestions.effects_to_save)]
OwnCharacter = Annotated[str, Suggesting(saved_suggestions.own_characters)]
Newcomer = Annotated[str, Suggesting(saved_suggestions.newcomers)]
OwnSheet = Annotated[str, Suggesting(saved_suggestions.own_sheets)]
Encounter = Annotated[str, Suggesting(saved_suggestions.own_encounters)]
Foes = Annotated[str, Suggesting(saved_suggestions.foe_lists)]
RuleName = Annotated[str, Labelling(suggestions.rule_names)]
RuleValue = Annotated[str, Labelling(suggestions.rule_values)]
UndoSteps = Annotated[int, Suggesting(suggestions.undo_steps, "integer")]
HarmfulStep = Annotated[int, Suggesting(suggestions.harmful_steps, "integer")]


class Rulings(TypedDict, total=False):
    """What every action takes."""

    note: str
    actor: Actors
    cost: int
    force: bool
    reason: str


class _RealDice(TypedDict, total=False):
    roll: int
    successes: int
    damage: int


class Rolling(_RealDice, Rulings):
    """What every action that rolls takes."""


def person(user: discord.User | None) -> tuple[int | None, str]:
    """The id and name of someone who can be given a part."""
    if user is None:
        return None, ""
    if user.bot:
        raise Refusal("not-a-person")
    return user.id, tidy(user.display_name)
