import pytest
from msgspec.structs import replace

from rules import Caller, Refusal, apply, new_fight
from rules import commands as c

GM, ALICE = Caller(1, "gm", gm=True), Caller(2, "alice")
SHEETS = {
    "hunter": ("init 10, Discrétion 40", "init 5, Perception 30"),
    "resolution": ("score 2, camouflage 2", "score 1, detection 1"),
}


def play(fight, caller, command, *faces):
    dice = list(faces)
    fight = apply(fight, caller, command, lambda _: dice.pop(0)).fight
    assert not dice
    return fight


def camp(system):
    own, foe = SHEETS[system]
    return play(
        play(new_fight(system), ALICE, c.Join(name="Aude", stats=own)), GM, c.Add(name="Ogre", stats=foe)
    )


@pytest.mark.parametrize(("bonus", "wins"), [(9, False), (10, True)])
def test_a_hunter_types_its_own_roll_and_its_bonus(bonus, wins):
    fight = play(camp("hunter"), ALICE, c.Ambush(roll=50, bonus=bonus), 90)
    assert fight.combatants[1].surprised == wins


def test_a_bonus_adds_camouflage_dice_up_to_the_limit():
    assert play(camp("resolution"), ALICE, c.Ambush(bonus=1), 6, 6, 6, 1).combatants[0].opportunity == 3
    with pytest.raises(Refusal, match="too-many"):
        play(camp("resolution"), ALICE, c.Ambush(bonus=99))


@pytest.mark.parametrize("system", SHEETS)
def test_a_limited_ability_stays_used_for_one_who_leaves_and_comes_back(system):
    fight = camp(system)
    aude, ogre = fight.combatants
    fight = play(
        replace(fight, combatants=(replace(aude, used=("regard",)), ogre)), ALICE, c.Remove(target="Aude")
    )
    assert play(fight, ALICE, c.Join(name="Aude", stats=SHEETS[system][0])).combatants[1].used == ("regard",)
