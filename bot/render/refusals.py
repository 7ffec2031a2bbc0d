"""A refusal as its reader sees it: the cause, and the way forward."""

from bot.language import Translator, shorten
from bot.render.post import paged
from rules.refusal import Fact, Refusal, Term

MARK = "⛔"
_MOST_FAULTS = 40
_ROOM = 1700  # of a message's 2,000 characters
_ALTERNATIVES = (
    "ambiguous",
    "unknown",
    "only-one",
    "which-one",
    "value",
    "rule-choice",
    "too-dear",
    "equip-which",
    "near-creature",
)


def refusal_text(tr: Translator, refusal: Refusal) -> str:
    return f"{MARK} {explain(tr, refusal)}"


def explain(tr: Translator, refusal: Refusal) -> str:
    """Write a refusal's sentence, without the mark that opens a reply."""
    last = "or" if refusal.code in _ALTERNATIVES else "and"
    return tr(f"refusal-{refusal.code}", **{name: _fact(tr, v, last) for name, v in refusal.facts.items()})


def _fact(tr: Translator, fact: Fact, last: str) -> int | str:
    if isinstance(fact, Refusal):
        return explain(tr, fact)
    if isinstance(fact, tuple) and any(isinstance(item, Refusal) for item in fact):
        return _each_on_a_line(tr, [str(_fact(tr, item, last)) for item in fact[:_MOST_FAULTS]], len(fact))
    if isinstance(fact, tuple):
        ours = any(isinstance(item, Term) for item in fact)
        return tr.list(
            (tr.text(item) for item in fact if isinstance(item, str)), last=last, most=30 if ours else 8
        )
    if isinstance(fact, int):
        return fact
    return tr.text(fact if isinstance(fact, Term) else shorten(fact, 80))


def _each_on_a_line(tr: Translator, faults: list[str], count: int) -> str:
    shown = paged([f"- {fault}" for fault in dict.fromkeys(faults)], _ROOM)[0]
    left_out = count - len(faults) + len(set(faults)) - len(shown)
    return "\n".join([*shown, *([tr("more-faults", count=left_out)] if left_out else [])])
