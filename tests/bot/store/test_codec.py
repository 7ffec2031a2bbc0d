import zlib

import pytest
from msgspec.structs import replace

from bot.store import codec
from rules import commands as c
from rules.games import GAMES
from tests.support.bout import Bout


@pytest.mark.parametrize("name", ["Garde", '{"id":1', '}]"system":'])
@pytest.mark.parametrize("system", GAMES)
def test_a_fight_that_was_read_is_written_as_a_new_one_would_be(system, name):
    bout = Bout(system)
    for added in (name, "Loup"):
        bout.do("gm", c.Add(name=added, count=2, stats='hp=5, Notes: }],"system":{"id":'))
    stored = codec.dump_fight(bout.fight)
    read = codec.load_fight(system, stored, codec.FORMAT)
    assert read == bout.fight
    fewer = (replace(fight, combatants=fight.combatants[:0:-1]) for fight in (read, bout.fight))
    assert len({zlib.decompress(codec.dump_fight(fight)) for fight in fewer}) == 1
