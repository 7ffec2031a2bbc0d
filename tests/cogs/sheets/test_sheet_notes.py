"""A sheet's notes reach its owner and the GM, and nobody else."""

import pytest

from tests.cogs.privacy.test_privacy import download, erase
from tests.support.files import csv
from tests.support.saved_sheets import saved
from tests.support.stored import traces

SECRET = "notes: a turncoat"


async def notes_of(club, who="alice"):
    return {name: sheet.notes for (_, name), sheet in (await saved(club, who)).items()}


@pytest.mark.parametrize(
    "line",
    [
        f'alice: /init join name:Ilse stats:"init 2, hp 9, {SECRET}"',
        f'alice: /sheet set name:Aude stats:"{SECRET}"',
        f'gm: /init add name:Loup stats:"{SECRET}"',
        f'gm: /init add name:Loup hidden:true stats:"{SECRET}"',
        f'gm: /init add name:Mule owner:bob stats:"hp 4, {SECRET}"',
    ],
)
async def test_a_line_with_notes_is_answered_privately_and_only_the_gm_reads_them(club, line):
    club.any_dice()
    await club.do("gm: /init start", "alice: /init join name:Aude stats:hp=9,init=3")
    reply = await club.do(line)
    assert reply.result.response.ephemeral and "turncoat" in reply.text
    await club.restart()
    assert "turncoat" in (await club.do("gm: /init show")).text
    await club.do("bob: /init show", "gm: /init end")
    assert b"turncoat" not in await (await club.do("gm: /init log")).file()
    assert "turncoat" not in club.readable("bob")


async def test_the_table_is_still_told_who_joins(club):
    await club.do("gm: /init start")
    reply = await club.do(f'alice: /init join name:Ilse stats:"init 2, hp 9, {SECRET}"')
    assert [bool(message.flags & 64) for message in reply.messages] == [True, False]


async def test_notes_are_no_numbers_at_a_strict_table(club):
    await club.do("gm: /init start", "alice: /init join name:Aude stats:hp=9,init=3")
    await club.do("gm: /gm rules name:trust value:strict", f'alice: /sheet set name:Aude stats:"{SECRET}"')
    await club.do("alice: /init remove target:Aude", 'alice: /sheet set name:Aude stats:"notes: loyal"')
    await club.do("alice: /init join name:Aude")
    assert "Notes: loyal" in (await club.do("alice: /sheet show")).text


@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_the_form_shows_changes_and_strikes_out_notes(club, french):
    club.french = french
    await club.do(f'alice: /sheet set name:Aude system:hunter stats:"hp 9, Notes 40, {SECRET}"')
    for notes in ("hp 1, @everyone", ""):
        form = await club.do("alice: /sheet show name:Aude", "alice: [Notes]")
        await club.fill("alice", form, notes=notes)
        assert await notes_of(club) == {"Aude": notes}
    (sheet,) = (await saved(club, "alice")).values()
    assert (sheet.notes, sheet.skills, sheet.hp) == ("", (("Notes", 40),), 9)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
async def test_notes_go_through_a_file_as_text(club, format):
    texts = ["=1+1", "hp 3; sly, 'very'", "12,0", "#N/A", "n/a", "40", '"so"', "none"]
    for number, text in enumerate(texts):
        stats = 'Notes 40, notes="{}"'.format(text.replace('"', '""'))
        await club.do(f"alice: /sheet set name:A{number} system:hunter", stats=stats)
    assert sorted((await notes_of(club)).values()) == sorted(texts)
    data = await (await club.do(f"alice: /sheet export format:{format}")).file()
    await club.do("bob: /sheet import", file=(f"sheets.{format}", data))
    assert await saved(club, "bob") == await saved(club, "alice")


async def test_anyones_column_of_notes_is_kept_and_never_refuses_the_file(club):
    rows = [["Nom", "PV", "Notes"], ["Aude", 9, "PV 3"], ["Ilse", 8, "long " * 300]]
    await club.do("alice: /sheet import system:hunter", file=("a.csv", csv(rows)))
    assert await notes_of(club) == {"Aude": "PV 3", "Ilse": ""}


@pytest.mark.parametrize("who", ["alice", "gm"])
async def test_notes_are_downloaded_and_erased_with_their_author(club, who):
    club.any_dice()
    await club.do("gm: /init start", 'bob: /init join name:Otto stats:"init 2, notes: loyal"')
    await club.do(f'{who}: /init join name:Aude stats:"init 2, {SECRET}"')
    if who == "gm":
        await club.do(f'gm: /init add name:Loup stats:"{SECRET}"')
    assert b"turncoat" in (await download(club, who))[0]
    await erase(club, who)
    assert not await traces(club.bot.table.db, club.member(who).id, "turncoat")
    assert (await club.fight()).combatants[0].sheet.notes == "loyal"


async def test_a_creature_is_not_called_human_and_an_offhand_weapon_is_not_in_reserve(club):
    club.french = {"gm"}
    wolf = "name:Loup system:resolution bestiary:true"
    await club.do(f'gm: /sheet set {wolf} stats:"pv 9, arme crocs"')
    await club.do(f'gm: /sheet weapon {wolf} stats:"arme dague, main gauche"')
    await club.do(f"gm: /sheet show {wolf}", "gm: /init start system:resolution", "gm: /init add name:Loup")
    await club.do("gm: /init show")
    seen = club.readable("gm")
    assert "Dans l’autre main" in seen and "humain" not in seen and "De rechange" not in seen
    assert "humain" in (await club.do("gm: /sheet set name:Aude system:hunter stats:type=humain")).text
