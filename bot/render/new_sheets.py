"""The three ways to a new sheet."""

from bot import bestiary
from bot.language import Translator
from bot.render.post import Button, ControlRow, Post
from bot.render.press import Press


def ways_post(tr: Translator, system: str, *, campaign_id: int = 0, creature: bool = False) -> Post:
    """Offer a ready-made, step by step, or a paste. A character then joins that campaign, if one is given."""

    def button(way: str, label: str) -> Button:
        return Button(str(Press("new-sheet", f"{system}:{int(creature)}:{campaign_id}:{way}")), label)

    game = tr(f"game-{system}")
    own_ways: ControlRow = [button("steps", tr("button-steps")), button("paste", tr("button-paste"))]
    if creature:
        return Post(tr=tr, content=tr("new-creature-ways", game=game), rows=[own_ways])
    ready = bestiary.ready_mades(system, tr.language)
    listed = "\n".join(f"- **{each.title}** · {each.about}" for each in ready)
    offers = [button(str(n), f"🔧 {each.title}")._replace(style="success") for n, each in enumerate(ready)]
    return Post(tr=tr, content=tr("new-character-ways", game=game, listed=listed), rows=[offers, own_ways])
