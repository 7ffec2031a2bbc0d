"""The fight as JSON. These keys are promised: add to them, but never change or remove one."""

import json

from rules import Caller
from rules.view import View

FORMAT = 1
_GM = Caller(0, gm=True)


def export_json(view: View, version: int) -> bytes:
    sheets = {combatant.id: view.sheet(_GM, combatant.id) for combatant in view.combatants}
    positions = {token.id: token.position for token in view.field.tokens} if view.field else {}
    combatants = [
        {
            "name": row.combatant.name,
            "hp": row.health.hp,
            "budget": row.budget,
            "status": row.combatant.status,
            "max_hp": row.health.maximum,
            "side": row.combatant.side,
            "position": positions.get(row.combatant.id),
            "rank": row.round_state.rank,
            "hidden": any(tag.code == "hidden" for tag in row.round_state.tags),
            "effects": [tag.text for tag in row.round_state.tags if tag.code == "effect"],
            "weapons": [weapon.name for weapon in sheets[row.combatant.id].weapons if not weapon.is_blank],
            "items": [{"name": i.name, "count": i.count} for i in sheets[row.combatant.id].items if i.count],
        }
        for row in view.rows()
    ]
    fight = {
        "format": FORMAT,
        "system": view.system,
        "pace": view.pace,
        "round": view.round,
        "step": version,
        "order": [combatant.name for combatant in view.order],
        "active": [combatant.name for combatant in view.active],
        "waiting": [combatant.name for combatant in (*view.defenders, *view.owing)],
        "combatants": combatants,
    }
    return json.dumps(fight, ensure_ascii=False, indent=2).encode()
