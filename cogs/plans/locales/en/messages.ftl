plan-none = You have no plan.
plan-nobody = Nobody is left standing to plan for.
plan-line = 📝 { $names }: { $order }
plan-held = { $order } (at the next turn, not the one under way)
plan-attack = attack { $target } as often as possible, then end the turn
plan-target-gone = a foe who is no longer there
plan-defend = { $system ->
    [hunter] declare a dodge or a parry, then end the turn
   *[resolution] pass once, keeping resolutions to defend
}
plan-wait = pass until someone acts or the round ends
plan-end = end the turn
plan-ask = What will { $name } do when the turn comes?
plan-footer = Nobody else sees a plan until it is played.
plan-at-once = 📝 You hold the hand, so your plan starts now.

select-plan-for = Plan for someone else…
select-plan-attack = Plan to attack…
button-plan-defend = { $system ->
    [hunter] Defend and end the turn
   *[resolution] Defend and pass
}
button-plan-wait = Pass until something happens
button-plan-end = End the turn
button-plan-withdraw = Withdraw the plan

button-plan-page = Other names ({ $page }/{ $pages })

## Refusals

refusal-no-plan = You have no plan to withdraw.
refusal-plan-not-yours = Only whoever plays { $name } can plan for them.
refusal-plan-not-a-foe = { $other } is no foe of { $name }. A plan can only attack another side.
refusal-plan-away = { $name } is away, so has no turn to plan. Come back first, with `/init away` and `back`.
refusal-plan-no-passing = This game has no hand to pass. Plan to attack, to defend or to end the turn.
