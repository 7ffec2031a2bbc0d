"""Résolution's sheets, combatants, fights and house rules."""

import re
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from rules import limits
from rules.core.field import Field, Gait
from rules.core.fight import Combatant, Effect, Fight, Strike
from rules.core.house import HouseRules, choice, flag, number, rule_term
from rules.events import Terms, Tested, secret
from rules.records import keyword_record
from rules.refusal import Refusal
from rules.sheets.sheet import IN_HAND, Sheet, Technique, Weapon
from rules.text import fold

OFFHAND_DICE = -2
_BY_FIRST_WORD = re.compile(r"(?:(?P<prayer>prayer|priere)|(?P<potion>potion))s?\b")

# Sorts first to last: minus the score, minus the Survie, then any move within the round.
Seat: TypeAlias = tuple[int, int, int]


@dataclass(frozen=True, slots=True, kw_only=True)
class ResolutionRules(HouseRules):
    die: int = number(6, 2, limits.FACES, french="dé")
    success: int = number(4, 1, limits.FACES, french="réussite")
    auto_roll: bool = flag(False, french="jet automatique")
    damage_per_success: int = number(1, 0, 100, french="dégâts par réussite")
    parried_fails: bool = flag(False, french="échec si paré")
    charge_attack: Literal["paid", "free"] = choice(
        paid="payante,payée", free="gratuite", french="attaque de charge"
    )
    disengage: Literal["strict", "lenient"] = choice(strict="", lenient="souple", french="désengagement")
    opportunity_orders: bool = flag(False, french="ordre d'opportunité")

    def check(self) -> None:
        if self.success > self.die:
            raise Refusal("rule-order", low=rule_term("success"), high=rule_term("die"), highest=self.die)


@dataclass(frozen=True, slots=True, kw_only=True)
class ResolutionWeapon(Weapon):
    slow: bool = False
    ready: bool = False
    quick: bool = False
    offhand: bool = False
    dual: bool = False


def assumed_from(name: str) -> str | None:
    """`prayer` or `potion`, for a name that begins with that word."""
    begun = _BY_FIRST_WORD.match(fold(name))
    return begun.lastgroup if begun else None


@dataclass(frozen=True, slots=True, kw_only=True)
class ResolutionTechnique(Technique):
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


@dataclass(frozen=True, slots=True, kw_only=True)
class ResolutionSheet(Sheet):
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


@dataclass(frozen=True, slots=True, kw_only=True)
class ResolutionCombatant(Combatant):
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
    pursuers: tuple[tuple[int, int], ...] = ()  # each, and the metres that it has covered

    @property
    def score(self) -> int | None:
        return None if self.rolled is None else self.rolled + self.change("score")

    @property
    def speed(self) -> int | None:
        survival, exploitation = self.stat("survival"), self.stat("exploitation")
        return None if survival is None or exploitation is None else max(0, survival + exploitation)

    def gait(self, field: Field, at: int, goal: int) -> Gait | None:
        return None if self.speed is None or self.is_prone else Gait(self.speed)

    @property
    def is_prone(self) -> bool:
        """An effect of that name counts, since that is how an ability knocks someone down."""
        return self.prone or (bool(self.effects) and any(map(means_prone, self.effects)))

    @property
    def falling(self) -> bool:
        """Brought down by one who acts at the same time: it finishes its go first."""
        return self.up and self.sheet.hp is not None and self.sheet.hp <= 0


@keyword_record
class ResolutionStrike(Strike):
    """Each blow's `through` is a number of successes."""

    extra: int = 0  # damage, from effects
    charge: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ResolutionFight(Fight[ResolutionCombatant]):
    house: ResolutionRules = ResolutionRules()
    combatants: tuple[ResolutionCombatant, ...] = ()
    bench: tuple[ResolutionCombatant, ...] = ()
    strike: ResolutionStrike | None = None
    rolling: bool = False  # the round's order is not yet set
    group: tuple[int, ...] = ()  # those who were given the hand together
    hand: tuple[int, ...] = ()  # those of them who have not given it up


@keyword_record
class PoolRolled(Tested):
    """`result` is the number of successes."""

    faces: tuple[int, ...] = ()
    needed: int = 4
    base: int | None = secret(None)
    terms: Terms = secret(())
