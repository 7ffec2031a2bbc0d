"""A game's questions are answered by one handler, from what each question carries."""

from tests.support.reading import controls


def verbs(message):
    return [control["custom_id"].split(":", 5)[5] for control in controls(message)]


async def test_the_buttons_keep_the_ids_that_were_released(club):
    await club.do(
        "gm: /init start",
        'alice: /init join name:Aude stats:"init=13 hp=2 wounds=1"',
        'bob: /init join name:Bran stats:"init=13 hp=9 medicine=10"',
    )
    assert verbs(club.tracker)[-2:] == ["first:1", "first:2"]
    club.dice(90)
    await club.do(
        "gm: /init next", "gm: /gm damage target:Aude amount:2", "bob: /act action:medicine target:Aude"
    )
    assert verbs(club.last.messages[0])[:2] == ["slip:1", "slip:2"]
    await club.do("gm: /gm contract")
    assert verbs(club.last.messages[0])[:2] == ["mutilates:", "heals:"]
    assert "GM" in await club.refusal("alice: [Mutilation]")
    assert (await club.do("gm: [Mutilation]")).result.modal["custom_id"].endswith(":mutilated:")
    assert verbs((await club.fill("gm", note="Borgne")).messages[0])[:2] == ["reward:", "restore:"]


async def test_a_verb_that_nothing_answers_is_a_stale_button(club):
    await club.do("gm: /init start")
    message, join = club.find("gm", "Join")
    for id in (join["custom_id"].replace("join", "restore"), "t:0::0:0:restore:"):
        join["custom_id"] = id
        assert "out of date" in (await club.press("gm", message, join)).text
