"""The five promises of the reader of pasted text, over random sheets in both games and languages."""

import random

import pytest
from msgspec.structs import replace

from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.text import fold
from tests.support.pasting import BAD_LINES, MARKS, WORDS, pasted, with_lines

SEEDS = range(60)
pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize("language", WORDS),
    pytest.mark.parametrize("system", GAMES),
]


def sheet_of(text, system):
    rules = GAMES[system].sheets
    draft = SheetDraft(rules, blank_sheet(rules, "Aude", creature=False))
    draft.write(text)
    return draft.finish()


def understood(text, system):
    return replace(sheet_of(text, system), unsorted=())


def story(language, seed):
    return random.Random(seed).sample(WORDS[language]["story"], 4)


def contents(sheet):
    return (
        {fold(name): value for name, value in sheet.skills},
        {fold(weapon.name): (weapon.attack, weapon.damage) for weapon in sheet.carried},
        {fold(ability.name): (ability.cost, ability.heal) for ability in sheet.techniques},
        {fold(item.name): item.count for item in sheet.items},
    )


def test_it_never_invents(system, language):
    for seed in SEEDS:
        source = pasted(system, language, seed)
        text = with_lines(source, story(language, seed), seed)
        sheet = sheet_of(text, system)
        assert contents(sheet) == tuple({fold(k): v for k, v in part.items()} for part in source[2:]), text
        assert {key: getattr(sheet, key) for key in source.values} == source.values, text
        assert {fold(weapon.name) for weapon in sheet.carried if weapon.ranged} <= {"k98k", "luger p08"}, text


def test_it_never_overwrites(system, language):
    attack, damage, *_ = WORDS[language]["keys"]
    for seed in SEEDS:
        source = pasted(system, language, seed)
        again = [f"{WORDS[language][key][0]} {number + 1}" for key, number in source.values.items()]
        again += [f"{name} {number + 1}" for name, number in source.skills.items()]
        before = sheet_of(source.text, system)
        after = sheet_of("\n".join([source.text, "Stats:", *again]), system)
        assert after == replace(before, unsorted=tuple(again)), source.text

        *old, first, second = sheet_of(
            f"{source.text}\nStats:" + f"\n{attack} 5\n{damage} 7" * 2, system
        ).carried
        assert old == before.carried, source.text
        assert [(each.attack, each.damage) for each in (first, second)] == [(5, "7")] * 2, source.text


def test_prose_changes_no_number(system, language):
    for seed in SEEDS:
        source = pasted(system, language, seed)
        text = with_lines(source, story(language, seed), seed)
        assert understood(text, system) == sheet_of(source.text, system), text


def test_it_never_loses(system, language):
    for seed in SEEDS:
        lines = [*story(language, seed), *random.Random(seed).sample(BAD_LINES, 3)]
        text = with_lines(pasted(system, language, seed), lines, seed)
        sheet = sheet_of(text, system)
        # Among the items, a few words that are nothing else are an item's name.
        kept = {*sheet.unsorted, *(each.name for each in sheet.own_actions), *(w.name for w in sheet.carried)}
        assert all(any(line.rstrip(" ?") in each for each in kept) for line in lines), text


def test_one_line_never_refuses_the_rest(system, language):
    for seed in SEEDS:
        source, bad = pasted(system, language, seed), BAD_LINES[seed % len(BAD_LINES)]
        stats, *others = source.blocks
        text = source._replace(blocks=[stats, [bad], *others]).text
        assert sheet_of(text, system) == replace(sheet_of(source.text, system), unsorted=(bad,)), text


def test_letter_case_and_markup_mean_nothing(system, language):
    for seed in SEEDS:
        plain = sheet_of(pasted(system, language, seed).text, system)
        marked = pasted(system, language, seed, marks=MARKS[seed % len(MARKS)])
        assert sheet_of(marked.text, system) == plain, marked.text
        for case in (str.upper, str.lower, str.title):
            text = pasted(system, language, seed, marks=MARKS[seed % len(MARKS)], case=case).text
            assert fold(repr(sheet_of(text, system))) == fold(repr(plain)), text
