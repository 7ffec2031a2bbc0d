"""Plays the `.fight` files, at a `Club` or a `BareTable`. `tests/fights/README.md` gives their format."""

import shlex
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "fights"


def scripts(pattern):
    """Each fight's title and lines, with the casts that it names written out."""
    found = {}
    for file in sorted(FOLDER.glob(pattern)):
        casts = {}
        for section in f"\n{file.read_text(encoding='utf-8')}".split("\n## ")[1:]:
            title, *written = (line for line in section.splitlines() if line and not line.startswith("#"))
            lines = [
                each for line in written for each in (casts[line] if line.startswith("cast ") else [line])
            ]
            if title.startswith("cast "):
                casts[title] = lines
            else:
                found[f"{file.parent.name}/{file.stem}: {title}"] = lines
    return found


async def play(club, lines):
    assert any(line.startswith("=") for line in lines), "this fight checks nothing"
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        try:
            await _line(club, line, refused=following.startswith("= refused"))
        except AssertionError as error:
            raise AssertionError(
                f"at `{line}`: {error}\nlast reply:\n{club.last and club.last.text}"
            ) from None


async def _line(club, line, *, refused):
    match line.split(" ", 1):
        case ["=", claim]:
            await _check(club, claim)
        case ["dice", faces]:
            club.dice(*map(int, faces.split()))
        case ["channel", name]:
            club.enter(name)
        case ["thread", name]:
            club.enter_a_thread(name)
        case ["french", who]:
            club.french.add(who)
        case ["wait", hours]:
            await club.env.advance_time(3600 * float(hours))
        case ["restart"]:
            before = await club.record()
            await club.restart()
            assert await club.record() == before
        case [who, text] if text.startswith("form "):
            await club.fill(who[:-1], **dict(word.split(":", 1) for word in shlex.split(text)[1:]))
        case _:
            await club.attempt(line)
    if line.split()[0].endswith(":"):
        assert club.last.refused == refused
        assert refused or not club.faces, f"{list(club.faces)} were not rolled"


def _names(text):
    return [name.strip() for name in text.split(",") if name.strip()]


async def _check(club, claim):
    word, _, rest = claim.partition(" ")
    state, reply = await club.state(), club.last
    match word:
        case "refused" | "says":
            assert rest.casefold() in reply.text.casefold()
        case "lacks":
            assert rest.casefold() not in reply.text.casefold()
        case "private":
            assert reply.messages and reply.private
        case "notifies":
            assert reply.notified == [club.member(name).id for name in _names(rest)]
        case "tracker":
            assert rest in club.tracker_text, club.tracker_text
        case "hides":
            suggested = await club.suggestions("alice", "attack", "target")
            assert rest.casefold() not in "\n".join([club.readable("alice"), *suggested]).casefold()
        case "shows":
            assert rest in club.readable("alice")
        case "closed":
            assert state is None
        case "round":
            assert state["round"] == int(rest), state["round"]
        case "order":
            assert state["order"] == _names(rest), state["order"]
        case "active" | "waiting":
            assert sorted(state[word]) == sorted(_names(rest)), state[word]
        case _:
            name, _, facts = claim.rpartition(": ")
            combatant = state["combatants"][name]
            for key, value in map(str.split, facts.split(",")):
                assert str(combatant[key]) == value, combatant
