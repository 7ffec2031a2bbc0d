"""The d100 roll."""

from fractions import Fraction

from msgspec import Struct

from rules.core.game import CheckRequest
from rules.events import Terms, nonzero, sum_of
from rules.games.hunter.state import (
    D100Result,
    D100Rolled,
    HunterCombatant,
    HunterRules,
    HunterStep,
    HunterTechnique,
    HunterWeapon,
)

D100 = range(1, 101)
SUCCESSES: tuple[D100Result, ...] = ("critical", "success")
_BARE_HANDS = HunterWeapon()


def half(value: int) -> int:
    return -(-value // 2)


class Check(Struct, frozen=True, kw_only=True):
    """A roll about to be made. The odds are worked out from this same value."""

    house: HunterRules
    base: int
    halved: bool = False
    terms: Terms = ()
    wider: int = 0  # added to the critical range
    reroll: bool = False
    beat: int | None = None  # a roll that it must be strictly under

    @property
    def target(self) -> int:
        return (half(self.base) if self.halved else self.base) + sum_of(self.terms)

    def outcome(self, roll: int) -> D100Result:
        if roll >= self.house.fumble:
            return "fumble"
        if roll > self.target or (self.beat is not None and roll >= self.beat):
            return "failure"
        return "critical" if roll <= self.house.critical + self.wider else "success"


def action_check(
    house: HunterRules,
    actor: HunterCombatant,
    base: int,
    terms: Terms = (),
    *,
    halved: bool = False,
    means: HunterWeapon | HunterTechnique = _BARE_HANDS,
) -> Check:
    """Make an action's roll, with its Avantages and with the aim and the Habileté held for it."""
    held = (("aim", actor.aim_bonus), ("habilete", actor.habilete), ("boost", actor.boost))
    return Check(
        house=house,
        base=base,
        halved=halved,
        terms=nonzero(held + terms),
        wider=actor.aim_critical + means.critical,
        reroll=actor.aim_reroll or means.reroll,
    )


def roll_action(
    step: HunterStep, actor: HunterCombatant, check: Check, purpose: str, typed: int | None
) -> D100Rolled:
    """Roll an action's d100, which uses up the bonuses held for it."""
    if check.terms or check.wider or check.reroll:
        step.set(actor, aim_bonus=0, aim_critical=0, aim_reroll=False, habilete=0, boost=0)
    return roll(step, actor, check, purpose, typed)


def roll(
    step: HunterStep, roller: HunterCombatant, check: Check, purpose: str, typed: int | None
) -> D100Rolled:
    result, first = typed or step.roll_die(100), None
    if check.reroll and check.outcome(result) not in SUCCESSES:
        result, first = step.roll_die(100), result
    event = D100Rolled(
        who=step.who(roller),
        purpose=purpose,
        result=result,
        merit=101 - result,
        typed=typed is not None,
        outcome=check.outcome(result),
        first=first,
        halved=check.halved,
        beat=check.beat,
        target=check.target,
        base=check.base,
        terms=check.terms,
    )
    step.emit(event)
    return event


def roll_check(step: HunterStep, roller: HunterCombatant, value: int, wanted: CheckRequest) -> None:
    terms = nonzero((("habilete", roller.habilete), ("boost", roller.boost), ("bonus", wanted.bonus)))
    check = Check(house=step.fight.house, base=value, halved=wanted.halved, terms=terms)
    roll(step, roller, check, "skill", None)


def resist(step: HunterStep, target: HunterCombatant, value: int) -> bool:
    return roll(step, target, Check(house=step.fight.house, base=value), "save", None).outcome in SUCCESSES


def chance_to_resist(house: HunterRules, value: int) -> Fraction:
    check = Check(house=house, base=value)
    return Fraction(sum(check.outcome(result) in SUCCESSES for result in D100), 100)
