"""A server that removes the bot is erased after 30 days, and no other is."""

from simcord.backend.serializers import guild_create_payload

from bot.messages.reminders import DAY
from bot.store import notes, servers
from tests.support.duel import duel
from tests.support.stored import traces


async def tell(club, event, data):
    club.env.backend.emit(event, data)
    await club.env.settle()


async def remove(club):
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()


async def stored(club, guild):
    return await traces(club.bot.table.db, guild.id)


async def two_servers(club):
    """Returns the first. The club is in the second."""
    first = club.guild
    await duel(club)
    club.new_server()
    await duel(club)
    return first


async def test_a_removal_erases_that_server_after_the_delay_across_a_restart(each_club):
    club = each_club
    other = await two_servers(club)
    await remove(club)
    await club.env.advance_time(20 * DAY)
    await club.restart()
    await club.env.advance_time(9 * DAY)
    assert "fight" in await stored(club, club.guild)
    await club.env.advance_time(2 * DAY)
    assert not await stored(club, club.guild) and "fight" in await stored(club, other)


async def test_the_only_server_is_erased_too(club):
    await duel(club)
    await remove(club)
    await club.env.advance_time(31 * DAY)
    assert not await stored(club, club.guild)


async def test_coming_back_calls_it_off(club):
    await duel(club)
    await tell(club, "GUILD_DELETE", {"id": str(club.guild.id)})
    assert await servers.removed(club.bot.table.db)
    backend = club.env.backend
    await tell(club, "GUILD_CREATE", guild_create_payload(backend, backend.get_guild(club.guild.id)))
    await club.env.advance_time(31 * DAY)
    await club.do("alice: [Done]")


async def test_coming_back_while_the_bot_is_off_calls_it_off(club):
    await duel(club)
    await club.bot.table.servers.configure(club.guild.id, removed_at=1)
    await club.restart()
    assert not await servers.removed(club.bot.table.db)
    await club.do("alice: [Done]")


async def test_an_outage_is_no_removal(club):
    await two_servers(club)
    await tell(club, "GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.advance_time(32 * DAY)
    assert not await servers.removed(club.bot.table.db) and "fight" in await stored(club, club.guild)


async def test_a_server_that_uses_the_commands_without_the_bot_is_kept(club):
    await duel(club)
    await tell(club, "GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.advance_time(20 * DAY)
    await club.do("alice: /sheet show")
    await club.env.advance_time(20 * DAY)
    assert "fight" in await stored(club, club.guild)


async def test_another_applications_token_dooms_nothing(club, caplog):
    await two_servers(club)
    await club.bot.table.db.write(notes.put(club.bot.table.db, "application", "77"))
    await club.bot.table.servers.configure(5, language="fr")
    await club.restart()
    await club.env.advance_time(32 * DAY)
    assert 5 in await servers.stored(club.bot.table.db) and "application 77's" in caplog.text


async def test_an_empty_list_of_servers_dooms_nothing(club, caplog):
    await club.bot.table.servers.configure(5, language="fr")
    await remove(club)
    await club.restart()
    await club.env.advance_time(32 * DAY)
    assert await servers.stored(club.bot.table.db) == {5} and "lists no server" in caplog.text
