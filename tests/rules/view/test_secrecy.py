"""A fight with a hidden combatant that moves, and the same fight without it, look the same to a player."""

import pytest

from bot.pictures.field_job import drawn
from bot.pictures.field_scene import scene_of
from cogs.dice.odds import odds_post
from rules import Refusal
from rules import commands as c
from rules.games import GAMES
from rules.view import View, attack_odds
from tests.support.bare_table import ENGLISH, BareTable, refusal_read
from tests.support.chaos import HIDDEN
from tests.support.commands import BY_ID, caller, command_of
from tests.support.lurking import Prowl, Unaware, lurker
from tests.support.reading import read_post

SEEDS = range(6)
STEPS = 80


def both_fights(system, seed):
    plain, haunted = BareTable(), BareTable()
    for table in (plain, haunted):
        table.any_dice(seed)
        table.start(system)
    who, name, options = lurker(system, seed)
    assert not haunted.play(who, command_of(name, options)).refused
    return plain, haunted


def odds(table, target):
    try:
        found = attack_odds(table.record.fight, caller("alice"), c.Attack(target=target))
    except Refusal as refusal:
        return refusal_read(refusal)
    return read_post(odds_post(ENGLISH, found))


def picture(table, turn):
    """The scene at every step, and now and then its bytes, which take longer."""
    view = View(table.record.fight)
    scene = view.field and scene_of(ENGLISH.plain, view, {})
    return scene, scene and turn % 16 == 15 and drawn(scene)


def seen_by_players(table, who, command, target):
    reply = table.play(who, command)
    own = "" if who == "gm" else reply.text
    asked = odds(table, target) if target else ""
    return [reply.refused, reply.public, own, table.tracker_text, asked]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", GAMES)
def test_messages_trackers_refusals_odds_and_pictures_are_the_same(system, seed):
    plain, haunted = both_fights(system, seed)
    chaos, prowl, accepted, prowled = Unaware(system, seed), Prowl(seed), 0, 0
    opening = list(chaos.opening())
    for turn in range(STEPS):
        who, name, options = (
            opening.pop(0) if opening else chaos.move(View(plain.record.fight, gm=True), BY_ID)
        )
        target = turn % 8 == 7 and chaos.pick("Colosse", "Garde 1", "foes", HIDDEN, "Zorglob")
        secret = haunted.play("gm", command_of(*prowl.move(View(plain.record.fight))[1:]))
        assert not secret.public, secret.public
        prowled += not secret.refused
        step = who, command_of(name, options), target
        seen = seen_by_players(plain, *step)
        assert seen_by_players(haunted, *step) == seen, (turn, step)
        assert picture(haunted, turn) == picture(plain, turn), (turn, step)
        accepted += not seen[0]
    assert accepted > STEPS / 4 < prowled
    assert bool(View(plain.record.fight).field) == chaos.has_a_field
    assert HIDDEN in [combatant.name for combatant in View(haunted.record.fight, gm=True).combatants]


@pytest.mark.parametrize(
    "command",
    [c.Ambush(actor="Aude"), c.Damage(target="foes", amount="1")],
    ids=["ambush", "ruling on a side"],
)
def test_the_gms_command_reads_the_same_when_it_reaches_the_hidden_one_unnamed(command):
    told = []
    for table in both_fights("resolution", seed=0):
        table.play("alice", c.Join(name="Aude", stats="score=1 camouflage=3"))
        table.play("gm", c.Add(name="Garde", stats="score=1 hp=9 detection=1"))
        table.roll_die = lambda _: 1
        told.append(table.play("gm", command).public)
    assert told[0] == told[1]


def test_the_table_sees_a_signature_only_beside_a_change_and_never_a_secret_reason():
    _, haunted = both_fights("hunter", seed=0)
    haunted.play("gm", c.Add(name="Garde", stats="init=3 hp=9"))
    assert "Ruled" not in haunted.play("gm", c.Reorder(target="Garde", before=HIDDEN)).public
    reply = haunted.play("gm", c.Damage(target="foes", amount="1", reason="Piège"))
    assert "Piège" in reply.text and "Piège" not in reply.public and "Ruled by gm" in reply.public
    assert reply.text.count("Ruled by gm") == 2  # once for the GM, once for the table
