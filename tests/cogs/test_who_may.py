"""Who may use each command, button and form. Each is tried by a GM, a player and a stranger."""

import re
from copy import copy
from dataclasses import replace

import pytest

from bot.discord.slash import ANY_OTHER, runnable_commands
from bot.render.press import Press
from cogs.campaign import file_format
from cogs.campaign.file_format import Belongings
from rules import new_fight
from rules.sheets.effect import SavedEffect
from tests.support.club import choices
from tests.support.pictures import RED, picture
from tests.support.reading import controls
from tests.support.saved_sheets import leave_to_sort

GM, PLAYER, STRANGER, MANAGER = {"gm"}, {"alice"}, {"carol"}, {"admin"}
JUST_GM = {"gm"}  # where the others are told something more precise, such as that a foe is not theirs
ANYONE = GM | PLAYER | STRANGER

# What has happened before.
WELCOME = "alice: the bot joins"
AUDE = "init 13, hp 30, dexterity 50, stealth 40, Sabre 60% 1d8, Dague 50% 1d4, item Corde"
SAVED = (f'alice: /sheet set name:Aude system:hunter stats:"{AUDE}"',)
OPENED = (*SAVED, "gm: /init start system:hunter")
JOINED = (*OPENED, "alice: /init join")
READY = (
    *JOINED,
    'gm: /init add name:Garde stats:"init 7, hp 50, attack 99, damage 1, perception 10, stealth 10"',
)
HER_TURN = (*READY, "gm: /init next")
FOES_TURN = (*HER_TURN, "alice: /done")
ATTACKED = (*HER_TURN, "alice: /dodge", "alice: /done", "gm: /attack target:Aude roll:50")
ENDED = (*HER_TURN, "gm: /init end force:true")
FIELD = (*READY, "gm: /gm place target:Garde at:200", "gm: /init next")
COPIES = (
    *JOINED,
    'gm: /init add name:Rat count:2 stats:"init 20, hp 5, attack 100, damage 1"',
    "gm: /init next",
)
RATS = (*HER_TURN, 'gm: /init add name:Rat count:2 stats:"init 1, attack 100, damage 1"')
CROWD = (*JOINED, *(f"gm: /init add name:{n}{'_' * 36} stats:init={n}" for n in range(20, 75)))
UNARMED = (*OPENED, 'alice: /init join name:Otto stats:"init 30"', "gm: /init add name:Bandit")
RESOLUTION = (
    "gm: /init start system:resolution",
    'alice: /init join name:Aude stats:"resolution 4, hp 30"',
    'gm: /init add name:Garde stats:"resolution 3, hp 30"',
)
PREPARED = ("gm: /encounter save name:Pont system:hunter foes:Bandit",)
CAMP = (
    *SAVED,
    "gm: /campaign start name:Nuit system:hunter",
    "alice: [Join]",
    "gm: /gm damage target:Aude amount:3",
)
PAGE = (*CAMP, "gm: /party")
STOCKED = (*CAMP, 'gm: /gm give target:stash stats:"9 crowns"')
FALLEN = (
    *HER_TURN,
    "gm: /gm give target:Garde stats:Clef",
    "gm: /gm damage target:Garde amount:99",
    "gm: /init end",
)
PANEL = (*HER_TURN, "gm: /effect add target:Aude name:Sort", "gm: /init show", "gm: [Damage, heal] Aude")
OTTO = ('gm: /sheet set name:Otto system:hunter stats:"init 9"',)
MANY = tuple(f"gm: /encounter save name:{n}{'_' * 30} system:hunter foes:Bandit" for n in range(26))
IMPORTED = ("alice: /sheet import system:hunter",)
A_SHEET = ("sheets.csv", b"name,init,hp\nAude,9,9\n" + b"".join(b"Otto %d,9,9\n" % n for n in range(99)))

