"""What a French reader gets: French names, no missed elision, and lists in a dictionary's order."""

import re

import pytest

from bot.language import LANGUAGES, Translator, source
from cogs.help import manual
from rules.core.house import describe, find_rule, rule_term
from rules.games import GAMES
from rules.text import alphabetical

RULES = {rule.name for game in GAMES.values() for rule in describe(game.classes.house())}
RAW = re.compile(rf"[a-z]_[a-z]|(?<![\w-])(?:{'|'.join(RULES)})(?![\w-])")
NAMES = ["Edgar", "éloïse", "Fanny", "Garde 2", "garde 10", "Odile", "Œdipe", "Ogre"]


def test_no_french_text_holds_an_identifier():
    # Less comments, ids, variables, references and selectors.
    words = re.sub(
        r"^#.*|^[\w-]+ =|\$\w+|\{ [\w-]+ \}|^ +\*?\[[\w-]+\]", "", source("fr"), flags=re.MULTILINE
    )
    assert [line for line in words.splitlines() if RAW.search(line)] == []


def test_no_name_follows_a_word_that_would_need_an_elision():
    name = r"\$(?:who|names?|others?|targets?|everyone|by|key|skill|item|weapon|effect)\b"
    assert re.findall(rf".*\b(?:de|que|le|la|du|ce) \**\{{ {name}.*", source("fr")) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_house_rules_name_reads_back(language, game):
    house = game.classes.house()
    for rule in describe(house):
        assert find_rule(house, Translator(language)(rule_term(rule.name))) == rule


@pytest.mark.parametrize("system", GAMES)
async def test_house_rules_are_listed_and_refused_by_their_french_names(club, system):
    club.french = {"gm"}
    await club.do("gm: /init start", system=system)
    texts = [(await club.do("gm: /gm rules")).text, *manual.topics(Translator("fr"), club.bot.tree).values()]
    for rule in describe(GAMES[system].classes.house()):
        texts.append(await club.refusal("gm: /gm rules", name=rule.name, value="zut"))
    clash = {"hunter": "critical", "resolution": "success"}[system]
    for name in ("zzzz", "remond", clash):
        texts.append(await club.refusal("gm: /gm rules", name=name, value="99"))
    assert [text for text in texts if RAW.search(text)] == []


def test_names_sort_as_in_a_dictionary():
    assert sorted({*NAMES}, key=alphabetical) == NAMES


async def test_lists_suggestions_menus_and_exports_share_that_order(club):
    await club.do("gm: /init start")
    for name in sorted(NAMES):
        await club.do("gm: /sheet set bestiary:true stats:hp=3", name=name)
    suggested = await club.suggestions("gm", "init add", "name")
    offered = [option["label"] for option in (await club.do("gm: [Add]")).form["saved"]["options"]]
    assert suggested[: len(NAMES) + 1] == offered[: len(NAMES) + 1] == [*NAMES, "Bandit"]
    listed = (await club.do("gm: /sheet list bestiary:true")).text
    exported = (await (await club.do("gm: /sheet export bestiary:true format:csv")).file()).decode()
    assert sorted(NAMES, key=listed.index) == sorted(NAMES, key=exported.index) == NAMES


async def test_a_form_lists_the_latest_creatures_and_takes_any_other_by_name(club):
    await club.do("gm: /init start")
    for n in range(1, 28):
        await club.do("gm: /sheet set bestiary:true", name=f"Rat{n}", stats=f"hp={n} init=5")
    form = await club.do("gm: [Add]")
    assert form.result.modal["components"][0]["label"] == "Your latest 25 creatures, of 27"
    assert [option["label"] for option in form.form["saved"]["options"]] == [f"Rat{n}" for n in range(3, 28)]
    await club.fill("gm", name="rat2")
    assert (await club.state())["combatants"]["Rat2"]["hp"] == 2


async def test_a_call_for_a_check_reaches_a_character_that_its_form_cannot_list(club):
    for n in range(1, 28):
        await club.do("alice: /sheet set system:hunter", name=f"Aude {n}", stats="Stealth 40")
    form = await club.do("gm: /check skill:Stealth everyone:true", "alice: [Roll]")
    assert form.result.modal["components"][0]["label"] == "Your latest 25 characters, of 27"
    club.dice(12)
    await club.fill("alice", name="aude 1")
    assert "Aude 1 🎲" in club.readable("bob")
