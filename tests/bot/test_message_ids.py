"""Every message that the source can ask for exists in both languages, and every message can be asked for.

An id that is written out is found in the syntax trees. One that an f-string computes belongs to a family,
such as `game-{}`, which `families` lists with its values.
"""

import ast
import asyncio
import re
from functools import cache
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from bot import create_bot
from bot.discord.slash import command_id, runnable_commands
from bot.language import LANGUAGES, Translator, source
from bot.render.events import THINGS_MOVED
from bot.render.first_steps import CAMPAIGN, CHARACTER, PRACTICE
from cogs.campaign import files
from cogs.campaign.file_format import Belongings
from cogs.campaign.files import Differences
from cogs.gm import panel
from cogs.help import manual
from cogs.privacy.rows import Holdings
from cogs.sheets.editor.fields import Does, Skill
from cogs.sheets.editor.layouts import LAYOUTS
from cogs.sheets.editor.pages import SORTED_INTO
from cogs.sheets.editor.subject import PIECES
from rules import events
from rules.commands import Action, Dodge
from rules.core.field import Terrain
from rules.core.house import describe
from rules.games import GAMES
from rules.games.hunter.state import D100Result
from rules.play.plans import Order
from rules.sheets.gauges import BareNumber
from rules.sheets.keys import SIDES
from rules.sheets.locations import Location
from rules.sheets.natures import REACTIONS
from rules.sheets.sheet import Standing, Status

ROOT = Path(__file__).parents[2]
TAKE_AN_ID = ("tr", "plain", "attribute", "Term", "ENGLISH", "FRENCH")
# These are asked for only where `tr.knows` them, so none can be missing.
OPTIONAL = ("story-acted-{}", "story-notice-{}", "{}-example")
# These only look like ids: they are values of `offer-{}` and `status-{}`.
VALUES = ("aim-{}", "turn-{}")
# Notices are declared, and have a test of their own.
DECLARED = ("notice-{}",)

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def messages(language):
    return set(re.findall(r"^([a-z][\w-]*) *=", source(language), re.MULTILINE))


