### Orders left for one's next turn.

notice-planned = 📝 Planned for { $everyone } (step { $number })
notice-plan-dropped = 📝 The plan for { $everyone } is dropped: { $word ->
    [fallen] its target has fallen
   *[other] it cannot be done now
}

refusal-no-plan = You have no plan to withdraw.
refusal-plan-not-yours = Only whoever plays { $name } can plan for them.
refusal-plan-not-a-foe = { $other } is no foe of { $name }. A plan can only attack another side.
refusal-plan-away = { $name } is away, so has no turn to plan. Come back first, with `/init away` and `back`.
refusal-plan-no-passing = This game has no hand to pass. Plan to attack, to defend or to end the turn.
