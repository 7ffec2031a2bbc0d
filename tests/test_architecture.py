"""The worked examples of `docs/architecture.md` are run as they are written."""

import re
from importlib.metadata import version
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot import language
from rules.games import GAMES
from rules.games.hunter import actions
from tests.support.duel import duel

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def block(heading, kind):
    return re.search(rf"```{kind}\n(.*?)```", PAGE[PAGE.index(f"## {heading}") :], re.DOTALL)[1]


def test_the_public_api_example_prints_what_it_says(capsys):
    exec(block("The public API", "python"), {})
    assert capsys.readouterr().out == block("The public API", "text")


def add_texts(monkeypatch, heading):
    for tongue in language.LANGUAGES:
        for message in language._MESSAGE.finditer(block(heading, "ftl")):
            monkeypatch.setitem(language._sources(tongue), message["id"], message[0])


async def test_a_cog_and_its_texts_make_a_whole_command(club, monkeypatch):
    add_texts(monkeypatch, "Adding a command")
    module = {}
    exec(block("Adding a command", "python"), module)
    await module["setup"](club.bot)
    await club.bot.tree.sync()
    await duel(club)
    await club.do(
        "gm: /init add name:Ombre hidden:true stats:init=1", "gm: /gm set target:Comtesse stats:status=dead"
    )
    lines = ("alice: /census", "alice: /census fallen:true", "gm: /census fallen:true")
    assert [(await club.do(line)).text for line in lines] == [f"Combatants: {n}" for n in (1, 2, 3)]


@pytest.fixture
def with_the_new_action(monkeypatch):
    record = eval(block("Adding an action", "python"), vars(actions).copy())
    hunter = GAMES["hunter"]
    extended = replace(hunter.actions, rules=(*hunter.actions.rules, record))
    monkeypatch.setitem(GAMES, "hunter", replace(hunter, actions=extended))
    add_texts(monkeypatch, "Adding an action")


async def test_one_record_and_its_texts_make_a_whole_action(club, with_the_new_action):
    await duel(club)
    assert await club.suggestions("alice", "act", "action", "stea") == ["Steady oneself · 2"]
    assert "`steady` (2)" in (await club.do("alice: /help topic:hunter-actions")).text
    reply = await club.do("alice: [More…]", "alice: [Choose an action] Steady oneself")
    assert "Gunther steadies the weapon · 2 PA" in reply.text and "next roll +20" in reply.text
    assert "“Steady oneself” costs 2 PA" in await club.refusal("alice: /act action:assurer")


@pytest.mark.parametrize("package", ["bot", "rules"])
def test_the_map_names_every_folder_and_few_modules_are_loose(package):
    folders = [init.parent.name for init in (ROOT / package).glob("*/__init__.py")]
    assert [name for name in folders if f"{name}/" not in block("The folders", "text")] == []
    assert len(list((ROOT / package).glob("*.py"))) <= 8


def test_one_module_alone_reaches_into_discord_py():
    sources = (file for package in ("bot", "cogs") for file in (ROOT / package).rglob("*.py"))
    reaching = re.compile(
        r"\b(client|bot|interaction|tree|message)\.(_[a-z]|http\b)|self\._connection\.parsers"
    )
    assert [file.name for file in sources if reaching.search(file.read_text(encoding="utf-8"))] == [
        "unofficial.py"
    ]
    assert f'"discord.py=={version("discord.py")}"' in (ROOT / "pyproject.toml").read_text(encoding="utf-8")
