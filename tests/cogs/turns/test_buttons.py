"""How few taps each thing takes, and that a tap is safe."""

import re
from contextlib import contextmanager

import pytest

from rules.games import GAMES
from tests.support.reading import controls, label, read

pytestmark = pytest.mark.parametrize("system", GAMES)

PASTED = {
    "hunter": "init 15, hp 30, dex 60, weapon sabre, attack 90, damage 3",
    "resolution": "dice 4, hp 30, defence 1, weapon sabre, attack 2, damage 3",
}
HERO = {
    "hunter": "init=15 hp=99 dex=60 attack=90 damage=3 ranged",
    "resolution": "score=5 hp=99 defence=1 attack=2 damage=3 ranged",
}
GUARD = {"hunter": "init=7 hp=9 attack=90 damage=1", "resolution": "score=2 hp=9 attack=1 damage=1"}
HIT = {"hunter": (50,), "resolution": (6, 1)}


@contextmanager
def at_most(club, taps):
    before = club.taps
    yield
    assert 0 < club.taps - before <= taps


async def begun(club, system, guards=1, melee=False, more=""):
    hero = HERO[system].removesuffix(" ranged") if melee else HERO[system]
    await club.do(
        f"gm: /init start system:{system}",
        f'alice: /init join name:Aude stats:"{hero} {more}"',
        f'gm: /init add name:Garde count:{guards} stats:"{GUARD[system]}"',
        "gm: [Begin]",
    )


async def combatant(club, name):
    return (await club.state())["combatants"][name]


async def test_a_new_player_joins_with_a_weapon_in_3_and_returns_in_1(club, system):
    await club.do(f"gm: /init start system:{system}")
    with at_most(club, 3):
        await club.do("alice: [Join]", "alice: [Paste")
        await club.fill("alice", name="Aude", text=PASTED[system])
    assert (await club.fight()).combatants[0].sheet.weapon.name == "sabre"
    await club.do("gm: /init end", "gm: /init start")
    with at_most(club, 1):
        await club.do("alice: [Join]")
    assert (await combatant(club, "Aude"))["hp"] == 30


async def test_the_gm_reaches_round_1_against_three_saved_creatures_in_3(club, system):
    await club.do(f'gm: /sheet set name:Garde system:{system} bestiary:true stats:"{GUARD[system]}"')
    with at_most(club, 3):
        await club.do(f"gm: /init start system:{system}", "gm: /init add name:Garde count:3", "gm: [Begin]")
    state = await club.state()
    assert (state["round"], state["order"]) == (1, ["Garde 1", "Garde 2", "Garde 3"])


async def test_an_attack_on_the_only_foe_takes_1(club, system):
    await begun(club, system)
    club.dice(*HIT[system])
    with at_most(club, 1):
        await club.do("alice: [Attack]")
    assert (await combatant(club, "Garde"))["hp"] == 6


async def test_an_attack_among_foes_takes_2_at_most_and_the_same_foe_again_1(club, system):
    await begun(club, system, guards=3)
    club.dice(*HIT[system] * 2)
    with at_most(club, 2):
        await club.do("alice: [Attack…] Garde 2")
    with at_most(club, 1):
        await club.do("alice: [Attack]")
    assert (await combatant(club, "Garde 2"))["hp"] == 3


async def test_a_charge_takes_2_at_most(club, system):
    await begun(club, system, melee=True)
    club.dice(*HIT[system])
    with at_most(club, 2):
        await club.do(*["alice: [Attack]"] * (system == "resolution"), "alice: [Charge]")
    assert "Aude charges Garde" in club.last.text
    assert (await combatant(club, "Garde"))["hp"] < 9


async def test_declaring_delaying_defending_and_ending_the_turn_take_1_each(club, system):
    await begun(club, system)
    if system == "hunter":
        with at_most(club, 1):
            assert "dodge ready" in (await club.do("alice: [Dodge]")).text
    with at_most(club, 1):
        await club.do("alice: [Delay]" if system == "hunter" else "alice: [Pass]")
    club.dice(HIT[system][0], 6)
    await club.do("gm: /attack target:Aude")
    with at_most(club, 1):
        await club.do("alice: [Dodge]" if system == "hunter" else "alice: [Defend]")
    assert (await combatant(club, "Aude"))["hp"] == 99
    with at_most(club, 1):
        await club.do("gm: [Done]")
    assert (await club.state())["active"] == ["Aude"]


async def test_the_whole_turn_of_six_guards_takes_2_at_most_and_is_undone_in_1(club, system):
    await begun(club, system, guards=6, more="defend=never")
    await club.do("alice: [Done]")
    club.dice(*HIT[system][:1] * 12)
    with at_most(club, 2):
        reply = await club.do("gm: [All 6 attack…] Aude")
    assert len(reply.posted) == 1
    assert ((await combatant(club, "Aude"))["hp"], (await club.state())["round"]) == (87, 2)
    with at_most(club, 1):
        await club.do("gm: [Undo]")
    assert (await combatant(club, "Aude"))["hp"] == 99


