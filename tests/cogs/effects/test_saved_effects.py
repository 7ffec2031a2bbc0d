import pickle

from bot.store import backup, servers
from bot.store.database import Database
from rules import limits
from rules.sheets.effect import SavedEffect
from tests.support.duel import duel

FIRE = "/effect save name:Feu rounds:2 stats:hp=-1d6"


async def listed(club, who):
    return (await club.do(f"{who}: /effect list system:hunter")).text


async def save_for_the_server(club, name):
    """As an effect was stored before each had an owner."""
    table, effect = club.bot.table, SavedEffect(name=name, entries=(), rounds=3)
    changes = servers.save_effect(table.db, club.guild.id, servers.EVERYONE, "hunter", effect)
    await table.servers.write(club.guild.id, *changes)


async def test_an_effect_belongs_to_whoever_saved_it(club):
    assert "which game" in await club.refusal(f"gm: {FIRE}")
    await club.do(f"gm: {FIRE} system:hunter", "gm: /init start", "gm: /init end", f"gm: {FIRE}")
    own = await listed(club, "gm")
    assert "Feu" in own
    await club.do("admin: /server role", role=club.guild.create_role("MJ"))
    for who in ("alice", "admin"):
        assert "Feu" not in await listed(club, who)
        await club.refusal(f"{who}: /effect save name:Feu remove:true")
        await club.do(f"{who}: /effect save name:Feu rounds:9")
        assert "9 rounds" in await listed(club, who)
        await club.do(f"{who}: /effect save name:Feu remove:true")
    assert "write it whole" in await club.refusal("gm: /effect save name:Fe remove:true")
    assert await listed(club, "gm") == own
    club.new_server()
    assert "Feu" not in await listed(club, "gm")


async def test_the_servers_own_are_used_by_all_and_changed_with_manage_server(club):
    await duel(club)
    await save_for_the_server(club, "Brume")
    assert "3 rounds" in (await club.do("alice: /effect add target:Gunther name:Brume")).text
    assert "Manage Server" in await club.refusal("gm: /effect save name:Brume remove:true")
    await club.do("gm: /effect save name:Brume rounds:5")
    assert "Brume · 3 rounds" in await listed(club, "bob")
    await club.do("admin: /effect save name:Brume rounds:7")
    assert "Brume · 7 rounds" in await listed(club, "bob")
    await club.do("admin: /effect save name:Brume remove:true")
    assert "Brume" not in await listed(club, "bob") and "Brume · 5 rounds" in await listed(club, "gm")


async def test_suggestions_give_only_names_and_a_gms_to_no_player(club):
    await duel(club)
    await save_for_the_server(club, "Brume")
    await club.do(f"gm: {FIRE}", "gm: /effect save name:Gel", "gm: /effect save name:Peur system:resolution")
    assert await club.suggestions("gm", "effect add", "name") == ["Brume", "Feu", "Gel"]
    assert await club.suggestions("alice", "effect add", "name") == ["Brume"]
    assert await club.suggestions("alice", "effect save", "name") == []
    assert await club.suggestions("admin", "effect save", "name") == ["Brume"]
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
    assert (await servers.settings(restored, club.guild.id)).effects(club.member("gm").id, "hunter") == saved
    await restored.close()
