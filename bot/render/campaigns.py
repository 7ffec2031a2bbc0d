"""What several features say of campaigns: choosing one, coming from one, and playing on after a death."""

from collections.abc import Sequence

from bot.language import Translator
from bot.render.post import PER_ROW, Button, ControlRow, Option, Post, selects
from bot.render.press import Press
from rules.view import CombatantView


def campaign_choices(
    tr: Translator, verb: str, campaigns: Sequence[tuple[int, str]], digest: str = ""
) -> list[ControlRow]:
    """Return a button for each campaign, given its id and name, or selects if there are many."""
    if len(campaigns) <= PER_ROW:
        return [[Button(str(Press(verb, str(id), digest=digest)), name, "primary") for id, name in campaigns]]
    options = [Option(str(id), name) for id, name in campaigns]
    return selects(
        lambda page: str(Press(verb, f"0:{page}", digest=digest)), tr.plain("select-campaign"), options
    )


def moved_post(tr: Translator, character: int, name: str, owner: int, campaign: str | None) -> Post:
    """Tell an owner that a character has moved: in public, without the name of the `campaign` it left."""
    rows: list[ControlRow] = [[Button(str(Press("play-a-copy", str(character))), tr("button-play-a-copy"))]]
    if campaign is not None:
        return Post(tr=tr, content=tr("moved", name=tr.name(name), campaign=tr.name(campaign)), rows=rows)
    return Post(
        tr=tr, content=tr("moved-by-gm", name=tr.name(name), owner=f"<@{owner}>"), rows=rows, notify=[owner]
    )


def offer_new_characters(post: Post, campaign_id: int, dead: Sequence[CombatantView]) -> None:
    """Add to a post the way back into the party, for the players of these characters."""
    if people := list(dict.fromkeys(f"<@{each.player}>" for each in dead)):
        post.tail.append(post.tr("play-on", people=post.tr.list(people)))
        button = Button(
            str(Press("new-character", str(campaign_id))), post.tr("button-new-character"), "success"
        )
        post.rows = [*post.rows, [button]]
