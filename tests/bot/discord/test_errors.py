import pytest

from bot.render import steps
from tests.support.duel import duel
from tests.support.reading import read


@pytest.mark.logs_errors
@pytest.mark.parametrize("line", ["alice: /move", "alice: [Move]"])
async def test_a_bug_gets_a_private_apology_whose_reference_is_logged(club, monkeypatch, caplog, line):
    await duel(club)
    with monkeypatch.context() as patch:
        patch.setattr("bot.table.table.apply", lambda *_, **__: 1 / 0)
        reference = (await club.refusal(line)).split("`")[-2]
    assert f"Bug {reference} (fight=" in caplog.text and "ZeroDivisionError" in caplog.text
    await club.do(line)
    assert (await club.state())["combatants"]["Gunther"]["budget"] == 2


@pytest.mark.logs_errors
async def test_a_bug_after_the_commit_loses_nothing(club, monkeypatch):
    await duel(club)
    monkeypatch.setattr(steps, "tell", lambda *_, **__: 1 / 0)
    result = await club.member("alice").slash(club.channel, "move")
    assert result.ephemeral and "/init show" in result.response.content
    assert "●●○" in read(club.tracker)
