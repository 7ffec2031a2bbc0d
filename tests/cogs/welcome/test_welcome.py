"""The first minute in a server."""

import discord

from tests.support.reading import controls, label


async def test_one_welcome_in_both_languages_becomes_the_one_that_is_chosen(club):
    await club.invite_the_bot()
    (welcome,) = club.messages()
    assert "I referee" in welcome.content and "J’arbitre" in welcome.content
    await club.restart()
    await club.do("alice: [Français]")
    assert club.messages() == [welcome] and "I referee" not in welcome.content
    assert [label(control) for control in controls(welcome)][2] == "Combat d’essai"
    assert "Manage Server" in await club.refusal("bob: [English]")
    assert "préparation" in (await club.do("gm: /init start")).text


async def test_it_goes_where_the_bot_may_post_and_everyone_reads_or_nowhere(club):
    everyone, backend = club.guild.default_role, club.env.backend
    backend.delete_channel(club.channel.id)
    club.enter("rules", overwrites={everyone: discord.PermissionOverwrite(send_messages=False)})
    await club.invite_the_bot()
    assert not [call for call in club.env.http_requests if call.path.endswith("/messages")]
    club.enter("tavern")
    await club.invite_the_bot()
    assert len(club.messages()) == 1


async def test_its_buttons_lead_to_a_campaign_and_a_character_who_joins_it(club):
    await club.invite_the_bot()
    await club.do("gm: [Start a campaign")
    assert "Nuit, a campaign of Résolution" in (await club.fill("gm", name="Nuit", system="Résolution")).text
    assert "Résolution" in (await club.do("alice: [Make a character")).text
    await club.do("alice: [🔧")
    await club.fill("alice", name="Aude")
    await club.do("alice: [Join]")
    assert "Aude" in (await club.do("gm: /party")).text
