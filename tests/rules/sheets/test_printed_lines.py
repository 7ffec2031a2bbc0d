"""Whatever the bot prints as a stat line reads back equal, however its things are named."""

import random

import pytest

from bot.language import LANGUAGES, Translator
from bot.render.sheet_text import lines_of
from rules import Refusal
from rules.games import GAMES
from rules.sheets.building import SheetDraft, blank_sheet
from rules.sheets.statline.names import quoted

SCRAPS = (
    *(
        "Colt",
        "45",
        "1d6",
        "60%",
        "de",
        "et",
        "à",
        "arme",
        "Arme",
        "PV",
        "Vie",
        "attaque",
        "zone",
        "none",
        "Nom",
    ),
    *(
        "Histoire",
        "Armes",
        "Skills",
        "Elle",
        "dés",
        "m",
        "fois",
        "(vieux)",
        "(",
        "-",
        "/",
        ".",
        "*",
        "_",
        ":",
    ),
    *("=", '"', "«", "»", "+1", "6-8", "🗡️", "Œil", "d'or", "Tir", "action", "coût", "#", "@x", "１", "\\"),
)
SIZE = 300


def some_name(luck):
    return quoted(luck.choice([" ", " ", ""]).join(luck.choices(SCRAPS, k=luck.randint(1, 3))))


def some_number(luck):
    return luck.choice(["4", "0", "-2", "3-7"])


def blank_draft(rules):
    return SheetDraft(rules, blank_sheet(rules, "Gunther", creature=True), is_a_creature=True)


def some_sheet(system, luck):
    draft = blank_draft(GAMES[system].sheets)
    own = {
        "hunter": f"init={some_number(luck)} wounds={some_name(luck)}",
        "resolution": f"dice={some_number(luck)}",
    }
    parts = [own[system], luck.choice(["hp=-2/9", "hp=2d6+2", "hp=7"])]
    parts += [f"{some_name(luck)}={some_number(luck)}" for _ in range(luck.randint(0, 2))]
    for _ in range(luck.randint(0, 3)):
        keys = [
            f"attack={luck.choice([some_name, some_number])(luck)}",
            luck.choice(["damage=1d6-1", "damage=-1"]),
            "ranged",
        ]
        parts += [f"weapon={some_name(luck)}", *luck.sample(keys, luck.randint(0, 2))]
    draft.write(", ".join(parts))
    draft.write(f"action={some_name(luck)}, skill={some_name(luck)}, bonus=-5, harm=2", "action")
    return draft.finish()


def read_back(tr, system, sheet):
    """By the exact grammar alone, and as if it were typed."""
    own, skills, weapons, actions = lines_of(tr, system, sheet)
    exact, typed = blank_draft(GAMES[system].sheets), blank_draft(GAMES[system].sheets)
    for draft, write in ((exact, exact.write_exactly), (typed, typed.write)):
        write(", ".join(filter(None, (own, skills, *weapons))))
        write(", ".join(actions), "action")
        yield draft.sheet, draft.set_aside, draft.faults.found


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", GAMES)
def test_a_printed_sheet_reads_back_equal(system, language):
    luck, tr, tried = random.Random(f"{system} {language}"), Translator(language, plain=True), 0
    for _ in range(SIZE):
        try:
            sheet = some_sheet(system, luck)
        except Refusal:
            continue
        tried += 1
        assert list(read_back(tr, system, sheet)) == [(sheet, [], [])] * 2, lines_of(tr, system, sheet)
    assert tried > SIZE / 3
