import pytest

from bot.discord.slash import ANY_OTHER
from bot.render import steps
from tests.support.duel import duel
from tests.support.reading import controls, read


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


@pytest.mark.parametrize("id", ["t:0::0:0:gone:", "t:0::0:0::", "t:x::0:0:done:", "t:done", "vote"])
@pytest.mark.parametrize("answers_any_verb", [True, False])
async def test_an_unknown_or_malformed_button_is_answered_with_todays_buttons(club, id, answers_any_verb):
    await duel(club)
    if not answers_any_verb:
        del club.bot.presses[ANY_OTHER]
    message, button = club.find("alice", "Move")
    button["custom_id"] = id
    reply = await club.press("alice", message, button)
    assert reply.private and "out of date" in reply.text
    assert "Move" in " ".join(control.get("label", "") for control in controls(reply.messages[0]))


@pytest.mark.logs_errors
async def test_a_bug_after_the_commit_loses_nothing(club, monkeypatch):
    await duel(club)
    monkeypatch.setattr(steps, "tell", lambda *_, **__: 1 / 0)
    result = await club.member("alice").slash(club.channel, "move")
    assert result.ephemeral and "/init show" in result.response.content
    assert "●●○" in read(club.tracker)
