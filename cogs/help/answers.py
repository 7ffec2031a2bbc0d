"""What `/help` answers to whatever is typed: a page, or a command and the lines that speak of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from bot.discord import slash
from bot.discord.slash import AnyCommand, command_id
from bot.language import LANGUAGES, Translator, length
from bot.render.house import rule_line, spoken_name
from bot.render.post import PER_ROW, Button, Post
from bot.render.press import Press
from cogs.help import manual
from cogs.help.manual import Tree
from cogs.help.search import Search, with_their_pairs
from rules.core.house import HouseRules, Rule, describe
from rules.games import GAMES
from rules.sheets.keys import word_key
from rules.text import pick

TURN_PAGE = "help"
_ROOM = 3800  # of an embed's 4,096 characters, which leaves some for the tail
_MOST_COMMANDS = 6
_VOICES = [Translator(language) for language in LANGUAGES]

Houses = Mapping[str, HouseRules]


class Here(NamedTuple):
    """Each game's house rules at a table, its own game's first."""

    houses: Houses
    has_a_game: bool


class Passage(NamedTuple):
    page: str  # empty for house rules, which have none
    title: str
    lines: list[str]


def answer(tr: Translator, tree: Tree, typed: str, here: Here) -> Post:
    """Return the page, command or lines that a topic asks for."""
    wanted, houses = word_key(typed).removeprefix("/"), here.houses
    named = _commands_named(tree, wanted)
    if id := _page_named(wanted, houses, exactly=bool(named)):
        post = manual.guide(tr, tree, id, houses)
        post.tail = [manual.summary(tr, command) for command in named]
        return post
    if Search(typed).asks_whose_turn:
        return _whose_turn(tr, houses)
    found = passages(tr, typed, here)
    commands = named or _commands_about(tree, typed)
    if len(commands) == 1 and (named or not found):
        post = manual.command_page(tr, commands[0])
    elif commands or found:
        post = Post(tr=tr, lines=[manual.summary(tr, command) for command in commands])
    else:
        known = manual.topics(tr, tree)
        return answer(tr, tree, pick(typed, known, known.__getitem__, among="topic"), here)
    _add(post, found)
    return post


def _whose_turn(tr: Translator, houses: Houses) -> Post:
    """Answer a question about whose turn it is, with a button to each game's first page."""
    titles = manual.guides(tr)
    pages = [next(id for id in titles if id.startswith(f"{system}-")) for system in houses]
    return Post(tr=tr, lines=[tr("help-whose-turn")], rows=[[_button(id, titles[id]) for id in pages]])


def _button(page: str, title: str) -> Button:
    return Button(str(Press(TURN_PAGE, page)), f"📖 {title}")


def _page_named(wanted: str, houses: Houses, *, exactly: bool) -> str | None:
    """Find a page by its id or title, a game's name, or a word of a general guide's title."""
    titles = [(id, title) for voice in _VOICES for id, title in manual.guides(voice).items()]
    for id, title in titles:
        game, _, chapter = id.partition("-")
        if wanted in (word_key(id), word_key(title)) or (chapter and wanted == game):
            return id
    general = [(id, title) for id, title in titles if id.partition("-")[0] not in houses]
    search = Search(wanted)
    close = {id for id, title in general if search.finds_as_typed([title])}
    return close.pop() if len(close) == 1 and not exactly else None


def _commands_named(tree: Tree, wanted: str) -> list[AnyCommand]:
    """List the command of that name, or a group's commands."""
    return [
        command
        for command in slash.runnable_commands(tree)
        if any(
            f"{word_key(slash.spoken_command(voice, command))} ".startswith(f"/{wanted} ")
            for voice in _VOICES
        )
    ]


