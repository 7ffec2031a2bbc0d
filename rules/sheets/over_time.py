"""What people write of an effect's time: `perd 1d4 PV par round`, `pendant 2 rounds`."""

import re

from rules.refusal import Refusal
from rules.text import plain_figures, tidy

_AMOUNT = r"(?P<amount>(?:[-+–] ?)?(?:\d*d)?\d+(?: ?[-+] ?(?:\d*d)?\d+){0,9})"
_ROUND = r"(?:round|tour|turn)"
_EACH_ROUND = rf"(?:\b(?:par|per|each|every|a|(?:à )?chaque) |/ ?){_ROUND}\b"
_WHAT = r"(?:(?P<hp>pv|pdv|hp|points? de vie|hit points?)|(?:points? de )?d[ée]g[âa]ts?|damage|dommages?)"
_VERB = (
    r"(?:(?P<loss>perd|perte de|subit|prend|inflige|loses?|takes?|suffers?|deals?)"
    r"|(?P<gain>(?:re)?gagne|r[ée]cup[èe]re|r[ée]g[ée]n[èe]re|soigne|rend|(?:re)?gains?|heals?|regenerates?))"
)
_END = rf"(?P<each> ?{_EACH_ROUND})?(?= ?(?:[,;.]|$|et |and ))"
_PHRASES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:^|(?<=[,;])|(?<= et )|(?<= and )) ?(?:{_VERB} )?{_AMOUNT} ?(?:de )?{_WHAT}{_END}",
        rf"(?:^|(?<=[,;])|(?<= et )|(?<= and )) ?(?:{_VERB} )?{_WHAT} ?[:=]? ?{_AMOUNT}{_END}",
    )
]
_DURATION = re.compile(
    rf"\(?(?:\b(?:pendant|durant|dur[ée]e ?:?|for) )?(?<![\w+=-])(\d{{1,9}}) "
    rf"{_ROUND}s?\b\)?(?! ?[-+=:]? ?\d)",
    re.IGNORECASE,
)
_PLUS_DICE = re.compile(r"(?<!\d)(?<!\d )\+ ?(?:\d+ ?[-+] ?)?\d* ?d ?[\d%]", re.IGNORECASE)
_OPPOSITE = str.maketrans("+-", "-+")


def as_entries(text: str) -> tuple[str, list[int]]:
    """Return a text with its phrases about time as plain entries, and the durations that it gave."""
    text = ", ".join(tidy(line) for line in plain_figures(text).splitlines())
    durations = [int(rounds) for rounds in _DURATION.findall(text)]
    text = tidy(_DURATION.sub("", text))
    for phrase in _PHRASES:
        text = phrase.sub(_as_hp, text)
    if re.search(_EACH_ROUND, text, re.IGNORECASE):
        raise Refusal("effect-each-round")
    return text, durations


def _as_hp(found: re.Match[str]) -> str:
    amount = found["amount"].replace(" ", "").replace("–", "-")
    is_signed, has_a_verb = amount[0] in "+-", found["loss"] or found["gain"]
    if not found["hp"] and (is_signed or found["gain"] or not (found["each"] or found["loss"])):
        return found[0]  # `dégâts +2` is about those that its bearer deals
    if not (has_a_verb or found["each"]) or (has_a_verb and is_signed):
        return found[0]
    if is_signed:
        return f" hp={amount}"
    if found["loss"] or not found["hp"]:
        return f" hp=-{amount.translate(_OPPOSITE)}"
    if found["gain"]:
        return f" hp=+{amount}"
    raise unsigned(amount)


def has_a_gain_of_dice(text: str) -> bool:
    return _PLUS_DICE.search(text) is not None


def unsigned(amount: str) -> Refusal:
    """Return the refusal of an amount that does not say whether it is gained or lost."""
    return Refusal("effect-unsigned", amount=amount, loss=amount.translate(_OPPOSITE))
