"""`/forecast`, through the real cog and the real worker."""

import io
import pickle
import re

import pytest
from PIL import Image
from simcord.interactions import base_payload

from bot.language import Translator
from cogs.forecast import playing as forecasts
from cogs.forecast.chances import percent
from cogs.forecast.jobs import Series, play_on
from rules.play.forecast import Share
from rules.play.trials import Matchup
from tests.rules.play.test_automatic import random_fight

AUDE = 'alice: /init join name:Aude stats:"init 13, hp 14, dex 60, attack 65, damage 1d8+2"'
WOLVES = 'gm: /init add name:Loup count:2 stats:"init 7, hp 9, attack 50, damage 1d6"'


@pytest.fixture
def few_fights(monkeypatch):
    monkeypatch.setattr(forecasts, "FIGHTS", 60)


def wins(reply):
    return float(re.search(r"wins (?:over |under |≈.)?(\d+)%", reply.text)[1])


async def test_it_gives_the_same_figures_twice_in_private_and_changes_nothing(club):
    await club.do("gm: /init start system:hunter", AUDE, WOLVES, "gm: /init next")
    before, seen = await club.record(), club.readable("alice")
    first, second = await club.do("gm: /forecast"), await club.do("gm: /forecast")
    assert first.text == second.text and first.private and not first.rolled
    assert (await club.record(), club.readable("alice")) == (before, seen)
    order = "well|margin|carelessly|party: Aude|Against: Loup ×2|Difficulty|falls|Length|costs|Aude loses"
    places = [
        first.text.index(words) for words in (*order.split("|"), "one foe more (Loup)", "one foe fewer")
    ]
    assert places == sorted(places)
    usual, more, fewer = map(float, re.findall(r"wins (?:over |≈.)?(\d+)%", first.text))
    assert more < usual < fewer
    assert 200 <= int(re.search(r"(\d+) fights played", first.text)[1]) < 1000
    assert Image.open(io.BytesIO(await first.file())).width == 720


async def test_hidden_foes_and_those_named_take_part(club, few_fights):
    await club.do("gm: /init start system:hunter", AUDE, WOLVES)
    alone = wins(await club.do("gm: /forecast"))
    reinforced = await club.do('gm: /forecast foes:"4 Soldat"')
    assert wins(reinforced) < alone - 20
    assert "Against: Loup ×2\nPlus these reinforcements: Soldat ×4" in reinforced.text
    assert "this is an average" in reinforced.text
    await club.do('gm: /init add name:Ombre hidden:true stats:"init 20, hp 99, attack 95, damage 30"')
    assert "wins under 7%" in (await club.do("gm: /forecast")).text
    assert "Ombre" not in club.readable("alice")
    assert "GM" in await club.refusal("alice: /forecast")


async def test_between_fights_the_party_comes_as_it_is_with_the_house_rules(club, few_fights):
    assert "no campaign" in await club.refusal("gm: /forecast foes:Bandit")
    await club.do("gm: /init start system:hunter", AUDE, "gm: /init end")
    assert "whom the party would face" in await club.refusal("gm: /forecast")
    for who in ("alice", "admin"):
        assert "GM can ask" in await club.refusal(f"{who}: /forecast foes:Bandit")
    assert "Dragon" in await club.refusal("gm: /forecast foes:Dragon")
    reply = await club.do("gm: /forecast foes:Bandit")
    assert "of 14 HP" in reply.text and "one foe fewer" not in reply.text
    await club.do('gm: /effect add target:Aude name:Poison stats:"hp -9"')
    assert wins(await club.do("gm: /forecast foes:Bandit")) < wins(reply) - 10
    await club.do("gm: /effect remove target:Aude name:Poison", "gm: /gm rules name:critical value:0")
    await club.do("gm: /gm rules name:fumble value:2")
    assert "Undecided after 30 rounds" in (await club.do("gm: /forecast foes:Bandit")).text


