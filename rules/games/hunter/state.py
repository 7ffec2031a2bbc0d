"""Hunter's sheets, combatants, fights, house rules and events."""

from typing import Annotated, ClassVar, Literal, TypeAlias

import msgspec

from rules import limits
from rules.core.actions import ActRule, Attempt, CommandRule
from rules.core.field import Field, Speed
from rules.core.fight import Combatant, Fight, Strike
from rules.core.house import HouseRules, choice, flag, number, rule_term
from rules.core.step import Step
from rules.events import Event, NoticeKind, Secret, Terms, Tested
from rules.games.hunter.kinds import KINDS, SWIFT_MOVE, Tie
from rules.refusal import Refusal
from rules.sheets.keys import Entry
from rules.sheets.sheet import Sheet, Technique, Weapon

D100Result: TypeAlias = Literal["critical", "success", "failure", "fumble"]


class HunterRules(HouseRules, frozen=True, kw_only=True):
    critical: Annotated[int, number(0, 100, french="critique")] = 5
    fumble: Annotated[int, number(2, 101, french="échec critique")] = 96
    critical_damage: Annotated[
        str, choice(double="doublé", max="maximum", none="rien,aucun", french="dégâts critiques")
    ] = "double"
    switch_cost: Annotated[int, number(0, 9, french="changement d'arme")] = 1
    aim_bonus: Annotated[int, number(0, 100, french="bonus de visée")] = 10
    aim_critical: Annotated[int, number(0, 100, french="visée critique")] = 5
    charge_bonus: Annotated[str, choice(hunters="chasseurs", all="tous", french="bonus de charge")] = (
        "hunters"
    )
    dodge_covers: Annotated[str, choice(one="une,un", all="tous,toutes", french="portée de l'esquive")] = (
        "one"
    )
    partial_dodge: Annotated[int, number(0, 100, french="esquive partielle")] = 50
    bleed_from: Annotated[str, choice(same="même", next="suivant", french="hémorragie")] = "same"
    overkill: Annotated[bool, flag(french="coup sous zéro")] = True

    def check(self) -> None:
        if self.critical >= self.fumble:
            raise Refusal(
                "rule-order", low=rule_term("critical"), high=rule_term("fumble"), highest=self.fumble - 1
            )


class HunterWeapon(Weapon, frozen=True, kw_only=True):
    transformed: str | None = None  # its damage in that form
    parry: bool = False
    # Avantages
    bonus: int = 0
    critical: int = 0
    reroll: bool = False
    magazine: int | None = None
    ammo: int | None = None  # None: full
    deployed: bool = False  # in its transformed form

    @property
    def shots(self) -> int | None:
        return self.magazine if self.ammo is None or self.magazine is None else self.ammo

    @property
    def is_transformed(self) -> bool:
        return self.deployed and self.transformed is not None


class HunterTechnique(Technique, frozen=True, kw_only=True):
    adrenaline: int = 0
    critical: int = 0
    reroll: bool = False


def initiative_from(perception: int, dexterity: int) -> int:
    return perception // 10 + dexterity // 10


class HunterSheet(Sheet, frozen=True, kw_only=True):
    weapon: HunterWeapon = HunterWeapon()
    spare: tuple[HunterWeapon, ...] = ()
    techniques: tuple[HunterTechnique, ...] = ()
    items: tuple[HunterTechnique, ...] = ()
    race: Literal["human", "lycan", "dunpeal"] | None = None
    rank: int | None = None
    init: int | None = None
    perception: int | None = None
    dexterity: int | None = None
    medicine: int | None = None
    adrenaline: int | None = None
    max_adrenaline: int | None = None
    armour: Literal["none", "light", "medium", "heavy"] = "none"
    by_armour: tuple[str, ...] = ()  # the keys whose values its class filled in
    zero_reduction: bool = False  # a 0 that was typed, which no class replaces
    wounds: tuple[str, ...] = ()  # the untreated ones
    mutilations: tuple[str, ...] = ()
    # None: as its kind, or its armour, has it.
    pa: int | None = None
    move: int | None = None
    dodge_modifier: int | None = None
    hindered: bool | None = None
    dodges: bool | None = None
    sentient: bool | None = None
    lycan: bool | None = None

    @property
    def has_initiative(self) -> bool:
        return self.init is not None or None not in (self.perception, self.dexterity)

    @property
    def born_weak_to(self) -> tuple[str, ...]:
        if "dunpeal" in (self.kind, self.race):
            return "occultism", "mercury"
        return ("sunlight",) if self.kind == "vampire" else ()

    @property
    def weapons(self) -> tuple[HunterWeapon, ...]:
        return (self.weapon, *self.spare)


