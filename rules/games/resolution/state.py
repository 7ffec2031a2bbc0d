"""Résolution's sheets, combatants, fights, house rules and events."""

import re
from typing import Annotated, ClassVar, Self, TypeAlias

import msgspec
from msgspec.structs import replace

from rules import limits
from rules.core.actions import ActRule, Attempt, CommandRule
from rules.core.field import Field, Speed
from rules.core.fight import Combatant, Fight, Strike
from rules.core.house import HouseRules, choice, flag, number, rule_term
from rules.core.step import Step
from rules.events import NoticeKind, Secret, Terms, Tested
from rules.refusal import Refusal
from rules.sheets.effect import Effect
from rules.sheets.sheet import IN_HAND, Sheet, Technique, Weapon
from rules.text import fold

OFFHAND_DICE = -2
_BY_FIRST_WORD = re.compile(r"(?:(?P<prayer>prayer|priere)|(?P<potion>potion))s?\b")

# Sorts first to last: minus the score, minus the Survie, then any move within the round.
Seat: TypeAlias = tuple[int, int, int]


class ResolutionRules(HouseRules, frozen=True, kw_only=True):
    die: Annotated[int, number(2, limits.FACES, french="dé")] = 6
    success: Annotated[int, number(1, limits.FACES, french="réussite")] = 4
    auto_roll: Annotated[bool, flag(french="jet automatique")] = False
    damage_per_success: Annotated[int, number(0, 100, french="dégâts par réussite")] = 1
    parried_fails: Annotated[bool, flag(french="échec si paré")] = False
    charge_attack: Annotated[
        str, choice(paid="payante,payée", free="gratuite", french="attaque de charge")
    ] = "paid"
    disengage: Annotated[str, choice(strict="", lenient="souple", french="désengagement")] = "strict"
    escape_rounds: Annotated[int, number(0, 99, french="rounds de fuite")] = 2  # 0: never
    opportunity_orders: Annotated[bool, flag(french="ordre d'opportunité")] = False

    def check(self) -> None:
        if self.success > self.die:
            raise Refusal("rule-order", low=rule_term("success"), high=rule_term("die"), highest=self.die)


class ResolutionWeapon(Weapon, frozen=True, kw_only=True):
    slow: bool = False
    ready: bool = False
    quick: bool = False
    offhand: bool = False
    dual: bool = False


def assumed_from(name: str) -> str | None:
    """Return `prayer` or `potion`, for a name that begins with that word."""
    begun = _BY_FIRST_WORD.match(fold(name))
    return begun.lastgroup if begun else None


class ResolutionTechnique(Technique, frozen=True, kw_only=True):
    # None: as its name says.
    prayer: bool | None = None
    potion: bool | None = None
    stowed: bool = False
    at_hand: int = 0  # of a stowed item, those taken out
    adrenaline: int = 0  # does nothing in this game, but saved sheets and their exports may hold it

    @property
    def is_prayer(self) -> bool:
        return assumed_from(self.name) == "prayer" if self.prayer is None else self.prayer

    @property
    def is_potion(self) -> bool:
        return assumed_from(self.name) == "potion" if self.potion is None else self.potion

    @property
    def needs_fetching(self) -> bool:
        return self.stowed and not self.at_hand

    def plus(self, number: int) -> Self:
        count = self.count or 0
        at_hand = max(0, min(self.at_hand, count) + number) if self.stowed else 0
        return replace(self, count=count + number, at_hand=at_hand)

    def unit(self) -> Self:
        return replace(Technique.unit(self), stowed=False, at_hand=0)


class ResolutionSheet(Sheet, frozen=True, kw_only=True):
    weapon: ResolutionWeapon = ResolutionWeapon()
    spare: tuple[ResolutionWeapon, ...] = ()
    techniques: tuple[ResolutionTechnique, ...] = ()
    items: tuple[ResolutionTechnique, ...] = ()
    dice: int | None = None
    score: int | None = None  # fixed
    survival: int | None = None
    exploitation: int | None = None
    defence: int | None = None
    camouflage: int | None = None
    detection: int | None = None

    @property
    def weapons(self) -> tuple[ResolutionWeapon, ...]:
        return (self.weapon, *self.spare)

    @property
    def offhand_slot(self) -> int | None:
        if self.weapon.dual:
            return IN_HAND
        for slot, weapon in enumerate(self.spare, 1):
            if weapon.offhand:
                return slot
        return None