def _commands_about(tree: Tree, typed: str) -> list[AnyCommand]:
    search = Search(typed)
    commands = list(slash.runnable_commands(tree))
    named = [c for c in commands if search.finds(slash.spoken_command(voice, c) for voice in _VOICES)]
    described = [c for c in commands if search.finds(v(command_id(c.qualified_name)) for v in _VOICES)]
    return (named or described)[:_MOST_COMMANDS]


def passages(tr: Translator, typed: str, here: Here) -> list[Passage]:
    """Find the lines on what is typed: another game's only if it is named, or if this one has none."""
    named = [game for game in here.houses if game in word_key(typed).split()]
    for game in named or ([*here.houses][:1] if here.has_a_game else ()):
        words = " ".join(word for word in typed.split() if word_key(word) != game)
        if found := _search(tr, words, {game: here.houses[game]}):
            return found
    return _search(tr, typed, here.houses)


def _search(tr: Translator, typed: str, houses: Houses) -> list[Passage]:
    """Find the lines that speak of what is typed. Words that stand side by side are not also sought apart."""
    search = Search(typed)
    together = _passages(tr, houses, search.finds_as_typed) if search.is_a_phrase else []
    found = together or _passages(tr, houses, search.finds)
    if found or not search.is_a_phrase:
        return found
    return _passages(tr, houses, search.nearest_among(_every_line(tr, houses)))


def _every_line(tr: Translator, houses: Houses) -> Iterator[str]:
    here, *_ = houses
    for id, voice in product(manual.guides(tr), _VOICES):
        if (system := game if (game := id.partition("-")[0]) in GAMES else here) in houses:
            yield from manual.guide_text(voice, id, system, houses[system]).splitlines()


def _passages(tr: Translator, houses: Houses, finds: Callable[[Iterable[str]], bool]) -> list[Passage]:
    found, titles, told = [], manual.guides(tr), set()
    here, *_ = houses
    for system, house in houses.items():
        own = [id for id in titles if id.startswith(f"{system}-")]
        general = [id for id in titles if id.partition("-")[0] not in GAMES] if system == here else []
        rules = [r for r in describe(house) if r.name not in told and finds(_rule_versions(r))]
        told |= {rule.name for rule in rules}
        pages = {}
        for id in (*own, *general):
            # A page has the same lines in every language.
            versions = {v.language: manual.guide_text(v, id, system, house).splitlines() for v in _VOICES}
            numbers = [n for n, line in enumerate(zip(*versions.values(), strict=False)) if finds(line)]
            pages[id] = Passage(id, titles[id], with_their_pairs(versions[tr.language], numbers))
        heading = tr("house-title", game=tr(f"game-{system}"))
        settings = Passage("", heading, [f"- {rule_line(tr, rule)}" for rule in rules])
        best = sorted(pages.values(), key=lambda page: (not finds([page.title]), -len(page.lines)))
        found += [*(p for p in best if p.page in own), settings, *(p for p in best if p.page in general)]
    return [passage for passage in found if passage.lines]


def _rule_versions(rule: Rule) -> list[str]:
    return [f"{spoken_name(voice, rule)} {voice(f'rule-{rule.name}')}" for voice in _VOICES]


def _add(post: Post, found: list[Passage]) -> None:
    """Add to a post as many lines as fit, and a button to each of the first pages."""
    tr, room, left_out = post.tr, _ROOM - length("\n".join(post.lines)), 0
    for passage in found:
        heading = [f"### {passage.title}"]
        for line in passage.lines:
            room -= length("\n".join([*heading, line])) + 1
            if room < 0:
                left_out += 1
            else:
                post.lines += [*heading, line]
                heading = []
    if left_out:
        post.tail.append(tr("help-more-lines", count=left_out))
    if any(not passage.page for passage in found):
        post.tail.append(tr("house-how"))
    if any("🔧" in line for line in post.lines):
        post.footer = " · ".join(filter(None, (post.footer, tr("help-legend"))))
    pages = [_button(each.page, each.title) for each in found if each.page]
    post.rows = [pages[:PER_ROW]]
