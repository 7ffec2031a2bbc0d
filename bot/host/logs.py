"""Logging that never shows a secret, whichever library writes the line."""

import logging
import re
from collections.abc import Iterable

HIDDEN = "[hidden]"
# At DEBUG, discord.py logs whole requests, which hold each interaction's own token.
_INTERACTION_TOKEN = re.compile(r"""(/(?:interactions|webhooks)/\d+/|["']token["']: ?["'])[^/\s"'?]+""")


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        text = _INTERACTION_TOKEN.sub(rf"\1{HIDDEN}", super().format(record))
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return text


def set_up(level: str, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    if level == "DEBUG":
        logging.getLogger("discord").setLevel(level)
