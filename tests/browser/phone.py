"""The practice table in Chromium, at a phone's width, played with a finger."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Locator, Page, async_playwright

from bot.demo.page import page_of
from bot.demo.stage import Stage
from rules.core.prompts import Prompt

BROWSER = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
WIDTH = 390
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


class Phone:
    def __init__(self, stage: Stage, page: Page) -> None:
        self.stage, self.page = stage, page
        self._holder = "gm"

    @property
    def last(self) -> Locator:
        return self.page.locator("#channel-message-list > article").last

    async def settle(self) -> None:
        """Wait for the page to have its answer, then look at the newest message."""
        async with asyncio.timeout(60):
            while True:
                await asyncio.sleep(0.05)
                if await self.page.evaluate(
                    "() => window.simcordPreview?.ready && !simcordPreview.pendingAction"
                ):
                    if not await self.page.locator("#history-newer").is_visible():
                        break
                    await self.page.locator("#history-newer").click()
        await self.page.locator("#channel-timeline").evaluate(
            "line => { line.scrollTop = line.scrollHeight }"
        )

    async def hand_to(self, person: str) -> None:
        if person != self._holder:
            self._holder = person
            await self.page.locator("#viewer-picker").select_option(str(self.stage.people[person].id))
            await self.settle()

    def _labelled(self, kind: str, id: str, **words: int) -> Locator:
        return self.last.locator(f".{kind}", has_text=self.stage.tr(id, **words)).first

    async def tap(self, id: str) -> bool:
        """Press the newest message's button with that text, if it has one."""
        button = self._labelled("component-button", id)
        if not await button.count():
            return False
        await button.click()
        await self.settle()
        return True

    async def choose(self, id: str, **words: int) -> bool:
        """Likewise for a select, taking its first option."""
        select = self._labelled("select-value", id, **words)
        if not await select.count():
            return False
        await select.click()
        await self.last.get_by_role("option").first.click()
        await self.settle()
        return True

    async def play_a_step(self) -> None:
        """Do the obvious thing, as whoever is awaited."""
        view = await self.stage.view()
        if Prompt("end") in view.prompts:
            await self.hand_to("gm")
            assert await self.tap("button-end")
            await self.tap("button-end-anyway")
            return
        combatant = next(iter(view.defenders or view.owing or view.active), None)
        await self.hand_to(self.stage.player_of(combatant))
        if combatant is None:
            assert await self.tap("button-begin") or await self.tap("button-next")
        elif view.defenders:
            assert await self.tap(f"offer-{view.defence(combatant.id).action}")
        elif view.owing:
            assert await self.tap("button-roll")
        else:
            together = await self.choose("select-all", count=len(view.fellows(combatant.id)))
            if together or await self.tap("offer-attack") or await self.choose("offer-attack"):
                if self._is_asked_privately():
                    await self.choose("offer-attack")
                    await self.tap("offer-strike")
            else:
                assert await self.tap("offer-reload") or await self.tap("button-done")

    def _is_asked_privately(self) -> bool:
        return self.stage.channel.history(viewer=self.stage.people[self._holder])[-1].flags.ephemeral

    async def overflows(self) -> bool:
        timeline = self.page.locator("#channel-timeline")
        return bool(await timeline.evaluate("line => line.scrollWidth > line.clientWidth"))

    async def photograph(self, file: Path, *, whole_screen: bool = False) -> None:
        await self.page.mouse.move(0, 0)
        await (self.page.locator("#preview-app") if whole_screen else self.last).screenshot(path=file)


@asynccontextmanager
async def phone_at(stage: Stage, *, height: int = 844, scale: int = 1) -> AsyncIterator[Phone]:
    async with async_playwright() as playwright, page_of(stage) as preview:
        browser = await playwright.chromium.launch(executable_path=BROWSER, args=_OFFLINE)
        page = await browser.new_page(viewport={"width": WIDTH, "height": height}, device_scale_factor=scale)
        await page.goto(preview.url)
        phone = Phone(stage, page)
        await phone.settle()
        yield phone
        await browser.close()
