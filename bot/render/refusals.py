"""A refusal as its reader sees it: the cause, and the way forward."""

from bot.language import Voice, shorten
from rules.refusal import Fact, Refusal, Term

MARK = "⛔"
_ALTERNATIVES = (
    "ambiguous",
    "unknown",
    "only-one",
    "which-one",
    "value",
    "rule-choice",
    "too-dear",
    "equip-which",
)


def refusal_text(voice: Voice, refusal: Refusal) -> str:
    return f"{MARK} {explain(voice, refusal)}"


def explain(voice: Voice, refusal: Refusal) -> str:
    last = "or" if refusal.code in _ALTERNATIVES else "and"
    return voice(
        f"refusal-{refusal.code}", **{name: _fact(voice, v, last) for name, v in refusal.facts.items()}
    )


def _fact(voice: Voice, fact: Fact, last: str) -> int | str:
    if isinstance(fact, Refusal):
        return explain(voice, fact)
    if isinstance(fact, tuple):
        ours = any(isinstance(item, Term) for item in fact)
        return voice.list(map(voice.text, fact), last=last, most=30 if ours else 8)
    if isinstance(fact, int):
        return fact
    return voice.text(fact if isinstance(fact, Term) else shorten(fact, 80))
