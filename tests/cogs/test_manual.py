"""The manual is true: its steps are played from the pages, and its names and links lead somewhere."""

import re
from pathlib import Path

import pytest

from bot.discord import slash
from bot.language import LANGUAGES, Translator, source
from cogs.forecast import playing as forecasts
from scripts.docs import anchor
from tests.support.saved_sheets import saved
from tests.support.walkthrough import Reader, steps_of

ROOT = Path(__file__).parents[2]
FOLDERS = {"en": ROOT / "docs", "fr": ROOT / "docs" / "fr"}
READMES = {"en": ROOT / "README.md", "fr": FOLDERS["fr"] / "README.md"}
PAGES = [READMES["en"], *sorted(FOLDERS["en"].rglob("*.md"))]
ROLES = {
    "en": {"GM": "gm", "player": "alice", "newcomer": "alice"},
    "fr": {"MJ": "gm", "joueur": "alice", "nouveau venu": "alice"},
}
FOR_A_NEWCOMER = ("A newcomer", "Un nouveau venu")


def text(page):
    return page.read_text(encoding="utf-8")


def reader_in(club, language, people):
    club.french = set(people.values()) if language == "fr" else set()
    club.any_dice(1)
    return Reader(club, language, people)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("saved", [False, True], ids=["newcomer", "saved character"])
async def test_the_readme_leads_to_a_first_attack(club, language, saved):
    reader = reader_in(club, language, ROLES[language])
    steps = steps_of(text(READMES[language]))
    opening = next(n for n, step in enumerate(steps) if "`/init " in step)
    *preparing, attacking, undoing = steps[opening:]
    if saved:
        await club.do("alice: /sheet set name:Aude system:hunter", stats="init 13, HP 12, Sabre 60% 1d8")
        preparing = [step for step in preparing if not step.startswith(FOR_A_NEWCOMER)]

    for step in preparing:
        await reader.follow(step)
    ready = await club.state()
    assert ready["order"] == ["Aude", "Bandit"] and ready["combatants"]["Aude"]["hp"] == 12
    assert club.last.notified == [club.member("alice").id]

    await reader.follow(attacking)
    assert club.last.rolled and (await club.state())["combatants"]["Aude"]["budget"] == 2

    await reader.follow(undoing)
    assert (await club.state())["combatants"] == ready["combatants"]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_evening_goes_as_its_page_says(club, language, monkeypatch):
    monkeypatch.setattr(forecasts, "FIGHTS", 30)
    reader = reader_in(club, language, {"Maud": "gm", "Alice": "alice", "Bob": "bob"})
    for step in steps_of(text(FOLDERS[language] / "evening.md")):
        await reader.follow(step)
    (gunther,) = (await saved(club, "bob")).values()
    assert (gunther.xp, gunther.items[0].count) == (25, 57)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_command_is_named_as_its_reader_sees_it(club, language):
    tr = Translator(language)
    known = [slash.spoken_command(tr, command) for command in slash.runnable_commands(club.bot.tree)]
    known += {name.split()[0] for name in known}
    pages = {READMES[language], *FOLDERS[language].glob("*.md")}
    named = {name for page in pages for name in re.findall(r"`(/\w[^`]*)`", text(page))} - {"/data"}
    groups = {name.split()[0] for name in known if " " in name}
    commands = {" ".join(name.split()[: 2 if name.split()[0] in groups else 1]) for name in named}
    assert commands and commands <= set(known)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_players_page_is_short_and_names_real_buttons(language):
    page, tr = text(FOLDERS[language] / "player.md"), Translator(language)
    labels = {tr(f"offer-{id}") for id in ("attack", "dodge", "delay", "pass", "defend")}
    labels |= {tr(f"button-{id}") for id in ("join", "more", "describe", "done", "roll", "take", "undo")}
    labels |= {tr("button-steps"), tr("button-paste")}
    assert set(re.findall(r"\*\*(.+?)\*\*", page)) <= labels
    assert len(re.findall(r"[\w’']+", page)) < 400  # two minutes


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_gms_page_names_real_buttons(language):
    labels = set(re.findall(r"^[\w-]+ = (.+)", source(language), re.MULTILINE))
    named = set(re.findall(r"\*\*(.+?)\*\*", text(FOLDERS[language] / "gm.md")))
    assert named and named <= labels


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_options_of_every_action_are_given_once(language):
    reference = text(FOLDERS[language] / "commands.md")
    assert reference.count(f"- `{Translator(language)('option-cost')}` ") == 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_resolves(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text(page)):
        file, _, heading = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if heading:
            assert heading in map(anchor, re.findall(r"^#+ (.+)", text(target), re.MULTILINE)), link


@pytest.mark.parametrize("french", sorted(FOLDERS["fr"].glob("*.md")), ids=lambda page: page.name)
def test_a_french_page_has_the_sections_and_steps_of_its_twin(french):
    english = READMES["en"] if french == READMES["fr"] else FOLDERS["en"] / french.name
    outline = re.compile(r"^(?:#+|\d+\.) ", re.MULTILINE)
    assert outline.findall(text(french)) == outline.findall(text(english))
