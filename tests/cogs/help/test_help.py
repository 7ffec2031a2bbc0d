import pytest
import simcord

from bot.language import Translator
from cogs.help import manual


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_every_help_topic_has_a_whole_page(club, language):
    club.french = {"alice"} if language == "fr" else set()
    for id, title in manual.topics(Translator(language), club.bot.tree).items():
        reply = await club.do("alice: /help", topic=title if title.startswith("/") else id)
        assert reply.private and title.replace("\u00a0", " ") in reply.text and "\n… " not in reply.text


async def test_help_starts_with_a_first_attack_and_gives_this_tables_values(club):
    assert "Attack" in (await club.do("alice: /help")).text
    await club.do("gm: /init start", "gm: /gm rules name:critical value:17")
    await club.do("alice: [Another page] Hunter: turns")
    assert "🔧 A success of 17 or less" in club.readable("alice")


async def test_a_direct_message_can_roll_and_ask_for_help_but_not_fight(club):
    club.dice(2, 5)
    alice = club.member("alice").user
    assert "(2, 5) + −1 = **6**" in (await alice.slash("roll", formula="2d6 + -1")).response.content
    assert (await alice.slash("help")).response.embeds
    with pytest.raises(simcord.SetupError, match="not visible"):
        await alice.slash("init start")
