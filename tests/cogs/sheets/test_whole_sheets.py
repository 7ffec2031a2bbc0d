"""Races, armour and skills named as keys, through forms and files."""

import pytest
from msgspec.structs import replace

from bot.store import characters
from bot.store.history import Version
from tests.support.saved_sheets import saved

NAMESAKES = ("Bonus", "Critique", "Effet", "Race", "Régénération", "Relance", "Tours")


async def aude(club, who="alice"):
    return (await saved(club, who))["hunter", "Aude"]


async def store(club, **fields):
    """A sheet that no line would give."""
    await club.do("alice: /sheet set name:Aude system:hunter stats:init=13")
    db, sheet_list = club.bot.table.db, characters.SheetList(club.guild.id, club.member("alice").id, False)
    (character,) = await characters.in_list(db, sheet_list)
    await db.write(*characters.save(character, Version(replace(character.sheet, **fields), 0, 0)))


async def in_the_form(club, **boxes):
    basics = "alice: [L’essentiel]" if club.french else "alice: [Basics]"
    return await club.fill("alice", await club.do("alice: /sheet show name:Aude", basics), **boxes)


async def through_a_file(club):
    data = await (await club.do("alice: /sheet export format:csv")).file()
    await club.do("bob: /sheet import", file=("sheets.csv", data))
    return await aude(club, "bob")


@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_a_class_and_a_typed_zero_survive_the_form_and_a_file(club, french):
    club.french = french
    stats = "race lycan, armour medium, reduction 0, weapon hache, bonus +10, critical +5, reroll"
    await club.do(f'alice: /sheet set name:Aude system:hunter stats:"{stats}"')
    before, shown = await aude(club), (await club.do("alice: /sheet show")).text
    assert ("intermédiaire donne : mouvement 7" if french else "fills in: move 7") in shown
    await in_the_form(club)
    assert await aude(club) == before == await through_a_file(club)
    await in_the_form(club, armour="Lourde" if french else "Heavy")
    after = await aude(club)
    assert (after.reduction, after.move, after.dodge_modifier) == (0, 5, None)


@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_a_stored_sheet_keeps_its_numbers_and_its_skills(club, french):
    club.french = french
    await store(
        club,
        armour="medium",
        skills=tuple((name, 40) for name in sorted(NAMESAKES, key=lambda n: n.replace("é", "e"))),
    )
    before = await aude(club)
    await in_the_form(club)
    assert await aude(club) == before
    copy = await through_a_file(club)
    assert (copy.reduction, copy.move, copy.dodge_modifier, copy.skills) == (0, 9, 0, before.skills)


async def test_a_stored_kind_stays_until_its_owner_changes_it(club):
    await store(club, kind="lycan")
    assert "of that race" not in (await in_the_form(club, hp="9")).text
    assert (await aude(club)).kind == "lycan"
    assert "of that race" in (await club.do('alice: /sheet set name:Aude stats:"kind dunpeal"')).text
    assert ((await aude(club)).kind, (await aude(club)).race) == ("hunter", "dunpeal")


async def test_an_imported_lycan_is_a_hunter_among_characters_only(club):
    file = "a.csv", b"name,kind,init,armour\nAude,lycan,12,light"
    reply = await club.do("alice: /sheet import system:hunter", file=file)
    assert "of that race" in reply.text and "reduction 1" in reply.text
    assert ((await aude(club)).kind, (await aude(club)).race) == ("hunter", "lycan")
    await club.do("gm: /sheet import system:hunter bestiary:true", file=file)
    assert (await saved(club, "gm", bestiary=True))["hunter", "Aude"].kind == "lycan"
    await club.do("gm: [Move to my characters]")
    assert await aude(club, "gm") == await aude(club)


async def test_in_a_ruling_bonus_and_reroll_are_the_next_rolls(club):
    await club.do("gm: /init start", "alice: /init join name:Aude stats:init=13")
    await club.do('gm: /gm set target:Aude stats:"reroll, bonus=10, weapon bonus +5, critique +5"')
    (one,) = (await club.fight()).combatants
    weapon = one.sheet.weapon
    assert (one.aim_reroll, one.boost, weapon.reroll, weapon.bonus, weapon.critical) == (
        True,
        10,
        False,
        5,
        5,
    )


async def test_an_item_is_told_when_a_sheet_in_play_gets_it(club):
    await club.do("gm: /init start", "alice: /init join name:Aude stats:init=13")
    assert "item Trousse, count 2" in (await club.do('alice: /sheet item name:Aude stats:"Trousse x2"')).text


async def test_a_dodge_button_still_works_once_its_weapon_parries(club):
    await club.do("gm: /init start", 'alice: /init join name:Aude stats:"init 13, dex 60"', "gm: /init next")
    await club.do("gm: /gm set target:Aude stats:parry")
    assert "ready to parry" in (await club.do("alice: old [Dodge]")).text
