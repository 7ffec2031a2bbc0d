"""What Hunter shows: a combatant's line, its questions to the table, and the exact odds of an attack."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from rules.combat.actions import abilities, means
from rules.combat.actions.defence import may_answer
from rules.combat.actions.means import skill_value
from rules.commands import Attack, Contract, Damage, GoFirst
from rules.core.game import Odds, RoundState, Tag
from rules.core.prompts import Answer, AnswerForm, FormField, Prompt, Question
from rules.dice.distribution import distribution
from rules.dice.formula import Formula, parse_formula
from rules.events import sum_of
from rules.games.hunter import contract, turns
from rules.games.hunter.attacks import Swing, before_reduction, swing, weapon_swing
from rules.games.hunter.dodging import WHOLE, defence_check, defends, let_through
from rules.games.hunter.rolls import D100, SUCCESSES
from rules.games.hunter.state import HunterCombatant, HunterFight, HunterTechnique
from rules.games.hunter.stats import KEYS
from rules.refusal import Term
from rules.sheets import natures
from rules.sheets.locations import Injury

_MUTILATION = AnswerForm(
    "mutilated", (FormField("note", "form-mutilation"), FormField("stats", "form-changes"))
)
_VERDICTS = (
    Answer("mutilates", Contract(stage="mutilates"), tone="grave", form=_MUTILATION),
    Answer("heals", Contract(stage="heals")),
)
_REWARDS = (
    FormField("xp", "form-reward-xp"),
    FormField("stats", "form-reward-each"),
    FormField("stash", "form-reward-stash"),
)
_REWARD = Answer("reward", Contract(stage="reward"), form=AnswerForm("rewarded", _REWARDS))
_REST = Answer("restore", Contract(stage="restore"), tone="good")


def round_state(fight: HunterFight, combatant: HunterCombatant, _: Sequence[HunterCombatant]) -> RoundState:
    weapon, sheet, tags = combatant.sheet.weapon, combatant.sheet, []
    if combatant.surprised:
        tags.append(Tag("surprised"))
    if combatant.declared:
        tags.append(Tag("parry" if weapon.parry else "dodge", combatant.declared))
    if combatant.queue:
        tags.append(Tag("delayed"))
    if combatant.aim_bonus or combatant.aim_critical or combatant.aim_reroll:
        tags.append(Tag("aiming"))
    if held := combatant.aim_bonus + combatant.habilete + combatant.boost:
        tags.append(Tag("boost", text=f"{held:+}"))
    if combatant.charged and not combatant.played:
        tags.append(Tag("charged"))
    if weapon.is_transformed:
        tags.append(Tag("transformed"))
    if weapon.magazine is not None:
        tags.append(Tag("ammo", text=f"{weapon.shots}/{weapon.magazine}", secret=True))
    if sheet.max_adrenaline:
        tags.append(Tag("adrenaline", text=f"{sheet.adrenaline}/{sheet.max_adrenaline}", secret=True))
    if sheet.wounds:
        tags.append(Tag("wounds", len(sheet.wounds), secret=True))
    return RoundState(combatant.initiative, combatant.pa if fight.round else 0, tags=tuple(tags))


def questions(fight: HunterFight) -> list[Question]:
    asked = [_slip(c) for c in fight.combatants if c.slipped and c.sheet.status == "dying"]
    if not fight.ended:
        asked += map(_tie, turns.ties(fight))
        asked += map(_monster_tie, turns.monster_ties(fight))
    if wounded := contract.next_wounded(fight):
        location, note = Injury.read(wounded.sheet.wounds[0])
        text = Term(f"choice-{location}") if location and not note else note
        asked.append(Question(Prompt("verdict"), (wounded.id,), _VERDICTS, text))
    elif contract.under_review(fight):
        asked.append(Question(Prompt("restore"), (), (_REST,) if fight.reward else (_REWARD, _REST)))
    return asked


def _slip(patient: HunterCombatant) -> Question:
    """Ask the GM whether a failed Médecine roll takes 1 or 2 more HP."""
    id = patient.id
    answers = tuple(Answer("slip", Damage(target=(id,), amount=str(hp), raw=True), hp, id) for hp in (1, 2))
    return Question(Prompt("slip", id), (id,), answers)


def _tie(tied: list[HunterCombatant]) -> Question:
    ids = tuple(combatant.id for combatant in tied)
    answers = tuple(Answer("first", GoFirst(target=(id,)), id, id) for id in ids)
    return Question(Prompt("tie", turns.seat(tied[0])[0]), ids, answers, on_the_tracker=True)


def _monster_tie(tie: turns.MonsterTie) -> Question:
    hunters, monsters = (tuple(combatant.id for combatant in side) for side in tie)
    # The buttons name nobody, so they stay good as others join the tie or leave it.
    answers = (
        Answer("hunters-first", GoFirst(target=hunters)),
        Answer("monsters-first", GoFirst(target=monsters)),
    )
    return Question(Prompt("monster-tie", tie.initiative), hunters + monsters, answers, on_the_tracker=True)


def odds(fight: HunterFight, actor: HunterCombatant, target: HunterCombatant, attack: Attack) -> Odds:
    """Work out an attack's exact odds, by walking the same checks that the dice go through."""
    planned = _planned(fight, actor, attack)
    hits = [roll for roll in D100 if planned.check.outcome(roll) in SUCCESSES]
    misses = Fraction(100 - len(hits), 100)
    each = Fraction(1, 100) * (1 + misses if planned.check.reroll else 1)
    defended = may_answer(fight, target, planned.means) and defends(target, ranged=planned.means.ranged)

    ways: Counter[tuple[bool, int]] = Counter()  # by critical, and percentage through
    for roll in hits:
        critical = planned.check.outcome(roll) == "critical"
        defence = defence_check(fight.house, target, roll)
        ways.update((critical, let_through(defence, answer) if defended else WHOLE) for answer in D100)
    chances = {case: each * count / 100 for case, count in ways.items()}
    landing = {case: chance for case, chance in chances.items() if case[1]}
    return Odds(
        hit=each * len(hits),
        critical=sum((chance for (critical, _), chance in chances.items() if critical), Fraction(0)),
        through=sum(landing.values(), Fraction(0)),
        damage=None if planned.damage is None else _damage(fight, planned, target, landing),
    )


