"""Hunter's stat-line keys, and what its sheets must hold."""

from collections.abc import Callable

from msgspec.structs import replace

from rules import limits
from rules.games.hunter.filling import FILLING
from rules.games.hunter.kinds import KINDS
from rules.games.hunter.state import HunterSheet, HunterTechnique, initiative_from
from rules.sheets.keys import (
    ACTION_KEY,
    ITEM_KEYS,
    NOTE_KEY,
    OVERRIDE_KEYS,
    SHARED_KEYS,
    TECHNIQUE_KEYS,
    Key,
    On,
    Takes,
    Vocabulary,
    counted_in,
)
from rules.sheets.locations import Injury
from rules.sheets.sheet import Status
from rules.sheets.sheet_rules import SheetRules
from rules.sheets.weapon_types import BOWS, GRENADES, GUNS, THROWN, WeaponType

DEAD_AT = -5

_ARMOURS = {
    "none": "aucune,sans",
    "light": "légère,léger",
    "medium": "moyenne,moyen,intermédiaire",
    "heavy": "lourde,lourd",
}
_RACES = {"human": "humain,humaine", "lycan": "lycane,lycanthrope", "dunpeal": ""}
_UNITS = {"length": "feet", "price": "pa,ap,point d'action,points d'action,action point,action points"}


def wound_text(wound: str, tr: Callable[[str], str]) -> str:
    """Write a wound with its location in the reader's language, as plain text.

    The location is part of the text, so that stored wounds, forms and files keep their shape.
    """
    injury = Injury.read(wound)
    return injury.spelt(tr(f"choice-{injury.location}")) if injury.location else wound


_KEYS = (
    Key("kind", "type", Takes.CHOICE, choices={name: kind.aliases for name, kind in KINDS.items()}),
    Key("race", "", Takes.CHOICE, choices=_RACES, may_name_a_skill=True),
    Key("init", "initiative", low=-limits.NUMBER, public=True, synonyms="ini"),
    *counted_in(SHARED_KEYS, **_UNITS),
    Key("perception", "per", rollable=True, synonyms="perc,percep"),
    Key("dexterity", "dex,dextérité", rollable=True, synonyms="dext"),
    Key("medicine", "médecine", rollable=True, synonyms="méd"),
    Key(
        "pa",
        "ap,points d'action,action points",
        high=limits.BUDGET,
        public=True,
        largest_change=limits.BUDGET,
        gives_budget=True,
        synonyms="point d'action,pts d'action,points d'actions",
    ),
    Key(
        "move",
        "mouvement,movement,déplacement",
        unit="feet",
        synonyms="vitesse,speed,mvt,mouv,dépl,déplacements",
    ),
    Key("armour", "armure,armor", Takes.CHOICE, choices=_ARMOURS, if_number="reduction"),
    Key(
        "dodge modifier",
        "modificateur d'esquive",
        low=-limits.NUMBER,
        signed=True,
        may_name_a_skill=True,
    ),
    Key("hindered", "minoré,minorée", Takes.FLAG),
    Key("dodges", "esquive,dodge", Takes.FLAG),
    Key("sentient", "sentiente", Takes.FLAG),
    Key("lycan", "", Takes.FLAG),
    Key("adrenaline", "", Takes.GAUGE, synonyms="adr,points d'adrénaline"),
    Key("max adrenaline", "adrénaline max"),
    Key("rank", "rang", tally=True, may_name_a_skill=True),
    Key("wounds", "blessures", Takes.NOTES, translate=wound_text),
    Key("mutilations", "", Takes.NOTES, translate=wound_text),
    Key("transformed", "transformée,transformé", Takes.FORMULA, On.WEAPON),
    Key("parry", "parade", Takes.FLAG, On.WEAPON),
    Key("magazine", "chargeur", on=On.WEAPON, low=1, synonyms="munitions,balles,coups,cartouches,shots"),
)
_BONUS = Key("bonus", "", on=On.WEAPON, low=-limits.NUMBER, signed=True, may_name_a_skill=True)
_CRITICAL = Key(
    "critical", "critique", on=On.WEAPON, high=100, signed=True, synonyms="crit", may_name_a_skill=True
)
_REROLL = Key("reroll", "relance", Takes.FLAG, On.WEAPON, may_name_a_skill=True)
# In a ruling, `bonus` and `reroll` are those of the combatant's next roll.
_RULED_AVANTAGES = (
    replace(_BONUS, name="weapon bonus", aliases="bonus d'arme,bonus de l'arme", fills="bonus"),
    _CRITICAL,
    replace(_REROLL, name="weapon reroll", aliases="relance d'arme,relance de l'arme", fills="reroll"),
)
_TRACKED = (
    Key("ammo", "ammunition,munitions", on=On.WEAPON),
    Key("deployed", "déployée,déployé", Takes.FLAG, On.WEAPON, public=True),
    Key("declared", "declared dodges,esquives,esquives déclarées", on=On.COMBATANT, high=99, public=True),
    Key("played", "a joué", Takes.FLAG, On.COMBATANT, public=True),
    Key("delayed", "a retardé,retardé", Takes.FLAG, On.COMBATANT, public=True),
    Key("aim", "visée", on=On.COMBATANT, fills="aim_bonus", public=True),
    Key("aim critical", "visée critique", on=On.COMBATANT, high=100, public=True),
    Key("reroll", "relance", Takes.FLAG, On.COMBATANT, fills="aim_reroll", public=True),
    Key("habilete", "", on=On.COMBATANT, public=True),
    Key("boost", "bonus", on=On.COMBATANT, low=-limits.NUMBER, public=True),
    Key("charged", "a chargé", Takes.FLAG, On.COMBATANT, public=True),
    Key("surprised", "surpris", Takes.FLAG, On.COMBATANT, public=True, synonyms="surprise"),
    Key("ambushed", "embuscade faite", Takes.FLAG, On.COMBATANT, public=True),
)
_TECHNIQUE_KEYS = (
    *counted_in(TECHNIQUE_KEYS, **_UNITS),
    Key("adrenaline", "", on=On.TECHNIQUE),
    *(replace(key, on=On.TECHNIQUE, may_name_a_skill=False) for key in (_CRITICAL, _REROLL)),
)
KEYS = Vocabulary((*_KEYS, _BONUS, _CRITICAL, _REROLL))


