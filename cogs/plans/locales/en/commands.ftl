cmd-plan = Leave an order for your next turn, in private
    .name = plan

cmd-plan--target = The foe to attack or, with an action and no order to attack, whom the action is for
cmd-plan--action = An ability, an item, a prayer or another action, to use before the order
cmd-plan--times = Use the action up to this many times. By default, once
cmd-plan--as = For whom: a name, a list or a pattern (Garde*)

## Options and choices

option-order = order
    .help = What to do when your turn comes
option-withdraw = withdraw
    .help = Withdraw your plan
option-on = on
    .help = Whom the action is for, if you then attack someone else
option-keep = keep
    .help = The PA or resolutions to keep back for your defence
option-otherwise = otherwise
    .help = What to do if the target has fallen. By default, you are asked
option-instead = instead
    .help = The foe to go for if the target has fallen
choice-switch = go for the nearest foe
choice-attack = attack
choice-defend = defend and pass
choice-wait = pass until something happens (Résolution)
choice-end = end the turn
