"""The fights that need no bot, played a second time on the rules and the renderer alone."""

import pytest

from tests.support.bare_table import BareTable, needs_no_bot
from tests.support.script import play, scripts

FIGHTS = {title: lines for title, lines in scripts("*/*.fight").items() if needs_no_bot(lines)}
OPENING = ["gm: /init start", 'gm: /init add name:Garde stats:"init=5 hp=7"']


@pytest.mark.parametrize("title", FIGHTS)
async def test_fight(title):
    await play(BareTable(), FIGHTS[title])


@pytest.mark.parametrize(
    "claim", ["= round 2", "= says Comtesse", "= refused", "= Garde: hp 8", "= tracker Comtesse"]
)
async def test_a_false_claim_fails(claim):
    with pytest.raises(AssertionError):
        await play(BareTable(), [*OPENING, claim])


def test_many_fights_need_no_bot():
    assert len(FIGHTS) > len(scripts("*/*.fight")) / 3
