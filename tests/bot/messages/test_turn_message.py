"""One message for a turn: what a press rewrites, what is posted anew, and which message has the buttons."""

import asyncio
import re
from itertools import count

import discord
import pytest

from rules.games import GAMES
from rules.view import View
from tests.support.reading import controls, label, read

each_game = pytest.mark.parametrize("system", GAMES)

HERO = {
    "hunter": "init=15 hp=30 dex=60 attack=60 damage=1d6",
    "resolution": "dice=5 hp=30 defence=2 attack=3 damage=1d4 survival=2 exploitation=2",
}
BANDIT = {"hunter": "init=7 hp=14 attack=40 damage=1d4", "resolution": "dice=3 hp=14 attack=2 damage=1d4"}
PLAYERS = {"alice": "Aude", "bob": "Bran", "carol": "Cyr", "dan": "Dana"}
ORDER_LINE = re.compile("^\u200b?(?:[▶⏳▫🔻] `|\u2003└ (?!.*:))")


async def begun(club, *, guards=1):
    club.any_dice(3)
    await club.do(
        "gm: /init start system:hunter",
        f'alice: /init join name:Aude stats:"{HERO["hunter"]} pa=20"',
        f'gm: /init add name:Garde count:{guards} stats:"init=7 hp=999 attack=95 damage=1"',
        "gm: [Begin]",
    )
    return public(club)[-1]


def public(club):
    return [m for m in club.messages("nobody") if not m.pinned]


def with_buttons(club):
    return [message for message in public(club) if message.components]


async def test_presses_add_to_the_turns_message_and_the_next_player_gets_a_new_one(club):
    turn = await begun(club)
    assert not (await club.do("alice: [Move]")).posted and not (await club.do("alice: [Dodge]")).posted
    assert re.search("Aude moves.*\n.*ready to dodge(.|\n)*●18/20", read(turn))
    reply = await club.do("alice: [Done]")
    assert reply.notified == [club.member("gm").id] and with_buttons(club) == reply.posted
    assert read(turn).endswith("Aude is done\nRound 1 · step 6") and "▶" not in read(turn)
    assert lines_of(reply.posted[0]) == ["\u200b▶ `7` **Garde** ●●\u00a0·\u00a0unhurt"]


async def test_one_persons_turns_share_a_message_and_a_defence_gets_its_own(club):
    await begun(club, guards=3)
    await club.do("alice: [Dodge]", "alice: [Done]")
    assert not (await club.do("gm: [Done]")).posted
    club.dice(50, 99)
    asked = await club.do("gm: [Attack Aude]")
    assert asked.notified == [club.member("alice").id]
    answered = await club.do("alice: [Dodge]")
    assert not answered.posted and answered.messages == asked.posted
    assert "Attack Aude · 1" in answered.labels and "take the hit?" not in answered.text


async def test_a_slash_command_has_its_own_reply_and_takes_the_buttons(club):
    await begun(club)
    reply = await club.do("alice: /move")
    assert with_buttons(club) == reply.posted


async def test_once_the_channel_has_moved_on_a_press_posts_anew(club):
    turn = await begun(club)
    await club.member("bob").send(club.channel, "Vas-y !")
    await club.refusal("bob: [Move]")
    reply = await club.do("alice: [Move]")
    assert with_buttons(club) == reply.posted and "moves" not in read(turn)


async def test_a_full_message_is_followed_by_another_and_no_line_is_lost(club):
    await begun(club)
    await club.do("gm: /gm set target:Aude stats:budget=99")
    before = len(public(club))
    for _ in range(60):
        await club.do("alice: [Attack Garde]")
    assert 0 < len(public(club)) - before < 4 and club.readable("bob").count("Aude attacks") == 60


async def test_a_choice_in_a_private_panel_goes_to_the_turns_message_and_closes_the_panel(club):
    turn = await begun(club)
    await club.do("alice: [More…]", "alice: [Choose an action] Charge…")
    assert not (await club.do("alice: [Charge…] Garde")).posted
    assert "Aude charges Garde" in read(turn) and club.messages("alice")[-1] is turn


