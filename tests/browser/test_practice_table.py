import pytest

from bot.demo.page import lay_the_table
from bot.demo.stage import set_stage
from tests.browser.phone import BROWSER, phone_at

pytestmark = pytest.mark.skipif(not BROWSER, reason="no chromium on PATH, and CHROMIUM is not set")


@pytest.mark.parametrize(("game", "language"), [("hunter", "en"), ("resolution", "fr")])
async def test_a_round_is_played_by_taps_at_phone_width(game, language):
    async with set_stage(language, seed=2) as stage:
        await lay_the_table(stage, game)
        async with phone_at(stage) as phone:
            assert phone.page.url.startswith("http://127.0.0.1:")
            assert stage.tr("demo-not-discord") in await phone.last.inner_text()
            for _ in range(40):
                await phone.play_a_step()
                assert "⛔" not in await phone.last.inner_text() and not await phone.overflows()
                if (await stage.view()).round == 2:
                    break
            assert "Round 2" in await phone.last.inner_text()
