"""The editor: each form changes only what its user changed, and nobody needs a key's name."""

from functools import partial

import discord
import pytest
from msgspec.structs import replace

from bot.language import LANGUAGES, Translator
from bot.render.forms import INPUTS
from cogs.sheets.editor import layouts
from cogs.sheets.editor.subject import PIECES, Subject
from rules.games import GAMES
from rules.sheets.building import blank_sheet
from rules.sheets.keys import On
from tests.support.duel import duel
from tests.support.pictures import RED, picture
from tests.support.reading import controls
from tests.support.saved_sheets import leave_to_sort, saved, stock

AUDE = 'alice: /sheet set name:Aude system:hunter stats:"init 13, hp 12, weapon Sabre, attack 60, damage 1d8"'
SHOW = "alice: /sheet show name:Aude"


async def aude(club):
    return (await saved(club, "alice"))["hunter", "Aude"]


async def in_play(club, name="Gunther"):
    return next(c.sheet for c in (await club.fight()).combatants if c.name == name)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("creature", [False, True])
@pytest.mark.parametrize("system", GAMES)
def test_every_key_is_in_a_form_that_discord_can_show_whole(system, creature, language):
    rules = GAMES[system].sheets
    sheet = Subject(
        Translator(language, plain=True), system, blank_sheet(rules, "A", creature=creature), creature
    )
    forms = {sheet: [layouts.basics(sheet), *layouts.skill_forms(sheet), *layouts.other_forms(sheet)]}
    forms |= {piece: layouts.piece_forms(piece) for piece in (sheet._replace(part=part) for part in PIECES)}
    for subject, its_forms in forms.items():
        place = {"sheet": On.SHEET, "weapon": On.WEAPON}.get(subject.part, On.TECHNIQUE)
        keys = {key.name.removeprefix("max ") for key in subject.vocabulary.on(place)}
        covered = [name for fields in its_forms for field in fields for name in field.covers(subject)]
        assert sorted(covered) == sorted(keys - {*layouts.LAYOUTS[system].unused})
    for step in layouts.steps(sheet):
        forms[sheet._replace(part=step.part)].append(layouts.step_fields(sheet, step, is_saved=False))
    for subject, its_forms in forms.items():
        for fields in its_forms:
            inputs = [each for field in fields for each in field.inputs(subject)]
            assert len({each.id for each in inputs}) == len(inputs) <= INPUTS
            assert all(len(each.label) <= 45 and len(each.hint) <= 100 for each in inputs)


async def each_form(club, page):
    """Open every form that a page leads to, except those that add something, and yield how to reopen it."""
    pressable, tried = [(m, c) for m in page.messages for c in controls(m)], set()
    while pressable:
        message, control = pressable.pop()
        _, verb, argument = control["custom_id"].split(":", 6)[4:]
        for chosen in [[option["value"]] for option in control.get("options", ())] or [[]]:
            address = "".join(chosen) or argument
            if verb not in ("editor", "open-form") or (verb, address) in tried or ":step:" in address:
                continue
            tried.add((verb, address))
            press = partial(club.press, "alice", message, control, chosen)
            reply = await press()
            if not reply.result.modal:
                pressable += [(m, c) for m in reply.messages for c in controls(m)]
            elif all(box.get("value") for box in reply.form.values() if box.get("required")):
                yield press


@pytest.mark.parametrize("french", [set(), {"alice"}], ids=LANGUAGES)
@pytest.mark.parametrize("which", ["system:hunter", "system:resolution", "bestiary:true"])
async def test_every_value_survives_every_form(club, which, french):
    await stock(club)
    for command, stats in {
        "action system:hunter": "action Saignée, harm 1d4, heal 2, leech, note Ouf",
        "set system:hunter": "armour medium, reduction 0",
        "item system:resolution": "item Potion, count 0, potion=no, stowed",
        "set system:hunter bestiary:true": "hp 6-8, Flair 30-40, attack 35-45",
    }.items():
        await club.do(f"alice: /sheet {command} name:Gunther", stats=stats)
    before = await saved(club, "alice"), await saved(club, "alice", bestiary=True)
    club.french, forms = french, 0
    async for _ in each_form(club, await club.do(f"alice: /sheet show name:Gunther {which}")):
        forms += 1
        assert not (await club.fill("alice")).refused, club.last.text
    assert forms >= 6
    assert (await saved(club, "alice"), await saved(club, "alice", bestiary=True)) == before


