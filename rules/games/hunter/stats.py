"""Hunter's stat-line keys, and what its sheets must hold."""

from dataclasses import replace

from rules import limits
from rules.games.hunter.kinds import KINDS
from rules.games.hunter.state import HunterSheet, HunterStep
from rules.refusal import Refusal
from rules.sheets.keys import OVERRIDE_KEYS, SHARED_KEYS, Key, On, Takes, Vocabulary
from rules.sheets.sheet import Status

DEAD_AT = -5

_ARMOURS = {
    "none": "aucune,sans",
    "light": "légère,léger",
    "medium": "moyenne,moyen",
    "heavy": "lourde,lourd",
}
_KEYS = (
    Key("kind", "type", Takes.CHOICE, choices={name: kind.aliases for name, kind in KINDS.items()}),
    Key("init", "initiative", low=-limits.NUMBER, public=True),
    *SHARED_KEYS,
    Key("perception", "per", rollable=True),
    Key("dexterity", "dex,dextérité", rollable=True),
    Key("medicine", "médecine", rollable=True),
    Key("pa", "ap,points d'action,action points", high=limits.BUDGET, public=True),
    Key("move", "mouvement,movement,déplacement"),
    Key("armour", "armure,armor", Takes.CHOICE, choices=_ARMOURS),
    Key("hindered", "minoré,minorée", Takes.FLAG),
    Key("dodges", "esquive,dodge", Takes.FLAG),
    Key("sentient", "sentiente", Takes.FLAG),
    Key("lycan", "", Takes.FLAG),
    Key("adrenaline", "", Takes.GAUGE),
    Key("max adrenaline", "adrénaline max"),
    Key("wounds", "blessures", Takes.NOTES),
    Key("mutilations", "", Takes.NOTES),
    Key("transformed", "transformée,transformé", Takes.FORMULA, On.WEAPON),
    Key("parry", "parade", Takes.FLAG, On.WEAPON),
    Key("magazine", "chargeur", on=On.WEAPON, low=1),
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
    Key("shifted", "métamorphosé,in water,dans l'eau", Takes.FLAG, On.COMBATANT, public=True),
)
KEYS = Vocabulary(_KEYS)
ALL_KEYS = Vocabulary((*_KEYS, *OVERRIDE_KEYS, *_TRACKED))


def status_of(sheet: HunterSheet) -> Status:
    if sheet.hp is None or sheet.hp > 0:
        return "up"
    if sheet.kind != "hunter":
        return "out"
    if sheet.hp <= DEAD_AT:
        return "dead"
    return "stable" if sheet.status == "stable" else "dying"


def check_sheet(sheet: HunterSheet) -> tuple[str, ...]:
    return ("armour-without-reduction",) if sheet.armour != "none" and not sheet.reduction else ()


def at_rest(sheet: HunterSheet) -> HunterSheet:
    """Weapons are reloaded and folded between fights."""
    weapon, *spare = (replace(w, ammo=None, deployed=False) for w in (sheet.weapon, *sheet.spare))
    recovers = sheet.status != "dead" and status_of(sheet) == "up"
    return replace(sheet, weapon=weapon, spare=tuple(spare), status="up" if recovers else sheet.status)


def admit(step: HunterStep, sheet: HunterSheet, player: bool) -> HunterSheet:
    if sheet.init is not None or None not in (sheet.perception, sheet.dexterity):
        return sheet
    if player:
        raise Refusal("needs-initiative", name=sheet.name)
    low, high = KINDS[sheet.kind].initiative
    return replace(sheet, init=low - 1 + step.roll_die(high - low + 1))
