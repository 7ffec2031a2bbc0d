cmd-plan = Leave an order for your next turn, in private
    .name = plan

cmd-plan--target = The foe to attack
cmd-plan--as = For whom: a name, a list or a pattern (Garde*)
