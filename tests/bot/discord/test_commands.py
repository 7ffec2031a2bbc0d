"""The commands that Discord is sent: within its limits, and with all that a release offered."""

import json
import re
import runpy
from pathlib import Path

import discord
import pytest

from tests.loopback.promises import outline, walk
from tests.support import payloads

ROOT = Path(__file__).parents[3]
FIXTURES = ROOT / "tests" / "fixtures"
MESSAGE_COMMAND = 3
# The released French names that misled, as the changelog gives them.
RENAMED = {"gm cancel": "/mj annuler-dégâts", "gm field": "/mj carte", "sheet set": "/fiche remplir"}


@pytest.fixture
def registered(club):
    (sync,) = (request for request in club.env.http_requests if request.method == "PUT")
    return sync


def breaks(released, now):
    for name, old in released.items():
        new = now.get(name)
        narrowed = (
            new and new["choices"] and not (old["choices"] and set(old["choices"]) <= set(new["choices"]))
        )
        if not new or narrowed or (old["fr"], old["type"]) != (new["fr"], new["type"]):
            yield name
    for name, new in now.items():
        was_offered = name.rpartition(" ")[0] in released
        if new["required"] and was_offered and not released.get(name, {}).get("required"):
            yield name


@pytest.mark.parametrize("file", sorted(FIXTURES.rglob("commands.json")), ids=lambda path: path.parent.name)
def test_no_released_command_is_removed_or_changed_incompatibly(registered, file):
    released = json.loads(file.read_text(encoding="utf-8"))
    now = outline(registered.json)
    assert set(breaks(released, now)) <= RENAMED.keys()

    del now["gm heal"]
    now["attack bonus"] |= {"required": True}
    now["delay aim"] |= {"choices": ["bonus"]}
    assert set(breaks(released, now)) - RENAMED.keys() == {"gm heal", "attack bonus", "delay aim"}


def test_the_changelog_gives_each_new_french_name(registered):
    now, changelog = outline(registered.json), (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    for name, french in RENAMED.items():
        assert french.endswith(f" {now[name]['fr']}") and f"`{french}`" in changelog


def test_only_those_who_manage_the_server_are_shown_its_commands(registered):
    restricted = {c["name"]: c["default_member_permissions"] for c in registered.json}
    assert {name: int(bits) for name, bits in restricted.items() if bits} == {
        "server": discord.Permissions(manage_guild=True).value
    }


def test_the_commands_are_within_the_limits_that_the_schema_leaves_out(registered):
    def spellings(part, field):
        return [part[field], part[f"{field}_localizations"]["fr"]]

    in_menus = [command for command in registered.json if command["type"] == MESSAGE_COMMAND]
    assert [spellings(command, "name") for command in in_menus] == [["Make a sheet", "Créer une fiche"]]
    typed = [command for command in registered.json if command not in in_menus]
    for _, part in walk(typed):
        options = part.get("options", [])
        assert all(
            re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in spellings(part, "name")
        )
        assert all(0 < len(text) <= 100 for text in spellings(part, "description"))
        assert len(options) <= 25 and set(part["name_localizations"]) == {"fr"}
        names = [name for option in options for name in set(spellings(option, "name"))]
        assert len(names) == len(set(names))
        required = [option.get("required", False) for option in options]
        assert required == sorted(required, reverse=True)
    roots = [name for command in typed for name in set(spellings(command, "name"))]
    assert len(roots) == len(set(roots))
    for command in typed:
        parts = [part for _, part in walk([command])]
        choices = [choice for part in parts for choice in part.get("choices", ())]
        texts = [spellings(part, field) for part in parts for field in ("name", "description")]
        texts += [text for choice in choices for text in (spellings(choice, "name"), [choice["value"]])]
        assert sum(max(map(len, text)) for text in texts) <= 8000


@pytest.mark.skipif(not payloads.SCHEMA.exists(), reason="Discord's schema is not in ../shared")
def test_discords_schema_accepts_the_commands_and_rejects_a_bad_one(registered):
    payloads.check_schema("PUT", registered.path, registered.json)
    with pytest.raises(ValueError, match="longer"):
        payloads.check_schema("PUT", registered.path, [registered.json[0] | {"description": "x" * 101}])


async def test_the_generated_docs_are_up_to_date():
    pages = await runpy.run_path(str(ROOT / "scripts" / "docs.py"))["pages"]()
    stale = [path.name for path, text in pages.items() if path.read_text(encoding="utf-8") != text]
    assert pages and not stale, "run scripts/docs.py"
