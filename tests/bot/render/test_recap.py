import io

import pytest
from PIL import Image

from tests.support.duel import duel


async def test_the_recap_counts_what_stands_keeps_secrets_and_has_a_chart(club):
    await duel(club)
    club.dice(1, 6, 3, 4, 50)
    await club.attempt("alice: /attack target:Comtesse")
    await club.do("gm: /undo", "alice: /attack target:Comtesse", "alice: /done", "gm: /attack target:Gunther")
    recap = await club.do("gm: /init end")
    for line in (
        "after 1 round",
        "Gunther · dealt 6 · took 5",
        "12 → 7",
        "unhurt → hurt",
        "Best roll: 3, by Gunther",
    ):
        assert line in recap.text
    assert "77" not in recap.text and not [message for message in club.messages() if message.pinned]
    assert Image.open(io.BytesIO(await recap.file())).width == 720
    assert "same figures" in recap.result.response.attachments[0].description


@pytest.mark.logs_errors
async def test_the_recap_comes_even_if_its_chart_fails(club, monkeypatch):
    await duel(club)
    monkeypatch.setattr("bot.pictures.canvas.font_files", {})
    recap = await club.do("gm: /init end")
    assert "Nobody fell" in recap.text and not recap.result.response.attachments
