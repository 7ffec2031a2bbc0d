import pickle

from bot.store import backup, servers
from bot.store.database import Database
from rules import limits
from tests.support.duel import duel

FIRE = "/effect save name:Feu rounds:2 stats:hp=-1d6"


async def test_who_keeps_a_servers_effects(club):
    assert "GM of this channel" in await club.refusal(f"gm: {FIRE} system:hunter")
    assert "which game" in await club.refusal(f"admin: {FIRE}")
    await club.do(f"admin: {FIRE} system:hunter", "gm: /init start", "gm: /init end", f"gm: {FIRE}")
    for line in (FIRE, "/effect save name:Feu remove:true", "/effect list"):
        await club.refusal(f"alice: {line}")
    await club.do("admin: /server role", role=club.guild.create_role("MJ"))
    assert "GM role" in await club.refusal(f"gm: {FIRE}")
    assert "Feu" in (await club.do("admin: /effect list")).text
    club.new_server()
    assert "Feu" not in (await club.do("admin: /effect list system:hunter")).text


async def test_suggestions_give_only_names_and_only_to_those_who_can_use_them(club):
    await duel(club)
    await club.do(f"gm: {FIRE}", "gm: /effect save name:Gel", "gm: /effect save name:Peur system:resolution")
    assert await club.suggestions("alice", "effect add", "name") == ["Feu", "Gel"]
    assert await club.suggestions("alice", "effect save", "name") == []
    assert await club.suggestions("gm", "effect save", "name", system="resolution") == ["Peur"]
    await club.do("gm: /gm rules name:trust value:strict")
    assert await club.suggestions("alice", "effect add", "name") == []
    assert await club.suggestions("gm", "effect add", "name", "fe") == ["Feu"]
    await club.refusal("alice: /effect add target:Gunther name:Feu")


async def test_the_limits_and_a_full_list(club):
    await club.do("gm: /init start")
    skills = [f"Savoir{letter}=-1" for letter in "abcdefghijklmnopqrstu"]
    assert "20 changes" in await club.refusal("gm: /effect save name:Tout", stats=", ".join(skills))
    names = [f"Mal {number:03}" for number in range(limits.SAVED_EFFECTS)]
    for name in names:
        await club.do("gm: /effect save", name=name, stats=", ".join(skills[:4]))
    assert "100 saved effects" in await club.refusal(f"gm: {FIRE}")
    await club.do('gm: /effect save name:"mal 000" rounds:1', f"gm: {FIRE} system:resolution")
    reply = await club.do("gm: /effect list")
    assert reply.private and all(name in reply.text for name in names[1:])


async def test_they_are_backed_up_and_cost_a_step_no_query(each_club, tmp_path, monkeypatch):
    club = each_club
    await duel(club)
    await club.do(f"gm: {FIRE}", "gm: /effect save name:Gel", "gm: /effect save name:Gel remove:true")
    saved = await club.bot.table.saved_effects(await club.record())
    assert list(saved) == ["feu"] and pickle.loads(pickle.dumps(saved)) == saved
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.table.db, "read", None)
        assert "1d6" in (await club.do("gm: /effect add target:Gunther name:Feu")).text

    await backup.backup(club.url, tmp_path / "copy.db")
    restored = Database(f"sqlite:///{tmp_path / 'new.db'}")
    await backup.restore(str(restored.url), tmp_path / "copy.db", overwrite=False)
    assert (await servers.settings(restored, club.guild.id)).effects("hunter") == saved
    await restored.close()