async def test_the_message_goes_on_after_a_restart(club):
    turn = await begun(club)
    await club.restart()
    await club.do("alice: [Move]")
    await club.restart()
    assert not (await club.do("alice: [Dodge]")).posted
    assert read(turn).count("Aude moves") == read(turn).count("▶ `15`") == read(turn).count("Round 1\n") == 1


async def test_when_two_edits_overlap_the_message_ends_with_both(club, monkeypatch):
    club.any_dice()
    await club.do("gm: /init start system:resolution")
    for person, name in list(PLAYERS.items())[:3]:
        await club.do(f"{person}: /init join name:{name} stats:dice=3")
    (rolls,) = (await club.do("gm: /init next")).posted
    edit, second_landed, calls = discord.InteractionResponse.edit_message, asyncio.Event(), count()

    async def first_lands_last(response, **message):
        if not next(calls):
            await second_landed.wait()
        answer = await edit(response, **message)
        second_landed.set()
        return answer

    monkeypatch.setattr(discord.InteractionResponse, "edit_message", first_lands_last)
    for person in ("alice", "bob"):
        club.press_without_waiting(person, *club.find(person, "Roll"))
    await club.env.settle()
    assert "🎲 Aude" in read(rolls) and "🎲 Bran" in read(rolls)


async def test_an_open_question_keeps_its_buttons_until_it_is_answered(club):
    await club.do("gm: /init start system:hunter", "alice: /init join name:Aude stats:init=9")
    (asking,) = (await club.do("bob: /init join name:Bran stats:init=9")).posted[:1]
    await club.do("gm: /init add name:Garde stats:init=1", "gm: [Begin]")
    assert [label(control)[:4] for control in controls(asking)] == ["Aude", "Bran"]
    await club.do("bob: [Bran]")
    assert len(with_buttons(club)) == 1


async def test_a_blow_bears_the_number_that_cancels_it(club):
    turn = await begun(club)
    club.dice(50, 4)
    await club.do("alice: [Attack Garde]", "alice: [Move]")
    await club.do("gm: /gm cancel", step=int(re.search("`#(.)`", read(turn))[1]))
    assert (await club.state())["combatants"]["Garde"]["hp"] == 999


async def test_the_whole_order_comes_with_a_round_or_a_change_of_order(club):
    turn = await begun(club, guards=2)
    assert "Garde 1–2" in read(turn) and "● PA left" in read(turn)
    assert "Garde 1–2" not in (await club.do("alice: [Move]")).text
    assert "▫ `15` Aude" in read((await club.do("alice: [Delay]")).posted[0])
    assert "Aude ●" not in (await club.do("gm: [Done]")).text


@each_game
async def test_a_turn_says_what_its_sheet_lacks_and_opens_the_form(club, system):
    first = {"hunter": "init", "resolution": "score"}[system]
    await club.do(f"gm: /init start system:{system}", f"alice: /init join name:Aude stats:{first}=9")
    turn = await club.do(f"gm: /init add name:Rat stats:{first}=1", "gm: /init next")
    assert turn.text.count("⚠️") == 2 and "no attack value" in turn.text
    await club.do("alice: [Complete the sheet]", "alice: [Weapons]")
    await club.fill("alice", name="Pic", attack="3", damage="1")
    assert "Attack Rat · 1" in map(label, controls(with_buttons(club)[-1]))
    turn = await club.do("alice: [Done]")
    assert "Rat's sheet has no attack" in turn.text and "defen" not in turn.text.split("⚠️", 1)[1][:70]
    await club.refusal("alice: [Complete the sheet]")
    await club.do("gm: [Complete the sheet]")
    await club.fill("gm", stats="attack 3")
    assert (await club.fight()).combatants[1].sheet.weapon.attack == 3