def _planned(fight: HunterFight, actor: HunterCombatant, attack: Attack) -> Swing:
    ability = abilities.named_as_weapon(actor, attack)
    if not isinstance(ability, HunterTechnique):
        return weapon_swing(fight, actor, means.slot_named(actor, attack.weapon), attack.bonus)
    skill, terms = skill_value(KEYS, actor, ability.skill or 0)[1], (("bonus", attack.bonus + ability.bonus),)
    return swing(fight, actor, ability, skill, terms, ability.harm, costs_1=ability.cost in (None, 1))


def _damage(
    fight: HunterFight, planned: Swing, target: HunterCombatant, landing: dict[tuple[bool, int], Fraction]
) -> Fraction:
    formula, reduction = parse_formula(str(planned.damage)), target.reduction
    rolled, highest = distribution(formula), distribution(Formula(constant=formula.maximum))
    extra, met = sum_of(planned.extras), natures.reaction(target.sheet, planned.means.nature)

    def dealt(doubled: bool, through: int, result: int) -> int:
        subtotal = before_reduction(result, doubled=doubled, extra=extra, through=through)
        return max(0, natures.applied(met, subtotal) - reduction)

    expected = Fraction(0)
    for (critical, through), chance in landing.items():
        rule = fight.house.critical_damage if critical else "none"
        spread = highest if rule == "max" else rolled
        expected += chance * spread.expect(partial(dealt, rule == "double", through))
    return expected