# A command as it is typed: who may, and after what.
COMMANDS = {
    "/init start": (ANYONE, ()),
    '/init join name:Otto stats:"init 9"': (ANYONE, OPENED),
    "/init add name:Bandit": (GM, JOINED),
    "/init next": (GM, READY),
    "/init auto": (GM, FOES_TURN),
    "/init roll as:Aude": (GM | PLAYER, (*RESOLUTION, "gm: /init next")),
    "/init show": (ANYONE, HER_TURN),
    "/init remove target:Aude": (GM | PLAYER, HER_TURN),
    "/init away": (PLAYER, HER_TURN),
    "/init away as:Aude": (GM | PLAYER, HER_TURN),
    "/init end force:true": (GM, HER_TURN),
    "/init log": (ANYONE, HER_TURN),
    "/init export": (GM, HER_TURN),
    "/party": (GM | PLAYER, ENDED),
    "/campaign start name:Jour": (ANYONE, CAMP),
    "/campaign here name:Nuit": (JUST_GM, (*CAMP, "#crypt")),
    '/campaign join name:Otto stats:"init 9"': (ANYONE, CAMP),
    "/campaign leave name:Aude": (GM | PLAYER, CAMP),
    "/campaign offer user:bob name:Otto": (JUST_GM, (*CAMP, *OTTO, OTTO[0].replace("gm", "alice"))),
    "/campaign ban user:bob": (JUST_GM, CAMP),
    "/campaign newcomers welcome:false": (JUST_GM, CAMP),
    "/campaign handover user:bob": (MANAGER, (*CAMP, "gm: /privacy", "gm: [Erase…]", "gm: [Erase my")),
    "/campaign export": (JUST_GM, CAMP),
    "/campaign import": (ANYONE, CAMP),
    "/init start campaign:Nuit": (JUST_GM, CAMP),
    "/gm share user:bob campaign:true": (JUST_GM, HER_TURN),
    "/sheet history name:Aude": (GM | PLAYER, CAMP),
    "/check skill:stealth as:Aude secret:true": (GM | PLAYER, CAMP),
    "/attack target:Garde as:Aude": (GM | PLAYER, HER_TURN),
    "/attack target:Aude as:Garde": (JUST_GM, FOES_TURN),
    "/attack target:Garde as:Aude force:true": (JUST_GM, FOES_TURN),
    "/attack target:Garde as:Aude cost:0": (JUST_GM, HER_TURN),
    "/dodge as:Aude": (GM | PLAYER, ATTACKED),
    "/charge target:Garde as:Aude": (GM | PLAYER, HER_TURN),
    "/delay as:Aude": (GM | PLAYER, HER_TURN),
    "/move distance:5 as:Aude": (GM | PLAYER, HER_TURN),
    "/act action:other note:Hop as:Aude": (GM | PLAYER, HER_TURN),
    "/ambush as:Aude": (GM | PLAYER, READY),
    "/done as:Aude": (GM | PLAYER, HER_TURN),
    "/plan order:end as:Aude": (PLAYER, FOES_TURN),
    "/forecast": (GM, READY),
    "/gm set target:Aude stats:hp=3": (GM, HER_TURN),
    "/gm damage target:Aude amount:3": (GM, HER_TURN),
    "/gm heal target:Aude amount:3": (GM, (*ENDED, "gm: /gm damage target:Aude amount:5")),
    "/gm rest": (GM, CAMP),
    "/act action:take target:stash item:crowns as:Aude": (GM | PLAYER, STOCKED),
    "/gm give target:Aude stats:Torche": (GM, HER_TURN),
    "/gm order target:Garde before:Aude": (GM, HER_TURN),
    "/gm turn target:Garde": (GM, HER_TURN),
    "/gm hide target:Garde": (GM, HER_TURN),
    "/gm reveal target:Garde": (GM, (*HER_TURN, "gm: /gm hide target:Garde")),
    "/gm contact target:Aude with:Garde": (GM, RESOLUTION),
    "/gm place target:Aude at:5": (GM, HER_TURN),
    "/gm terrain kind:rough from:5 to:10": (GM, FIELD),
    "/gm field": (GM, FIELD),
    "/gm wound target:Aude": (GM, HER_TURN),
    "/gm contract": (GM, ENDED),
    "/gm rules": (ANYONE, HER_TURN),
    "/gm rules name:foe_health value:numbers": (GM, HER_TURN),
    "/gm share user:bob": (GM | MANAGER, HER_TURN),
    "/gm cancel step:4": (GM, (*HER_TURN, "gm: /gm damage target:Aude amount:3")),
    "/effect add target:Aude name:Poison": (GM | PLAYER, HER_TURN),
    "/effect remove target:Aude name:Poison": (
        JUST_GM,
        (*HER_TURN, "gm: /effect add target:Aude name:Poison"),
    ),
    "/effect save name:Poison system:hunter rounds:2": (ANYONE, ()),
    "/effect list": (ANYONE, HER_TURN),
    "/undo": (GM | PLAYER, FOES_TURN),
    "/undo steps:2": (JUST_GM, FOES_TURN),
    "/redo": (GM | PLAYER, (*FOES_TURN, "alice: /undo")),
    "/sheet new": (ANYONE, ()),
    "/sheet set name:Aude rename:Eve": (PLAYER, HER_TURN),
    '/sheet set name:Otto system:hunter stats:"init 9"': (ANYONE, SAVED),
    '/sheet weapon name:Aude stats:"Sabre 60% 1d8"': (GM | PLAYER, HER_TURN),
    '/sheet action name:Aude stats:"Cri cost=1"': (GM | PLAYER, HER_TURN),
    "/sheet item name:Aude stats:Torche": (GM | PLAYER, HER_TURN),
    "/sheet portrait name:Aude": (PLAYER, HER_TURN),
    "/sheet show name:Aude": (PLAYER, SAVED),
    "/sheet list": (PLAYER, SAVED),
    "/sheet delete name:Aude": (PLAYER, CAMP),
    "/sheet import system:hunter": (ANYONE, ()),
    "/sheet export": (ANYONE, SAVED),
    "/bestiary": (ANYONE, OPENED),
    "/encounter save name:Pont system:hunter foes:Bandit": (ANYONE, ()),
    "/encounter save name:Pont": (GM, READY),
    "/encounter list": (ANYONE, PREPARED),
    "/encounter show name:Pont": (JUST_GM, PREPARED),
    "/encounter delete name:Pont": (JUST_GM, PREPARED),
    "/roll formula:1d6": (ANYONE, ()),
    "/odds target:Garde as:Aude": (GM | PLAYER, HER_TURN),
    "/check skill:stealth as:Aude": (GM | PLAYER, HER_TURN),
    "/check skill:50 as:Rat*": (JUST_GM, RATS),
    "/help": (ANYONE, ()),
    "/server language language:fr": (MANAGER, HER_TURN),
    "/server role": (MANAGER, HER_TURN),
    "/server check": (MANAGER, ()),
    "/server erase": (MANAGER, HER_TURN),
    "/privacy": (ANYONE, ()),
}
FILES = {
    "/sheet portrait": {"image": ("aude.png", picture(RED))},
    "/sheet import": {"file": A_SHEET},
    "/campaign import": {
        "file": (
            "campaign.json",
            file_format.write(
                Belongings(
                    "Jour", "hunter", new_fight("hunter").house, [SavedEffect(name="Sort")], [], {}, ()
                )
            ),
        )
    },
}

