"""Forms, and the reply to a typed sheet: nothing typed is lost."""

import pytest
from sqlmodel import select

from bot.render.forms import Form
from bot.store.tables import FormRow
from tests.support.duel import duel
from tests.support.saved_sheets import saved

DAY = 86400


def boxes(reply):
    return {id: box["value"] for id, box in reply.form.items() if box.get("value")}


async def sheet_in_play(club, name="Gunther"):
    return next(c.sheet for c in (await club.fight()).combatants if c.name == name)


async def test_a_join_with_stats_and_no_name_asks_for_it_and_can_be_corrected(each_club):
    club = each_club
    await club.do("gm: /init start", 'alice: /init join stats:"dextrity 60, Tir 40"')
    refusal = await club.fill("alice", name="Aude, la rousse")
    assert refusal.refused and all(word in refusal.text for word in ("comma", "dextrity"))
    await club.restart()
    assert boxes(await club.do("alice: [Correct]")) == {
        "name": "Aude, la rousse",
        "stats": "dextrity 60, Tir 40",
    }
    await club.fill("alice", name="Aude", stats="init 13, Tir 40")
    assert (await sheet_in_play(club, "Aude")).skills == (("Tir", 40),)


async def test_a_refused_command_is_corrected_in_a_form_and_keeps_its_other_options(club):
    await club.do("gm: /init start")
    await club.refusal(
        'gm: /init add name:Loup count:2 side:Meute kind:lycan hidden:true stats:"init 9, PV x"'
    )
    assert boxes(await club.do("gm: [Correct]")) == {"name": "Loup", "count": "2", "stats": "init 9, PV x"}
    assert [o["value"] for o in club.last.form["hidden"]["options"] if o["default"]] == ["yes"]
    await club.fill("gm", stats="init 9, PV 7", hidden="yes")
    assert [(c.side, c.sheet.kind, c.hidden) for c in (await club.fight()).combatants] == [
        ("Meute", "lycan", True)
    ] * 2

    await club.do("alice: /sheet set name:Aude stats:hp=3")
    await club.refusal('alice: /sheet weapon name:Aude stats:"dague, dégâts 1-4"')
    await club.fill("alice", await club.do("alice: [Correct]"), stats="dague, dégâts 1d4")
    assert (await saved(club, "alice"))["hunter", "Aude"].weapon.damage == "1d4"


async def test_an_actions_form_can_be_corrected_while_the_turn_lasts(club):
    await duel(club)
    await club.do("alice: [More…]", "alice: [Choose an action] Something else")
    assert (await club.fill("alice", note="renverse la table", cost="beaucoup")).refused
    assert boxes(await club.do("alice: [Correct]")) == {"note": "renverse la table", "cost": "beaucoup"}
    form, correct = club.last, club.find("alice", "Correct")
    assert "renverse la table" in (await club.fill("alice", form, cost="1")).text
    assert "out of date" in (await club.press("alice", *correct)).text


async def test_a_form_that_comes_too_late_gives_back_what_was_typed(club):
    form = await club.do("gm: /init start", "alice: /init join stats:init=13")
    await club.do("gm: /init end")
    reply = await club.fill("alice", form, name="Aude", stats="init 13\nHistoire : *longue*")
    assert (
        reply.refused
        and "Aude\ninit 13\nHistoire : \\*longue\\*" in reply.text
        and "Correct" not in reply.labels
    )


async def test_nobody_else_can_reopen_a_form_and_it_is_forgotten_after_a_week(club):
    await club.refusal('alice: /sheet set name:Aude system:hunter stats:"PV x"')
    message, button = club.find("alice", "Correct")
    await club.do("gm: /init start")
    forged = club.messages()[-1]
    forged.components = [{"type": 1, "components": [button]}]
    assert (await club.press("bob", forged, button)).refused
    await club.env.advance_time(8 * DAY)
    assert (await club.press("alice", message, button)).refused and not await club.bot.table.db.read(
        select(FormRow)
    )


async def test_one_person_keeps_at_most_20_forms(club):
    for number in range(22):
        await club.refusal(f'alice: /sheet set name:Aude system:hunter stats:"PV x{number}"')
    assert len(await club.bot.table.db.read(select(FormRow))) == 20
    assert boxes(await club.do("alice: [Correct]")) == {"stats": "PV x21"}


async def test_a_forms_id_changes_with_its_contents(club):
    ids = []
    for stats in ("hp=9", "hp=9", "hp=8/8"):
        await club.do(
            f"alice: /sheet set name:Aude system:hunter stats:{stats}",
            "alice: [Complete the sheet]",
            "alice: [Basics]",
        )
        ids.append(club.last.result.modal["custom_id"])
    assert ids[0] == ids[1] != ids[2]