@pytest.mark.parametrize("system", GAMES)
async def test_every_box_menu_and_checkbox_shows_again_what_it_was_given(club, system):
    for command, stats in {
        "set": "hp 1",
        "weapon": "weapon A",
        "action": "action B",
        "item": "item C",
    }.items():
        await club.do(f"alice: /sheet {command} name:Aude system:{system}", stats=stats)
    given, words = set(), dict.fromkeys(("nature", "weak", "resistant", "immune", "save"), "Feu")
    words["form"] = "Loup (reduction +3)"
    async for reopen in each_form(club, await club.do(SHOW)):
        answers = {}
        for id, box in club.last.form.items():
            labels = [option["label"] for option in box.get("options", ())]
            is_a_menu = box["type"] == discord.ComponentType.string_select.value
            # Some kinds need a score, and a name would change the form's own address.
            if id not in ("kind", "name"):
                answers[id] = labels[1:2] if is_a_menu else labels or words.get(id, "3")
        assert not (await club.fill("alice", **answers)).refused, club.last.text
        assert answers.items() <= (await reopen()).boxes.items()
        given |= answers.keys()
    assert len(given) > 25


async def test_the_page_is_private_and_is_rewritten_in_place(club):
    await club.do(AUDE)
    page = await club.do(SHOW)
    assert page.private and page.labels == [
        *("Basics", "Characteristics and skills", "Other values", "Weapons", "Abilities", "Items", "Notes"),
        *("Portrait", "History", "Rename", "Copy", "Delete", "Step by step", "Paste more"),
    ]
    assert (await club.do("alice: [Basics]")).boxes == {"armour": ["None"], "hp": "12", "init": "13"}
    reply = await club.fill("alice", race="Dunpeal", armour="Light", adrenaline="2", init="")
    assert not reply.posted and "race Dunpeal" in reply.text and "Light armour fills in" in reply.text
    sheet = await aude(club)
    assert (sheet.race, sheet.reduction, sheet.max_adrenaline, sheet.init) == ("dunpeal", 1, 2, None)


async def test_a_refused_form_names_every_fault_and_reopens_with_its_menus_and_checkboxes(each_club):
    club = each_club
    await club.do(AUDE, SHOW, "alice: [Weapons]", "alice: [Add a weapon]")
    typed = {"name": "sabre", "attack": "1/2", "damage": "gros", "attack-with": ["Throwing"]}
    typed["flags-ranged"] = ["Ranged", "Parries"]
    refusal = await club.fill("alice", **typed)
    assert refusal.refused and all(words in refusal.text for words in ("already has “Sabre”", "1/2", "gros"))
    await club.restart()
    assert (await club.do("alice: [Correct]")).boxes == typed
    await club.fill("alice", name="Chakram", attack="45", damage="1d4")
    sheet = await aude(club)
    (chakram,) = sheet.spare
    assert (chakram.attack, chakram.ranged, chakram.parry, sheet.skills) == (
        "Throwing",
        True,
        True,
        (("Throwing", 45),),
    )


async def test_a_form_opened_before_a_hit_applies_only_what_was_changed(club):
    await duel(club)
    await club.do(
        'alice: /sheet set name:Gunther stats:"hp 11/12, Tir 40, Nage 20"',
        'alice: /sheet set name:Gunther stats:"arme Luger, attaque 50, dégâts 2, chargeur 8"',
    )
    show = "alice: /sheet show"
    basics = await club.do(show, "alice: [Basics]")
    skills = await club.do(show, "alice: [Characteristics", "alice: [Change…] Nage")
    weapon = await club.do(show, "alice: [Weapons]", "alice: [Open…] Luger", "alice: [Edit]")
    await club.do("gm: /gm damage target:Gunther amount:4", "alice: /attack target:Comtesse roll:90")
    await club.do('gm: /gm set target:Gunther stats:"Tir 30"')
    await club.fill("alice", basics, hp="11/14")
    await club.fill("alice", skills, **{",Nage": ""})
    await club.fill("alice", weapon, attack="55")
    sheet = await in_play(club)
    assert (sheet.hp, sheet.max_hp, sheet.skills) == (7, 14, (("Tir", 30),))
    assert (sheet.weapon.attack, sheet.weapon.ammo, len(sheet.spare)) == (55, 7, 1)
    assert "weapon Luger, attack 55" in club.readable("bob")
    await club.do("gm: /undo")
    assert (await in_play(club)).weapon.attack == 50


