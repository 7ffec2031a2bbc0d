import pytest

from bot.table.table import Table
from rules import Refusal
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
    assert await club.suggestions("gm", "undo", "steps", "3") == ["3", "4", "5"]
    assert await club.suggestions("alice", "undo", "steps") == ["1"]
    await club.do("gm: /gm damage target:Comtesse amount:5")
    assert await club.suggestions("gm", "gm cancel", "step") == [str((await club.record()).version)]


async def offered(club, command, option, **filled):
    """Every suggestion, beyond the 25 that are shown at once."""
    found = {}
    for typed in ("", *"aeiou/_"):
        for choice in await club.member("gm").autocomplete(club.channel, command, option, typed, **filled):
            found[choice["name"]] = choice["value"]
    return found


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("system", ["hunter", "resolution"])
async def test_every_label_does_what_its_value_does(club, monkeypatch, system, language):
    club.french = {"gm"} if language == "fr" else set()
    stats = {"hunter": "init=5", "resolution": "hp=9"}[system]
    await club.do(f"gm: /init start system:{system}", f"gm: /init add name:Loup stats:{stats}")
    received = []

    async def look_only(table, request, command):
        received.append(command)
        raise Refusal("busy")

    monkeypatch.setattr(Table, "play", look_only)

    async def outcome(command, **options):
        received.clear()
        reply = await club.attempt(f"gm: /{command}", **options)
        return reply.text, [*received]

    rules = await offered(club, "gm rules", "name")
    cases = [("act", "action", {"as": "Loup"}), ("gm rules", "name", {}), ("help", "topic", {})]
    cases += [("gm rules", "value", {"name": label}) for label in rules]
    assert language == "en" or any(label.endswith("…") for label in rules)
    for command, option, filled in cases:
        labels = await offered(club, command, option, **filled)
        assert labels, (command, filled)
        for label, value in labels.items():
            if label != value:
                by_label = await outcome(command, **filled, **{option: label})
                assert by_label == await outcome(command, **filled, **{option: value}), label


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_the_label_of_a_kind_adds_that_kind(club, language):
    club.french = {"gm"} if language == "fr" else set()
    await club.do("gm: /init start")
    for label, kind in (await offered(club, "init add", "kind")).items():
        await club.do(f"gm: /init add name:{kind} stats:init=5", kind=label)
        assert (await club.fight()).combatants[-1].sheet.kind == kind


async def test_a_label_is_read_whatever_its_price_or_its_dots(club):
    await duel(club)
    await club.do("alice: /sheet action name:Gunther", stats='action="Cri · 2" cost=1')
    assert "Cri · 2 · 1" in await club.suggestions("alice", "act", "action")
    for label in ("Cri · 2 · 1", "Cri · 2 · 9", "Cri · 2"):
        assert "Cri · 2" in (await club.do("alice: /act", action=label)).text
        await club.do("gm: /undo")
