import pytest

from tests.support.script import play, scripts

EXAMPLES = scripts("examples/*.fight")
OTHERS = {title: lines for title, lines in scripts("*/*.fight").items() if title not in EXAMPLES}


@pytest.mark.parametrize("title", EXAMPLES)
async def test_example(each_club, title):
    await play(each_club, EXAMPLES[title])


@pytest.mark.parametrize("title", OTHERS)
async def test_fight(club, title):
    await play(club, OTHERS[title])


@pytest.mark.parametrize(
    "claim", ["= round 2", "= says Comtesse", "= refused", "= Garde: hp 8", "= hides Garde"]
)
async def test_a_false_claim_fails(club, claim):
    with pytest.raises(AssertionError):
        await play(club, ["gm: /init start", 'gm: /init add name:Garde stats:"init=5 hp=7"', claim])
