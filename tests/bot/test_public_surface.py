import json
from pathlib import Path

import pytest

import bot
import rules
from tests.loopback.promises import public_names

FIXTURES = Path(__file__).parents[1] / "fixtures"
CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"

# What was released and then removed on purpose, with the word under which the changelog tells of it.
REMOVED = {
    "rules.new_fight veterans": "veterans",
    "rules.Caller steward": "steward",
    "rules.commands.Caller steward": "steward",
}


def test_the_public_python_surface():
    assert bot.__all__ == ["create_bot"]
    assert rules.__all__ == [
        "Caller",
        "Fight",
        "Outcome",
        "Refusal",
        "apply",
        "awaited",
        "choose",
        "commands",
        "legal_commands",
        "new_fight",
    ]


def breaks(released, now):
    for name, old in released.items():
        if name not in now:
            yield name
            continue
        offered = {each.rstrip("!") for each in now[name]}
        yield from (f"{name} {each}" for each in old if each.rstrip("!") not in offered)
        yield from (f"{name} {each}" for each in now[name] if each.endswith("!") and each not in old)


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*/names.json")), ids=lambda path: path.parent.name)
def test_no_released_setting_flag_or_python_name_is_removed_or_made_required(file):
    released, now = json.loads(file.read_text(encoding="utf-8")), public_names()
    assert not set(breaks(released, now)) - REMOVED.keys()

    del now["rules.commands.Heal"]
    now["tenancier demo"].remove("--seed")
    now["rules.apply"].append("clock!")
    assert set(breaks(released, now)) - REMOVED.keys() == {
        "rules.commands.Heal",
        "tenancier demo --seed",
        "rules.apply clock!",
    }


@pytest.mark.parametrize(("name", "word"), REMOVED.items())
def test_what_was_removed_is_gone_and_in_the_changelog(name, word):
    releases = (json.loads(file.read_text(encoding="utf-8")) for file in FIXTURES.glob("*/names.json"))
    assert any(name in breaks(released, public_names()) for released in releases)
    assert word in CHANGELOG.read_text(encoding="utf-8")
