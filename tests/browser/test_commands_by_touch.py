"""Commands, with only taps and what a phone's keyboard has: text and Enter."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.phone import BROWSER, at_the_table

pytestmark = pytest.mark.skipif(not BROWSER, reason="no chromium on PATH, and CHROMIUM is not set")


async def test_a_command_with_long_descriptions_and_many_options_is_sent_by_taps():
    async with at_the_table("hunter", "fr", field=False) as (_, phone, page):
        await phone.keyboard(shown=True)
        await phone.start("/init ajouter")
        await expect(phone.box.get_by_text("3 Bandit, Vampire")).to_be_in_viewport(ratio=0.95)
        await phone.pick("Bandit")
        await expect(phone.suggestions).to_have_count(0)
        await expect(phone.box.get_by_label("nom, ")).to_be_focused()

        await phone.add_option("stats")
        await page.keyboard.type("init 19, pv 12, attaque 60, dégâts 1d8+2")
        await phone.add_option("nombre")
        await page.keyboard.type("2")
        await phone.add_option("caché")
        await phone.pick("Faux")
        await phone.touch(phone.box.get_by_role("button", name="Envoyer"))
        await phone.keyboard(shown=False)
        await expect(phone.messages.filter(has_text="Bandit 1 et Bandit 2").first).to_be_in_viewport()


async def test_enter_sends_what_was_typed_while_suggestions_show():
    async with at_the_table("hunter", "en", field=False) as (_, phone, page):
        await phone.start("/init add")
        await page.keyboard.type("Band")
        await phone.add_option("stats")
        await page.keyboard.type("hp 5")
        await phone.touch(phone.box.get_by_label("name, "))
        await expect(phone.suggestions.first).to_have_text("Bandit")
        await page.keyboard.press("Enter")
        await expect(phone.last.get_by_text("Band", exact=True).first).to_be_in_viewport()


async def test_a_long_answer_opens_at_its_beginning():
    async with at_the_table("hunter", "en", field=False) as (_, phone, page):
        await phone.start("/help")
        await phone.pick("topic")
        await page.keyboard.type("hunter")
        await phone.pick("Hunter: turns")
        await phone.touch(phone.send)
        await expect(phone.last.locator(".embed-title", has_text="Hunter: turns")).to_be_in_viewport()
        await expect(phone.last.locator(".component-row").last).not_to_be_in_viewport()


async def test_a_french_table_shows_french_commands_and_no_english_word():
    async with at_the_table("hunter", "fr", field=False) as (_, phone, page):
        await phone.start("/aide")
        await phone.press(phone.send)
        await page.set_viewport_size({"width": 1280, "height": 800})
        shown = await page.locator("body").inner_text()
        assert "a utilisé /aide" in shown and "a utilisé /mj" in shown and "/init ouvrir" in shown
        assert not re.findall(r"\b(?:used|you|the|this|edited|pinned|Search|Refresh|help|gm)\b", shown)


@pytest.mark.parametrize(("game", "language"), [("hunter", "fr"), ("resolution", "en")])
async def test_a_practice_fight_is_played_by_taps_from_the_help(game, language):
    async with at_the_table(game, language, field=False) as (stage, phone, _):
        await phone.start({"en": "/help", "fr": "/aide"}[language])
        await phone.press(phone.send)
        await phone.labelled("button-try-a-fight").scroll_into_view_if_needed()
        assert await phone.tap("button-try-a-fight") and await phone.tap(f"game-{game}")
        for _ in range(60):
            if await phone.labelled("button-try-a-fight").count():
                break
            for id in ("button-roll", "button-take", "offer-strike", "offer-attack", "button-done"):
                if await phone.tap(id) or (id == "offer-attack" and await phone.choose(id)):
                    break
        await expect(phone.labelled("button-try-a-fight")).to_be_in_viewport()
        assert not (await stage.view()).round and not await phone.overflows()