WAYS = (*OPENED, "bob: [Join]")
EDITOR = (*CAMP, "alice: /sheet show")
DAGGER = (*EDITOR, "alice: [Weapons]", "alice: [Open…] Dague")
UNSORTED = "Aude has lines to sort"
SORTING = (*EDITOR, UNSORTED, "alice: /sheet show", "alice: [Sort")
MORE = (*HER_TURN, "alice: [More…]")
PLANNING = (*FOES_TURN, "alice: /plan")
# The start of a button's, select's or form's id: who may, and what shows it to the last person to act. It is
# tried by the others even where it is private, since a right can be lost while a panel stays open.
PRESSES = {
    "join": (ANYONE, OPENED),
    "joined": (ANYONE, (*OPENED, "bob: /init join stats:init=9"), {"name": "Otto"}),
    "leave": (PLAYER, (*JOINED, "#crypt", "gm: /init start system:hunter", "alice: /init join name:Aude")),
    "rejoin": (
        PLAYER,
        (*JOINED, "#crypt", "gm: /init start system:hunter", "alice: /init join name:Aude", "alice: [Leave"),
    ),
    "add": (GM, JOINED),
    "added": (GM, (*JOINED, "gm: [Add"), {"name": "Bandit"}),
    "add-chosen": (JUST_GM, (*PREPARED, *JOINED, "gm: /init add name:Pomt")),
    "fix": (GM, (*JOINED, 'gm: /init add name:Zorg stats:"init 3"')),
    "fixed": (GM, (*JOINED, 'gm: /init add name:Zorg stats:"init 3"', "gm: [Complete"), {"stats": "hp 9"}),
    "begin": (GM, READY),
    "next": (GM, (*FOES_TURN, "gm: [More…]")),
    "late": (GM, (*RESOLUTION, "gm: /init next")),
    "auto": (GM, FOES_TURN),
    "roll": (PLAYER, (*RESOLUTION, "gm: /init next")),
    "page:gm": (GM, (*CROWD, "gm: /init show")),
    "page:table": (ANYONE, (*CROWD, "alice: /init show")),
    "end": (GM, (*HER_TURN, "gm: /gm damage target:Garde amount:99")),
    "story": (ANYONE, (*ENDED, "gm: /init log")),
    "seat": (GM, (*ENDED, "gm: /init start")),
    "join-party": (ANYONE, (*SAVED, "gm: /campaign start name:Nuit system:hunter")),
    "joined-party": (ANYONE, (*CAMP, "bob: /campaign join stats:init=9"), {"name": "Otto"}),
    "new-character": (ANYONE, (*CAMP, "gm: /gm damage target:Aude amount:99")),
    "party": (GM | PLAYER, (*CAMP, "#crypt", "gm: /party")),
    "continue": (JUST_GM, (*CAMP, "#crypt", "gm: /init start")),
    "play-a-copy": (PLAYER, (*CAMP, "#crypt", "carol: /init start", "alice: [Join]")),
    "accept": (PLAYER, (*CAMP, *OTTO, "gm: /campaign offer user:alice name:Otto")),
    "accept-ready-made": (PLAYER, (*CAMP, "gm: /campaign offer user:alice name:Medic")),
    "recap": (GM | PLAYER, (*ENDED, "gm: /party")),
    "start-fight": (JUST_GM, PAGE),
    "rest": (JUST_GM, PAGE),
    "contract": (JUST_GM, PAGE),
    "stash": (GM | PLAYER, STOCKED),
    "stash-form": (GM | PLAYER, (*STOCKED, "alice: [Stash]")),
    "stash-filled": (GM | PLAYER, (*STOCKED, "alice: [Stash]", "alice: [Share out]"), {"thing": "crowns ×9"}),
    "loot": (GM, FALLEN),
    "looted": (GM, (*FALLEN, "gm: [Loot]")),
    "house": (JUST_GM, PAGE),
    "choose-rule": (JUST_GM, (*PAGE, "gm: [House")),
    "set-rule": (JUST_GM, (*PAGE, "gm: [House", "gm: [Change a rule] critical"), {"value": "9"}),
    "gms": (JUST_GM, PAGE),
    "choose-gm": (JUST_GM, (*PAGE, "gm: [GMs")),
    "newcomers": (JUST_GM, (*PAGE, "gm: [GMs")),
    "rename": (JUST_GM, PAGE),
    "renamed": (JUST_GM, (*PAGE, "gm: [Rename"), {"name": "Jour"}),
    "delete-campaign": (JUST_GM, PAGE),
    "delete-campaign-now": (JUST_GM, (*PAGE, "gm: [Delete")),
    "import-campaign": (JUST_GM, (*CAMP, "gm: /campaign import")),
    "member": (JUST_GM, PAGE),
    "rule-on": (GM, (*HER_TURN, "gm: /init show")),
    "ruling": (GM, PANEL),
    "ruled": (GM, (*PANEL, "gm: [Heal]"), {"amount": "1"}),
    "lift": (GM, PANEL),
    "show-sheet": (GM | PLAYER, (*CAMP, "alice: /party")),
    "history": (GM | PLAYER, (*CAMP, "alice: /sheet show")),
    "restore-sheet": (GM | PLAYER, (*CAMP, "alice: /sheet history")),
    "all": (JUST_GM, COPIES),
    "all-done": (JUST_GM, (*COPIES, "gm: [More…]")),
    "all-pages": (JUST_GM, (*COPIES, *(f"gm: /init add name:Loup{n} count:13 side:party" for n in "ab"))),
    "ambush": (GM | PLAYER, READY),
    "away": (PLAYER, MORE),
    "back": (PLAYER, (*FOES_TURN, "alice: /init away", "alice: [Play")),
    "carry-on": (JUST_GM, (*COPIES, "gm: /gm set target:Aude stats:hp=1", "gm: [All 2] Aude")),
    "complete": (GM | PLAYER, (*UNARMED, "gm: /init next")),
    "defend": (GM | PLAYER, ATTACKED),
    "take": (GM | PLAYER, ATTACKED),
    "do": (GM | PLAYER, HER_TURN),
    "at": (GM | PLAYER, RATS),
    "done": (GM | PLAYER, HER_TURN),
    "equip": (GM | PLAYER, (*MORE, "alice: [Choose an action] Change weapon")),
    "go": (GM | PLAYER, (*FIELD, "alice: [More…]", "alice: [Choose an action] Move")),
    "item": (
        GM | PLAYER,
        (
            *READY,
            "bob: /init join name:Otto stats:init=1",
            "gm: /init next",
            "alice: [More…]",
            "alice: [Choose an action] Give an item",
        ),
    ),
    "menu": (GM | PLAYER, MORE),
    "more": (GM | PLAYER, HER_TURN),
    "play": (ANYONE, HER_TURN),
    "spring": (GM, (*HER_TURN, "gm: /gm hide target:Garde", "gm: [Play")),
    "standing": (GM | PLAYER, MORE),
    "worded": (GM | PLAYER, (*MORE, "alice: [Choose an action] Something else"), {"note": "Hop"}),
    "describe": (GM | PLAYER, HER_TURN),
    "improvise": (PLAYER, (*HER_TURN, 'alice: /act action:"je renverse la table"')),
    "described": (GM | PLAYER, (*HER_TURN, "alice: [Describe"), {"note": "Hop"}),
    ANY_OTHER: (JUST_GM, (*ENDED, "gm: /gm wound target:Aude", "gm: /gm contract")),
    "plan": (GM | PLAYER, MORE),
    "plan-for": (JUST_GM, (*RATS, "gm: /plan")),
    "plan-page": (PLAYER, (*CROWD, "gm: /init next", "alice: /plan")),
    "plan-attack": (PLAYER, PLANNING),
    "plan-defend": (PLAYER, PLANNING),
    "plan-wait": (PLAYER, (*RESOLUTION, "gm: /init next", "alice: /plan")),
    "plan-end": (PLAYER, PLANNING),
    "plan-use": (PLAYER, PLANNING),
    "plan-on": (
        PLAYER,
        (
            *FOES_TURN,
            'gm: /gm give target:Aude stats:"item Baume, heal 2"',
            "alice: /plan",
            "alice: [Plan an ability] Baume",
        ),
    ),
    "plan-adjust": (PLAYER, (*FOES_TURN, "alice: /plan target:Garde")),
    "plan-adjusted": (PLAYER, (*FOES_TURN, "alice: /plan target:Garde", "alice: [Adjust"), {"keep": "1"}),
    "plan-withdraw": (PLAYER, (*FOES_TURN, "alice: /plan order:end")),
    "undo": (GM | PLAYER, FOES_TURN),
    "put-back": (PLAYER, (*HER_TURN, 'alice: /sheet set name:Aude stats:"Chant 40"', "gm: /undo")),
    "edit": (PLAYER, SAVED),
    "new-sheet": (ANYONE, WAYS),
    "named": (ANYONE, (*WAYS, "bob: [🔧 Medic]")),
    "pasted": (ANYONE, (*WAYS, "bob: [Paste"), {"name": "Otto", "text": "init 9"}),
    "enter": (PLAYER, (*OPENED, "alice: /sheet show")),
    "editor": (GM | PLAYER, EDITOR),
    "open-form": (GM | PLAYER, EDITOR),
    "filled": (PLAYER, (*EDITOR, "alice: [Basics]"), {"init": "9"}),
    "take-in-hand": (GM | PLAYER, DAGGER),
    "remove-piece": (GM | PLAYER, DAGGER),
    "paste-more": (GM | PLAYER, EDITOR),
    "pasted-more": (GM | PLAYER, (*EDITOR, "alice: [Paste more]"), {"text": "Chant 40"}),
    "sort": (GM | PLAYER, (*EDITOR, UNSORTED, "alice: /sheet show")),
    "apply-line": (GM | PLAYER, SORTING),
    "drop-line": (GM | PLAYER, SORTING),
    "drop-lines": (GM | PLAYER, SORTING),
    "rename-sheet": (PLAYER, EDITOR),
    "renamed-sheet": (PLAYER, (*EDITOR, "alice: [Rename]"), {"name": "Eve"}),
    "copy-sheet": (PLAYER, EDITOR),
    "portrait": (PLAYER, EDITOR),
    "portrayed": (PLAYER, (*EDITOR, "alice: [Portrait]"), {"image": ("aude.png", picture(RED))}),
    "delete-sheet": (PLAYER, EDITOR),
    "line": (
        PLAYER,
        (*SAVED, "alice: /sheet weapon name:Aude stats:1d", "alice: [Correct"),
        {"stats": "Arc 1d6"},
    ),
    "delete": (PLAYER, (*CAMP, "alice: /sheet delete name:Aude")),
    "sheets": (PLAYER, (*IMPORTED, "alice: /sheet list")),
    "import": (ANYONE, (*SAVED, *IMPORTED)),
    "shelve": (PLAYER, IMPORTED),
    "correct": (PLAYER, (*SAVED, "alice: /sheet weapon name:Aude stats:1d")),
    "bare-number": (PLAYER, (*SAVED, 'alice: /sheet set name:Aude stats:"hp 9"')),
    "built-in": (ANYONE, (*OPENED, "gm: /bestiary")),
    "copy": (ANYONE, (*OPENED, "gm: /bestiary", "gm: [Read] Bandit")),
    "encounters": (ANYONE, (*MANY, "gm: /encounter list")),
    "delete-encounter": (JUST_GM, (*PREPARED, "gm: /encounter delete name:Pont")),
    "forecast-save": (JUST_GM, (*READY, "gm: /forecast foes:Vampire difficulty:deadly")),
    "replace-encounter": (JUST_GM, (*FIELD, "gm: /encounter save name:Pont", *PREPARED)),
    "show-roll": (PLAYER, ("alice: /roll formula:1d6 secret:true",)),
    "check": (PLAYER, (*HER_TURN, "gm: /check skill:stealth everyone:true")),
    "help": (ANYONE, ("gm: /help",)),
    "check-a-press": (MANAGER, ("admin: /server check",)),
    "language": (MANAGER, ("admin: /server language language:fr", WELCOME)),
    "try-a-fight": (ANYONE, ("alice: /help",)),
    "practice": (ANYONE, ("alice: /help", "alice: [Try a fight]", "alice: [Hunter]")),
    "make-a-character": (ANYONE, ("alice: /help",)),
    "start-a-campaign": (ANYONE, ("alice: /help",)),
    "campaign-named": (
        ANYONE,
        ("bob: /help", "bob: [Start a campaign]"),
        {"name": "Nuit", "system": "Hunter"},
    ),
    "erase": (MANAGER, ("admin: /server erase",)),
    "my-file": (ANYONE, (*SAVED, "alice: /privacy")),
    "erase-me": (ANYONE, (*SAVED, "alice: /privacy")),
    "keep-me": (ANYONE, (*SAVED, "alice: /privacy", "alice: [Erase")),
    "erase-me-now": (ANYONE, (*SAVED, "alice: /privacy", "alice: [Erase")),
}


