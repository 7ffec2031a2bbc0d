"""A refusal as its reader sees it: the cause, and the way forward."""

from bot.language import Translator, shorten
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


def refusal_text(tr: Translator, refusal: Refusal) -> str:
    return f"{MARK} {explain(tr, refusal)}"


def explain(tr: Translator, refusal: Refusal) -> str:
    last = "or" if refusal.code in _ALTERNATIVES else "and"
    return tr(f"refusal-{refusal.code}", **{name: _fact(tr, v, last) for name, v in refusal.facts.items()})


def _fact(tr: Translator, fact: Fact, last: str) -> int | str:
    if isinstance(fact, Refusal):
        return explain(tr, fact)
    if isinstance(fact, tuple):
        ours = any(isinstance(item, Term) for item in fact)
        return tr.list(map(tr.text, fact), last=last, most=30 if ours else 8)
    if isinstance(fact, int):
        return fact
    return tr.text(fact if isinstance(fact, Term) else shorten(fact, 80))
