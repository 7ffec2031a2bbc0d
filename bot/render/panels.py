"""Private follow-ups to a button: the rest of a turn's actions, and what an action must still be told."""

from collections.abc import Sequence

import discord

from bot.language import Voice
from bot.render.controls import OPEN, STEP, Controls, offer_id
from bot.render.post import OPTIONS, Button, Field, Option, Post, Row, Select, form
from rules.game import Offer, Prompt
from rules.refusal import Refusal
from rules.sheet import STANDING_ORDERS
from rules.view import Face


def _panel(controls: Controls, id: str, rows: list[Row], **names: str) -> Post:
    voice = Voice(controls.voice.language)
    return Post(
        voice=voice, content=voice(id, **{key: voice.name(name) for key, name in names.items()}), rows=rows
    )


def more(controls: Controls, actor: Face) -> Post:
    view, voice, stamp, turn = controls.view, controls.voice, controls.stamp, Prompt("turn", actor.id)
    offers = sorted(view.offers(actor.id), key=lambda offer: (offer.main, not offer.label))
    options = [Option(offer_id(offer), controls.priced(offer)) for offer in offers]
    rows: list[Row] = [
        Select(stamp(turn, "menu", start), voice("select-action"), options[start:])
        for start in range(0, len(options), OPTIONS)
    ]
    if any(offer.action == "attack" for offer in offers):
        rows += controls.all_attack(actor)
    order = voice("select-standing", order=voice(f"choice-{view.standing_order(actor.id)}"))
    rows.append(
        Select(stamp(turn, "standing"), order, [Option(o, voice(f"standing-{o}")) for o in STANDING_ORDERS])
    )
    copies = len(view.fellows(actor.id))
    all_done = [controls.button(turn, "all-done", count=copies)] if copies > 1 else []
    rows.append([*all_done, *aside(controls, [actor])])
    return _panel(controls, "panel-more", rows, name=actor.name)


def aside(controls: Controls, own: Sequence[Face]) -> list[Button]:
    """What is no action: the GM's levers, or a player's absence."""
    if controls.view.gm:
        return [
            controls.button(STEP, "next"),
            controls.button(STEP, "undo"),
            controls.button(STEP, "end", style="danger"),
        ]
    away = any(tag.code == "away" for face in own for tag in controls.view.row(face.id).footing.tags)
    return [controls.button(OPEN, "back" if away else "away")] if own else []


def targets(controls: Controls, actor: Face, offer: Offer) -> Post:
    view = controls.view
    faces = view.foes(actor.id) if offer.needs == "foe" else [f for f in view.faces if f.status != "dead"]
    if not faces:
        raise Refusal("no-foe", name=actor.name)
    rows: list[Row] = [
        controls.target_select(actor, offer, faces, page) for page in range(-(-len(faces) // OPTIONS))
    ]
    return _panel(controls, "panel-target", rows, name=actor.name)


def approach(controls: Controls, actor: Face, target: Face) -> Post:
    offers = controls.view.approach(actor.id, target.id)
    buttons = [controls.offer_button(actor, offer, target, named=False) for offer in offers]
    return _panel(controls, "panel-approach", [buttons], name=actor.name, target=target.name)


def weapons(controls: Controls, actor: Face, names: Sequence[str]) -> Post:
    id = controls.stamp(Prompt("turn", actor.id), "equip")
    select = Select(id, controls.voice("offer-equip"), [Option(name, name) for name in dict.fromkeys(names)])
    return _panel(controls, "panel-weapon", [select], name=actor.name)


def words_form(controls: Controls, actor: Face, offer: Offer) -> discord.ui.Modal:
    voice = controls.voice
    fields: list[Field | Select] = [Field("amount", voice("form-heals"), "1d6+2")]
    if offer.action != "potion":
        fields = [
            Field("note", voice("form-note")),
            Field(
                "skill", voice("form-skill"), voice("form-skill-example"), required=offer.action == "skill"
            ),
            Field("cost", voice("form-cost"), str(offer.cost or ""), required=offer.cost is None),
        ]
    fields.append(Select("target", voice("form-target"), controls.options(controls.view.faces)))
    return form(
        controls.stamp(Prompt("turn", actor.id), "worded", offer.action),
        voice(f"offer-{offer.action}"),
        fields,
    )
