"""What must hold whatever people type. Every run is seeded."""

from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from bot.language import LANGUAGES, Translator
from bot.render.events import tell
from bot.render.refusals import explain
from bot.store import codec
from rules import Refusal, apply
from rules import commands as c
from rules.events import Acted, Event, Notice, Ruled
from rules.games import GAMES
from rules.view import View
from tests.support.bout import Bout
from tests.support.chaos import Chaos
from tests.support.commands import caller

STEPS = 250
ALL_SEEDS = range(12)

each_game = pytest.mark.parametrize("system", GAMES)


@pytest.fixture
def seeds(pytestconfig):
    return ALL_SEEDS[:4] if pytestconfig.option.quick else ALL_SEEDS


@cache
def played(system, fair, seed):
    """Fights are frozen values, so the properties can share each one's steps."""
    bout = Bout(system, seed)
    bout.refused = lambda refusal: [explain(Translator(language), refusal) for language in LANGUAGES]
    return list(bout.steps(Chaos(system, seed, fair=fair), STEPS))


def all_steps(system, seeds, *, fair=False):
    return ((seed, *step) for seed in seeds for step in played(system, fair, seed))


@each_game
def test_no_budget_is_below_0_and_every_step_can_be_stored_and_told(system, seeds):
    accepted = Counter()
    for _, _, command, _, outcome in all_steps(system, seeds):
        accepted[type(command)] += 1
        assert all(combatant.budget >= 0 for combatant in outcome.fight.combatants)
        assert codec.load_fight(system, codec.dump_fight(outcome.fight), codec.FORMAT) == outcome.fight
        assert (
            tuple(codec.load_events(codec.dump_events(outcome.events), codec.FORMAT, Event)) == outcome.events
        )
        assert all(tell(Translator(language), system, outcome.events) for language in LANGUAGES), command
    assert accepted.total() > len(seeds) * STEPS / 3 and len(accepted) >= 20


@each_game
def test_nobody_spends_more_than_it_has(system, seeds):
    for _, _, command, before, outcome in all_steps(system, seeds, fair=True):
        spent = Counter()
        for event in outcome.events:
            if isinstance(event, Acted):
                spent[event.who.id] += event.cost
        assert all(total <= before[id].budget for id, total in spent.items()), command


def stock(fight):
    return sum((Counter({i.name: i.count for i in one.sheet.items}) for one in fight.combatants), Counter())


@pytest.mark.slow
@each_game
def test_using_an_item_takes_one_and_giving_neither_makes_nor_loses_any(system):
    seen = Counter()
    for _, _, command, before, outcome in all_steps(system, ALL_SEEDS):
        if isinstance(command, c.Action):
            acts = [event for event in outcome.events if isinstance(event, Acted) and event.label]
            used = Counter(event.label for event in acts if event.action == "item")
            assert stock(outcome.fight) + used == stock(before), command
            seen.update(event.action for event in acts)
    assert seen["item"] and seen["give"] and seen["take"]