async def test_a_form_that_changes_nothing_is_no_step(club):
    await duel(club)
    version = (await club.record()).version
    await club.fill("alice", await club.do("alice: /sheet show", "alice: [Basics]"))
    assert (await club.record()).version == version


async def test_a_lower_number_of_hp_is_asked_about(club):
    await club.fill("alice", await club.do(AUDE, SHOW, "alice: [Basics]"), hp="10", race="Lycan")
    await club.do("alice: [10/12: current")
    sheet = await aude(club)
    assert (sheet.hp, sheet.max_hp, sheet.race) == (10, 12, "lycan")


async def test_a_weapon_changes_its_skill_without_changing_that_skills_value(club):
    await club.do(AUDE, 'alice: /sheet set name:Aude stats:"Escrime 70"', SHOW, "alice: [Weapons]")
    await club.do("alice: [Open…] Sabre")
    for skill, attack, skills in (
        ("Melee", "Melee", 2),
        ("Escrime", "Escrime", 2),
        ("No skill, just a number", 70, 2),
    ):
        await club.fill("alice", await club.do("alice: [Edit]"), **{"attack-with": skill})
        sheet = await aude(club)
        assert (sheet.weapon.attack, len(sheet.skills)) == (attack, skills)
    assert sheet.skills == (("Escrime", 70), ("Melee", 60))


async def test_a_weapon_is_typed_by_its_name_renamed_in_its_place_drawn_and_removed(club):
    await club.do(AUDE, SHOW, "alice: [Weapons]")
    reply = await club.fill("alice", await club.do("alice: [Add a weapon]"), name="Luger", attack="50")
    assert "type comes from its name" in reply.text and (await aude(club)).spare[0].ranged
    await club.fill("alice", await club.do("alice: [Details…] Reach"), range="30")
    await club.fill("alice", await club.do("alice: [Add a weapon]"), name="Dague")
    await club.do("alice: [Back]", "alice: [Weapons]", "alice: [Open…] Luger")
    await club.fill("alice", await club.do("alice: [Edit]"), name="Berthe")
    assert [(w.name, w.range) for w in (await aude(club)).weapons] == [
        ("Sabre", None),
        ("Berthe", 30),
        ("Dague", None),
    ]
    await club.do("alice: [Take in hand]")
    assert [w.name for w in (await aude(club)).weapons] == ["Berthe", "Sabre", "Dague"]
    await club.do("alice: [Remove]")
    assert [w.name for w in (await aude(club)).weapons] == ["Sabre", "Dague"]
    await club.refusal("alice: old [Remove]")
    await club.do(
        "gm: /init start party:true", "alice: [Join]", SHOW, "alice: [Weapons]", "alice: [Open…] Dague"
    )
    assert "is an action" in await club.refusal("alice: [Take in hand]")


async def test_an_ability_says_what_it_does_from_a_menu(club):
    await club.do(AUDE, SHOW, "alice: [Abilities]")
    assert "harms or heals" in (await club.fill("alice", name="Souffle", amount="1d6", cost="2")).text
    await club.fill("alice", await club.do("alice: [Correct]"), does="It harms")
    await club.do("alice: [Details…] Skill")
    await club.fill("alice", **{"skill-with": "Dexterity", "skill": "55", "flags-ranged": ["Hits an area"]})
    sheet = await aude(club)
    (breath,) = sheet.techniques
    assert (breath.harm, breath.cost, breath.skill, breath.area, sheet.dexterity) == (
        "1d6",
        2,
        "dexterity",
        True,
        55,
    )
    await club.fill("alice", await club.do("alice: [Edit]"), does="It heals")
    assert (await aude(club)).techniques == (replace(breath, harm=None, heal="1d6"),)