@cache
def nodes(*folders):
    files = (
        f for folder in folders or ("bot", "cogs", "rules", "scripts") for f in (ROOT / folder).rglob("*.py")
    )
    return [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def texts(node):
    """Yield the texts that an expression can give, with `{}` for what an f-string computes."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
        case ast.IfExp(_, one, other):
            yield from (*texts(one), *texts(other))
        case ast.BoolOp(values=items) | ast.Tuple(items) | ast.List(items) | ast.Dict(keys=items):
            yield from (text for item in items for text in texts(item))


def arguments(callee, place, *folders):
    calls = (n for n in nodes(*folders) if isinstance(n, ast.Call) and name_of(n.func) == callee)
    for call in calls:
        given = dict(enumerate(call.args)) | {keyword.arg: keyword.value for keyword in call.keywords}
        if place in given:
            yield given[place]


def written_out(expressions):
    return {text for each in expressions for text in texts(each) if text and "{}" not in text}


def passed(callee, place, *folders):
    """Return the texts that any call of that name is given, at a position or under a keyword."""
    return written_out(arguments(callee, place, *folders))


def assigned(name, *folders):
    """Return the texts, or the keys, that are assigned to any variable or attribute of that name."""
    found = []
    for node in nodes(*folders):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                found += [
                    value for target, value in zip(targets, values, strict=False) if name_of(target) == name
                ]
            case ast.Assign([target], value) | ast.AnnAssign(target, value=value) if name_of(target) == name:
                found.append(value)
    return written_out(found)


def added_to(name):
    """Return the texts that are appended to any list of that name."""
    calls = (n for n in nodes() if isinstance(n, ast.Call) and name_of(n.func) == "append")
    return written_out(call.args[0] for call in calls if name_of(call.func.value) == name)


def literal(record, field):
    return get_args(get_type_hints(record)[field])


def like(pattern, ids):
    return {id for id in ids if re.fullmatch(pattern.replace("{}", ".+"), id)}


@cache
def command_tree():
    bot = create_bot(database_url="sqlite://")
    asyncio.run(bot.load_cogs())
    return bot.tree


def hints():
    return {
        *added_to("hints"),
        *(f"{armour}-{key}" for armour in ("light", "medium", "heavy") for key in ("reduction", "move")),
        "medium-dodge-modifier",
        "notes-to-the-end",
        *(f"counted-in-{key.unit}" for key in keys() if key.unit),
        *["heavy-hindered", "hunter-lycan", "hunter-dunpeal", "race-of-hunters", "armour-without-reduction"],
        *["no-dice", "assumed-prayer", "assumed-potion", "type-ranged", "type-area", "type-slow"],
        *["reach-unused", "range-shoots", "range-dropped", "radius-dropped"],
    }


def keys():
    sheets = (game.sheets for game in GAMES.values())
    vocabularies = (v for s in sheets for v in (s.keys, s.override_keys, s.technique_keys, s.item_keys))
    return [key for vocabulary in vocabularies for key in vocabulary.keys.values()]


def boxes_worded():
    """Return the editor's boxes that have texts of their own. The others take their key's name."""
    names = {key.name for key in keys()} | {f"{key.name}-with" for key in keys()}
    names |= passed("words", 0) | passed("_box", 1) | passed("_menu", 1)
    owners = [
        f"{game}{part}"
        for game in ("", *(f"{g}-" for g in GAMES))
        for part in ("", *(f"{p}-" for p in PIECES))
    ]
    return {owner + name for owner in owners for name in names if f"box-{owner}{name}" in messages("en")}


def sums():
    """Return the names in the games' `(name, amount)` pairs: a roll's terms and a cost's extras."""
    pairs = (n.elts for n in nodes("rules/games") if isinstance(n, ast.Tuple) and len(n.elts) == 2)
    named = written_out(
        name for name, amount in pairs if isinstance(name, ast.Constant) and not [*texts(amount)]
    )
    return named - {"double", "share", *GAMES} | {"reduction"}  # the first two multiply, and have no word


@cache
def families():
    """Return each pattern's values: from an enumeration, or else from where the source writes them."""
    games = GAMES.values()
    commands = list(runnable_commands(command_tree()))
    options = [(command, option) for command in commands for option in command.parameters]
    shared_options = {
        option.display_name
        for command, option in options
        if not Translator("en").knows(f"{command_id(command.qualified_name)}--{option.display_name}", "name")
    }
    rules = [rule for game in games for rule in describe(game.classes.house())]
    acts = {name for game in games for name in game.actions.acts}
    game_options = {option for kind in Action.__subclasses__() for option in kind.game_options}
    own_commands = {kind for game in games for kind in (*game.actions.commands, *game.actions.handlers)}
    lacks = assigned("missing", "rules") | {"defence"}
    grave = {"hp", "attack", "attack-skill", "damage", "speed"}
    extras = {"switch", "adrenaline", "disengage", "ready", "fetch"}
    d100s = passed("roll", 3, "rules/games/hunter") | passed("roll_action", 3) | assigned("purpose")
    for_each_game = (
        "chapters-{} cost-{} distance-{} example-{} first-fight-{} "
        "form-foe-{} form-name-or-list-{} game-{} gap-{} legend-{} price-unit-{} "
        "primer-{} recap-best-{} sample-{} sample-extras-{} sample-field-{} unit-{} unit-one-{}"
    )
    return dict.fromkeys(for_each_game.split(), GAMES) | {
        # Commands
        "cmd-{}": {command.qualified_name.replace(" ", "-") for command in command_tree().walk_commands()},
        "option-{}": shared_options | game_options | {"end"},
        "choice-{}": {c.value for _, option in options for c in option.choices} | {*get_args(Location)},
        "help-{}": manual.guides(Translator("en")),
        "help-keys-{}": ("sheet", "weapon"),
        # Refusals
        "refusal-{}": passed("Refusal", 0) | assigned("UNCONFIRMED") | assigned("code", "bot/spreadsheets"),
        "host-error-{}": passed("HostError", 0),
        "instead-{}-option-{}": [(g.name, o) for g in games for o in game_options - g.actions.options],
        "instead-{}-option-halved": [g.name for g in games if "halved" not in g.actions.options],
        "instead-{}-{}": [
            (game.name, kind.__name__.lower())
            for game in games
            for kind in own_commands - {Dodge, *game.actions.commands, *game.actions.handlers}
        ],
        # Actions and events
        "act-{}": acts,
        "offer-{}": {rule.name for game in games for rule in game.actions.rules}
        | passed("pay", "what")
        | passed("Offer", 0)
        | {"technique", "item"},
        "acted-{}": acts
        | passed("announce", 2)
        | assigned("verb", "rules")
        | {"charge-short", "technique", "item", "stash-give", "stash-take"},
        "term-{}": sums() - extras,
        "nature-{}": REACTIONS,
        "extra-{}": extras,
        "d100-{}": d100s,
        "pool-{}": passed("roll", 3, "rules/games/resolution"),
        "outcome-{}": get_args(D100Result),
        "cause-{}": get_args(events.Cause),
        "changed-{}": passed("Changed", "code") | {"replaced", "undone", *THINGS_MOVED},
        "ruled-{}": literal(events.Ruled, "code"),
        "becomes-{}": get_args(Status),
        "story-becomes-{}": get_args(Status),
        "story-{}": d100s - {"stealth", "watch", "save"} | {"heal", "bleed", "effect"},
        "story-{}-place": assigned("_MOVES", "bot", "cogs"),
        # The order and its buttons
        "status-{}": (*get_args(Status), "defend", "roll", *(f"turn-{game}" for game in GAMES)),
        "condition-{}": get_args(events.Condition),
        "side-{}": SIDES,
        "tag-{}": passed("Tag", 0) | {"hidden", "away"},
        "button-{}": passed("button", 1)
        | passed("Answer", 0)
        | passed("page_button", 2)
        | {"history", "house", "gms", "rename", PRACTICE, CHARACTER, CAMPAIGN}
        | {*get_args(BareNumber), *(f"plan-{order}" for order in get_args(Order) if order != "attack")},
        "question-{}": written_out(prompt.args[0] for prompt in arguments("Question", 0)),
        "standing-{}": get_args(Standing),
        "turn-lacks-{}": lacks - {"hp", "damage"} | {"speed"},
        "field-{}": (*get_args(Terrain), "move", "charge", "contact", "hidden"),
        "trial-{}": passed("_try", 0),
        "permission-{}": (
            "send_messages",
            "send_messages_in_threads",
            "embed_links",
            "attach_files",
            "pin_messages",
        ),
        "missing-{}": (
            *("bot_user", "view_channel", "thread", "send_messages", "send_messages_in_threads"),
            *("embed_links", "pin_messages", "room_for_pins"),
        ),
        # Sheets and house rules
        "key-{}": {key.name.replace(" ", "-") for key in keys()} | passed("key_term", 0),
        "value-{}": {choice for key in keys() for choice in key.choices} | {*SIDES},
        "hint-{}": hints(),
        "lacks-{}": lacks,
        "sheet-{}": ("skills", "in-hand", "spare", "offhand", "action", "item", "notes"),
        "app-{}": passed("message_command", 0),
        "editor-section-{}": (*PIECES, "skills", "more"),
        "editor-add-{}": PIECES,
        "editor-into-{}": SORTED_INTO,
        "editor-does-{}": Does.KEYS,
        "editor-in-{}": {key.unit for key in keys() if key.unit},
        "known-skill-{}": {f.id for each in LAYOUTS.values() for f in each.skills if isinstance(f, Skill)},
        "step-{}": passed("Step", 0, "cogs/sheets"),
        "box-{}": boxes_worded(),
        "column-{}": ("name", "system", "weapons", "actions", "items"),
        "import-{}": ("added", "replaced", "unchanged", "skills", "to-sort", "ignored", "skipped", "tabs"),
        "rule-{}": {rule.name for rule in rules},
        "rule-name-{}": {rule.name for rule in rules},
        "rule-value-{}": {v for rule in rules for v in (*rule.choices, rule.default) if v.isalpha()}
        | {"off"},
        # Features
        "button-stash-{}": ("take", "put", "share"),
        "plan-{}": get_args(Order),
        "ruling-{}": panel._RULINGS,
        "ruling-box-{}": (boxes := {box for ruling in panel._RULINGS.values() for box in ruling.boxes}),
        "ruling-box-{}-example": boxes,
        "campaign-import-{}": Differences._fields,
        "campaign-part-{}": files._named(Belongings("", "", None, [], [], {}, ())),
        "privacy-{}": set(Holdings._fields) - {"servers"},
        "forecast-try-{}": ("weaker", "stronger", "mixed"),
        "forecast-chart-{}": ("won", "lost", "undecided"),
        "forecast-needs-{}": grave,
        "forecast-without-{}": lacks - grave | {"no-dice", "weapon", "own-skill", "away", "standing"},
        "cli-{}": assigned("handlers", "bot"),
        "demo-{}": assigned("_WORDS", "bot/demo")
        - {"/composer.js", "/commands.js", "/components.js", "/messages.js", "/selects.js"},
        "docs-gm-{}": assigned("GM_CHAPTERS"),
    }


def computed_ids():
    return {
        pattern.format(*(value if isinstance(value, tuple) else [value])).replace(" ", "-")
        for pattern, values in families().items()
        for value in values
    }


def asked_for():
    """Return the ids, and the patterns of ids, that stand where a message's id is expected."""
    expressions = [*arguments("FormField", 1), *(a for callee in TAKE_AN_ID for a in arguments(callee, 0))]
    return {text for expression in expressions for text in texts(expression)}


@each_language
def test_every_id_that_is_written_out_exists(language):
    ids = {id for id in asked_for() if "{}" not in id}
    assert len(ids) > 300 and ids - messages(language) == set()


@each_language
def test_every_computed_id_exists(language):
    assert [pattern for pattern, values in families().items() if not values] == []
    assert computed_ids() - messages(language) == set()


def test_every_family_in_the_source_is_listed_and_no_other():
    patterns = {text for node in nodes() if isinstance(node, ast.JoinedStr) for text in texts(node)}
    # Some are kept in a variable before they are asked for.
    alike = {p for p in patterns if re.fullmatch(r"[a-z][\w{}-]*-[\w{}-]+", p) and like(p, messages("en"))}
    found = alike | {id for id in asked_for() if "{}" in id}
    assert found - {*OPTIONAL, *VALUES, *DECLARED} == families().keys()


def test_no_message_is_unused():
    known = messages("en")
    written = written_out(node for node in nodes() if isinstance(node, ast.Constant))
    quoted = re.findall(r"\{ *([a-z][\w-]*) *\}", source("en"))
    commands = runnable_commands(command_tree())
    own_options = {
        f"{command_id(c.qualified_name)}--{o.display_name}" for c in commands for o in c.parameters
    }
    used = {*written, *quoted, *own_options, *computed_ids()}
    used |= {id for pattern in DECLARED for id in like(pattern, known)}
    used |= {f"{id}-example" for id in used} | {f"story-{id}" for id in used & known}
    assert known - used == set()
