"""What the bot does as time passes: reminding, skipping and pruning."""

from tests.support.duel import duel

HOUR = 3600


def reminders(club):
    return [message for message in club.messages() if message.content.startswith("⏰")]


async def test_by_post_the_one_awaited_is_reminded_once_across_restarts(each_club):
    club = each_club
    await duel(club, "pace:post")
    await club.env.advance_time(23 * HOUR)
    await club.do("gm: /gm heal target:Comtesse amount:1")
    await club.restart()
    assert not reminders(club)
    await club.env.advance_time(2 * HOUR)
    await club.restart()
    await club.env.advance_time(72 * HOUR)
    (reminder,) = reminders(club)
    assert reminder.ping_user_ids == [club.member("alice").id]
    await club.do("alice: [Done]")
    await club.env.advance_time(25 * HOUR)
    assert reminders(club)[-1].ping_user_ids == [club.member("gm").id]


async def test_a_live_fight_reminds_nobody(club):
    await duel(club)
    await club.env.advance_time(100 * HOUR)
    assert not reminders(club)


async def test_an_abandoned_fight_stops_skipping(club):
    await duel(club)
    await club.do("gm: /gm rules name:deadline value:1h")
    for _ in range(30):
        await club.env.advance_time(HOUR)
    assert club.readable("alice").count("Time is up") == 20


async def test_ended_fights_are_pruned_but_never_open_ones_or_characters(each_club):
    club = each_club
    await duel(club)
    await club.do("gm: /init end")
    club.enter("cave")
    await club.do("gm: /init start")
    await club.env.advance_time(89 * 24 * HOUR)
    club.enter("table")
    await club.do("gm: /init log")
    await club.env.advance_time(3 * 24 * HOUR)
    await club.refusal("gm: /init log")
    club.enter("cave")
    await club.do("alice: /init join")
    assert list((await club.state())["combatants"]) == ["Gunther"]
