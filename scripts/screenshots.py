"""Play both games to the end in Chromium, in both languages, and remake the README's pictures.

    python -m scripts.screenshots [FOLDER]

With a folder, the fights have twelve combatants and long names, and every step's screen is saved there.
"""

import asyncio
import sys
from itertools import count
from pathlib import Path

from playwright.async_api import Locator

from bot.demo.page import lay_the_table
from bot.demo.stage import Stage, samples, set_stage
from bot.language import LANGUAGES
from rules.games import GAMES
from tests.browser.phone import WIDTH, Phone, phone_at

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 2
RECAP_OF = "hunter"


async def _crowd(stage: Stage, game: str) -> None:
    hero, *_, minion = samples(stage.tr, game)
    await stage.do("alice", "init join", name="Marie-Éléonore de la Tour d’Auvergne", stats=hero.stats)
    await stage.do("gm", "init add", name="Capitaine Enguerrand de Montmorency", stats=minion.stats)
    await stage.do("gm", "init add", name="Arbalétrier de la garde comtale", stats=minion.stats, count=5)


async def _photograph(phone: Phone, first: Locator, name: str) -> None:
    """Save a picture of the channel, from that message to the last."""
    await phone.page.mouse.move(0, 0)
    await phone.page.wait_for_function("[...document.images].every(image => image.complete)")
    top, bottom = await first.bounding_box(), await phone.last.bounding_box()
    assert top and bottom
    height = bottom["y"] + bottom["height"] - top["y"]
    await phone.page.screenshot(
        path=IMAGES / name, clip={"x": 0, "y": top["y"], "width": WIDTH, "height": height}
    )


async def illustrate(game: str, language: str) -> None:
    """Keep a turn of a later round, with the field's picture, and what led to it."""
    wanted: str | None = f"{game}-{language}.png"
    async with set_stage(language, SEED) as stage:
        await lay_the_table(stage, game)
        async with phone_at(stage, height=2000, scale=2) as phone:
            while not (await stage.view()).ended:
                before = await phone.last.get_attribute("data-message-id")
                await phone.play_a_step()
                view = await stage.view()
                a_later_turn = view.round > 1 and view.active and not view.defenders
                if wanted and a_later_turn and await phone.last.locator(".embed-image").count():
                    first = phone.page.locator(f'.channel-message[data-message-id="{before}"]')
                    await _photograph(phone, first, wanted)
                    wanted = None
            assert not wanted, f"no turn was fit for {wanted}: try another SEED"
            if game == RECAP_OF:
                await _photograph(phone, phone.last, f"recap-{language}.png")
            print(f"{game}, {language}: {(await stage.view()).round} rounds")


async def film(game: str, language: str, folder: Path) -> None:
    async with set_stage(language, SEED) as stage:
        await lay_the_table(stage, game)
        await _crowd(stage, game)
        async with phone_at(stage) as phone:
            for step in count(1):
                await phone.play_a_step()
                await phone.page.screenshot(path=folder / f"{game}-{language}-{step:02}.png")
                if not all(in_sight for _, in_sight in await phone.news()):
                    print(f"{game}, {language}: step {step} does not fit on the screen")
                if (await stage.view()).ended:
                    print(f"{game}, {language}: {step} steps")
                    return


if __name__ == "__main__":
    chosen = Path(sys.argv[1]) if sys.argv[1:] else None
    (chosen or IMAGES).mkdir(parents=True, exist_ok=True)
    for each_game in GAMES:
        for each_language in LANGUAGES:
            asyncio.run(
                film(each_game, each_language, chosen) if chosen else illustrate(each_game, each_language)
            )
