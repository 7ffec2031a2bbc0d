from tests.support.duel import duel


async def test_autocomplete_offers_names_lists_rules_and_steps(club):
    await duel(club)
    await club.do("gm: /init add name:Garde count:2 stats:init=1", "alice: /move")
    assert await club.suggestions("alice", "attack", "target") == [
        "Comtesse",
        "Garde 1",
        "Garde 2",
        "Gunther",
    ]
    assert await club.suggestions("gm", "gm damage", "target", "Comtesse, ga") == [
        "Comtesse, Garde 1",
        "Comtesse, Garde 2",
        "Comtesse, Garde*",
    ]
    assert await club.suggestions("gm", "gm rules", "value", name="overkill") == ["yes · default", "no"]
    assert (await club.suggestions("gm", "gm rules", "name", "fumb"))[0].startswith("fumble · A roll")
    assert (await club.suggestions("gm", "undo", "steps"))[0] == "1 · 👣 Gunther moves · 1\u00a0PA"
