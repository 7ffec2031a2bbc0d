"""The commands that a message names, as mentions that can be tapped.

Texts name a command as their reader types it. Discord never translates a mention, so only a command that is
written under its registered name becomes one. `language.escape` keeps users' text from matching.
"""

import re
from collections.abc import Iterable
from contextvars import ContextVar

from bot.language import length

_COMMAND = re.compile(r"/[^\W\d]")  # most texts have only the slash of `7/12`


class Mentions:
    """One bot's commands. Until Discord has given a command's id, it stays as it was written."""

    def __init__(self, names: Iterable[str]) -> None:
        self.ids: dict[str, int] = {}  # by first word, since subcommands share their group's
        any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        self._pattern = re.compile(
            rf"`/(?P<quoted>{any_name})(?: (?P<options>[^`\n]+))?`"
            rf"|(?<![\w/<])/(?P<bare>{any_name})(?![\w-])"
            r"|\\[\\`]|(?s:```.*?```)|`[^`\n]*`"  # passed over: a mention does not show in code
        )

    def put_in(self, text: str, room: int) -> str:
        """Turn commands into mentions, as far as `room` more characters allow, so that no word is lost."""

        def mention(found: re.Match[str]) -> str:
            nonlocal room
            name = found["quoted"] or found["bare"] or ""
            if (id := self.ids.get(name.partition(" ")[0])) is None:
                return found[0]
            written = f"</{name}:{id}>" + (f" `{found['options']}`" if found["options"] else "")
            if (longer := len(written) - len(found[0])) > room:
                return found[0]
            room -= longer
            return written

        return self._pattern.sub(mention, text)


# Those of the bot that this task works for. Tasks and timers inherit it.
speaker: ContextVar[Mentions | None] = ContextVar("speaker", default=None)


def tappable(text: str, limit: int) -> str:
    """Put mentions in a message's content, within its limit. In an embed, a phone cannot tap one."""
    mentions = speaker.get()
    return mentions.put_in(text, limit - length(text)) if mentions and _COMMAND.search(text) else text
