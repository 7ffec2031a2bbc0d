import json


async def test_the_export_has_its_promised_keys(club):
    await club.do("gm: /init start", "alice: /init join name:Gunther stats:init=13", "gm: /init next")
    reply = await club.do("gm: /init export")
    export = json.loads(await reply.file())
    promised = {
        "format": 1,
        "system": "hunter",
        "round": 1,
        "order": ["Gunther"],
        "active": ["Gunther"],
        "waiting": [],
    }
    assert reply.private and promised.items() <= export.items()
    assert {"name": "Gunther", "hp": None, "budget": 3, "status": "up"}.items() <= export["combatants"][
        0
    ].items()