class HunterCombatant(Combatant, frozen=True, kw_only=True):
    by_the_round: ClassVar[tuple[str, ...]] = (*Combatant.by_the_round, "pa")
    waiting: ClassVar[tuple[str, ...]] = ("habilete", "boost")
    held_over: ClassVar[tuple[str, ...]] = (*waiting, "shifted")

    sheet: HunterSheet
    played: bool = False
    delayed: bool = False  # has used this round's delay
    queue: int = 0  # among those who play last, its place; 0 for the others
    seat: tuple[int, int] | None = None  # the initiative and tie that the GM's reordering gave it
    tie_settled: bool = False
    declared: int = 0  # dodges
    declared_now: bool = False  # in this round, so they outlast the start of its turn
    dodge_bonuses: tuple[int, ...] = ()  # those that were declared with its next dodges, in order
    aim_bonus: int = 0
    aim_critical: int = 0
    aim_reroll: bool = False
    habilete: int = 0
    boost: int = 0  # another free action's bonus on the next roll
    charged: bool = False
    surprised: bool = False  # ambushed, so it has no PA in the first round
    ambushed: bool = False  # has rolled its side's ambush
    just_fell: bool = False
    slipped: bool = False  # a Médecine roll just failed on it

    @property
    def is_hunter(self) -> bool:
        return self.sheet.kind == "hunter"

    @property
    def initiative(self) -> int:
        base = self.sheet.init
        if base is None:
            base = initiative_from(self.stat("perception") or 0, self.stat("dexterity") or 0)
        return base + self.change("init")

    @property
    def tie(self) -> Tie:
        usual = KINDS[self.sheet.kind].tie
        if self.sheet.sentient is None or (usual is Tie.HUNTER and not self.sheet.sentient):
            return usual
        return Tie.WINS if self.sheet.sentient else Tie.LOSES

    @property
    def pa(self) -> int:
        base = KINDS[self.sheet.kind].pa if self.sheet.pa is None else self.sheet.pa
        return 0 if self.surprised else min(limits.BUDGET, self.allowance(base + self.change("pa")))

    @property
    def max_move(self) -> int:
        base = KINDS[self.sheet.kind].move if self.sheet.move is None else self.sheet.move
        is_swift = self.shifted and (self.lycan or self.sheet.form is None)  # or else a Siren in water
        return max(0, (max(base, SWIFT_MOVE) if is_swift else base) + self.change("move"))

    def speed_towards(self, field: Field, at: int, goal: int) -> Speed:
        if self.sheet.kind == "arachnid":
            return Speed(self.max_move, slowed_by=())
        first = at + (1 if goal > at else -1)
        if self.sheet.kind == "siren" and any(
            s.kind == "water" and s.holds(at, first) for s in field.stretches
        ):
            return Speed(max(self.max_move, SWIFT_MOVE + self.change("move")), slowed_by=("rough",))
        return Speed(self.max_move)

    @property
    def dodges(self) -> bool:
        return KINDS[self.sheet.kind].dodges if self.sheet.dodges is None else self.sheet.dodges

    @property
    def hindered(self) -> bool:
        return self.sheet.armour == "heavy" if self.sheet.hindered is None else self.sheet.hindered

    @property
    def has_a_form(self) -> bool:
        return self.lycan or self.sheet.form is not None

    @property
    def lycan(self) -> bool:
        by_birth = self.sheet.race == "lycan" or KINDS[self.sheet.kind].lycan
        return by_birth if self.sheet.lycan is None else self.sheet.lycan


class HunterStrike(Strike, frozen=True, kw_only=True):
    """Each blow's `through` is a percentage."""

    roll: int
    critical: bool = False
    extras: Terms = ()  # added after the critical


class Reward(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the GM gave for a Contract."""

    xp: int = 0  # to each Hunter
    each: tuple[Entry, ...] = ()  # things
    stash: tuple[Entry, ...] = ()


class HunterFight(Fight[HunterCombatant], frozen=True, kw_only=True):
    house: HunterRules = HunterRules()
    combatants: tuple[HunterCombatant, ...] = ()  # between equals, this order holds
    out_of_play: tuple[HunterCombatant, ...] = msgspec.field(default=(), name="bench")
    strike: HunterStrike | None = None
    turn: int | None = None
    review: tuple[int, ...] = ()  # the characters whose Contract has ended, until they have rested
    # Until then: each wound's character, with its mutilation or None if it healed; and the reward.
    verdicts: tuple[tuple[int, str | None], ...] = ()
    reward: Reward | None = None


class D100Rolled(Tested, frozen=True, kw_only=True):
    """Players see a foe's roll but not its target number, which is on its sheet."""

    outcome: D100Result
    first: int | None = None  # the failed roll that aim let it make again
    halved: bool = False
    beat: int | None = None  # the attack's roll, for a parry
    target: Annotated[int | None, Secret.SHEET] = None
    base: Annotated[int | None, Secret.SHEET] = None
    terms: Annotated[Terms, Secret.SHEET] = ()

    @property
    def has_failed(self) -> bool:
        return self.outcome in ("failure", "fumble")


class Wounded(Event, frozen=True, kw_only=True):
    cancellable: ClassVar[bool] = True

    note: str = ""  # as on the sheet, with its location
    drawn: bool = False  # the location is from our table


class Summed(Event, frozen=True, kw_only=True):
    """Opens a Contract's summary. A `Reckoned` follows for each Hunter."""

    reward: Reward = Reward()


class Reckoned(Event, frozen=True, kw_only=True):
    """How one Hunter comes out of a Contract."""

    dead: bool = False
    healed: Annotated[int, Secret.SHEET] = 0  # wounds
    mutilations: Annotated[tuple[str, ...], Secret.SHEET] = ()
    xp: Annotated[int | None, Secret.SHEET] = None  # in all


NoticeKind().declare("turn-ended", "skipped", "aims", "charge-no-attack", "no-effect")
NoticeKind().declare("surprised-nobody", "wound-cancelled", "restored")
NoticeKind(text="no-person").declare("dodge-bonus", "untreated")
NoticeKind(text="no-person", corrects=lambda it: Wounded(who=it.who, note=it.text)).declare("wound-moved")
NoticeKind(routine=True).declare("dodge-lapses")
NoticeKind(shows_order=True).declare("goes-first")
NoticeKind(story="same").declare("ambush-fails", "wound-heals", "contract-ends")
NoticeKind(story="own").declare("surprised", "wound-treated")

HunterStep: TypeAlias = Step[HunterFight, HunterCombatant]
HunterCommand: TypeAlias = CommandRule[HunterStep, HunterFight, HunterCombatant]
HunterAct: TypeAlias = ActRule[HunterStep, HunterFight, HunterCombatant]
HunterAttempt: TypeAlias = Attempt[HunterCombatant]
