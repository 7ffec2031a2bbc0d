"""Several actions in one step."""


async def test_a_forced_run_is_signed_once(club):
    await club.do(
        "gm: /init start system:hunter",
        'alice: /init join name:Aude stats:"init=15 hp=9"',
        'gm: /init add name:Rat count:3 stats:"init=7 hp=5 attack=50 damage=1"',
        "gm: /init next",
    )
    club.dice(*[90] * 6)
    reply = await club.do("gm: /attack target:Aude as:Rat* times:2 force:true reason:Surprise")
    assert (reply.text.count("attacks Aude"), reply.text.count("Forced by")) == (6, 1)
