"""What stops the command line, as one plain sentence."""

from bot.language import Translator


class HostError(Exception):
    """A code and its facts, which never hold a token or a password."""

    def __init__(self, code: str, /, **facts: object) -> None:
        self.code = code
        self.facts = {name: str(fact) for name, fact in facts.items()}

    def told(self, tr: Translator) -> str:
        """Word the error in the host's language."""
        return tr(f"host-error-{self.code}", **self.facts)

    def __str__(self) -> str:
        return self.told(Translator("en"))
