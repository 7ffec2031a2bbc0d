cmd-effect = Conditions that change rolls, budgets or HP
    .name = effect
cmd-effect-add = Put an effect on a combatant
    .name = add
cmd-effect-add--name = What it is called: Poison, Stunned…
cmd-effect-add--stats = Its changes, such as: attack=-10, budget=-1, hp=-1
cmd-effect-remove = End an effect
    .name = remove
cmd-effect-remove--name = The effect
cmd-effect-add--until = When it ends, if not after so many rounds
    .name = until
cmd-effect-save = Keep an effect of your own, to add it by its name in the fights that you run
    .name = save
cmd-effect-save--name = What it is called: Poison, Stunned…
cmd-effect-save--stats = Its changes, such as: attack=-10, budget=-1, hp=-1d6
cmd-effect-save--until = When it ends, if not after so many rounds
    .name = until
cmd-effect-save--remove = Drop the saved effect of that name
cmd-effect-list = List your saved effects, to you alone
    .name = list

## Options and choices

choice-next-turn = its next turn
