async def with_a_gm_role(club):
    role = club.guild.create_role("MJ")
    await club.do("gm: /init start", 'alice: /init join name:Aude stats:"init 5, hp 9"', "gm: /init end")
    await club.member("admin").slash(club.channel, "server role", role=role)


async def test_with_a_gm_role_a_stranger_who_opens_a_fight_gets_nobodys_sheet(club):
    await with_a_gm_role(club)
    assert "no party" in (await club.do("bob: /init start party:true")).text
    assert "Nobody has joined" in (await club.do("bob: /party")).text
    refusal = await club.refusal("bob: /init add name:Aude owner:alice")
    assert "has been brought to your fights" in refusal
    assert await club.refusal("bob: /init add name:Maud owner:alice") == refusal


async def test_with_a_gm_role_the_last_fights_gm_still_has_its_party(club):
    await with_a_gm_role(club)
    await club.do("gm: /init start", "gm: /init add name:Aude owner:alice")
    assert (await club.state())["combatants"]["Aude"]["hp"] == 9
