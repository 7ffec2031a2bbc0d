"""Whatever happens while suggestions are fetched, the table goes on."""

import asyncio

import pytest
from playwright.async_api import expect

from bot.worker import pool as worker
from tests.browser.phone import BROWSER, at_the_table

pytestmark = pytest.mark.skipif(not BROWSER, reason="no chromium on PATH, and CHROMIUM is not set")


async def test_suggestions_do_not_wait_for_a_worker_to_fall_idle(monkeypatch):
    async with at_the_table("hunter", "en") as (_, phone, page):
        # As it is four minutes after a picture.
        monkeypatch.setattr(worker, "IDLE", 50)
        stopped = []
        monkeypatch.setattr(worker.Workers, "_retire", lambda _, process: stopped.append(process))
        assert await phone.tap("button-begin")
        await phone.start("/attack")
        await page.keyboard.type("Gun")
        await expect(phone.suggestions).to_contain_text(["Gunther"])
        monkeypatch.undo()
        assert not stopped


async def test_a_command_is_played_once_through_slow_suggestions_and_lost_requests():
    async with at_the_table("hunter", "en", field=False) as (stage, phone, page):
        asked, answered, kinds = asyncio.Event(), asyncio.Event(), set()

        async def bad_network(route):
            kind = route.request.post_data_json["kind"]
            is_first = kind not in kinds
            kinds.add(kind)
            if is_first and kind == "autocomplete_command":
                asked.set()
                await answered.wait()
                await route.abort()
            elif is_first and kind == "run_command":
                await route.fetch()  # it is played, and its answer is lost
                await route.abort()
            else:
                await route.continue_()

        await page.route("**/api/action", bad_network)
        await phone.start("/init add")
        await page.keyboard.type("Guard")
        await asked.wait()
        await page.keyboard.press("Enter")
        answered.set()
        await expect(phone.box.get_by_placeholder("Message")).to_be_empty()
        names = [combatant.sheet.name for combatant in (await stage.record()).fight.combatants]
        assert sum(name.startswith("Guard") for name in names) == 3
