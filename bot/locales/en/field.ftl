### The field.

unit-hunter = feet
unit-resolution = m
unit-one-hunter = foot
unit-one-resolution = m
gap-hunter = { $count } ft
gap-resolution = { $count } m
acted-move-away = 👣 { $who } moves away{ $aimed ->
    [yes] {" "}from { $targets }
   *[no] {""}
}
notice-field-opens = 📏 Distances now count. Whoever has been given no position stands at 0
notice-field-dropped = 📏 Distances no longer count
notice-placed = 📍 { $everyone }: position { $number } { $word ->
    [hunter] ft
   *[resolution] m
}
notice-falls-short = 📏 { $who } is still { $number } { $word ->
    [hunter] ft
   *[resolution] m
} from { $others }
notice-terrain = 🗺️ { $word ->
    [rough] Rough ground
    [water] Water
   *[landmark] Landmark
}: { $text }
notice-terrain-gone = 🗺️ { $word ->
    [rough] Rough ground
    [water] Water
   *[landmark] Landmark
} removed: { $text }

## Menus and odds

aim-attack = { $way ->
    [move] move and attack
    [charge] charge and attack
    [move-charge] move, charge and attack
    [closer] too far: get closer
   *[near] attack
}
aim-other = { $way ->
    [move] move first
    [charge] charge first
    [move-charge] move and charge first
   *[near] in reach
}
aim-button = { $way ->
    [move] Close in on { $name }
    [short] Charge towards { $name }
    [closer] Move towards { $name }
   *[charge] Charge { $name }
}

form-count-and-distance-example = 3, or 3 at 30

## Refusals

refusal-out-of-reach = { $name } is { $gap } { $gap ->
    [one] { $one_unit }
   *[other] { $unit }
} away{ $reach ->
    [0] {""}
   *[other] , and that reaches { $reach }
}. { $way ->
    [charge] The cheapest way: charge and attack for { $cost }{ $price_unit }.
    [move-charge] The cheapest way: move, charge and attack for { $cost }{ $price_unit }.
    [move] The cheapest way: { $moves ->
        [one] a move
       *[other] { $moves } moves
    } and then that, for { $cost }{ $price_unit }.
    [later] It takes { $moves ->
        [one] a move
       *[other] { $moves } moves
    } first, and a move passes the hand.
    [later-charge] It takes { $moves ->
        [one] a move
       *[other] { $moves } moves
    } and then a charge, and a move passes the hand.
   *[none] No move gets there for now: check the speed on the sheet, or choose another target.
}{ $advice ->
    [approach] {" "}Add `approach` to do it all at once.
    [move] {" "}That cannot all be done now, but `/move` gets closer.
   *[none] {""}
}
refusal-too-spread = Those targets are { $spread } { $unit } apart, and that covers { $limit } at most. Choose some that are nearer to each other.
refusal-not-a-position = The distance must be a whole number of { $unit }, such as 30. A negative one is behind the party.

refusal-already-there = { $name } has no gap to cross: { $other } is already within reach. Name someone or somewhere else, or use `/move` with `away`.
refusal-going-nowhere = { $name } cannot get anywhere that way: its move is too short for this ground, or the field ends there.
refusal-flag-number = **{ $key }** takes no distance. Write `{ $meant } { $text }`. Where a foe stands is the `distance` of `/init add`.
refusal-no-field = This fight has no field. Give foes a `distance` with `/init add`, or use `/gm place`.
refusal-stretch-backwards = A stretch goes from the lower position to the higher: from { $end } to { $start }.
refusal-too-many-stretches = The limit is { $limit } stretches and landmarks. Take one away with `remove` first.
refusal-no-such-stretch = No stretch of that kind has that name, or lies between those positions. `/gm field` shows them all.

## The field as the tracker tells it, and the words in its picture

field-heading = 📏 Positions ({ $unit })
field-span = { $low } to { $high }
field-terrain = 🗺️ { $stretches }
field-moves = 👣 { $name }: move { $move }
field-charges = 👣 { $name }: move { $move }, charge { $charge }
field-rough = rough ground
field-water = water
field-landmark = landmark
field-hidden = hidden
field-fallen = down
field-move = move
field-charge = charge
field-contact = contact
field-flight = flight
field-gap-opened = nearest foe { $gap } away
field-lead = { $gap } ahead
