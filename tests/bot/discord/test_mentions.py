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


async def test_an_english_text_mentions_its_command_even_after_a_start_without_a_sync(club):
    for _ in range(2):
        reply = await club.attempt("alice: /done")
        assert f"</init start:{await id_of(club, 'init')}> opens one" in sent(reply)
        await club.restart()


async def test_a_french_text_has_the_french_name_and_a_mention_only_where_that_is_the_same(club):
    club.french = {"alice", "gm"}
    assert "`/init ouvrir` en ouvre un" in sent(await club.attempt("alice: /done"))
    await duel(club)
    assert "</init auto:" in sent(await club.attempt("gm: /init away as:Comtesse"))


async def test_no_embed_holds_a_mention(club):
    reply = await club.do("alice: /help")
    assert "`/init start`" in sent(reply) and "</" not in sent(reply)


async def test_ids_are_asked_for_or_learnt_from_use_and_until_then_the_text_is_plain(club):
    club.bot.tree.mentions.ids.clear()
    assert "`/init start`" in sent(await club.attempt("alice: /done"))
    await club.attempt("alice: /init show")
    assert "</init start:" in sent(await club.attempt("alice: /done"))
    assert "</campaign here:" not in sent(await club.attempt("alice: /party"))
    await registering.ask_for_ids(club.bot.tree)
    assert "</campaign here:" in sent(await club.attempt("alice: /party"))


async def test_two_bots_keep_their_own_ids(club):
    other = club.new_bot()
    await other.load_cogs()
    registering._ids_of(other.tree)["init"] = 1
    assert f"</init start:{await id_of(club, 'init')}>" in sent(await club.attempt("alice: /done"))


async def test_users_text_and_files_hold_no_mention(club):
    await duel(club)
    reply = await club.do('gm: /gm set target:Gunther stats:pa=4 reason:"see /undo or `/init end`"')
    assert "</" not in sent(reply) + sent(await club.attempt("gm: /roll", formula="1d6 /undo")).split("`")[0]
    log = (await (await club.do("gm: /init log")).file()).decode()
    assert "/effect add" in log and "see /undo" in log and "</" not in log


@pytest.mark.parametrize(
    ("text", "room", "shown"),
    [
        ("`/act stand`, (/act) `/action`", 99, "</act:7> `stand`, (</act:7>) `/action`"),
        ("`a /act` 7/act /acts </act:7> ```\n/act```", 99, "`a /act` 7/act /acts </act:7> ```\n/act```"),
        ("/act /act /act", 8, "</act:7> </act:7> /act"),
    ],
)
def test_what_becomes_a_mention(text, room, shown):
    mentions = Mentions(["act"])
    mentions.ids["act"] = 7
    assert mentions.put_in(text, room) == shown and length(shown) <= length(text) + room


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_that_a_text_names_exists_in_its_language(club, language):
    names = [
        slash.spoken_command(Translator(language), command)
        for command in slash.runnable_commands(club.bot.tree)
    ]
    text = re.sub(r"^#.*", "", source(language), flags=re.MULTILINE)
    named = re.findall(r"(?<![\w/:}])/[^\W\d][\w -]*", text)
    groups = {name.split()[0] for name in names}
    assert len(named) > 100
    assert not [n for n in named if n not in groups and not any(f"{n} ".startswith(f"{c} ") for c in names)]
