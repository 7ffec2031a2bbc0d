"""A message as the words that people read in it."""

from types import SimpleNamespace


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
        options = (f"{o['label']} {o.get('description', '')}" for o in control.get("options", ()))
        parts += [f"[{label(control)}]", *options]
    return "\n".join(filter(None, parts)).replace("**", "").replace("\u00a0", " ")


def read_post(post):
    """Likewise for a post that the renderer made and nobody sent."""
    message = post.message()
    embeds = [embed.to_dict() for embed in message["embeds"]]
    components = message["view"].to_components()
    return read(SimpleNamespace(content=message["content"], embeds=embeds, components=components))
