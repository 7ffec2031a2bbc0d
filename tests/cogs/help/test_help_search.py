"""`/help` finds a rule by its words."""

import pytest

from bot.language import LANGUAGES, Translator
from cogs.help import manual
from rules.games import GAMES
from tests.support.reading import controls

FOUND = {
    "deux armes": ("une attaque de plus", "weapons"),
    "Two Weapons": ("Une fois par round", "Once a round"),
    "égalité": ("départage les ex æquo", "On a tie"),
    "egalites": ("À égalité", "Ties go to"),
    "tie": ("À égalité", "Ties go to"),
    "fuir": ("Un fuyard rattrapé", "Disengag"),
    "flee": ("Un fuyard rattrapé", "Disengag"),
    "potions": ("boire une potion", "drink a potion"),
    "armure": ("Intermédiaire : réduction 3", "reduction 3"),
    "mourant": ("un Chasseur agonise", "dying"),
    "passer": ("Fini vous retire du round", "Done takes you out"),
    "opportunity_orders": ("ordre d’opportunité", "opportunity_orders"),
}


async def test_a_word_of_either_language_finds_its_rule_in_the_readers(club):
    club.french = {"alice"}
    for typed, (french, english) in FOUND.items():
        assert french in (await club.do("alice: /help", topic=typed)).text, typed
        assert english in (await club.do("bob: /help", topic=typed)).text, typed


@pytest.mark.parametrize(("game", "other"), [("Hunter", "Résolution"), ("Résolution", "Hunter")])
async def test_a_command_comes_with_its_rules_for_this_tables_game_and_a_way_to_the_page(club, game, other):
    await club.do("gm: /init start", system=game.lower().replace("é", "e"))
    text = (await club.do("alice: /help topic:charge")).text
    assert text.index("`distance`") < text.index(f"### {game}") and f"### {other}" not in text
    await club.do(f"alice: [📖 {game}: actions]")
    assert "`other`" in club.readable("alice")
    assert "###" not in club.readable("alice")


PEOPLES_WORDS = {
    "hunter": {
        "poursuivre": "le poursuivant se déplace",
        "s'échapper": "qui s’est échappé",
        "tirer": "Un tir s’esquive",
        "flèche": "Un tir s’esquive",
        "courir": "Un déplacement couvre 9 pieds",
        "inconscient": "un Chasseur agonise",
        "parer": "l’esquive devient une parade",
        "initiative": "additionne les modificateurs",
    },
    "resolution": {
        "poursuivre": "Un poursuivant rattrape",
        "échapper": "s’est échappé, avec tout",
        "tirer": "frapper ou tirer",
        "Flèches": "Un arc ou un marteau",
        "courir": "Survie + Exploitation mètres",
        "inconscient": "inconscient ou mort",
        "parer": "de parer ou d’esquiver",
        "initiative": "Les réussites font le score",
        "armure": "représente l’armure",
        "mort": "inconscient ou mort",
    },
}


@pytest.mark.parametrize(("system", "other"), [("hunter", "Résolution"), ("resolution", "Hunter")])
async def test_the_words_that_people_use_find_the_rule_of_the_game_being_played(club, system, other):
    club.french = {"alice"}
    await club.do("gm: /init start", system=system)
    for typed, line in PEOPLES_WORDS[system].items():
        text = (await club.do("alice: /help", topic=typed)).text
        assert line in text and f"### {other}" not in text, typed


async def test_the_other_games_rule_is_given_when_it_is_named_or_alone_has_the_word(club):
    await club.do("gm: /init start system:resolution")
    assert "### Hunter: dodge" in (await club.do("alice: /help", topic="Hunter armour")).text
    assert "### Hunter: damage" in (await club.do("alice: /help", topic="mutilate")).text


async def test_every_suggestion_is_answered_by_its_value_or_its_label(club):
    club.french = {"alice"}
    found = await club.member("alice").autocomplete(club.channel, "help", "topic", "egalite")
    assert found[0]["value"] == "egalite" and "hunter-turns" in [choice["value"] for choice in found]
    for choice in found:
        by_label = await club.do("alice: /help", topic=choice["name"])
        assert by_label.text == (await club.do("alice: /help", topic=choice["value"])).text
    assert await club.suggestions("alice", "help", "topic", "xyzzy") == []
    assert "Aucune page" in await club.refusal("alice: /help topic:xyzzy")


async def test_a_common_word_says_how_much_is_left_out(club):
    assert "more: open a page" in (await club.do("alice: /help topic:round")).text


async def test_more_pages_than_a_menu_holds_are_all_offered(club, monkeypatch):
    monkeypatch.setattr("cogs.help.commands.OPTIONS", 15)
    reply, count = await club.do("alice: /help"), len(manual.guides(Translator("en")))
    assert reply.labels[-2] == f"Another page (1 to 15 of {count})"
    assert sum(len(menu.get("options", ())) for menu in controls(reply.messages[0])) == count


def test_a_page_has_the_same_lines_in_every_language():
    for id in manual.guides(Translator("en")):
        system = next((game for game in GAMES if id.startswith(game)), "hunter")
        texts = (
            manual.guide_text(Translator(each), id, system, GAMES[system].classes.house())
            for each in LANGUAGES
        )
        assert len({tuple(line.startswith("- 🔧") for line in text.splitlines()) for text in texts}) == 1, id


async def test_a_sentence_finds_the_lines_with_its_most_telling_words(club):
    club.french = {"alice"}
    for typed, line in {
        "décrire mon action": "Racontez à votre façon",
        "annuler ma consigne": "Je sais déjà ce que je ferai",
        "retirer consigne": "Je sais déjà ce que je ferai",
        "c'est à qui ?": "Le suivi épinglé donne l’ordre de jeu",
    }.items():
        assert line in (await club.do("alice: /help", topic=typed)).text, typed
    assert "Aucune page" in await club.refusal("alice: /help", topic="xyzzy plugh")
