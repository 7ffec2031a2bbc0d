"""Commands that our texts name can be tapped."""

import re

import pytest

from bot.discord import registering, slash
from bot.language import LANGUAGES, Translator, length, source
from bot.render.mentions import Mentions
from tests.support.duel import duel


def sent(reply):
    return "\n".join(f"{m.content}\n{[e.get('description') for e in m.embeds]}" for m in reply.messages)


async def id_of(club, name):
    return next(command.id for command in await club.bot.tree.fetch_commands() if command.name == name)


async def test_a_french_text_mentions_the_registered_command_even_after_a_start_without_a_sync(club):
    club.french = {"alice"}
    for _ in range(2):
        reply = await club.attempt("alice: /done")
        assert f"</init start:{await id_of(club, 'init')}> en ouvre un" in sent(reply)
        assert "/init ouvrir en ouvre un" in reply.text
        await club.restart()


async def test_ids_are_asked_for_or_learnt_from_use_and_until_then_the_text_is_plain(club):
    club.bot.tree.mentions.ids.clear()
    assert "`/init start`" in sent(await club.attempt("alice: /done"))
    await club.attempt("alice: /init show")
    assert "</init start:" in sent(await club.attempt("alice: /done"))
    assert "</undo:" not in sent(await club.do("alice: /help"))
    await registering.ask_for_ids(club.bot.tree)
    assert "</undo:" in sent(await club.do("alice: /help"))


async def test_two_bots_keep_their_own_ids(club):
    other = club.new_bot()
    await other.load_cogs()
    registering._ids_of(other.tree)["init"] = 1
    assert f"</init start:{await id_of(club, 'init')}>" in sent(await club.attempt("alice: /done"))


async def test_users_text_and_files_hold_no_mention(club):
    await duel(club)
    reply = await club.do('gm: /gm set target:Gunther stats:pa=4 reason:"see /undo or `/init end`"')
    assert "</effect add:" in sent(reply) and "</undo" not in sent(reply) and "</init" not in sent(reply)
    log = (await (await club.do("gm: /init log")).file()).decode()
    assert "/effect add" in log and "see /undo" in log and "</" not in log


@pytest.mark.parametrize(
    ("text", "room", "shown"),
    [
        ("`/act stand`, (/act) `/action`", 99, "</act:7> `stand`, (</act:7>) </act:7>"),
        ("`a /act` 7/act /acts </act:7> ```\n/act```", 99, "`a /act` 7/act /acts </act:7> ```\n/act```"),
        ("/act /act /act", 8, "</act:7> </act:7> /act"),
    ],
)
def test_what_becomes_a_mention(text, room, shown):
    mentions = Mentions({"act": "act", "action": "act"})
    mentions.ids["act"] = 7
    assert mentions.put_in(text, room) == shown and length(shown) <= length(text) + room


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_that_a_text_names_exists_in_its_language(club, language):
    names = [
        slash.spoken_command(Translator(language), command)
        for command in slash.runnable_commands(club.bot.tree)
    ]
    # The practice table's texts may give the English names.
    text = re.sub(r"^(#|demo-).*", "", source(language), flags=re.MULTILINE)
    named = re.findall(r"(?<![\w/:}])/[^\W\d][\w -]*", text)
    groups = {name.split()[0] for name in names}
    assert len(named) > 100
    assert not [n for n in named if n not in groups and not any(f"{n} ".startswith(f"{c} ") for c in names)]