async def test_a_whole_fight_needs_no_slash_command_after_the_start(club, system):
    club.any_dice(1)
    await club.do(f"gm: /init start system:{system}", "alice: [Join]", "alice: [Paste")
    await club.fill("alice", name="Aude", text=PASTED[system])
    await club.do("gm: [Add]")
    await club.fill("gm", name="Garde", count="2", stats=GUARD[system])
    await club.do("gm: [Begin]")
    for _ in range(100):
        state, labels = await club.state(), [label(c) for c in controls(club.messages("alice")[-1])]
        if "End the fight" in labels:
            break
        if state["waiting"]:
            with at_most(club, 1):
                await club.do(f"alice: [{labels[0]}]")
        else:
            who, target = ("alice", "Garde") if state["active"][0] == "Aude" else ("gm", "Aude")
            more = "More…" if "More…" in labels else state["active"][0]
            await club.do(
                f"{who}: [{more}]", f"{who}: [Choose an action] Attack", f"{who}: [Attack…] {target}"
            )
            if club.last.private:
                await club.do(f"{who}: [Already next to it]")
    recap = await club.do("gm: [End the fight]")
    assert "Garde 1 (round" in recap.text and "Garde 2 (round" in recap.text
    assert (await recap.file()).startswith(b"\x89PNG")


async def test_a_double_click_acts_once_and_gives_the_right_buttons(club, system):
    await begun(club, system)
    button = club.find("alice", "Attack")
    club.dice(*HIT[system])
    await club.press("alice", *button)
    again = await club.press("alice", *button)
    assert again.refused and "Attack Garde · 1" in again.labels
    assert (await combatant(club, "Garde"))["hp"] == 6


async def test_someone_elses_button_changes_nothing(club, system):
    await begun(club, system)
    assert "not yours" in await club.refusal("bob: [Done]")
    assert club.last.labels == []


@pytest.mark.parametrize(
    "since", [["alice: /done", "gm: /done"], ["alice: /move", "gm: /undo"], ["gm: /init end"]]
)
async def test_a_button_from_an_earlier_turn_an_undone_step_or_an_ended_fight_is_stale(club, system, since):
    await begun(club, system)
    button = club.find("alice", "Done")
    await club.do(*since)
    assert "out of date" in (await club.press("alice", *button)).text


async def test_a_button_outlives_a_restart_and_an_unrelated_ruling(club, system):
    await begun(club, system)
    button = club.find("alice", "Done")
    await club.do("gm: /gm heal target:Garde amount:1")
    await club.restart()
    await club.press("alice", *button)
    assert (await club.state())["active"] == ["Garde"]


async def test_only_what_can_be_paid_for_is_offered(club, system):
    await begun(club, system, melee=True)
    await club.do("gm: /gm set target:Aude stats:budget=1", "alice: [More…]")
    assert "· 1" in club.last.text and "· 2" not in club.last.text


async def test_more_leads_to_forms_and_weapons(club, system):
    await begun(club, system)
    await club.do('alice: /sheet weapon name:Aude stats:"weapon=dague attack=1"', "alice: [More…]")
    await club.do("alice: [Choose an action] Something else")
    assert re.search("acts on Garde.*\n> crie", (await club.fill("alice", note="crie", target="Garde")).text)
    await club.do("alice: [More…]", "alice: [Choose an action] Change weapon", "alice: [Change weapon] dague")
    assert (await club.fight()).combatants[0].sheet.weapon.name == "dague"


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_a_fight_of_100_fits_and_has_pages(club, system, language):
    club.french = {"gm"} if language == "fr" else set()
    club.any_dice()
    await club.do(
        f"gm: /init start system:{system}", f'alice: /init join name:Aude stats:"{HERO[system]} area"'
    )
    for group in range(9):
        await club.do(
            "gm: /init add",
            name=f"{group}{'_🐀' * 17}",
            count=11,
            stats=GUARD[system].replace("hp=9", "hp=900"),
        )
    await club.do("gm: /init next", "alice: /attack target:foes", "gm: /effect add target:*1 name:Sort")
    for pattern in ("*3", "*5", "*7", "*9"):
        await club.do("gm: /effect add", target=pattern, name=pattern * 20, rounds=3, stats="hp=-1")
    await club.do("alice: /done", "gm: /attack target:Aude as:foes times:2", "gm: /init show")
    assert "… " in read(club.tracker)
    assert (await club.do("bob: [Page]")).private
    assert "attack" not in club.last.text and "attaque" not in club.last.text
    await club.do("gm: /init end force:true")
