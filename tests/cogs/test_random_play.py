"""Seeded random fights through the real cogs: undo, secrets and buttons."""

import pytest

from bot.discord.slash import runnable_commands
from bot.render.press import Press
from bot.store import fights
from rules.events import Acted
from rules.games import GAMES
from rules.view import View
from tests.support.chaos import HIDDEN, ITEMS, SECRETS, Chaos
from tests.support.commands import PEOPLE
from tests.support.random_play import random_move, type_in
from tests.support.reading import controls, read

each_run = pytest.mark.parametrize(
    ("system", "seed"), [(system, seed) for system in GAMES for seed in range(2)]
)


async def opened(club, system, seed):
    chaos = Chaos(system, seed)
    club.any_dice(seed)
    await club.do(f"gm: /init start system:{system}")
    for move in chaos.opening():
        assert not (await type_in(club, *move)).refused
    return chaos


@each_run
async def test_undo_and_redo_give_exactly_the_fight_of_then_and_roll_nothing(club, system, seed):
    chaos = await opened(club, system, seed)
    past = [await club.fight()]
    for turn in range(1, 121):
        if not (await type_in(club, *await random_move(club, chaos))).refused:
            past.append(await club.fight())
        if turn % 20:
            continue
        steps = chaos.random.randint(1, min(12, len(past) - 1))
        assert not (await club.do(f"gm: /undo steps:{steps}")).rolled
        assert await club.fight() == past[-1 - steps]
        if turn == 60:
            await club.restart()
        # Now and then the undone steps are left behind, and play goes on from there.
        for left in range(steps, chaos.pick(0, 0, steps // 2), -1):
            assert not (await club.do("gm: /redo")).rolled
            assert await club.fight() == past[-left]
        del past[
            max(i for i, fight in enumerate(past) if fight == club.bot.table.cache.get(club.channel.id).fight)
            + 1 :
        ]
        await club.do("gm: /gm heal target:party amount:0")
        past.append(await club.fight())


async def all_that_alice_can_read(club):
    for line in (
        "/init show",
        "/odds target:Colosse",
        "/odds target:Zorg",
        "/attack target:Zorg",
        "/gm rules",
    ):
        await club.attempt(f"alice: {line}")
    texts = [(await (await club.do("alice: /init log")).file()).decode(), club.readable("alice")]
    for command in runnable_commands(club.bot.tree):
        for option in command.parameters:
            if option.autocomplete:
                filled = {"as": "Colosse"} if option.name in ("skill", "weapon", "action") else {}
                texts += await club.suggestions(
                    "alice", command.qualified_name, option.display_name, **filled
                )
    return "\n".join(texts)


@each_run
async def test_no_secret_reaches_a_player(club, system, seed):
    chaos = await opened(club, system, seed)
    for turn in range(1, 101):
        who, name, options = await random_move(club, chaos)
        # Attacking is what shows a hidden combatant, so it does all else.
        if not (
            who == "gm"
            and (
                name in ("attack", "charge")
                or "harm" in options
                or "harm" in ITEMS.get(options.get("action"), "")
            )
            and _may_act(await club.fight(), options)
        ):
            await type_in(club, who, name, options)
        if turn % 50 == 0:
            readable = await all_that_alice_can_read(club)
            assert "Colosse" in readable
            assert not [
                secret
                for secret in (HIDDEN, *SECRETS)
                if f" {secret}" in readable or f"/{secret}" in readable
            ]
            assert HIDDEN not in readable
    await club.do("gm: /init end force:true")
    assert HIDDEN not in club.readable("alice") and "/7919" not in club.readable("alice")
    assert HIDDEN in (await (await club.do("gm: /init log")).file()).decode()


def _may_act(fight, options):
    return (
        "as" in options
        or "force" in options
        or HIDDEN in [combatant.name for combatant in View(fight, gm=True).active]
    )


QUESTIONS = ("tie", "monster-tie", "slip")
GM_VERBS = ("begin", "next", "late", "add", "end", "slip", "heals", "mutilates", "restore")


@each_run
async def test_random_buttons_old_and_new_never_act_twice_or_for_the_wrong_person(club, system, seed):
    chaos, acted, seen = await opened(club, system, seed), 0, {}
    for _ in range(200):
        before = await club.record()
        awaited = View(before.fight, gm=True)
        players = {club.member(name).id: name for name in PEOPLE}
        due = [
            players.get(combatant.player, "gm")
            for combatant in awaited.defenders or awaited.owing or awaited.active
        ]
        who = chaos.pick(*PEOPLE, *(due or ["gm"])[:1] * 8)
        posted = [message for message in club.messages(who) if message.components]
        message = chaos.pick(chaos.pick(*posted), *posted[-2:], posted[-1], posted[-1])
        seen.setdefault(who, []).append((message, chaos.pick(*controls(message))))
        message, control = chaos.pick(chaos.pick(*seen[who]), *seen[who][-1:] * 4)
        press = Press.parse(control["custom_id"])
        if press.verb in ("end", "away") and who == "gm":
            continue
        values = [chaos.pick(*control["options"])["value"]] if "options" in control else ()
        reply = await club.press(who, message, control, values)
        after = await club.record()
        if after.version == before.version:
            assert reply.private
            continue
        acted += 1
        row, *planned = await fights.logged(club.bot.table.db, after, since=before.version + 1)
        assert all(step.events[0].code == "planned" for step in planned)
        assert not press.fight_id or before.opened[press.prompt] == press.opened  # a sheet's has no prompt
        if who != "gm":
            assert press.verb not in GM_VERBS
            actors = [e.who.id for e in row.events if isinstance(e, Acted) and e.action != "defend"]
            assert all(before.fight[id].owner == club.member(who).id for id in actors)
        with_buttons = [m for m in club.messages("nobody") if m.components and not m.pinned]
        with_buttons = [
            m for m in with_buttons if Press.parse(controls(m)[0]["custom_id"]).verb != "put-back"
        ]
        kinds = {Press.parse(c["custom_id"]).prompt.kind for m in with_buttons[:-1] for c in controls(m)}
        assert kinds <= set(QUESTIONS), [read(m) for m in with_buttons]
        again = await club.press(who, message, control, values)
        assert again.refused or press.verb in ("standing", "plan-wait"), (press, again.text)
    assert acted > 25
