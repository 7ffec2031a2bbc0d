"""The automatic player, over seeded random sheets, fields and house rules."""

import random

import pytest
from msgspec.structs import replace

from rules import apply, awaited, choose, legal_commands
from rules import commands as c
from rules.core.house import describe
from rules.events import Acted
from rules.games import GAMES
from rules.play.legal import player_of
from tests.support.bout import Bout
from tests.support.chaos import ITEMS, Chaos

each_game = pytest.mark.parametrize("system", GAMES)

LAST_ROUND = 200
_DICE_RULES = ("critical", "fumble", "success", "die")  # at the end of its range, no attack can hit
_BASE = {
    "hunter": "init={n} hp={hp} attack={skill}0 damage=1d6+3",
    "resolution": "dice={n} hp={hp} attack={skill} damage=1d6+3 survival=2 exploitation={n}",
}
_TRAITS = {
    "hunter": (
        "dex=60 dodges",
        "medicine=60",
        "medicine=40 kind=hunter",
        "kind=hunter medicine=70",
        "magazine=1",
        "kind=hunter adrenaline=3",
        "action Estoc, cost 2, skill 50, harm 4d6",
        "parry dex=50 dodges",
        "pa=1",
        "kind=hunter",
        "kind=arachnid",
        "armour=light",
    ),
    "resolution": ("defence=2", "slow", "dual", "score=2", "defend=ask defence=1", "reduction=1"),
}
_SHARED = (
    "range=6",
    "ranged",
    "reach=2",
    "area",
    "area radius=1 range=9",
    "tactic=weakest",
    "tactic=random",
    "effect=Sort",
)


def random_fight(system, seed):
    luck, bout, chaos = random.Random(seed), Bout(system, seed), Chaos(system, seed)
    house = [rule for rule in describe(bout.fight.house) if rule.name not in _DICE_RULES]
    for rule in luck.sample(house, 4):
        bout.do("gm", c.SetRule(name=rule.name, value=luck.choice(rule.choices)))
    on_a_field = luck.random() < 0.6
    for number, side in enumerate(["party", "foes", *luck.choices(["party", "foes"], k=luck.randint(0, 4))]):
        base = _BASE[system].format(n=luck.randint(1, 5), hp=luck.randint(3, 14), skill=luck.randint(4, 7))
        stats = ", ".join((base, *luck.sample(_TRAITS[system], 1), *luck.sample(_SHARED, luck.randint(0, 1))))
        name, distance = "ABCDEF"[number] + "ndré", luck.randint(-20, 20) if on_a_field else None
        owner = 2 if side == "party" else None
        bout.do("gm", c.Add(name=name, stats=stats, side=side, owner=owner, distance=distance))
        for item in luck.sample(sorted(ITEMS), luck.randint(0, 2)):
            bout.do("gm", c.Give(target=name, stats=chaos.item_line(item)))
    if on_a_field:
        bout.do("gm", c.SetTerrain(kind="rough", start=luck.randint(-9, 0), end=luck.randint(1, 9)))
    if system == "resolution" and luck.random() < 0.4:
        bout.do("gm", c.SetStats(target="Bndré", stats=luck.choice(["prone", "fleeing, fled 9"])))
    return bout


def standing_sides(fight):
    return {combatant.side for combatant in fight.combatants if combatant.up}


def play_out(bout, players):
    """Each command with its actor and the fight before it. `players` chooses for each side."""
    while len(standing_sides(bout.fight)) > 1 and bout.fight.round < LAST_ROUND:
        if not (waiting := awaited(bout.fight)):
            bout.do("gm", c.Next())
            continue
        actor, before = waiting[0], bout.fight
        command = players[actor.side](before, actor.id)
        outcome = apply(before, player_of(actor), command, bout.roll_die)
        bout.fight = outcome.fight
        yield before, actor, command, outcome


AUTOMATIC = {"party": choose, "foes": choose}


@pytest.mark.slow
@each_game
def test_no_choice_is_refused_and_every_fight_ends_unless_someone_flees(system):
    done = set()
    for seed in range(150):
        bout = random_fight(system, seed)
        for before, actor, command, outcome in play_out(bout, AUTOMATIC):
            acts = [event for event in outcome.events if isinstance(event, Acted)]
            done.update(event.action for event in acts)
            assert not isinstance(command, c.Delay) or (command.aim and actor.side == "party")
            struck = [
                who for event in acts if event.action in ("attack", "shoot", "charge") for who in event.others
            ]
            assert not any(before[who.id].fallen for who in struck)
        if bout.fight.round >= LAST_ROUND:
            staying = {
                one.side for one in bout.fight.combatants if one.up and not getattr(one, "fleeing", False)
            }
            assert len(staying) < 2, seed
    own = {
        "hunter": {"reload", "medicine", "declare-dodge"},
        "resolution": {"ready", "offhand", "defend"},
    }
    assert done >= {"attack", "shoot", "charge", "move", "item"} | own[system]


@each_game
def test_it_chooses_among_the_legal_commands(system):
    for seed in range(12):
        for before, actor, command, _ in play_out(random_fight(system, seed), AUTOMATIC):
            assert command in legal_commands(before, actor.id), seed


@each_game
def test_it_decides_the_same_whatever_its_side_cannot_know(system):
    for seed in range(12):
        for before, actor, command, _ in play_out(random_fight(system, seed), AUTOMATIC):
            if actor.side == "party":
                lurker = replace(before.combatants[1], id=99, hidden=True, position=actor.position)
                tougher = [c if c.owner else replace(c, sheet=_tougher(c.sheet)) for c in before.combatants]
                other = replace(before, combatants=(*tougher, lurker))
                knows_numbers = before.house.foe_health == "numbers"
                assert knows_numbers or before.strike or choose(other, actor.id) == command, seed


def _tougher(sheet):
    """It seems as hurt as it did."""
    return replace(sheet, hp=sheet.hp * 7, max_hp=sheet.max_hp * 7, reduction=9)


@pytest.mark.slow
@each_game
def test_it_beats_random_play_in_4_mirror_fights_of_5(system):
    fights, wins = 50, 0
    stats = _BASE[system].format(n=4, hp=12, skill=5)
    for seed in range(fights):
        bout, luck = Bout(system, seed), random.Random(seed)
        sides = ["party", "foes"][:: 1 if seed % 2 else -1]
        for side in sides:
            distance = 10 * (side == "foes") if seed % 4 < 2 else None
            bout.do("gm", c.Add(name=side.title() + "s", count=2, stats=stats, side=side, distance=distance))
        at_random = lambda fight, id, luck=luck: luck.choice(legal_commands(fight, id))  # noqa: E731
        list(play_out(bout, {"party": choose, "foes": at_random}))
        wins += standing_sides(bout.fight) == {"party"}
    assert wins >= 0.8 * fights


def test_one_who_is_not_awaited_has_no_legal_command_and_each_of_anothers_is_accepted():
    bout = random_fight("hunter", 3)
    bout.do("gm", c.Next())
    (actor,) = awaited(bout.fight)
    assert all(not legal_commands(bout.fight, each.id) for each in bout.fight.combatants if each is not actor)
    for command in legal_commands(bout.fight, actor.id):
        assert apply(bout.fight, player_of(actor), command, bout.roll_die).events