def files_for(line):
    return next((files for command, files in FILES.items() if command in line), {})


def as_opened_by(member, reply):
    """Return this form as if another had opened it, since simcord lets only its opener submit one."""
    result = copy(reply.result)
    result._interaction = replace(result._interaction, user_id=member.id, source_message_id=None)
    return replace(reply, result=result)


async def only_they_may(club, allowed, before, attempt):
    """The others are refused first, so that nothing but who asks can explain their refusal."""
    club.any_dice(1)
    for number, person in enumerate(sorted(allowed)):
        club.new_server()
        for line in before:
            if line.startswith("#"):
                club.enter(line[1:])
            elif line == WELCOME:
                await club.invite_the_bot()
            elif line == UNSORTED:
                await leave_to_sort(club, "init 9", "Née à Lyon")
            else:
                await club.attempt(line, **files_for(line))
        shown = club.last
        for other in sorted((ANYONE | MANAGER) - allowed) if number == 0 and allowed != ANYONE else ():
            reply = await attempt(other, shown)
            assert reply.refused, f"{other} may: {reply.text}"
            # Another check further on might refuse by luck, after a secret has been read.
            assert allowed is not GM or re.search("Only this (fight|campaign)'s GM", reply.text), reply.text
        reply = await attempt(person, shown)
        assert not reply.refused, f"{person} may not: {reply.text}"


