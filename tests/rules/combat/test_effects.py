import random

import pytest
from msgspec.structs import replace

from rules import Refusal, limits
from rules import commands as c
from rules.combat import effects
from rules.combat.actions import paying
from rules.core.fight import Strike
from rules.core.step import Step
from rules.games import GAMES
from rules.sheets.effect_lines import read_effect
from tests.support.bout import Bout
from tests.support.commands import caller


@pytest.mark.parametrize(("system", "stats"), [("hunter", "init=9 pa=5"), ("resolution", "score=5")])
@pytest.mark.parametrize(("renewed", "left"), [(-1, 4), (-3, 2), (0, 5)])
def test_a_renewed_effect_bites_only_by_what_it_adds(system, stats, renewed, left):
    bout = Bout(system)
    bout.do("gm", c.Add(name="Goule", stats=stats))
    bout.do("gm", c.Next())
    bout.do("gm", c.AddEffect(target="Goule", name="Gel", rounds=1, stats="budget=-1"))
    assert bout.row("Goule").budget == 4
    bout.do("gm", c.AddEffect(target="Goule", name="gel", rounds=2, stats=f"budget={renewed}"))
    assert bout.row("Goule").budget == left


def begun(system="hunter", stats="init=9 pa=5 hp=12"):
    bout = Bout(system)
    bout.do("alice", c.Join(name="Aude", stats=stats))
    bout.do("gm", c.Add(name="Goule", stats="init=1 hp=9" if system == "hunter" else "score=1 hp=9"))
    bout.do("gm", c.Next())
    return bout


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize(
    ("system", "stats", "key"), [("hunter", "init=9 pa=5", "pa"), ("resolution", "score=5", "score")]
)
@pytest.mark.slow
def test_budget_and_maximum_follow_the_effects_borne_whatever_came_before(system, stats, key, seed):
    bout, chance = begun(system, f"{stats} hp=12"), random.Random(seed)
    borne, spent, hp = {}, 0, 12
    bout.do("gm", c.GiveTurn(target="Goule"))  # so that a budget of 0 ends nobody's turn
    for _ in range(40):
        name, move, left = chance.choice("ABC"), chance.random(), bout.named("Aude").budget
        if move < 0.5:
            changes = {each: chance.randint(-7, 4) for each in ("budget", key, "max hp")}
            line = ", ".join(f"{each}={amount}" for each, amount in changes.items())
            # With no resolution left, a new effect waits for the next round.
            counts = system == "hunter" or left > 0 or borne.get(name, {}).get("counts")
            bout.do("gm", c.AddEffect(target="Aude", name=name, stats=line))
            borne[name] = changes | {"counts": counts}
        elif move < 0.8 and borne.pop(name, None):
            bout.do("gm", c.RemoveEffect(target="Aude", name=name))
        elif move < 0.9 and left:
            bout.do("gm", c.SetStats(target="Aude", stats="budget-=1"))
            spent += 1
        else:
            bout.do("gm", c.Heal(target="Aude", amount="4"))
            hp += 4
        base = 5 + sum(each[key] for each in borne.values() if each["counts"])
        bite = sum(each["budget"] for each in borne.values() if each["counts"])
        full = (base if system == "hunter" else max(1, base)) + bite
        maximum = max(1, 12 + sum(each["max hp"] for each in borne.values()))
        hp, row = min(hp, maximum), bout.row("Aude")
        assert (row.budget, row.health.hp, row.health.maximum) == (max(0, full - spent), hp, maximum)
    bout.do("gm", c.End())
    assert (bout.named("Aude").sheet.hp, bout.named("Aude").sheet.max_hp) == (min(hp, 12), 12)


def lay(bout, by, name="Feu", rounds=None, *, answered=False):
    """On Aude, as an action does, or as an attack does once its target's player has answered."""
    game, layer = GAMES["hunter"], bout.named(by)
    fight = replace(bout.fight, strike=Strike(attacker=layer.id)) if answered else bout.fight
    saved = {"feu": read_effect(game.sheets.keys, "Feu", "budget=-2", 3, None)}
    step = Step(game, fight, caller("alice"), bout.roll_die, saved)
    step.update(strike=None)
    if not answered:
        paying.announce(step, layer, "technique", 0, bout.named("Aude"))
    effects.lay(step, bout.named("Aude"), name, rounds)
    bout.fight = step.fight
    return step.events


def test_an_action_lays_the_saved_effect_or_else_a_plain_one():
    bout = begun()
    lay(bout, "Goule", "feu")
    lay(bout, "Goule", "Peur", 1)
    assert [(e.name, e.rounds) for e in bout.named("Aude").effects] == [("Feu", 3), ("Peur", 1)]
    lay(bout, "Goule", "feu", 1)
    assert bout.named("Aude").effects[-1].rounds == 1 and bout.row("Aude").budget == 3


@pytest.mark.parametrize("answered", [False, True])
def test_a_player_lifts_what_it_laid_but_not_what_a_foe_did(answered):
    bout, lifting = begun(), c.RemoveEffect(target="Aude", name="Feu")
    lay(bout, "Aude", answered=answered)
    bout.do("alice", lifting)
    lay(bout, "Goule", answered=answered)
    assert lay(bout, "Aude", rounds=1)[-1].code == "effect-stays"
    with pytest.raises(Refusal, match="inflicted-effect"):
        bout.do("alice", lifting)
    bout.do("gm", lifting)
    assert bout.row("Aude").budget == 5


def test_an_action_says_when_there_is_no_room_for_its_effect():
    bout = begun()
    for number in range(limits.EFFECTS):
        lay(bout, "Goule", f"Mal {number}")
    assert lay(bout, "Goule")[-1].code == "effect-no-room"
    assert len(bout.named("Aude").effects) == limits.EFFECTS
