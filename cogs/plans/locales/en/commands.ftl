cmd-plan = Leave an order for your next turn, in private
    .name = plan

cmd-plan--target = The foe to attack
cmd-plan--as = For whom: a name, a list or a pattern (Garde*)

## Options and choices

option-order = order
    .help = What to do when your turn comes
option-withdraw = withdraw
    .help = Withdraw your plan
choice-attack = attack
choice-defend = defend and pass
choice-wait = pass until something happens (Résolution)
choice-end = end the turn
