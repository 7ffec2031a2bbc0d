"""What a release offered and stored must keep working. The fixtures are only ever added to."""

import json
import re
import runpy
import shutil
from pathlib import Path

import pytest

import bot
import rules
from bot.store import fights
from bot.store.database import Database
from tests.loopback.discord_stand_in import stand_in
from tests.loopback.process import Process
from tests.support import payloads

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"


@pytest.fixture
def registered(club):
    (sync,) = (request for request in club.env.http_requests if request.method == "PUT")
    return sync


def walk(commands, path=()):
    for command in commands:
        yield (*path, command["name"]), command
        yield from walk(command.get("options", ()), (*path, command["name"]))


def outline(commands):
    return {
        " ".join(path): {
            "fr": part["name_localizations"]["fr"],
            "type": part["type"],
            "required": part.get("required", False),
            "choices": [choice["value"] for choice in part.get("choices", ())],
        }
        for path, part in walk(commands)
    }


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


def test_no_released_command_is_removed_or_changed_incompatibly(registered):
    released = json.loads((FIXTURES / "commands.json").read_text(encoding="utf-8"))
    now = outline(registered.json)
    assert not list(breaks(released, now))

    del now["gm heal"]
    now["attack bonus"] |= {"required": True}
    now["delay aim"] |= {"choices": ["bonus"]}
    assert set(breaks(released, now)) == {"gm heal", "attack bonus", "delay aim"}


def test_the_commands_are_within_the_limits_that_the_schema_leaves_out(registered):
    def spellings(part, field):
        return [part[field], part[f"{field}_localizations"]["fr"]]

    for _, part in walk(registered.json):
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
    roots = [name for command in registered.json for name in set(spellings(command, "name"))]
    assert len(roots) == len(set(roots))
    for command in registered.json:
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


def test_the_public_python_surface():
    assert bot.__all__ == ["create_bot"]
    assert rules.__all__ == ["Caller", "Fight", "Outcome", "Refusal", "apply", "commands", "new_fight"]


async def test_the_export_has_its_promised_keys(club):
    await club.do("gm: /init start", "alice: /init join name:Gunther stats:init=13", "gm: /init next")
    reply = await club.do("gm: /init export")
    export = json.loads(await reply.file())
    promised = {
        "format": 1,
        "system": "hunter",
        "round": 1,
        "order": ["Gunther"],
        "active": ["Gunther"],
        "waiting": [],
    }
    assert reply.private and promised.items() <= export.items()
    assert {"name": "Gunther", "hp": None, "budget": 3, "status": "up"}.items() <= export["combatants"][
        0
    ].items()


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("format-*.db")), ids=lambda path: path.stem)
async def test_a_released_database_opens_whole_and_its_buttons_work(fixture, tmp_path, sqlite_url):
    shutil.copy(fixture, tmp_path / "tenancier.db")
    checks = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    async with stand_in() as discord, Process(discord, tmp_path, "run", KEEP_ENDED_DAYS="0").running():
        for check in checks:
            channel, user = check["channel"], check["user"]
            if "button" in check:
                sent = discord.interaction(
                    channel, {"custom_id": check["button"], "component_type": 2}, user=user
                )
            else:
                sent = discord.slash(channel, check["command"], check["options"], user=user)
            text = (await discord.answer(sent)).text
            assert all(words in text for words in check["says"]), text

    db = Database(sqlite_url)
    await db.open()
    for channel in {check["channel"] for check in checks}:
        record = await fights.latest(db, channel)
        assert len([fights.decode(row) for row in await fights.logged(db, record)]) == record.version + 1
        assert all([await fights.fight_at(db, record, depth) for depth in range(record.floor, record.depth)])
    await db.close()
