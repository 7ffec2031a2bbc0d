"""Fights for the automatic player: each game's, varied, and close enough for play to decide them."""

from typing import NamedTuple

from rules import Caller, apply, new_fight
from rules.commands import Add
from rules.play.trials import Matchup


class Sides(NamedTuple):
    system: str
    party: tuple[tuple[int, str], ...]  # how many, and their stat line
    foes: tuple[tuple[int, str], ...]
    distance: int | None = None

    @property
    def matchup(self) -> Matchup:
        fight = new_fight(self.system)
        heroes = [
            Add(name=f"Hero {letter}", count=count, stats=stats, side="party", owner=2)
            for letter, (count, stats) in zip("ABC", self.party, strict=False)
        ]
        foes = [
            Add(name=f"Foe {letter}", count=count, stats=stats, distance=self.distance)
            for letter, (count, stats) in zip("ABC", self.foes, strict=False)
        ]
        for add in (*heroes, *foes):
            fight = apply(fight, Caller(1, gm=True), add, lambda _: 1).fight
        return Matchup(fight)


_SABRE = "kind hunter, init 13, hp 12, dexterity 60, reduction 1, adrenaline 3, Sabre 60% 1d8+1"
_RIFLE = "kind hunter, init 14, hp 11, dexterity 50, adrenaline 2, Rifle 65% 1d10, ranged, magazine 3"
_NIMBLE = "kind hunter, init 16, hp 10, dexterity 85, adrenaline 1, Dagger 50% 1d6+1"
_KNIGHT = "kind hunter, init 10, hp 18, dexterity 40, armour heavy, adrenaline 2, Axe 55% 1d10+2"
_MEDIC = (
    "kind hunter, init 12, hp 12, dexterity 55, medicine 60, Mace 55% 1d8, item Tonic, count 2, heal 1d6+2"
)
_BOMBER = f"{_SABRE}, item Bomb, count 1, skill 50, harm 2d6, ranged, area"
_BRUTE = f"{_SABRE}, action Cleave, cost 2, skill 55, harm 3d8+4"
_ELITE = "kind elite, init 9, hp 13, reduction 3, Gun 52% 1d8, ranged"
_THUG = "kind human, init 7, hp 8, Club 45% 1d6"
_VAMPIRE = "kind vampire, init 15, hp 40, dexterity 55, reduction 2, Claws 70% 1d10+2"
_WOLF = "kind monster, init 14, hp 10, move 12, tactic weakest, Bite 55% 1d6+1"

_SWORD = "dice 5, hp 14, survival 3, exploitation 3, defence 2, reduction 1, attack 4, damage 1d6"
_SHIELD = "dice 4, hp 16, survival 3, exploitation 2, defence 5, attack 3, damage 1d6"
_BOW = "dice 6, hp 10, survival 4, exploitation 3, defence 1, attack 5, damage 1d8, ranged, slow"
_PRIEST = f"{_SWORD}, action Prayer, skill 4, heal 1d6"
_RAIDER = "dice 4, hp 10, survival 2, exploitation 2, defence 2, attack 3, damage 1d6"
_RAT = "dice 3, hp 4, survival 4, exploitation 3, attack 2, damage 1d4, tactic random"
_OGRE = "dice 6, hp 45, survival 2, exploitation 3, defence 2, reduction 1, attack 4, damage 2d6"
_SLINGER = "dice 4, hp 8, survival 3, exploitation 2, defence 1, attack 3, damage 1d6, ranged, tactic weakest"

MATCHUPS = {
    "sabres, elites": Sides("hunter", ((4, _SABRE),), ((5, _ELITE),)),
    "sabres, thugs": Sides("hunter", ((3, _SABRE),), ((10, _THUG),)),
    "mixed, vampires": Sides("hunter", ((2, _SABRE), (1, _RIFLE), (1, _KNIGHT)), ((2, _VAMPIRE),)),
    "medic, vampire and thugs": Sides("hunter", ((3, _SABRE), (1, _MEDIC)), ((1, _VAMPIRE), (5, _THUG))),
    "daggers, wolves": Sides("hunter", ((4, _NIMBLE),), ((5, _WOLF),)),
    "bombers, elites": Sides("hunter", ((2, _BOMBER), (1, _KNIGHT)), ((5, _ELITE),)),
    "cleavers, vampire": Sides("hunter", ((2, _BRUTE),), ((1, _VAMPIRE),)),
    "sabres, elites, field": Sides("hunter", ((4, _SABRE),), ((4, _ELITE),), 25),
    "rifles, wolves, field": Sides("hunter", ((2, _RIFLE), (1, _KNIGHT)), ((11, _WOLF),), 20),
    "medic, vampire, field": Sides(
        "hunter", ((2, _NIMBLE), (1, _MEDIC), (1, _RIFLE)), ((1, _VAMPIRE), (2, _WOLF)), 15
    ),
    "knights, thugs, field": Sides("hunter", ((2, _KNIGHT),), ((8, _THUG), (2, _ELITE)), 18),
    "swords, raiders": Sides("resolution", ((4, _SWORD),), ((8, _RAIDER),)),
    "shields, raiders": Sides("resolution", ((3, _SHIELD),), ((4, _RAIDER),)),
    "bows, rats": Sides("resolution", ((2, _BOW), (1, _SWORD)), ((11, _RAT),)),
    "priest, ogres": Sides("resolution", ((3, _SWORD), (1, _PRIEST)), ((2, _OGRE),)),
    "mixed, ogre and slingers": Sides(
        "resolution", ((2, _SWORD), (1, _SHIELD), (1, _BOW)), ((1, _OGRE), (3, _SLINGER))
    ),
    "shields, ogre": Sides("resolution", ((3, _SHIELD),), ((1, _OGRE),)),
    "swords, raiders, field": Sides("resolution", ((3, _SWORD),), ((6, _RAIDER),), 10),
    "bows, raiders, field": Sides("resolution", ((2, _BOW), (1, _SHIELD)), ((6, _RAIDER),), 20),
    "priest, slingers, field": Sides("resolution", ((2, _SWORD), (1, _PRIEST)), ((5, _SLINGER),), 12),
    "mixed, ogre and rats, field": Sides("resolution", ((2, _SWORD), (1, _BOW)), ((1, _OGRE), (3, _RAT)), 8),
    "shields, rats, field": Sides("resolution", ((2, _SHIELD),), ((8, _RAT),), 6),
}