async def test_a_party_that_is_expected_is_seated_for_it(club, few_fights):
    await club.do("gm: /init start system:hunter", AUDE, "gm: /init end", "gm: /init start", WOLVES)
    assert "Aude loses" in (await club.do("gm: /forecast")).text


async def test_what_sheets_lack_is_named_in_french(club, few_fights):
    club.french.add("gm")
    hero = 'alice: /init join name:Aude stats:"dice 4, hp 9, attack 3, damage 1d6"'
    await club.do("gm: /init start system:resolution", hero)
    assert "Aucun adversaire" in await club.refusal("gm: /forecast")
    await club.do('gm: /init add name:Rat count:2 stats:"dice 2, attack 2"')
    text = await club.refusal("gm: /forecast")
    assert "Rat 1 et Rat 2 : pas de PV" in text and "Rat 1 et Rat 2 : pas de dégâts" in text
    await club.do('gm: /gm set target:Rat* stats:"hp 4/4, damage 1d4, defence 1"')
    assert "Aude : pas de Défense" in (await club.do("gm: /forecast")).text


async def test_it_shows_progress_and_stops_with_the_fights_that_it_has(club, monkeypatch):
    for name, value in {"FIGHTS": 10**9, "_LEAST": 10**9, "SECONDS": 2, "_PROGRESS_EVERY": 0}.items():
        monkeypatch.setattr(forecasts, name, value)
    await club.do("gm: /init start system:hunter", AUDE, WOLVES)
    reply = await club.do("gm: /forecast")
    assert "Time ran out" in reply.text and "party wins" in reply.text and "one foe" not in reply.text
    assert any("fights played…" in str(request.json) for request in club.env.http_requests)
    monkeypatch.setattr(forecasts, "SECONDS", 0)
    assert "could not play enough" in await club.refusal("gm: /forecast")


async def test_a_person_has_one_at_a_time(club, few_fights):
    await club.do("gm: /init start system:hunter", AUDE, WOLVES)
    place = {"channel_id": club.channel.id, "guild_id": club.guild.id, "user_id": club.member("gm").id}
    for _ in range(2):
        data = {"id": "1", "name": "forecast", "type": 1}
        club.env.backend.emit(
            "INTERACTION_CREATE", base_payload(club.env.backend, type=2, data=data, **place)[1]
        )
    await club.env.settle()
    text = club.readable("gm")
    assert text.count("still being played") == text.count("the party wins") == 1


@pytest.mark.parametrize("system", ["hunter", "resolution"])
def test_the_figures_do_not_depend_on_where_batches_end(system):
    matchup = Matchup(random_fight(system, 1).fight)
    series, put_down = Series(matchup, range(5)), 0
    while series.numbers:
        series = pickle.loads(pickle.dumps(play_on(series, 0.0002)))
        put_down += series.under_way is not None
    assert put_down and series.forecast == play_on(Series(matchup, range(5)), 60).forecast


async def test_the_figures_do_not_depend_on_the_number_of_cores(club, few_fights, monkeypatch):
    await club.do("gm: /init start system:hunter", AUDE, WOLVES)
    usual = await club.do("gm: /forecast")
    monkeypatch.setattr(forecasts, "CORES", 3)
    assert (await club.do("gm: /forecast")).text == usual.text


@pytest.mark.parametrize(
    ("times", "fights", "words"),
    [
        (0, 200, "under 2%"),
        (724, 1000, "72%"),
        (29, 40, "≈\u00a070%"),
        (999, 1000, "99%"),
        (200, 200, "over 98%"),
    ],
)
def test_a_percentage_claims_no_more_than_its_sample(times, fights, words):
    assert percent(Translator("en"), Share(times, fights)) == words


async def test_a_few_fights_give_no_percentage(club, monkeypatch):
    monkeypatch.setattr(forecasts, "FIGHTS", 5)
    await club.do("gm: /init start system:hunter", AUDE, WOLVES)
    text = (await club.do("gm: /forecast")).text
    assert "Of the 5 that I had time to play" in text and "%" not in text
