"""Play both games to the end in Chromium, in both languages, and remake the README's pictures.

    python -m scripts.screenshots [FOLDER]

With a folder, the fights have twelve combatants and long names, and every step is saved there.
"""

import asyncio
import sys
from itertools import count
from pathlib import Path

from bot.demo.page import lay_the_table
from bot.demo.stage import Stage, samples, set_stage
from bot.language import LANGUAGES
from rules.games import GAMES
from tests.browser.phone import phone_at

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 2
# By game, language and step; 0 is the recap.
KEPT = {
    ("hunter", "en", 7): "hunter.png",
    ("resolution", "fr", 8): "resolution.png",
    ("hunter", "en", 0): "recap.png",
}


async def _crowd(stage: Stage, game: str) -> None:
    hero, *_, minion = samples(stage.tr, game)
    await stage.do("alice", "init join", name="Marie-Éléonore de la Tour d’Auvergne", stats=hero.stats)
    await stage.do("gm", "init add", name="Capitaine Enguerrand de Montmorency", stats=minion.stats)
    await stage.do("gm", "init add", name="Arbalétrier de la garde comtale", stats=minion.stats, count=5)


async def play(game: str, language: str, folder: Path | None) -> None:
    async with set_stage(language, SEED) as stage:
        await lay_the_table(stage, game)
        if folder:
            await _crowd(stage, game)
        async with phone_at(stage, height=1600, scale=1 if folder else 2) as phone:
            for step in count(1):
                await phone.play_a_step()
                ended = (await stage.view()).ended
                if folder:
                    await phone.photograph(folder / f"{game}-{language}-{step:02}.png")
                elif name := KEPT.get((game, language, 0 if ended else step)):
                    await phone.photograph(IMAGES / name)
                if ended:
                    print(f"{game}, {language}: {step} steps")
                    return


if __name__ == "__main__":
    chosen = Path(sys.argv[1]) if sys.argv[1:] else None
    (chosen or IMAGES).mkdir(parents=True, exist_ok=True)
    for each_game in GAMES:
        for each_language in LANGUAGES:
            asyncio.run(play(each_game, each_language, chosen))
