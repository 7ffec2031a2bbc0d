"""Résolution's stat-line keys, and what its sheets must hold."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules import limits
from rules.games.resolution.state import ResolutionSheet, ResolutionTechnique, assumed_from
from rules.refusal import Refusal
from rules.sheets.keys import (
    ACTION_KEY,
    ITEM_KEYS,
    NOTE_KEY,
    OVERRIDE_KEYS,
    SHARED_KEYS,
    TECHNIQUE_KEYS,
    Entry,
    Key,
    On,
    Takes,
    Vocabulary,
    counted_in,
)
from rules.sheets.sheet import Status
from rules.sheets.sheet_rules import Filling, SheetRules
from rules.sheets.weapon_types import BOWS, GRENADES, GUNS, THROWN, WeaponType

_KINDS = {"human": "humain,humaine", "entremort": "entremorts", "fiel": "créature du fiel,créatures du fiel"}
_FIXED_SCORE = ("entremort", "fiel")
_UNITS = {"length": "metres", "price": "résolution,résolutions"}

_KEYS = (
    Key("kind", "type", Takes.CHOICE, choices=_KINDS),
    Key(
        "dice",
        "dés,résolution,dés de résolution,pool",
        low=-limits.DICE,
        high=limits.DICE,
        pool=True,
        gives_budget=True,
        synonyms="résolutions,resolution dice,dice pool",
    ),
    Key(
        "score",
        "",
        low=-limits.BUDGET,
        high=limits.BUDGET,
        public=True,
        gives_budget=True,
        synonyms="score de résolution,score fixe,resolution score,fixed score",
    ),
    *(
        replace(key, aliases=f"{key.aliases},armure,armour,armor") if key.name == "reduction" else key
        for key in counted_in(SHARED_KEYS, **_UNITS)
    ),
    Key("survival", "survie", rollable=True, pool=True, synonyms="surv"),
    Key("exploitation", "", rollable=True, pool=True, synonyms="exploit"),
    Key("defence", "défense", high=limits.DICE, rollable=True, pool=True, synonyms="déf"),
    Key("camouflage", "", high=limits.DICE, rollable=True, pool=True),
    Key("detection", "", high=limits.DICE, rollable=True, pool=True),
    Key("slow", "lente,lent", Takes.FLAG, On.WEAPON),
    Key("ready", "prête,prêt,readiness", Takes.FLAG, On.WEAPON, public=True),
    Key("quick", "rapide", Takes.FLAG, On.WEAPON),
    Key("offhand", "main gauche,off hand", Takes.FLAG, On.WEAPON),
    Key("dual", "deux armes", Takes.FLAG, On.WEAPON),
)
_TRACKED = (
    Key("rolled", "jet", on=On.COMBATANT, high=limits.DICE, public=True),
    Key("opportunity", "opportunité", on=On.COMBATANT, high=limits.DICE, public=True),
    Key("passes", "", on=On.COMBATANT, high=2, public=True),
    Key("done", "a fini,fini", Takes.FLAG, On.COMBATANT, public=True),
    Key("prayed", "a prié", Takes.FLAG, On.COMBATANT, public=True),
    Key("drank", "a bu", Takes.FLAG, On.COMBATANT, public=True),
    Key("offhand used", "main gauche utilisée", Takes.FLAG, On.COMBATANT, public=True),
    Key("ambushed", "embuscade faite", Takes.FLAG, On.COMBATANT, public=True),
    Key("prone", "à terre", Takes.FLAG, On.COMBATANT, public=True),
    Key("fleeing", "en fuite", Takes.FLAG, On.COMBATANT, public=True),
    Key("fled", "avance", on=On.COMBATANT, public=True),
)
_TECHNIQUE_KEYS = (
    *counted_in(TECHNIQUE_KEYS, **_UNITS),
    Key("drain", "", on=On.TECHNIQUE, high=limits.BUDGET, synonyms="draine,drains"),
    Key("prayer", "prière", Takes.FLAG, On.TECHNIQUE),
    Key("potion", "", Takes.FLAG, On.TECHNIQUE),
)
_STOWED = Key("stowed", "rangé,rangée,rangés,rangées", Takes.FLAG, On.TECHNIQUE)
KEYS = Vocabulary(_KEYS, pools=True)


def status_of(sheet: ResolutionSheet) -> Status:
    return "up" if sheet.hp is None or sheet.hp > 0 else "out"


def check_sheet(sheet: ResolutionSheet) -> tuple[str, ...]:
    if sheet.kind in _FIXED_SCORE and sheet.score is None:
        raise Refusal("needs-score", name=sheet.name)
    return ("no-dice",) if sheet.dice is None and sheet.score is None else ()


def lacks(sheet: ResolutionSheet) -> tuple[str, ...]:
    return ("defence",) if sheet.defence is None else ()


def worked_out(sheet: ResolutionSheet) -> dict[str, int]:
    if sheet.survival is None or sheet.exploitation is None:
        return {}
    return {"move": sheet.survival + sheet.exploitation}


def at_rest(sheet: ResolutionSheet) -> ResolutionSheet:
    sheet = replace(sheet, items=tuple(replace(item, at_hand=0) for item in sheet.items))
    return sheet if sheet.status == "dead" else replace(sheet, status=status_of(sheet))


def _assumed(_: ResolutionSheet, entries: Sequence[Entry]) -> tuple[str, ...]:
    """Hint at the prayers and potions of this line that only their names make so."""
    assumed: list[str | None] = [None]
    for entry in entries:
        if entry.key in ("action", "item") and not entry.skill:
            assumed.append(assumed_from(str(entry.value)))
        elif entry.key == assumed[-1] and entry.value is not None:
            assumed[-1] = None
    return tuple(f"assumed-{key}" for key in dict.fromkeys(assumed) if key)


SHEETS = SheetRules(
    sheet=ResolutionSheet,
    technique=ResolutionTechnique,
    keys=KEYS,
    override_keys=Vocabulary((*_KEYS, *OVERRIDE_KEYS, *_TRACKED), pools=True),
    technique_keys=Vocabulary(
        (ACTION_KEY, *_TECHNIQUE_KEYS, Key("adrenaline", "", on=On.TECHNIQUE), NOTE_KEY), pools=True
    ),
    item_keys=Vocabulary((*ITEM_KEYS, *_TECHNIQUE_KEYS, _STOWED, NOTE_KEY), pools=True),
    player_kind="human",
    creature_kind="human",
    form_key="dice",
    status_of=status_of,
    check=check_sheet,
    lacks=lacks,
    worked_out=worked_out,
    at_rest=at_rest,
    filling=Filling(hints=_assumed),
    weapon_types=(
        WeaponType(GUNS, ("ranged",)),
        WeaponType(BOWS, ("ranged", "slow")),
        WeaponType(THROWN, ("ranged",)),
        WeaponType(GRENADES, ("ranged", "area")),
        WeaponType("marteau de guerre,war hammer,warhammer", ("slow",)),
    ),
)
