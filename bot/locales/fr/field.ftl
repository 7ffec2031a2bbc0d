### Le terrain.

unit-hunter = pieds
unit-resolution = m
unit-one-hunter = pied
unit-one-resolution = m
gap-hunter = { $count } { $count ->
    [one] pied
   *[other] pieds
}
gap-resolution = { $count } m
acted-move-away = 👣 { $who } { $aimed ->
    [yes] prend ses distances avec { $targets }
   *[no] s’éloigne
}
notice-field-opens = 📏 Les distances comptent désormais. Qui n’a pas reçu de position se tient en 0
notice-field-dropped = 📏 Les distances ne comptent plus
notice-placed = 📍 { $everyone } : position { $number } { $word ->
    [hunter] pieds
   *[resolution] m
}
notice-falls-short = 📏 Il reste { $number } { $word ->
    [hunter] { $number ->
        [one] pied
       *[other] pieds
    }
   *[resolution] m
} entre { $who } et { $others }
notice-terrain = 🗺️ { $word ->
    [rough] Terrain difficile
    [water] Eau
   *[landmark] Repère
} : { $text }
notice-terrain-gone = 🗺️ { $word ->
    [rough] Terrain difficile retiré
    [water] Eau retirée
   *[landmark] Repère retiré
} : { $text }

## Menus et chances

aim-attack = { $way ->
    [move] avancer et attaquer
    [charge] charger et attaquer
    [move-charge] avancer, charger et attaquer
    [closer] trop loin : se rapprocher
   *[near] attaquer
}
aim-other = { $way ->
    [move] avancer d’abord
    [charge] charger d’abord
    [move-charge] avancer et charger d’abord
   *[near] à portée
}
aim-button = { $way ->
    [move] Aller frapper { $name }
    [short] Charger vers { $name }
    [closer] Avancer vers { $name }
   *[charge] Charger { $name }
}

form-count-and-distance-example = 3, ou 3 à 30

## Refus

refusal-out-of-reach = { $name } est à { $gap } { $gap ->
    [one] { $one_unit }
   *[other] { $unit }
}{ $reach ->
    [0] {""}
   *[other] , pour une portée de { $reach }
}. { $way ->
    [charge] Au plus court : charger et attaquer, pour { $cost }{ $price_unit }.
    [move-charge] Au plus court : avancer, charger et attaquer, pour { $cost }{ $price_unit }.
    [move] Au plus court : { $moves ->
        [one] un déplacement
       *[other] { $moves } déplacements
    } puis l’action, pour { $cost }{ $price_unit }.
    [later] Il faut d’abord { $moves ->
        [one] un déplacement
       *[other] { $moves } déplacements
    }, et se déplacer fait passer la main.
    [later-charge] Il faut { $moves ->
        [one] un déplacement
       *[other] { $moves } déplacements
    } puis une charge, et se déplacer fait passer la main.
   *[none] Aucun déplacement n’y mène pour l’instant : vérifiez la vitesse sur la fiche, ou changez de cible.
}{ $advice ->
    [approach] {" "}Ajoutez `approcher` pour tout faire d’un coup.
    [move] {" "}Impossible de tout faire maintenant, mais `/bouger` permet de se rapprocher.
   *[none] {""}
}
refusal-too-spread = Ces cibles sont à { $spread } { $unit } les unes des autres, et la zone n’en couvre que { $limit }. Choisissez-en de plus groupées.
refusal-not-a-position = La distance doit être un nombre entier ({ $unit }), comme 30. Négative, elle place derrière le groupe.

refusal-already-there = { $name } n’a aucune distance à franchir : { $other } est déjà à portée. Visez quelqu’un d’autre ou un autre lieu, ou utilisez `/bouger` avec `reculer`.
refusal-going-nowhere = { $name } ne peut pas avancer par là : son déplacement est trop court pour ce sol, ou le terrain s’arrête ici.
refusal-flag-number = **{ $key }** ne prend pas de distance. Écrivez `{ $meant } { $text }`. La place d’un adversaire, c’est la `distance` de `/init ajouter`.
refusal-no-field = Ce combat ne compte pas les distances. Donnez une `distance` aux adversaires avec `/init ajouter`, ou utilisez `/mj placer`.
refusal-stretch-backwards = Une zone va de la position la plus basse à la plus haute : de { $end } à { $start }.
refusal-too-many-stretches = La limite est de { $limit } zones et repères. Enlevez-en d’abord avec `retirer`.
refusal-no-such-stretch = Aucune zone de ce type ne porte ce nom, ni ne se trouve entre ces positions. `/mj carte` les montre toutes.

## The field as the tracker tells it, and the words in its picture

field-heading = 📏 Positions ({ $unit })
field-span = { $low } à { $high }
field-terrain = 🗺️ { $stretches }
field-moves = 👣 { $name } : déplacement de { $move }
field-charges = 👣 { $name } : déplacement de { $move }, charge de { $charge }
field-rough = terrain difficile
field-water = eau
field-landmark = repère
field-hidden = caché
field-fallen = tombé
field-move = déplacement
field-charge = charge
field-contact = contact
field-flight = fuite
field-gap-opened = adversaire le plus proche à { $gap }
field-lead = { $gap } d’avance
