"""`/server check`, against a Discord that allows everything, and one that does not."""

import asyncio

from discord import Permissions

from tests.loopback.discord_stand_in import PRIVATE_THREAD, Channel, Fault
from tests.loopback.load import server_of


def as_a_manager(sent):
    sent.payload["member"]["permissions"] = str(Permissions(manage_guild=True).value)
    return sent


async def report(discord, channel):
    reply = await discord.answer(
        as_a_manager(discord.slash(channel, "server check", {}, server=server_of(channel)))
    )
    await discord.until(lambda: discord.messages[reply.message_id].files)
    assert reply.private
    assert [each.id for each in discord.messages.values() if each.channel == channel] == [reply.message_id]
    return discord.routes(channel, "rewrite")[-1]


async def test_it_reports_what_works_what_is_missing_and_how_to_grant_it(discord, tenancier):
    await tenancier("run").start()
    for channel, lacking in {
        2: "attach_files",
        3: "send_messages",
        4: "view_channel",
        5: "embed_links",
    }.items():
        discord.channels[channel] = Channel()
        discord.channels[channel].permissions.update(**{lacking: False})
    discord.channels[6] = Channel(kind=PRIVATE_THREAD, joined=False)
    discord.faults.append(Fault("pin", 2, 400, 30003))
    whole, *others = await asyncio.gather(*(report(discord, channel) for channel in range(1, 7)))

    assert (
        whole.text.count("✅") == 8 and "❌" not in whole.text and "5 posts or edits in 5.0 s" in whole.text
    )
    told = (
        "Give me **Attach Files**",
        "**Send Messages**",
        "**View Channel**",
        "**Embed Links**",
        "Mention me",
    )
    assert all(words in each.text for words, each in zip(told, others, strict=True))
    assert "no room for another pin" in others[0].text and not discord.buckets.refused

    await discord.answer(as_a_manager(discord.press(1, whole, "Last", server=server_of(1))))
    await discord.until(lambda: len(discord.routes(1, "followup")) == 2)
    assert discord.routes(1, "followup")[-1].text.startswith("✅")