def means_prone(effect: Effect) -> bool:
    return fold(effect.name) in ("prone", "a terre")


class ResolutionCombatant(Combatant, frozen=True, kw_only=True):
    by_the_round: ClassVar[tuple[str, ...]] = (*Combatant.by_the_round, "score")

    sheet: ResolutionSheet
    rolled: int | None = None  # this round's score; None until it has one
    opportunity: int = 0
    seat: Seat | None = None  # where a delay or the GM moved it for this round
    lapped: bool = False  # the hand has been by in this lap
    passes: int = 0  # since anyone's last action
    done: bool = False
    prayed: bool = False
    drank: bool = False
    offhand_used: bool = False
    ambushed: bool = False
    prone: bool = False
    contact: tuple[int, ...] = ()
    fleeing: bool = False
    fled: int | None = 0  # metres since its flight began; None at an unknown speed
    rounds_fled: int = 0  # those at whose end it was fleeing, in a row
    pursuers: tuple[tuple[int, int], ...] = ()  # each, and the metres that it has covered

    @property
    def score(self) -> int | None:
        return None if self.rolled is None else self.rolled + self.change("score")

    @property
    def speed(self) -> int | None:
        survival, exploitation = self.stat("survival"), self.stat("exploitation")
        return None if survival is None or exploitation is None else max(0, survival + exploitation)

    def speed_towards(self, field: Field, at: int, goal: int) -> Speed | None:
        return None if self.speed is None or self.is_prone else Speed(self.speed)

    @property
    def is_prone(self) -> bool:
        """Whether it is on the ground, or has an effect of that name, as an ability lays."""
        return self.prone or (bool(self.effects) and any(map(means_prone, self.effects)))

    @property
    def falling(self) -> bool:
        """Whether one who acts at the same time brought it down, so that it finishes its go first."""
        return self.up and self.sheet.hp is not None and self.sheet.hp <= 0


class ResolutionStrike(Strike, frozen=True, kw_only=True):
    """Each blow's `through` is a number of successes."""

    extra: int = 0  # damage, from effects
    charge: bool = False


class ResolutionFight(Fight[ResolutionCombatant], frozen=True, kw_only=True):
    house: ResolutionRules = ResolutionRules()
    combatants: tuple[ResolutionCombatant, ...] = ()
    out_of_play: tuple[ResolutionCombatant, ...] = msgspec.field(default=(), name="bench")
    strike: ResolutionStrike | None = None
    rolling: bool = False  # the round's order is not yet set
    group: tuple[int, ...] = ()  # those who were given the hand together
    hand: tuple[int, ...] = ()  # those of them who have not given it up


class PoolRolled(Tested, frozen=True, kw_only=True):
    """`result` is the number of successes."""

    faces: tuple[int, ...] = ()
    needed: int = 4
    base: Annotated[int | None, Secret.SHEET] = None
    terms: Annotated[Terms, Secret.SHEET] = ()

    @property
    def is_routine(self) -> bool:
        return self.purpose == "round" and not self.typed


NoticeKind().declare("round-over", "drained", "contact", "opportunity-rule")
NoticeKind(text="no-person").declare("not-the-sheets")
NoticeKind(names_its_step=True, skippable=("moved", "spent")).declare("hand-passes")
NoticeKind(place="warning").declare("last-one", "last-call")
NoticeKind(shows_order=True).declare("plays-after")
NoticeKind(story="same").declare("flight-ends")
NoticeKind(story="own").declare("successes-left", "lead", "caught", "opportunity")

ResolutionStep: TypeAlias = Step[ResolutionFight, ResolutionCombatant]
ResolutionCommand: TypeAlias = CommandRule[ResolutionStep, ResolutionFight, ResolutionCombatant]
ResolutionAct: TypeAlias = ActRule[ResolutionStep, ResolutionFight, ResolutionCombatant]
ResolutionAttempt: TypeAlias = Attempt[ResolutionCombatant]
