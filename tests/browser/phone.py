"""The practice table in Chromium, at a phone's width, played with a finger that only taps what it sees."""

import os
import re
import shutil
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from playwright.async_api import Locator, Page, async_playwright, expect

from bot.demo.page import lay_the_table, page_of
from bot.demo.stage import Stage, set_stage
from rules.core.prompts import Prompt

BROWSER = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
WIDTH, HEIGHT = 390, 844
PATIENCE = 60_000  # milliseconds
_DOUBLE_TAP = 400  # milliseconds
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# Each run of text in the channel's embeds: its message, its words, and whether it is on the screen.
_TEXTS = """line => [...line.querySelectorAll(".embed-description")].flatMap(embed => {
    const walker = document.createTreeWalker(embed, NodeFilter.SHOW_TEXT), range = new Range(), found = [];
    const screen = line.getBoundingClientRect(), id = embed.closest(".channel-message").dataset.messageId;
    while (walker.nextNode()) {
        range.selectNode(walker.currentNode);
        const { top, bottom } = range.getBoundingClientRect(), text = walker.currentNode.data.trim();
        if (text) found.push([id, text, top >= screen.top - 1 && bottom <= screen.bottom + 1]);
    }
    return found;
})"""


class Phone:
    def __init__(self, stage: Stage, page: Page) -> None:
        self.stage, self.page = stage, page
        self.timeline = page.locator("#channel-timeline")
        self.messages = page.locator("#channel-message-list > article")
        self.last = self.messages.last
        self.box = page.locator("#channel-composer")
        self.send = page.locator("#send-message")
        self.suggestions = self.box.get_by_role("option")
        self._live = self.messages.filter(has=page.locator(".component-row")).last
        self._read: Counter[tuple[str, str]] = Counter()

    async def settle(self, after: int = 0) -> None:
        """Wait until the page has drawn something later than that revision."""
        await self.page.wait_for_function(
            "after => window.simcordPreview?.ready && simcordPreview.publishedRevision > after"
            " && !!document.getElementById('switching')",
            arg=after,
            polling=50,
        )

    async def who(self) -> str:
        return await self.page.locator("#viewer-picker option:checked").inner_text()

    async def touch(self, target: Locator) -> None:
        """Playwright's own tap would scroll to what is out of sight."""
        await expect(target).to_be_in_viewport(ratio=0.95)
        await target.tap()

    async def press(self, target: Locator) -> None:
        revision = await self.page.evaluate("simcordPreview.publishedRevision")
        await self.touch(target)
        await self.settle(revision)

    async def start(self, command: str) -> None:
        """Type a command's name, and tap it in the list."""
        await self.touch(self.box.get_by_role("textbox"))
        await self.page.keyboard.type(command)
        await self.touch(self.suggestions.filter(has=self.page.get_by_text(command, exact=True)))

    async def pick(self, suggestion: str) -> None:
        await self.touch(self.suggestions.filter(has_text=suggestion).first)

    async def add_option(self, name: str) -> None:
        await self.touch(self.box.get_by_role("button", name="Options"))
        await self.pick(name)

    async def keyboard(self, *, shown: bool) -> None:
        """It takes the lower half of the screen."""
        await self.page.set_viewport_size({"width": WIDTH, "height": HEIGHT // 2 if shown else HEIGHT})

    def labelled(self, id: str, kind: str = "component-button", **words: int | str) -> Locator:
        return self._live.locator(f".{kind}", has_text=self.stage.tr(id, **words)).first

    async def tap(self, id: str, **words: str) -> bool:
        """Press the button with that text, if the newest message that has buttons has it."""
        if found := await self.labelled(id, "component-button", **words).count():
            await self.press(self.labelled(id, "component-button", **words))
        return bool(found)

    async def choose(self, id: str, **words: int) -> bool:
        """Likewise for a select, taking its first option."""
        select = self.labelled(id, "select-value", **words)
        if not await select.count():
            return False
        await self.touch(select)
        await self.press(self._live.get_by_role("option").first)
        return True

    async def make_a_character(self) -> None:
        """Press the welcome's button, which first makes one the newcomer."""
        await self.touch(self.page.get_by_role("button", name=self.stage.tr("demo-newcomer-button")))
        await expect(self.labelled("button-steps")).to_be_visible()
        await self.settle()

    async def fill(self, answers: Mapping[str, str | list[str] | bool]) -> None:
        """Fill in the open form by its labels and send it: a text, a menu's `[choice]`, or True to tick."""
        form = self.page.get_by_role("dialog")
        for label, answer in answers.items():
            target = form.get_by_label(re.compile(f"^{re.escape(label)}")).first
            await target.scroll_into_view_if_needed()  # a form is longer than the screen
            await self.page.wait_for_timeout(_DOUBLE_TAP)  # the next box may have scrolled under the last tap
            await self.touch(target)
            if isinstance(answer, str):
                await self.page.keyboard.type(answer)
                await expect(target).to_have_value(answer)
            elif isinstance(answer, list):
                await self.touch(self.page.get_by_role("option", name=answer[0]))
        assert not await form.locator(".modal-body").evaluate("body => body.scrollWidth > body.clientWidth")
        await self.press(form.locator("[type=submit]"))

    async def play_a_step(self) -> None:
        """Do the obvious thing, as whoever the page says one is."""
        view = await self.stage.view()
        combatant = next(iter(view.defenders or view.owing or view.active), None)
        if view.defenders:
            assert await self.tap(f"offer-{view.defence(view.defenders[0].id).action}")
        elif Prompt("end") in view.prompts:
            assert await self.tap("button-end")
            await self.tap("button-end-anyway")
        elif combatant is None:
            assert await self.tap("button-begin") or await self.tap("button-next")
        elif view.owing:
            assert await self.tap("button-roll")
        else:
            together = await self.choose("select-all", count=len(view.fellows(combatant.id)))
            if together or await self.tap("offer-attack") or await self.choose("offer-attack"):
                if await self._live.locator(".message-ephemeral-note").count():
                    await self.choose("offer-attack")
            else:
                assert (
                    await self._close_in() or await self.tap("offer-reload") or await self.tap("button-done")
                )

    async def _close_in(self) -> bool:
        """On a field, the attack's button may charge or only get closer."""
        for way in ("charge", "move", "closer"):
            if await self.tap("aim-button", way=way, name=""):
                return True
        return False

    async def news(self) -> list[tuple[str, bool]]:
        """The text new since the last look, the tracker's aside, and whether each piece is in sight."""
        pinned = {str(message.id) for message in self.stage.channel.history() if message.pinned}
        before, self._read, news = self._read, Counter(), []
        for id, text, in_sight in await self.timeline.evaluate(_TEXTS):
            self._read[id, text] += 1
            if self._read[id, text] > before[id, text] and id not in pinned:
                news.append((text, in_sight))
        self._read |= before
        return news

    async def sees_the_buttons(self) -> None:
        for row in await self._live.locator(".component-row").all():
            await expect(row).to_be_in_viewport(ratio=0.95)

    async def overflows(self) -> bool:
        return bool(await self.timeline.evaluate("line => line.scrollWidth > line.clientWidth"))


@asynccontextmanager
async def phone_at(stage: Stage, *, height: int = HEIGHT, scale: int = 1) -> AsyncIterator[Phone]:
    expect.set_options(timeout=PATIENCE / 4)
    async with async_playwright() as playwright, page_of(stage) as preview:
        browser = await playwright.chromium.launch(executable_path=BROWSER, args=_OFFLINE)
        page = await browser.new_page(
            viewport={"width": WIDTH, "height": height},
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
        )
        page.set_default_timeout(PATIENCE)
        await page.goto(preview.url)
        phone = Phone(stage, page)
        await phone.settle()
        await phone.news()
        yield phone
        await browser.close()


@asynccontextmanager
async def at_the_table(
    game: str, language: str, *, field: bool = True
) -> AsyncIterator[tuple[Stage, Phone, Page]]:
    async with set_stage(language, seed=2) as stage:
        await lay_the_table(stage, game)
        if not field:
            await stage.do("gm", "gm field", off=True)
        async with phone_at(stage) as phone:
            yield stage, phone, phone.page