@each_game
def test_the_gm_can_always_move_on_and_every_round_ends(system, seeds):
    for *_, outcome in all_steps(system, seeds[: len(seeds) // 3]):
        fight = outcome.fight
        for _ in range(3 * len(fight.combatants) + 3):
            if fight.combatants and fight.round == outcome.fight.round:
                fight = apply(fight, caller("gm"), c.Next(), lambda sides: sides).fight
        assert fight.round == outcome.fight.round + bool(fight.combatants)


@each_game
def test_a_step_opens_one_round_at_most(system, seeds):
    for _, _, _, before, outcome in all_steps(system, seeds):
        opened = [event for event in outcome.events if isinstance(event, Notice) and event.code == "round"]
        assert outcome.fight.round - before.round == len(opened) <= 1


def test_in_hunter_nobody_plays_twice_or_is_skipped(seeds):
    rounds, current = 0, None
    for seed, _, command, before, outcome in all_steps("hunter", seeds, fair=True):
        after = outcome.fight
        if seed != current:
            current, finished, due = seed, set(), set()
        able = {
            one.id for one in after.combatants if one.up and one.pa and not (one.away or one.lies_in_wait)
        }
        passed_over = {e.who.id for e in outcome.events if isinstance(e, Notice) and e.code == "skipped"}
        delayed = any(isinstance(e, Acted) and e.action in ("delay", "aim") for e in outcome.events)
        if before.turn and not delayed and (after.turn, after.round) != (before.turn, before.round):
            finished.add(before.turn)
        due &= able - passed_over
        if after.round != before.round:
            assert due <= finished | {before.turn}, command
            rounds, finished, due = rounds + 1, set(), able - passed_over
        assert after.turn not in finished, command
        assert not any(one.lies_in_wait for one in after.combatants if one.id == after.turn), command
    assert rounds > 5 * len(seeds)


@each_game
def test_no_player_makes_a_ruling_or_acts_for_another(system, seeds):
    for _, who, command, before, outcome in all_steps(system, seeds):
        if who == "gm":
            continue
        assert not command.gm_only and outcome.fight.house == before.house
        assert not any(isinstance(event, Ruled) and event.code == "force" for event in outcome.events)
        for event in outcome.events:
            if isinstance(event, Acted) and event.action != "defend":
                assert before[event.who.id].belongs_to(caller(who)), command
        gone = [one for one in before.combatants if not outcome.fight.get(one.id)]
        assert all(one.owner == caller(who).user for one in gone)


def choices_of(view, actor):
    """What each of its buttons and menu lines would play, the price shown, and what the choice is called."""
    foes = [foe.id for foe in view.foes(actor.id) if foe.status == "up"]
    for offer in view.offers(actor.id):
        if offer.needs == "course":
            for heading in view.headings(actor.id):
                to = (heading.to,) if isinstance(heading.to, int) else heading.to
                yield c.Move(actor=(actor.id,), to=to, away=heading.away), offer.cost, "course"
        elif offer.needs in ("foe", "anyone") and not offer.items and view.is_on_a_field(actor.id):
            for foe, aim in ((foe, view.aim(offer, foe)) for foe in foes):
                command = offer.command((foe,))
                command = replace(command, advance=True) if offer.is_plain_attack else command
                yield from [(command, aim.cost, aim.way)] if aim else []
        elif not offer.items and (not offer.needs or (offer.needs in ("foe", "anyone") and foes)):
            yield offer.command(tuple(foes[:1]) if offer.needs else ()), offer.cost, offer.action


@each_game
def test_whatever_is_offered_is_accepted_at_its_price(system, seeds):
    tried = set()
    for *_, outcome in all_steps(system, seeds[: len(seeds) // 2]):
        view = View(outcome.fight, gm=True)
        for actor in [] if view.defenders else view.active[:1]:
            for command, price, name in choices_of(view, actor):
                try:
                    events = apply(outcome.fight, caller("gm"), command, lambda sides: sides).events
                except Refusal as refusal:
                    if refusal.code == "is-unhurt":
                        patients = map(outcome.fight.get, command.target or (actor.id,))
                        assert all(one.sheet.hp == one.max_hp for one in patients), command
                    else:
                        assert refusal.code in ("nothing-to-treat", "missing", "item-which", "runner-ahead")
                    continue
                own = [e for e in events if isinstance(e, Acted) and e.who.id == actor.id]
                if view.is_on_a_field(actor.id) or not any(e.action == "charge-short" for e in own):
                    assert sum(event.cost for event in own) == price, command
                    tried.add(name)
    assert len(tried) > 12 and {"course", "near", "charge", "closer"} <= tried


@each_game
def test_nobody_moves_farther_than_it_paid_for(system, seeds):
    moved = 0
    for _, _, command, before, outcome in all_steps(system, seeds, fair=True):
        for was in [] if isinstance(command, c.Place) else before.combatants:
            now = outcome.fight.get(was.id) or was
            if now.position == was.position:
                continue
            own = [e for e in outcome.events if isinstance(e, Acted) and e.who.id == was.id]
            paid = sum(e.cost for e in own if e.action.startswith(("move", "charge", "flee")))
            moves, speed = (paid, was.max_move) if system == "hunter" else (min(1, paid), was.speed)
            feet = range(*sorted((was.position, now.position)))
            slow = [s for s in before.field.stretches if s.kind != "landmark"]
            effort = sum(2 if any(s.start <= foot < s.end for s in slow) else 1 for foot in feet)
            assert effort <= moves * speed or command.cost is not None, command
            moved += 1
    assert moved > 2 * len(seeds)
