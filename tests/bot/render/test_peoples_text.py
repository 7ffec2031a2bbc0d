import pytest

from tests.support.duel import duel

HOSTILE = [
    "@everyone",
    "<@1> <@&2> <#3>",
    "**a** _b_ ||c|| `d`",
    "[x](https://a.example)",
    "# 🐀\u202eabc",
    "שלום 12",
]


@pytest.mark.parametrize("text", HOSTILE)
async def test_peoples_text_stays_text_and_notifies_nobody(club, text):
    await duel(club)
    await club.do("gm: /init add", name=text, stats="init=1 hp=5")
    await club.do("gm: /effect add target:Gunther", name=text)
    await club.do("gm: /gm damage amount:1", target=text, reason=text)
    await club.do("alice: /act action:other", note=text)
    await club.refusal("alice: /roll", formula=text)
    for message in (*club.messages("alice")[-5:], club.tracker):
        shown = "\n".join([message.content or "", *(embed["description"] for embed in message.embeds)])
        for live in ("@everyone", "<@1>", "<@&2>", "<#3>", "**a**", "||c||", "[x](", "://", "\u202e", "\n# "):
            assert live not in shown
        assert shown.count("ש") == shown.count("\u2068") == shown.count("\u2069")
        assert not message.ping_user_ids and not message.ping_role_ids
