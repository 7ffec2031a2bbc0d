"""What no fight's script can show of a campaign: time, erasure, limits, files and people who leave."""

import asyncio

from sqlmodel import select

from bot.store import history, tables
from bot.table.request import Request
from rules.commands import Damage
from tests.support.pictures import RED, picture
from tests.support.saved_sheets import saved

DAY = 86400


async def walhalla(club):
    await club.do(
        "gm: /campaign start name:Walhalla system:hunter",
        'alice: /campaign join name:Aude stats:"init 13, hp 7/12, Notes: Traitor"',
        'bob: /campaign join name:Bran stats:"init 9, hp 12"',
    )


async def count(club, table):
    return len(await club.bot.table.db.read(select(table)))


async def test_the_clean_up_of_old_fights_leaves_the_campaign(each_club):
    club = each_club
    await walhalla(club)
    await club.do("gm: /gm rules name:trust value:strict", "gm: /effect add target:Aude name:Curse")
    await club.do("gm: /init start party:true", "gm: /init end", "gm: /gm heal target:Aude amount:2")
    await club.env.advance_time(92 * DAY)
    assert await club.record() is None
    await club.do("gm: /undo", "gm: /init start party:true")
    aude = (await club.state())["combatants"]["Aude"]
    assert (aude["hp"], aude["effects"], (await club.fight()).house.trust) == (7, ["Curse"], "strict")


async def test_the_log_tells_a_player_what_happened_between_fights_but_no_sheet(club):
    await walhalla(club)
    await club.do('alice: /sheet set name:Aude stats:"Pistage 4242"', "gm: /gm heal target:Aude amount:2")
    seen, whole = [(await (await club.do(f"{who}: /init log")).file()).decode() for who in ("bob", "gm")]
    assert "9/12" in seen and "4242" not in seen and "sheet is changed" in whole and "Traitor" not in whole


async def test_manage_server_hands_over_a_campaign_whose_gm_has_left_in_public(club):
    await walhalla(club)
    await club.do("gm: /init start party:true")
    club.guild.remove_member(club.member("gm"))
    await club.refusal("alice: /campaign handover user:alice")
    assert not (await club.do("admin: /campaign handover user:carol")).private
    await club.do("carol: /init end", "carol: /gm heal target:Aude amount:1")
    await club.refusal("admin: /gm heal target:Aude amount:1")


async def test_erasing_leaves_the_others_their_campaign(each_club):
    club = each_club
    await walhalla(club)
    await club.do('gm: /sheet set name:Bran stats:"Escalade 30"', "gm: /gm damage target:party amount:1")
    await club.do("gm: /campaign ban user:carol")
    for who in ("alice", "carol", "gm"):
        await club.do(f"{who}: /privacy", f"{who}: [Erase…]", f"{who}: [Erase my data]")
        assert "Nothing is stored" in (await club.do(f"{who}: /privacy")).text
    page = (await club.do("bob: /party")).text
    assert "11/12" in page and "Aude" not in page
    assert "Anonymous · Escalade 30" in (await club.do("bob: /sheet history")).text
    await club.do("admin: /campaign handover user:bob", "bob: /init start party:true")
    assert list((await club.state())["combatants"]) == ["Bran"]


async def test_a_sheet_keeps_its_last_changes_and_takes_them_with_it(club, monkeypatch):
    monkeypatch.setattr(history, "KEPT", 12)
    await walhalla(club)
    await club.do(*(f'alice: /sheet set name:Aude stats:"Escalade {n}"' for n in range(1, 16)))
    assert await count(club, tables.ChangeRow) == 12
    await club.do("alice: /sheet history", "alice: [Page 2]", "alice: [Restore] As before change 4")
    assert (await saved(club, "alice"))["hunter", "Aude"].skill("Escalade") == 3
    await club.do("alice: /sheet delete name:Aude", "alice: [Delete]")
    assert (await count(club, tables.ChangeRow), await count(club, tables.MemberRow)) == (0, 1)
    assert "Aude" not in (await club.do("gm: /gm damage target:party amount:1")).text


async def test_an_import_of_a_member_is_an_edit_like_any_other(club):
    await walhalla(club)
    file = ("a.csv", b"name,init,Escalade\nAude,14,60\nOtto,3,5\n")
    await club.do("gm: /gm rules name:trust value:strict")
    assert "only the GM" in await club.refusal("alice: /sheet import replace:true", file=file)
    assert len(await saved(club, "alice")) == 1
    await club.do("gm: /gm rules name:trust value:open")
    await club.do("alice: /sheet import replace:true", file=file)
    assert "is in a campaign" in await club.refusal("alice: [Move]")
    assert (await saved(club, "alice"))["hunter", "Aude"].skill("Escalade") == 60
    await club.do("gm: /undo")
    assert (await saved(club, "alice"))["hunter", "Aude"].skill("Escalade") is None


