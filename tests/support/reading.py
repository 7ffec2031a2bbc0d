"""A message as the words that people read in it."""

import re
from types import SimpleNamespace

from bot.language import Translator

_MENTION = re.compile(r"</([\w -]+):\d+>(?: `([^`]+)`)?")


def _as_seen(mention, language):
    """Discord shows a command's name in its reader's language. Options follow it as they would be typed."""
    words, tr = mention[1].split(), Translator(language)
    names = [tr.attribute("-".join(["cmd", *words[: n + 1]]), "name") for n in range(len(words))]
    return "/" + " ".join(filter(None, (*names, mention[2])))


def controls(message):
    return [part for row in message.components for part in row["components"]]


def label(control):
    return control.get("label") or control["placeholder"]


def read(message, language="en"):
    """All that a message shows, without its bold marks."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
    for control in controls(message):
        options = (f"{o['label']} {o.get('description') or ''}" for o in control.get("options", ()))
        parts += [f"[{label(control)}]", *options]
    text = _MENTION.sub(lambda mention: _as_seen(mention, language), "\n".join(filter(None, parts)))
    return text.replace("**", "").replace("\u00a0", " ")


def read_post(post):
    """Likewise for a post that the renderer made and nobody sent."""
    message = post.message()
    embeds = [embed.to_dict() for embed in message["embeds"]]
    components = message["view"].to_components()
    shown = SimpleNamespace(content=message["content"], embeds=embeds, components=components)
    return read(shown, post.tr.language)
