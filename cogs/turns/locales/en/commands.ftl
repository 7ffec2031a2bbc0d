cmd-attack = Attack a target
    .name = attack
cmd-dodge = Defend against the attack that is waiting or, in Hunter, declare a dodge
    .name = dodge
cmd-charge = Rush at a target and strike it
    .name = charge
cmd-delay = Hunter: play last, aiming or not. Résolution: pass the hand
    .name = delay
cmd-delay--amount = Hunter: the aim's bonus, as agreed with the GM
cmd-move = Move
    .name = move
cmd-act = Anything else: a skill, reloading, a potion, a technique…
    .name = act
cmd-act--amount = How many of a thing (or all), a potion's healing, the resolutions drained, or the Adrénaline spent
cmd-ambush = Sneak up on the foes: Stealth against Perception, or Camouflage against Détection
    .name = ambush
cmd-done = End your turn
    .name = done

## Options and choices

option-action = action
    .help = What you do
option-against = against
    .help = The foe on watch. By default, the sharpest
option-decline = decline
    .help = Take the hit
option-standing = standing
    .help = Your standing order for later attacks
choice-ask = ask
choice-always = always
choice-never = never
choice-bonus = bonus
choice-critical = critical
choice-reroll = reroll
option-approach = approach
    .help = On a field, first move or charge as far as is needed