async def test_a_party_has_pages_and_a_limit(club, monkeypatch):
    monkeypatch.setattr("bot.library.party.MEMBERS", 10)
    await club.do("gm: /campaign start name:Walhalla system:hunter")
    await club.do(*(f'p{n}: /campaign join name:Héros{n} stats:"init {n}, hp 5"' for n in range(10)))
    assert "limit is 10" in await club.refusal('alice: /campaign join name:Aude stats:"init 1"')
    first, second = [(await club.do(line)).text for line in ("p9: /party", "p9: [Page 2]")]
    assert first.index("Héros9") < first.index("Héros0") and "Héros8" not in first and "Héros8" in second
    assert "Héros0" in (await club.do("p9: [Page 1]")).text


async def test_a_gm_runs_only_so_many_and_chooses_among_many_from_a_list(club, monkeypatch):
    monkeypatch.setattr("bot.library.campaigns.CAMPAIGNS", 7)
    await club.do(*(f"gm: /campaign start name:Saga{n} system:hunter" for n in range(6)))
    club.enter("cave")
    await club.do("gm: /init start", "gm: [Choose a campaign] Saga4", "gm: /init end")
    assert "Saga4" in (await club.do("gm: /party")).text
    await club.do("gm: /campaign start name:Saga6")
    assert "limit is 7" in await club.refusal("gm: /campaign start name:Saga7")


async def test_a_gm_is_added_from_the_page(club):
    await walhalla(club)
    await club.do("gm: /party", "gm: [GMs and players]")
    await club.press("gm", *club.find("gm", "Add a GM"), [club.member("carol")])
    await club.do("carol: /gm heal target:Aude amount:1", "gm: [Close to newcomers]")
    await club.refusal('dan: /campaign join name:Dan stats:"init 1"')


async def test_a_copy_and_an_offered_sheet_keep_their_portraits(club):
    await walhalla(club)
    await club.do('gm: /sheet set name:Otto system:hunter stats:"init 8"')
    for who, name in (("gm", "Otto"), ("alice", "Aude")):
        await club.do(f"{who}: /sheet portrait name:{name}", image=("a.png", picture(RED)))
    await club.do(
        "gm: /campaign offer user:carol name:Otto", "carol: [Accept]", "carol: /sheet portrait name:Otto"
    )
    club.enter("cave")
    await club.do(
        "carol: /init start", "alice: [Join]", "alice: [Play a copy]", 'alice: /sheet portrait name:"Aude 2"'
    )
    assert await count(club, tables.PortraitRow) == 4


async def test_a_recap_of_a_channel_that_one_cannot_read_is_for_those_who_were_there(club):
    await walhalla(club)
    club.enter_a_thread("aside")
    club.env.backend.channels[club.channel.id].type = 12  # a private one
    await club.restart()
    await club.do("gm: /init start", "gm: /init add name:Aude owner:alice", "gm: /init end")
    club.enter("table")
    await club.do("alice: /party", "alice: [Read a recap] The last", "bob: /party")
    assert "without you" in await club.refusal("bob: [Read a recap] The last")


async def test_changes_from_several_channels_at_once_are_all_kept(each_club):
    club = each_club
    await walhalla(club)
    requests = []
    for name in ("a", "b", "c"):
        club.enter(name)
        await club.do("gm: /campaign here name:Walhalla")
        requests.append(
            Request(server_id=club.guild.id, channel_id=club.channel.id, user=club.member("gm").id)
        )
    await asyncio.gather(
        *(club.bot.table.play(each, Damage(target="Bran", amount="1")) for each in requests * 2)
    )
    assert (await saved(club, "bob"))["hunter", "Bran"].hp == 6


async def test_a_new_character_joins_the_campaign_that_its_players_gm_has_just_begun(club):
    await club.do("gm: /init start system:hunter", "bob: /init join name:Otto stats:init=9", "gm: /init end")
    await club.do("gm: /campaign start name:Brumes system:hunter", "bob: /sheet set name:Diane stats:init=9")
    await club.do("bob: /sheet show name:Diane", "bob: [Enter the party]")
    await club.do(
        "alice: /campaign start name:Ailleurs system:hunter", "bob: /campaign join name:Ilse stats:init=9"
    )
    page = (await club.do("gm: /party")).text
    assert all(name in page for name in ("Brumes", "Diane", "Ilse")) and "Otto" not in page