@each_game
async def test_the_ambush_has_a_button_before_round_1(club, system):
    club.any_dice()
    skill = {"hunter": "Stealth=50", "resolution": "camouflage=3"}[system]
    await club.do(
        f"gm: /init start system:{system}", f'alice: /init join name:Aude stats:"{HERO[system]} {skill}"'
    )
    assert "Ambush" not in club.last.labels
    await club.do(f'gm: /init add name:Rat stats:"{BANDIT[system]}"')
    assert "lies in wait for Rat" in (await club.do("alice: [Ambush]")).text
    await club.do("gm: [Begin]")
    assert "[Ambush]" not in club.readable("alice")


async def test_copies_pass_together(club):
    await club.do("gm: /init start system:resolution", "alice: /init join name:Aude stats:score=1")
    await club.do("gm: /init add name:Rat count:3 stats:score=2", "gm: /init next", "gm: [Pass]")
    assert (await club.state())["active"] == ["Aude"]


async def test_a_menu_of_more_than_25_has_pages_and_says_so(club):
    await begun(club, guards=30)
    assert (await club.do("alice: [Attack…]")).labels == ["Attack… · 1 (1–25/30)", "Attack… · 1 (26–30/30)"]
    assert "attacks Garde 30" in (await club.do("alice: [Attack… · 1 (26] Garde 30")).text
    await club.do(
        "gm: /init add name:Loup count:2 side:party stats:'init=9 attack=1 damage=1'", "alice: [Done]"
    )
    await club.do("gm: [All 2 attack…]")
    assert (await club.do("gm: [All 2 attack… (26] Garde 27")).text.count("attacks Garde 27") == 4


async def press_the_obvious(club, view, person):
    if view.defenders or view.owing:
        await club.do(f"{person}: [{'Roll' if view.owing else label(controls(public(club)[-1])[0])}]")
        return
    actor = view.active[0]
    own = [c for c in controls(public(club)[-1]) if f":turn:{actor.id}:" in c["custom_id"]]
    own = own or controls((await club.do(f"{person}: [Play]")).messages[-1])
    message = club.messages(person)[-1] if club.last.private else public(club)[-1]
    dodges = actor.player and view.row(actor.id).budget == 1 and view.system == "hunter"
    wanted = ("Dodge",) if dodges else ("Attack", "Done")
    control = next(c for word in wanted for c in own if label(c).startswith(word))
    while True:
        values = [option["value"] for option in control.get("options", ())][:1]
        reply = await club.press(person, message, control, values)
        assert not reply.refused, reply.text
        if not reply.private:
            return
        message = reply.messages[-1]
        control = controls(message)[-1]


@each_game
async def test_four_players_against_six_bandits_read_as_a_fight(club, system):
    club.any_dice(7)
    await club.do(f"gm: /init start system:{system}")
    for rank, (person, name) in enumerate(PLAYERS.items()):
        own = f"init={12 + rank}" if system == "hunter" else f"survival={3 + rank}"
        await club.do(
            f"{person}: /init join", name=name, stats=re.sub(r"(init|survival)=\d+", own, HERO[system])
        )
    await club.do("gm: /init add name:Bandit count:6", stats=BANDIT[system])
    people = {club.member(person).id: person for person in PLAYERS}
    start, changes, defences, holders = len(public(club)), 0, 0, None
    await club.do("gm: [Begin]")
    while (view := View(await club.fight(), gm=True)).round <= 4:
        assert with_buttons(club) == public(club)[-1:]
        now = ["rolls"] if view.owing else {combatant.player for combatant in view.active}
        changes += not (view.owing and holders == now) and not (holders and set(now) <= set(holders))
        holders, defences = now, defences + len(view.defenders)
        await press_the_obvious(
            club, view, people.get((view.defenders or view.owing or view.active)[0].player, "gm")
        )
    messages = public(club)[start:-1]
    assert 20 <= len(messages) <= changes + defences
    lines = [line for message in public(club)[start:] for line in lines_of(message)]
    assert sum(bool(ORDER_LINE.match(line)) for line in lines) <= len(lines) / 5


def lines_of(message):
    return [
        line for embed in message.embeds for line in embed["description"].splitlines() if line != "\u200b"
    ]
