"""Sheets, the bestiary, and whose they are."""

from tests.support.saved_sheets import GUNTHER, saved, stock


async def test_a_sheet_is_private_and_lists_what_it_took_as_a_skill(club):
    reply = await club.do(f"alice: /sheet set {GUNTHER}")
    assert reply.private and "Taken as a skill: Arme à feu" in reply.text
    assert "`system`" in await club.refusal("bob: /sheet set name:Ilse stats:hp=3")
    assert "Gunther · Hunter" in (await club.do("alice: /sheet list")).text


async def test_two_games_may_share_a_name(club):
    await stock(club)
    assert "`system`" in await club.refusal("alice: /sheet show name:Gunther")
    await club.do("gm: /init start system:resolution")
    assert "score 2" in (await club.do("alice: /sheet show name:Gunther")).text


async def test_own_actions_appear_in_act_and_an_edit_reaches_the_fight_publicly(club):
    await stock(club)
    await club.do("gm: /init start", "alice: /init join name:Gun", "gm: /init next")
    assert (await club.suggestions("alice", "act", "action"))[0] == "Premiers soins · 2"
    assert await club.suggestions("alice", "attack", "weapon", "c") == ["Colt 45"]
    club.dice(45, 3)
    await club.do("alice: /act action:prem")
    club.enter("elsewhere")
    await club.do("alice: /sheet set name:Gunther system:hunter stats:hp+=1")
    club.enter("table")
    assert "Gunther's sheet is changed" in club.readable("bob")
    assert (await club.state())["combatants"]["Gunther"]["hp"] == 11


async def test_weapons_and_actions_are_removed_by_their_whole_name(club):
    await stock(club)
    await club.do("alice: /sheet weapon name:Gunther system:hunter stats:weapon=sabre remove:true")
    removal = "alice: /sheet action name:Gunther system:hunter remove:true"
    assert '"Premiers soins"' in await club.refusal(removal, stats="action=prem")
    await club.do(removal, stats="action premiers soins")
    sheet = (await saved(club, "alice"))["hunter", "Gunther"]
    assert (sheet.weapon.name, len(sheet.spare), sheet.techniques) == ("Colt 45", 1, ())


async def test_deleting_asks_first_and_spares_a_character_in_play(club):
    await club.do(f"alice: /sheet set {GUNTHER}", "alice: /sheet delete name:Gunther")
    await club.do("gm: /init start", "alice: /init join")
    assert "/init remove" in await club.refusal("alice: [Delete]")
    await club.do("gm: /init end")
    assert await saved(club, "alice")
    await club.do("alice: [Delete]")
    assert not await saved(club, "alice")


async def test_the_add_form_offers_the_bestiary(club):
    await club.do(
        "gm: /sheet set name:Goule system:hunter bestiary:true stats:init=9", "gm: /init start", "gm: [Add]"
    )
    await club.fill("gm", saved="Goule", count="3")
    assert list((await club.state())["combatants"]) == ["Goule 1", "Goule 2", "Goule 3"]


async def test_nobody_reaches_another_persons_sheets_or_another_servers(each_club):
    club = each_club
    await club.do(f"alice: /sheet set {GUNTHER}", f"alice: /sheet set {GUNTHER} bestiary:true")
    await club.do("alice: /sheet delete name:Gunther", "alice: /sheet show")
    buttons = [club.find("alice", "Delete")[1], club.find("alice", "Edit")[1]]
    home, before = (club.guild, club.channel), await saved(club, "alice")

    async def finds_nothing(who):
        for sheet_list in ("false", "true"):
            for line in (
                "show name:Gunther",
                "list",
                "delete name:Gunther",
                "weapon name:Gunther stats:weapon=x",
            ):
                await club.refusal(f"{who}: /sheet {line} bestiary:{sheet_list}")
            assert (
                b"Gunther"
                not in await (await club.do(f"{who}: /sheet export format:csv bestiary:{sheet_list}")).file()
            )
        await club.do(f"{who}: /init start")
        for command in ("init join", "init add", "sheet show"):
            assert await club.suggestions(who, command, "name", "Gun") == []
        await club.do(f"{who}: /init add name:Gunther stats:init=1")
        assert (await club.state())["combatants"]["Gunther"]["hp"] is None
        for button in buttons:
            # Not a button that Discord would show them, but an id can be copied.
            forged = club.messages()[-1]
            forged.components = [{"type": 1, "components": [button]}]
            assert (await club.press(who, forged, button)).refused
        await club.do(f"{who}: /sheet set name:Gunther stats:hp=1")

    await finds_nothing("admin")
    club.new_server()
    await finds_nothing("alice")
    club.guild, club.channel = home
    assert await saved(club, "alice") == before
