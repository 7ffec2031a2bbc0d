"""A message as the words that people read in it."""

import re
from types import SimpleNamespace

_QUOTED_COMMAND = re.compile(r"`(/[^\W\d][^`\n]*)`")
_MENTION = re.compile(r"</([\w -]+):\d+>(?: `([^`]+)`)?")


def _as_seen(mention):
    """Discord shows a command's name as it was written. Options follow it as they would be typed."""
    return "/" + " ".join(filter(None, mention.groups()))


def controls(message):
    return [part for row in message.components for part in row["components"]]


def label(control):
    return control.get("label") or control["placeholder"]


def read(message):
    """All that a message shows, without its bold marks."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")]
    for control in controls(message):
        options = (f"{o['label']} {o.get('description') or ''}" for o in control.get("options", ()))
        parts += [f"[{label(control)}]", *options]
    text = _MENTION.sub(_as_seen, "\n".join(filter(None, parts)))
    return _QUOTED_COMMAND.sub(r"\1", text).replace("**", "").replace("\u00a0", " ")


def read_post(post):
    """Likewise for a post that the renderer made and nobody sent."""
    message = post.message()
    embeds = [embed.to_dict() for embed in message["embeds"]]
    components = message["view"].to_components()
    shown = SimpleNamespace(content=message["content"], embeds=embeds, components=components)
    return read(shown)
