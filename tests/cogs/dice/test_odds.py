import pytest

from rules.games import GAMES
from tests.support.duel import duel


async def test_odds_use_only_what_the_caller_may_know(club):
    await duel(club)
    await club.do("gm: /gm set target:Comtesse stats:declared=1")
    version = (await club.record()).version
    own = await club.do("alice: /odds target:Comtesse")
    assert own.private and "Hit: 60%\nCritical: 5%\nDamage to expect: 2.27" in own.text
    await club.do("gm: /gm set target:Comtesse stats:'dex=99 reduction=50'")
    assert (await club.do("alice: /odds target:Comtesse")).text == own.text
    assert "Damage to expect: 0.00" in (await club.do("gm: /odds target:Comtesse as:Gunther")).text
    await club.refusal("alice: /odds target:Gunther as:Comtesse")
    assert (await club.record()).version == version + 1


@pytest.mark.parametrize("system", GAMES)
async def test_odds_are_given_at_the_largest_pools_and_formulas(club, system):
    sheet = {"hunter": "init=1 dex=60 dodges", "resolution": "score=1 defence=100"}[system]
    await club.do(f"gm: /init start system:{system}")
    await club.do(
        f'gm: /init add name:Titan count:2 stats:"{sheet} attack=100 damage=100d1000"', "gm: /init next"
    )
    assert "Damage to expect" in (await club.do('gm: /odds target:"Titan 2" as:"Titan 1"')).text
