"""What a real process tells Discord of its commands."""

from tests.loopback.load import attack, seed


async def test_commands_are_for_servers_but_for_those_that_need_none(discord, tenancier):
    await tenancier("run").start()
    elsewhere = {each["name"]: each["contexts"] for each in discord.commands if each["contexts"] != [0]}
    assert elsewhere == {"roll": [0, 1], "help": [0, 1]}
    assert {tuple(each["integration_types"]) for each in discord.commands} == {(0,)}


async def test_a_rejected_sync_is_explained_and_tried_again_at_the_next_start(discord, tenancier, sqlite_url):
    await seed(sqlite_url, [1])
    discord.sync_errors = {"0": {"description": {"_errors": [{"code": "BAD", "message": "Too wordy"}]}}}
    process = await tenancier("run").start()
    assert not (await discord.answer(attack(discord, 1))).private
    output = await process.kill()
    assert "Too wordy" in output and "'init'" in output and "Traceback" not in output
    discord.sync_errors = None
    await tenancier("run").start()
    assert discord.syncs == 2 and discord.commands
