cmd-roll = Roll dice
    .name = roll
cmd-roll--times = Make the roll this many times, up to 20
cmd-odds = See an attack's exact odds, privately and at no cost
    .name = odds
