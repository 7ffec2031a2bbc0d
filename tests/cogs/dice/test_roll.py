"""`/roll`, as the table reads it."""

import copy
import re

import pytest

from bot.language import Translator
from cogs.help.manual import guide_text
from rules.games import GAMES
from tests.support.reading import controls, read


@pytest.mark.parametrize(
    ("formula", "faces", "lines"),
    [
        ("7", [], ["🎲 **7**"]),
        ("Perception 1d100", [57], ["🎲 **Perception**", "1d100 (57) = **57**"]),
        ("2d6 - 9", [2, 5], ["🎲 2d6 (2, 5) − 9 = **−2**"]),
        ("(2d6+6)*5", [3, 4], ["🎲 (2d6 (3, 4) + 6) × 5 = **65**"]),
        ("1d6[fire]+1d4 [cold]", [3, 4], ["🎲 1d6 (3) [fire] + 1d4 (4) [cold] = **7**"]),
        ("1d6/2", [5], ["🎲 1d6 (5) ÷ 2 = **2**", "-# Each division is rounded down."]),
        (
            "1d100<=60 Perception",
            [57],
            ["🎲 **Perception**", "1d100 (57) = **57**", "\u2003└ ✅ **Success**: needed ≤ **60**"],
        ),
        (
            "2d6>=7+1",
            [3, 4],
            ["🎲 2d6 (3, 4) = **7**", "\u2003└ ❌ **Failure**: needed ≥ 7 + 1 = **8**"],
        ),
        (
            "3d6ro1!kh2",
            [1, 2, 3, 6, 4],
            [
                "🎲 3d6ro1!kh2 (~~1~~→6!, 4, ~~2~~, ~~3~~) = **10**",
                "-# An arrow marks a reroll.",
                "-# A die marked ! exploded, and added the next.",
                "-# Dice that are struck out do not count.",
            ],
        ),
    ],
)
async def test_the_reply_shows_the_arithmetic(club, formula, faces, lines):
    club.dice(*faces)
    reply = await club.do("alice: /roll", formula=formula)
    assert not reply.private and reply.messages[0].content.split("\n") == lines


async def test_counting_successes_says_so(club):
    club.dice(1, 4, 6, 5, 1, 2, 3)
    text = (await club.do("alice: /roll formula:3d6>=4")).text
    assert "3d6 ≥ 4 (1, 4, 6) = 2 successes" in text and "counted die by die" in text
    assert "(5, 1, 2: 1 success) + 1d4 (3) = 4" in (await club.do("alice: /roll formula:3d6>=5+1d4")).text


async def test_times_gives_each_roll_its_line_and_verdict(club):
    club.dice(12, 3)
    text = (await club.do("alice: /roll formula:1d20>=10 times:2")).text
    assert re.search(r"2 rolls\n1\. 1d20 \(12\).*\n.*Success.*\n2\. 1d20 \(3\).*\n.*Failure", text)
    assert "from 1 to 20" in await club.refusal("alice: /roll formula:d6 times:21")


async def test_a_public_roll_is_in_the_tables_language_and_a_refusal_in_its_readers(club):
    club.french = {"alice"}
    club.dice(70, 70)
    assert "Échec : il fallait ≤ 60" in (await club.do("alice: /roll formula:1d100<=60")).text
    await club.do("gm: /init start")
    assert "Failure" in (await club.do("alice: /roll formula:1d100<=60")).text
    assert "ce que vaut « Force »" in await club.refusal("alice: /roll", formula="1d20 + Force")
    assert not club.last.rolled


@pytest.mark.parametrize("shape", ["d6 # {}", "d6 [{}] + 1"])
async def test_a_label_stays_text(club, shape):
    club.dice(4)
    label = "@everyone <@1> **a** ||c|| https://a.example\u202e\n# b"
    await club.do("alice: /roll secret:true", formula=shape.format(label))
    await club.do("alice: [Show the table]")
    (shown,) = club.messages("bob")
    assert "everyone" in shown.content and not shown.ping_user_ids
    for live in ("@everyone", "<@1>", "**a**", "||c||", "://", "\u202e", "\n# "):
        assert live not in shown.content