async def test_skills_are_known_in_either_language_and_any_other_can_be_added(club):
    await club.do(AUDE, 'alice: /sheet set name:Aude stats:"Force 50"', SHOW, "alice: [Characteristics")
    assert (await club.do("alice: [Change…] Force")).boxes == {"strength": "50"}
    await club.fill("alice", strength="55", charisma="30", dexterity="60")
    await club.fill("alice", await club.do("alice: [Add a skill]"), name="*Chant*", value="20")
    await club.fill("alice", await club.do("alice: [Add a skill]"), name="perception", value="70")
    sheet = await aude(club)
    assert (sheet.skills, sheet.dexterity, sheet.perception) == (
        (("*Chant*", 20), ("Charisma", 30), ("Force", 55)),
        60,
        70,
    )


async def test_a_flag_that_the_game_fills_in_can_be_set_and_given_back(club):
    await club.do(AUDE, SHOW, "alice: [Other values]")
    for answer, value in (("No", False), ("As usual", None)):
        await club.fill("alice", await club.do("alice: [Change…] Can dodge"), dodges=answer)
        assert (await aude(club)).dodges is value


async def test_a_typed_zero_outlasts_a_change_of_armour_and_what_was_filled_in_follows_it(club):
    await club.do(AUDE, 'alice: /sheet set name:Aude stats:"armour medium, reduction 0"', SHOW)
    await club.fill("alice", await club.do("alice: [Basics]"), armour="Heavy")
    sheet = await aude(club)
    assert (sheet.reduction, sheet.move, sheet.dodge_modifier) == (0, 5, None)


async def test_a_players_lycan_is_a_hunter_of_that_race(club):
    await club.do(AUDE, SHOW, "alice: [Other values]", "alice: [Change…] Kind")
    assert "of that race" in (await club.fill("alice", kind="Lycan")).text
    assert ((await aude(club)).kind, (await aude(club)).race) == ("hunter", "lycan")


async def test_notes_stay_text_outlast_other_forms_and_are_struck_out(club):
    notes = "hp 1, @everyone\nWeapons: none"
    await club.fill("alice", await club.do(AUDE, SHOW, "alice: [Notes]"), notes=notes)
    await club.fill("alice", await club.do("alice: [Basics]"), init="9")
    assert (await club.do("alice: [Notes]")).boxes == {"notes": notes}
    await club.fill("alice", notes="")
    assert ((await aude(club)).notes, (await aude(club)).hp) == ("", 12)


async def test_a_gm_edits_a_members_sheet_but_only_its_owner_keeps_it(club):
    await club.do(AUDE, "gm: /campaign start name:Nuit system:hunter", "alice: [Join]")
    page = await club.do("gm: /sheet show name:Aude")
    assert {"Rename", "Copy", "Delete", "Portrait"}.isdisjoint(page.labels)
    form = await club.do("gm: [Notes]")
    await club.fill("gm", await club.do("gm: [Basics]"), init="15")
    assert (await aude(club)).init == 15
    await club.do("alice: /campaign leave name:Aude")
    assert (await club.fill("gm", form, notes="Mine")).refused and not (await aude(club)).notes


async def test_a_copy_has_the_portrait_and_the_original_can_be_deleted(club):
    await club.fill("alice", await club.do(AUDE, SHOW, "alice: [Portrait]"), image=("a.png", picture(RED)))
    copy = await club.do("alice: [Copy]")
    assert copy.messages[-1].attachments
    assert (await club.do("alice: [Weapons]")).messages[-1].attachments
    await club.fill("alice", await club.do("alice: [Back]", "alice: [Portrait]"), remove=True)
    assert "no longer has a portrait" in club.last.text
    original = await aude(club)
    await club.do(SHOW, "alice: [Delete]", "alice: [Delete]")
    assert await saved(club, "alice") == {("hunter", "Aude 2"): replace(original, name="Aude 2")}


