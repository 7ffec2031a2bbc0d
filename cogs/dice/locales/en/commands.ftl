cmd-roll = Roll dice
    .name = roll
cmd-roll--times = Make the roll this many times, up to 20
cmd-odds = See an attack's exact odds, privately and at no cost
    .name = odds

## Options and choices

option-formula = formula
    .help = Such as 2d6+1, 1d100<=60 Perception, 5d6>=4, 4d6kh3 or 1d6!
