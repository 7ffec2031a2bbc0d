"""French and English say the same things, and every word that people may type back is understood."""

import ast
import re
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast as fluent
from fluent.syntax import parse

from bot.language import LANGUAGES, Translator, _bundle, _message, source
from rules.commands import Action
from rules.core.house import describe, with_rule
from rules.games import GAMES
from rules.refusal import key_term
from rules.sheets.keys import choose

ROOT = Path(__file__).parents[2]
PREFIXES = {"Refusal": "refusal", "HostError": "host-error"}

each_language = pytest.mark.parametrize("tr", [*map(Translator, LANGUAGES)], ids=LANGUAGES)


def variables(language):
    entries = parse(source(language), with_spans=False).body
    assert not [entry.content for entry in entries if isinstance(entry, fluent.Junk)]
    messages = [entry for entry in entries if isinstance(entry, fluent.Message)]
    found = {
        message.id.name: (
            set(re.findall(r"'(\w+)', 'type': 'Identifier'}, 'type': 'VariableReference'", _flat(message))),
            {attribute.id.name for attribute in message.attributes},
        )
        for message in messages
    }
    assert len(found) == len(messages)
    return found


def _flat(message):
    return repr(message.to_json()).replace("'span': None, ", "")


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_parsed_one_by_one_read_as_in_the_whole_files(language):
    whole = FluentBundle([language], use_isolating=False)
    whole.add_resource(parse(source(language)))

    def read(bundle, message, given):
        patterns = filter(None, (message.value, *message.attributes.values()))
        return [bundle.format_pattern(pattern, given)[0] for pattern in patterns]

    for id, (names, _) in variables(language).items():
        given = dict.fromkeys(names, 2)
        assert read(_bundle(language), _message(language, id), given) == read(
            whole, whole.get_message(id), given
        ), id


def test_both_languages_have_the_same_messages_and_variables():
    english = variables("en")
    assert english["refusal-too-far"][0] == {"name", "limit", "unit"}
    assert variables("fr") == english


def test_every_refusal_and_host_error_in_the_source_has_its_text_and_gives_its_facts():
    known, checked = variables("en"), 0
    for file in (file for package in ("bot", "cogs", "rules") for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name("Refusal" | "HostError" as kind), args=[ast.Constant(code)]):
                    assert known[f"{PREFIXES[kind]}-{code}"][0] <= {fact.arg for fact in node.keywords}, code
                    checked += 1
                case ast.Call(func=ast.Attribute(attr="notice"), args=[ast.Constant(code), *_]):
                    assert f"notice-{code}" in known
    assert checked > 150


@each_language
@pytest.mark.parametrize(
    "keys", [keys for g in GAMES.values() for keys in (g.sheets.override_keys, g.sheets.technique_keys)]
)
def test_keys_and_their_values_read_back(tr, keys):
    for key in keys.keys.values():
        assert keys.find(tr(key_term(key.name))) is key
        assert [choose(tr(f"value-{value}"), key.choices) for value in key.choices] == list(key.choices)


@each_language
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_actions_and_house_rules_read_back(tr, game):
    spellings = {name: rule.spellings for name, rule in game.actions.acts.items()}
    for act in spellings:
        assert choose(tr(f"act-{act}"), spellings) == act and tr.knows(f"acted-{act}")
    assert all(tr.knows(f"offer-{rule.name}") for rule in game.actions.rules)
    for rule in describe(game.classes.house()):
        for value in filter(str.isalpha, rule.choices):
            shown = tr(f"rule-value-{value}")
            assert with_rule(game.classes.house(), rule.name, shown) == with_rule(
                game.classes.house(), rule.name, value
            )


@each_language
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_option_that_a_game_does_not_take_has_its_way_forward(tr, game):
    optional = {option for kind in Action.__subclasses__() for option in kind.game_options}
    assert game.actions.options < optional
    assert all(tr.knows(f"instead-{game.name}-option-{option}") for option in optional - game.actions.options)


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", ["A, B and C", "A or B", "2.27", "60"]), ("fr", ["A, B et C", "A ou B", "2,27", "60"])],
)
def test_lists_and_decimals(language, written):
    tr = Translator(language)
    assert [tr.list("ABC"), tr.list("AB", last="or"), tr.decimal(2.275, 2), tr.decimal(60.0, 0)] == written


def test_no_french_line_can_break_before_its_punctuation():
    prose = (re.sub("`.*?`", "code", line) for line in source("fr").splitlines() if not line.startswith("#"))
    assert [line for line in prose if re.search(r"[^\s=] [:;?!»]|« ", line)] == []
