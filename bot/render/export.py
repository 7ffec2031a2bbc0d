"""The fight as JSON. These keys are promised: add to them, but never change or remove one."""

import json

from rules.view import View

FORMAT = 1


def export_json(view: View, version: int) -> bytes:
    combatants = [
        {
            "name": row.face.name,
            "hp": row.health.hp,
            "budget": row.budget,
            "status": row.face.status,
            "max_hp": row.health.maximum,
            "side": row.face.side,
            "rank": row.footing.rank,
            "hidden": any(tag.code == "hidden" for tag in row.footing.tags),
            "effects": [tag.text for tag in row.footing.tags if tag.code == "effect"],
        }
        for row in view.rows()
    ]
    fight = {
        "format": FORMAT,
        "system": view.system,
        "pace": view.pace,
        "round": view.round,
        "step": version,
        "order": [face.name for face in view.order],
        "active": [face.name for face in view.active],
        "waiting": [face.name for face in (*view.defenders, *view.owing)],
        "combatants": combatants,
    }
    return json.dumps(fight, ensure_ascii=False, indent=2).encode()