@pytest.mark.parametrize("french", [set(), {"alice"}], ids=["en", "fr"])
@pytest.mark.parametrize(
    ("formula", "times"),
    [
        ("100d1000ro<500kl1 # " + "*" * 180, 1),
        ("(4d1000! >=2)*99999/7+1 <= -1d1000*999999 # " + "🐀" * 155, 20),
        ("+".join(["1"] * 90) + "+1d6", 20),
    ],
    ids=["dice", "verdicts", "terms"],
)
async def test_the_longest_rolls_are_shown_whole(club, french, formula, times):
    club.french = french
    club.dice(*[1000] * 300 if "!" in formula else ())
    club.any_dice()
    (private,) = (await club.do("alice: /roll secret:true", formula=formula, times=times)).messages
    await club.press("alice", private, controls(private)[0])
    (shown,) = club.messages("bob")
    assert shown.content.endswith(private.content) and "…" not in shown.content
    assert times == 1 or "\n20. " in shown.content


async def test_a_roll_that_reaches_the_limit_says_that_it_was_cut_short(club):
    club.dice(*[6] * 300)
    text = (await club.do("alice: /roll formula:1d6!")).text
    assert "= 1800" in text and "stopped at the limit of 300 dice" in text


async def secret_roll(club):
    club.dice(12)
    reply = await club.do("alice: /roll secret:true", formula="d20+1 Stealth")
    assert reply.private and not club.messages("bob")
    return club.find("alice", "Show the table")


async def test_a_secret_roll_is_shown_as_it_fell_even_after_a_restart(club):
    message, _ = await secret_roll(club)
    await club.restart()
    assert not (await club.do("alice: [Show the table]")).rolled
    assert club.readable("bob") == "alice shows a secret roll:\n🎲 Stealth\n1d20 (12) + 1 = 13"
    assert not controls(message) and "= 13" in read(message)


async def test_a_double_click_shows_a_roll_once(club):
    message, button = await secret_roll(club)
    as_first_seen = copy.deepcopy(message.components)
    await club.press("alice", message, button)
    message.components = as_first_seen
    assert "already been shown" in (await club.press("alice", message, button)).text
    assert len(club.messages("bob")) == 1


async def test_only_the_roller_shows_a_roll(club):
    message, button = await secret_roll(club)
    message.flags = 0  # Discord would let nobody else see the button
    assert "Only whoever made this roll" in (await club.press("bob", message, button)).text
    assert controls(message) and len(club.messages("gm")) == 1


async def test_a_roll_that_could_not_be_shown_keeps_its_button(club):
    await secret_roll(club)
    for path in ("/webhooks/*", "/channels/*/messages"):
        club.env.inject_error("POST", path, status=403, code=50001)
    await club.do("alice: [Show the table]")
    assert not club.messages("bob")
    await club.do("alice: [Show the table]")
    assert "= 13" in club.readable("bob")


async def test_a_direct_message_can_roll_in_secret_and_show_it(club):
    club.dice(3, 9)
    alice = club.member("alice").user
    assert "Failure" in (await alice.slash("roll", formula="d20>=10")).response.content
    secret = (await alice.slash("roll", formula="d20", secret=True)).response
    shown = await alice.click(secret, label="Show the table")
    assert "1d20 (9) = **9**" in shown.followups[0].content


@pytest.mark.parametrize(("language", "topic"), [("en", "dice"), ("fr", "dés")])
async def test_the_guide_opens_and_its_examples_roll(club, language, topic):
    club.french = {"alice"} if language == "fr" else set()
    club.any_dice()
    assert "4d6kh3" in (await club.do("alice: /help", topic=topic)).text
    guide = guide_text(Translator(language), "dice", "hunter", GAMES["hunter"].classes.house())
    examples = [code for code in re.findall("`(.+?)`", guide) if re.search(r"d\d", code)]
    assert len(examples) > 15
    for example in examples:
        await club.do("alice: /roll", formula=example)
