"""Making a character on a phone, typing only names and numbers."""

import pytest
from playwright.async_api import expect

from tests.browser.phone import BROWSER, at_the_table

pytestmark = pytest.mark.skipif(not BROWSER, reason="no chromium on PATH, and CHROMIUM is not set")


async def newest_sheet(stage):
    return (await stage.record()).fight.combatants[-1].sheet


async def test_a_lycan_with_two_weapons_an_ability_and_a_kit():
    async with at_the_table("hunter", "en", field=False) as (stage, phone, _):
        await phone.make_a_character()
        assert await phone.tap("button-steps")
        await phone.fill(
            {"Name": "Ysolde", "Race": ["Lycan"], "HP": "14", "Perception": "70", "Dexterity": "65"}
        )
        await expect(phone.last.get_by_text("Worked out: init 13")).to_be_in_viewport()
        for skipped, answers in (
            (0, {"Armour": ["Medium"], "Weapon": "Axe", "Melee": "60", "Damage": "1d6"}),
            (0, {"Weapon": "Berthe", "Attack, out of 100": "55", "Damage": "1d10", "Magazine": "5"}),
            (0, {"Item": "Medical kit", "What it does": ["It heals"], "How much": "1d6", "How many": "2"}),
            (3, {"Ability": "Howl", "What it does": ["It harms"], "How much": "1d4", "Cost in PA": "2"}),
        ):
            for _ in range(skipped):
                assert await phone.tap("editor-skip")
            assert await phone.tap("editor-next", title="")
            await phone.fill(answers)
            assert not await phone.overflows()
        assert await phone.tap("editor-join-fight")

        sheet = await newest_sheet(stage)
        assert (sheet.name, sheet.kind, sheet.race, sheet.hp, sheet.reduction) == (
            "Ysolde",
            "hunter",
            "lycan",
            14,
            3,
        )
        assert [(w.name, sheet.skill(w.attack), w.damage, w.ranged) for w in sheet.weapons] == [
            ("Axe", 60, "1d6", False),
            ("Berthe", 55, "1d10", True),
        ]
        assert [(t.name, t.harm, t.heal, t.cost, t.count) for t in sheet.own_actions] == [
            ("Howl", "1d4", None, 2, None),
            ("Medical kit", None, "1d6", None, 2),
        ]


async def test_a_resolution_archer_in_french():
    async with at_the_table("resolution", "fr", field=False) as (stage, phone, _):
        await phone.make_a_character()
        assert await phone.tap("button-steps")
        await phone.fill(
            {"Nom": "Ysolde", "Dés de résolution": "6", "PV": "10", "Survie": "4", "Exploitation": "2"}
        )
        assert await phone.tap("editor-next", title="")
        await phone.fill({"Arme": "Arc long", "Dés d’attaque": "5", "Dégâts": "1d6"})
        assert await phone.tap("editor-skip") and await phone.tap("editor-next", title="")
        await phone.fill({"Arme": "Dague", "Dés d’attaque": "3", "Dégâts": "1d4", "Rapide à dégainer": True})
        assert await phone.tap("editor-join-fight")

        sheet = await newest_sheet(stage)
        assert (sheet.name, sheet.dice, sheet.hp) == ("Ysolde", 6, 10)
        assert [(w.name, w.attack, w.ranged, w.slow, w.quick) for w in sheet.weapons] == [
            ("Arc long", 5, True, True, False),
            ("Dague", 3, False, False, True),
        ]


async def test_a_weakness_and_a_second_form():
    async with at_the_table("hunter", "en", field=False) as (_, phone, page):
        await phone.make_a_character()
        assert await phone.tap("button-steps")
        await phone.fill({"Name": "Ysolde", "HP": "14", "Perception": "70", "Dexterity": "65"})
        await phone.start("/sheet show")
        await phone.press(phone.send)
        assert await phone.tap("editor-section-more")
        await phone.touch(phone.last.locator(".select-value"))
        option = page.get_by_role("option", name="Takes double damage from")
        await option.scroll_into_view_if_needed()
        await phone.press(option)
        await phone.fill({"Takes double damage from": "silver", "Second form": "Wolf (attack +10)"})
        await expect(phone.last.get_by_text("Wolf (attack +10)")).to_be_visible()
        assert not await phone.overflows()