async def test_more_text_is_pasted_onto_a_sheet(club):
    await club.do(AUDE, SHOW, "alice: [Paste more]")
    assert "A note" in (await club.fill("alice", text="Pistage 40\nHistoire : une fugitive")).labels
    sheet = await aude(club)
    assert (sheet.skills, len(sheet.unsorted), sheet.weapon.name) == ((("Pistage", 40),), 1, "Sabre")


# Lines to sort


@pytest.mark.parametrize(
    ("kind", "typed", "made"),
    [
        ("A weapon", {}, lambda sheet: sheet.spare[0].name),
        ("An ability", {}, lambda sheet: sheet.techniques[0].name),
        ("An item", {}, lambda sheet: sheet.items[0].name),
        ("A skill", {"value": "5"}, lambda sheet: sheet.skills[0][0]),
        ("A note", {}, lambda sheet: sheet.notes),
    ],
)
async def test_one_tap_opens_a_line_in_a_form_and_it_leaves_only_with_that_save(club, kind, typed, made):
    await club.do(AUDE)
    await leave_to_sort(club, "Queue de rat", "Née à Lyon")
    assert "“Queue de rat” and “Née à Lyon”" in (await club.do(SHOW)).text
    form = await club.do("alice: [Sort 2 lines]", f"alice: [{kind}]")
    assert "“Queue de rat”" in str(form.result.modal) and len((await aude(club)).unsorted) == 2
    assert "Née à Lyon" in (await club.fill("alice", **typed)).text
    sheet = await aude(club)
    assert (made(sheet), sheet.unsorted) == ("Queue de rat", ("Née à Lyon",))


async def test_a_line_stays_when_its_form_is_refused_and_nothing_is_picked_out_of_it(club):
    line = "Tourbillon : coûte 2 PA, et inflige 2d6 à tous"
    await club.do(AUDE)
    await leave_to_sort(club, line)
    assert (await club.do(SHOW, "alice: [Sort", "alice: [An ability]")).boxes == {"note": line}
    assert (await club.fill("alice", name="Tourbillon", cost="deux ou trois")).refused
    assert (await aude(club)).unsorted == (line,)


@pytest.mark.parametrize(("answer", "hp"), [("HP 12", 12), ("PV 10", 10)])
async def test_a_value_given_twice_is_a_question(club, answer, hp):
    await club.do(AUDE)
    await leave_to_sort(club, "Née à Lyon", "PV 10")
    assert (
        "Which holds: “HP 12” or “PV 10”?"
        in (await club.do('alice: /sheet set name:Aude stats:"init 9"')).text
    )
    await club.do(SHOW, f"alice: [{answer}]")
    sheet = await aude(club)
    assert (sheet.hp, sheet.max_hp, sheet.unsorted) == (hp, hp, ("Née à Lyon",))
    assert "already been sorted" in await club.refusal("alice: old [PV 10]")


@pytest.mark.parametrize("where", ["gm: /init start", "gm: /campaign start name:Nuit system:hunter"])
async def test_sorting_changes_no_number_is_private_and_is_undone(club, where):
    lines = ("@everyone *Traîtresse*", "Née à Lyon", "Née à Lyon")
    await club.do(AUDE)
    await leave_to_sort(club, *lines)
    await club.do(where, "alice: [Join]", "gm: /gm rules name:trust value:strict", SHOW, "alice: [Sort")
    assert "@\u200beveryone \\*Traîtresse\\*" in club.last.text
    await club.do("alice: [Another line…] Née", "alice: [Drop it]")
    await club.fill("alice", await club.do("alice: [A note]"))
    assert (await aude(club)).unsorted == lines[2:]
    assert (await club.fill("alice", await club.do("alice: [A skill]"), value="99")).refused
    assert "one line to sort" in (await club.do("gm: /sheet history name:Aude")).text
    await club.do("gm: /undo steps:2")
    assert (await aude(club)).unsorted == lines
    await club.do(SHOW, "alice: [Sort", "alice: [Drop all 3]")
    assert not (await aude(club)).unsorted
    assert "Lyon" not in club.readable("bob") and "Traîtresse" not in club.readable("bob")