def status_of(sheet: HunterSheet) -> Status:
    if sheet.hp is None or sheet.hp > 0:
        return "up"
    if sheet.kind != "hunter":
        return "out"
    if sheet.hp <= DEAD_AT:
        return "dead"
    return "stable" if sheet.status == "stable" else "dying"


def lacks(sheet: HunterSheet) -> tuple[str, ...]:
    dodges = KINDS[sheet.kind].dodges if sheet.dodges is None else sheet.dodges
    missing = {
        "initiative": sheet.kind == "hunter" and not sheet.has_initiative,
        "dexterity": dodges and sheet.dexterity is None,
    }
    return tuple(name for name, is_missing in missing.items() if is_missing)


def worked_out(sheet: HunterSheet) -> dict[str, int]:
    """Return the initiative, PA and move that the sheet has without saying so."""
    kind, found = KINDS[sheet.kind], {}
    if sheet.init is None and sheet.perception is not None and sheet.dexterity is not None:
        found["init"] = initiative_from(sheet.perception, sheet.dexterity)
    if sheet.pa is None:
        found["pa"] = kind.pa
    if sheet.move is None:
        found["move"] = kind.move
    return found


def at_rest(sheet: HunterSheet) -> HunterSheet:
    """Return the sheet as it is between fights, its weapons reloaded and folded."""
    weapon, *spare = (replace(w, ammo=None, deployed=False) for w in sheet.weapons)
    recovers = sheet.status != "dead" and status_of(sheet) == "up"
    return replace(sheet, weapon=weapon, spare=tuple(spare), status="up" if recovers else sheet.status)


SHEETS = SheetRules(
    sheet=HunterSheet,
    technique=HunterTechnique,
    keys=KEYS,
    override_keys=Vocabulary((*_KEYS, *_RULED_AVANTAGES, *OVERRIDE_KEYS, *_TRACKED)),
    technique_keys=Vocabulary((ACTION_KEY, *_TECHNIQUE_KEYS, NOTE_KEY)),
    item_keys=Vocabulary((*ITEM_KEYS, *_TECHNIQUE_KEYS, NOTE_KEY)),
    player_kind="hunter",
    creature_kind="human",
    form_key="init",
    status_of=status_of,
    check=lambda _: (),
    lacks=lacks,
    worked_out=worked_out,
    at_rest=at_rest,
    filling=FILLING,
    weapon_types=(
        WeaponType(GUNS, ("ranged",), skills="arme à feu,armes à feu,firearm,firearms"),
        WeaponType(BOWS, ("ranged",)),
        WeaponType(
            THROWN, ("ranged",), skills="arme de jet,armes de jet,thrown weapon,thrown weapons,throwing"
        ),
        WeaponType(GRENADES, ("ranged", "area")),
    ),
)
