"""Things as text, and the buttons that lead to the stash and the loot."""

from collections.abc import Iterable

from bot.language import Translator
from bot.render import statlines
from bot.render.post import Button
from bot.render.press import Press
from rules.games import GAMES
from rules.sheets.things import Thing

_MOST = 30


def with_count(name: str, count: object) -> str:
    """Write `Loup ×3`, or the name alone for one."""
    return name if count == 1 else f"{name} ×{count}"


def counted(thing: Thing) -> str:
    """Write a thing's name and count, still to be escaped for a message."""
    return with_count(thing.name, thing.count)


def details(tr: Translator, system: str, thing: Thing) -> str:
    return statlines.any_line(tr, thing.values, GAMES[system])


def thing_text(tr: Translator, system: str, thing: Thing) -> str:
    """Write all of a thing: `Trousse ×2 (heal 1d6)`."""
    text = ("🗡️\u00a0" if thing.part == "weapon" else "") + tr.text(counted(thing))
    return f"{text} ({details(tr, system, thing)})" if thing.values else text


def things_text(tr: Translator, system: str, things: Iterable[Thing]) -> str:
    return tr.list((thing_text(tr, system, thing) for thing in things), most=_MOST)


def names_text(tr: Translator, things: Iterable[Thing], most: int = _MOST) -> str:
    return tr.list((tr.text(counted(thing)) for thing in things), most=most)


def stash_button(tr: Translator, campaign_id: int) -> Button:
    return Button(str(Press("stash", str(campaign_id))), tr("button-stash"))


def loot_button(tr: Translator, fight_id: int) -> Button:
    """Return the button of an ended fight's loot. It holds for as long as that is its channel's last."""
    return Button(str(Press("loot", "", fight_id)), tr("button-loot"), "primary")