async def test_lines_to_sort_are_in_their_owners_file_and_go_with_their_erasure(club):
    await club.do(AUDE)
    await leave_to_sort(club, "Traitress")
    await club.do("gm: /init start", "alice: [Join]", "alice: /privacy")
    reply = await club.do("alice: [Download")
    assert b"Traitress" in await reply.result.followups[0].attachments[0].read()
    await club.do("alice: [Erase…]", "alice: [Erase my")
    assert not (await in_play(club, "Aude")).unsorted


async def test_a_creatures_copies_leave_its_lines_behind(club):
    await club.do("gm: /init start", "gm: /sheet new bestiary:true", "gm: [Paste")
    await club.fill("gm", name="Loup", text="PV 7, Init 3\nHistoire : il a faim")
    await club.do("gm: /init add name:Loup")
    assert (await saved(club, "gm", bestiary=True))["hunter", "Loup"].unsorted
    assert not (await in_play(club, "Loup")).unsorted


# Renaming


async def test_a_member_is_renamed_between_fights_and_keeps_its_history_and_its_undo(club):
    await club.do(AUDE, "gm: /campaign start name:Nuit system:hunter", "alice: [Join]")
    await club.do("gm: /gm damage target:Aude amount:5", SHOW)
    assert (await club.do("alice: [Rename]")).boxes == {"name": "Aude"}
    await club.fill("alice", name="Audrey")
    await club.do("gm: /gm damage target:Audrey amount:1", "gm: /undo steps:2")
    assert [(sheet.name, sheet.hp) for sheet in (await saved(club, "alice")).values()] == [("Audrey", 12)]
    assert "HP 7/12" in (await club.do("alice: /sheet history")).text
    await club.do("gm: /init start party:true")
    assert (await club.state())["order"] == ["Audrey"]


async def test_a_character_is_renamed_in_its_fight_where_undo_gives_the_old_name_back(club):
    await duel(club)
    await club.do(
        "gm: /init add name:Ombre hidden:true stats:init=1", "gm: /gm damage target:Gunther amount:5"
    )
    assert "already in the fight" in await club.refusal("alice: /sheet set name:Gunther rename:Comtesse")
    await club.do("alice: /sheet set name:Gunther rename:Ombre")
    assert "Gunther is now called Ombre" in club.readable("bob") and "Ombre 2" not in club.readable("alice")
    assert (await in_play(club, "Ombre")).hp == 7
    await club.do("gm: /undo")
    assert (await in_play(club)).hp == 7
    await club.do("gm: /init end force:true")
    assert [(sheet.name, sheet.hp) for sheet in (await saved(club, "alice")).values()] == [("Ombre", 7)]


async def test_encounters_follow_a_renamed_creature(club):
    await club.do(
        'gm: /sheet set name:Loup system:hunter bestiary:true stats:"init 3, hp 7"',
        'gm: /encounter save name:Bois foes:"2 Loup, Bandit"',
        "gm: /sheet set name:Loup bestiary:true rename:Warg",
    )
    club.any_dice()
    await club.do("gm: /init start encounter:Bois")
    assert set((await club.state())["combatants"]) == {"Warg 1", "Warg 2", "Bandit"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("alice: /sheet set name:Aude rename:otto", "already have a sheet called Otto"),
        ("alice: /sheet set name:Aude rename:Bran", "party already has someone called Bran"),
        ("alice: /sheet set name:Aude rename:A,B", "comma"),
        ("alice: /sheet set name:Au rename:Eve", "Aude"),
        ("alice: /sheet set name:Aude rename:Eve stats:hp=20", "not both"),
        ("gm: /sheet set name:Aude rename:Eve", "Only its player"),
    ],
)
async def test_a_rename_is_refused_with_its_cause(club, line, cause):
    await club.do(AUDE, "gm: /campaign start name:Nuit system:hunter", "alice: [Join]")
    await club.do("alice: /sheet set name:Otto stats:hp=3", "bob: /campaign join name:Bran stats:init=1")
    assert cause in await club.refusal(line)
    assert {name for _, name in await saved(club, "alice")} == {"Aude", "Otto"}
