"""A campaign's page on a phone."""

import pytest
from playwright.async_api import expect

from tests.browser.phone import BROWSER, at_the_table

pytestmark = pytest.mark.skipif(not BROWSER, reason="no chromium on PATH, and CHROMIUM is not set")


@pytest.mark.parametrize(("language", "command"), [("en", "/party"), ("fr", "/groupe")])
async def test_the_gm_wounds_a_member_from_the_page_and_rests_the_party(language, command):
    async with at_the_table("hunter", language, field=False) as (stage, phone, page):
        await stage.do("gm", "init end")
        # Of two answers that reach the page together, it would keep the first in sight.
        await expect(phone.timeline.get_by_text("🏁").last).to_be_visible()

        async def open_the_page():
            await phone.start(command)
            await phone.press(phone.send)
            await expect(phone.last.get_by_text("📖")).to_be_in_viewport()
            await phone.sees_the_buttons()
            assert not await phone.overflows()

        await open_the_page()
        assert await phone.choose("select-rule-on")
        assert await phone.tap("ruling-damage")
        await page.get_by_role("dialog").get_by_label(stage.tr("ruling-box-amount")).fill("4")
        await phone.press(page.get_by_role("dialog").locator("[type=submit]"))
        await expect(phone.last.get_by_text("💥")).to_be_in_viewport()

        await open_the_page()
        assert await phone.tap("button-rest")
        await expect(phone.last.get_by_text("🛏️")).to_be_in_viewport()

        await open_the_page()
        assert await phone.tap("button-gms")
        await phone.sees_the_buttons()


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_the_gm_unticks_the_loot_and_shares_it_out(language):
    async with at_the_table("hunter", language, field=False) as (stage, phone, _):
        await stage.do("gm", "init add", name="Zorg", stats="init 1, hp 1, item Rubis, count 7, item Lettre")
        await stage.do("gm", "gm damage", target="Zorg", amount="9")
        await stage.do("gm", "init end")
        await expect(phone.labelled("button-loot")).to_be_visible()
        await phone.settle()
        await phone.labelled(
            "button-loot"
        ).scroll_into_view_if_needed()  # the recap is longer than the screen

        assert await phone.tap("button-loot")
        await phone.fill({"Lettre": True})
        await expect(phone.last.get_by_text("Rubis ×7")).to_be_in_viewport()
        assert not await phone.last.get_by_text("Lettre").count()

        assert await phone.tap("button-stash")
        await phone.sees_the_buttons()
        assert await phone.tap("button-stash-share")
        await phone.fill({stage.tr("stash-what"): ["Rubis"]})
        await expect(phone.last.get_by_text("Rubis ×3")).to_be_in_viewport()
        assert not await phone.overflows()
