cmd-effect = Conditions that change rolls, budgets or HP
    .name = effect
cmd-effect-add = Put an effect on a combatant
    .name = add
cmd-effect-add--name = What it is called: Poison, Stunned…
cmd-effect-add--stats = Its changes, such as: attack=-10, budget=-1, hp=-1
cmd-effect-remove = End an effect
    .name = remove
cmd-effect-remove--name = The effect