@pytest.mark.parametrize(("button", "gauge"), [("10/14: current", (10, 14)), ("10/10: new", (10, 10))])
async def test_a_bare_number_is_asked_about_only_below_a_full_gauge(club, button, gauge):
    async def hp():
        sheet = (await saved(club, "alice"))["hunter", "Aude"]
        return sheet.hp, sheet.max_hp

    line = "alice: /sheet set name:Aude system:hunter stats:hp="
    await club.do(f"{line}14")
    assert (await club.attempt(f"{line}10")).private and await hp() == (14, 14)
    await club.do(f"alice: [{button}]")
    assert await hp() == gauge
    await club.do(f"{line}7/14", f"{line}10")
    assert await hp() == (10, 14)


@pytest.mark.parametrize("id", ["sheet:hunter:0:Aude", "sheet:", "filled:", "filled~unknown:", "line:"])
async def test_a_form_with_an_old_id_is_stale_and_gives_back_what_was_typed(club, monkeypatch, id):
    modal = Form.modal
    monkeypatch.setattr(Form, "modal", lambda form, boxes: modal(form._replace(id=f"t:0::0:0:{id}"), boxes))
    form = await club.do("alice: /sheet set name:Aude system:hunter")
    reply = await club.fill("alice", form, name="Aude", hp="hp 9", perception="1", dexterity="1")
    assert reply.private and "out of date" in reply.text and "hp 9" in reply.text
    assert await saved(club, "alice") == {}


@pytest.mark.parametrize(
    "verb",
    [
        "edit",
        "editor",
        "open-form",
        "new-sheet",
        "drop-line",
        "delete",
        "sheets",
        "shelve",
        "check",
        "plan-page",
    ],
)
async def test_a_button_with_a_malformed_id_is_stale(club, verb):
    await club.do('alice: /sheet set name:Aude system:hunter stats:"hp 9"', "alice: /sheet show name:Aude")
    message, button = club.find("alice", "Basics")
    button["custom_id"] = f"t:0::0:0:{verb}:what"
    reply = await club.press("alice", message, button)
    assert reply.private and "out of date" in reply.text


@pytest.mark.parametrize("french", [set(), {"alice"}])
async def test_the_reply_shows_the_sheet_what_was_set_aside_and_what_is_lacking(club, french):
    await club.do("gm: /init start")
    club.french = french
    reply = await club.do(
        "alice: /init join", stats="**Nom** : Aude\nPV 12, Init 13\nHistoire : une fugitive"
    )
    told = ("Mis de côté", "impossible d’attaquer") if french else ("Set aside", "so it cannot attack")
    assert all(words in reply.text for words in (*told, "une fugitive", "init 13"))
    assert "Aude enters" in club.readable("bob") and "fugitive" not in club.readable("bob")
    assert "init 13" in (await club.do("alice: [Compl]")).text


async def test_the_gm_completes_a_foe_from_the_reply(club):
    await club.do(
        "gm: /init start",
        "gm: /init add name:Ours stats:init=1",
        "gm: /init add name:Loup count:2 stats:init=9",
    )
    assert "so it cannot attack" in club.last.text and "cannot attack" not in club.readable("alice")
    await club.fill("gm", await club.do("gm: [Complete the sheet]"), stats="PV 7, Crocs 45% 1d6")
    assert [(c.sheet.hp, c.sheet.weapon.attack) for c in (await club.fight()).combatants] == [
        (None, None),
        (7, 45),
        (7, 45),
    ]


@pytest.mark.parametrize(
    ("button", "name", "hp"), [("Add Pillard", "Pillard", 7), ("Add “Pilard”", "Pilard", None)]
)
async def test_a_name_close_to_a_creature_is_refused_with_a_button_for_each_way(club, button, name, hp):
    club.any_dice()
    await club.do(
        'gm: /sheet set name:Pillard system:hunter bestiary:true stats:"init 6, PV 7"', "gm: /init start"
    )
    assert "Did you mean Pillard?" in await club.refusal("gm: /init add name:Pilard count:2 hidden:true")
    await club.restart()
    await club.do(f"gm: [{button}]")
    await club.refusal(f"gm: [{button}]")
    added = [(c.name, c.sheet.hp, c.hidden) for c in (await club.fight()).combatants]
    assert added == [(f"{name} 1", hp, True), (f"{name} 2", hp, True)]
    await club.do("gm: /init add name:Pilard stats:hp=2", "gm: /init add name:Loup")
