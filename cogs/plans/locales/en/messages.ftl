plan-none = You have no plan.
plan-nobody = Nobody is left standing to plan for.
plan-line = 📝 { $names }: { $order }
plan-held = { $order } (at the next turn, not the one under way)
plan-attack = attack { $target } as often as possible, then end the turn
plan-target-gone = someone who is no longer there
plan-defend = { $system ->
    [hunter] declare a dodge or a parry, then end the turn
   *[resolution] pass once, keeping resolutions to defend
}
plan-wait = pass until someone acts or the round ends
plan-end = end the turn
plan-use = use { $what }{ $count ->
    [1] {""}
   *[other] {" "}up to { $count } times
}, then { $order }
plan-use-on = { $action } on { $targets }
plan-keep = keep { $budget } to defend
plan-otherwise = if the target has fallen, { $order }
plan-instead = go for { $name }
plan-then-attack = attack { $name }
plan-ask-on = On whom will { $name } use { $action }?
plan-ask = What will { $name } do when the turn comes?
plan-footer = Nobody else sees a plan until it is played.
plan-at-once = 📝 You hold the hand, so your plan starts now.

select-plan-for = Plan for someone else…
select-plan-attack = Plan to attack…
select-plan-use = Plan an ability, an item, an action…
select-plan-on = Plan it on…
button-plan-defend = { $system ->
    [hunter] Defend and end the turn
   *[resolution] Defend and pass
}
button-plan-wait = Pass until something happens
button-plan-end = End the turn
button-plan-withdraw = Withdraw the plan

button-plan-page = Other names ({ $page }/{ $pages })
button-plan-adjust = Adjust…
button-plan-back = Back

form-plan = Plan: { $name }
form-plan-times = How many times, at most
form-plan-then = And then
form-plan-keep = { $system ->
    [hunter] PA to keep for dodging or parrying
   *[resolution] Resolutions to keep for defence
}
form-plan-otherwise = If the target has fallen

## Refusals

refusal-no-plan = You have no plan to withdraw.
refusal-plan-not-yours = Only whoever plays { $name } can plan for them.
refusal-plan-not-a-foe = { $other } is no foe of { $name }. A plan can only attack another side.
refusal-plan-away = { $name } is away, so has no turn to plan. Come back first, with `/init away` and `back`.
refusal-plan-no-passing = This game has no hand to pass. Plan to attack, to defend or to end the turn.
refusal-plan-needs-more = “{ $action }” needs details that a plan cannot hold. Play it when your turn comes, or plan one of your sheet's abilities or items.
refusal-plan-not-for-a-foe = A plan does not use “{ $action }” on a foe. To use it and then attack that foe, add `order:attack`, or press **Adjust…**.
refusal-plan-no-foe-to-replace = This plan is aimed at no foe, so it cannot go for another. If its target has fallen, it can defend or end the turn.