@pytest.mark.parametrize("line", COMMANDS)
async def test_who_may_use_a_command(club, line):
    async def attempt(person, _):
        return await club.attempt(f"{person}: {line}", **files_for(line))

    await only_they_may(club, *COMMANDS[line], attempt)


@pytest.mark.parametrize("key", PRESSES)
async def test_who_may_press(club, key):
    allowed, before, *typed = PRESSES[key]

    def is_wanted(custom_id):
        press = Press.parse(custom_id)
        verb = press.verb if press.verb in club.bot.presses else ANY_OTHER
        return key in (verb, f"{verb}:{press.argument.partition('@')[0]}")

    async def attempt(person, shown):
        if shown.result.modal:
            assert is_wanted(shown.result.modal["custom_id"])
            return await club.fill(person, as_opened_by(club.member(person), shown), **dict(*typed))
        screens = [m for who in (before[-1].split(":")[0], "alice") for m in reversed(club.messages(who))]
        message, control = next((m, c) for m in screens for c in controls(m) if is_wanted(c["custom_id"]))
        return await club.press(person, message, control, choices(club, control, "bob")[:1])

    await only_they_may(club, allowed, before, attempt)


async def test_the_tables_name_every_command_and_button(club):
    typed = {re.match(r"/([a-z]+( [a-z]+(?= |$))?)", line)[1] for line in COMMANDS}
    assert typed == {command.qualified_name for command in runnable_commands(club.bot.tree)}
    assert {key.partition(":")[0] for key in PRESSES} == set(club.bot.presses)
