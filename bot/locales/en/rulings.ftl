### What a ruling or a batch adds to its reply. These also fill the log, so they hold no markdown.

notice-lasting = ⚠️ { $who }'s saved sheet keeps this after the fight. If it should not, undo it, and { $word ->
    [budget] set budget for this round alone (/gm set, budget=4), or use /effect add for longer.
   *[effect] use /effect add.
}

notice-batch-stopped = ⏸️ The run stops: { $word ->
    [defence] a defence is awaited
    [fell] { $who } is down
    [round] the round is over
    [full] one command holds at most { $number } actions
   *[turn] the turn has passed to someone else
}. Still to play: { $others }
notice-batch-spent = ⏸️ The run stops: { $others } has no more to play in this turn
notice-batch-passed = ⏭️ The run passes over { $others }: { batch-obstacle }
notice-batch-refused = ⏸️ The run stops for { $others }: { batch-obstacle }
batch-obstacle = { $word ->
    [too-dear] not enough left to pay
    [magazine-empty] the magazine is empty
    [once-a-round] that is allowed once a round
    [self-target] nobody can be its own target
   *[other] the rules refuse it. Try it alone to see why
}
refusal-cancel-absent = { $name } has left the fight. That step can be cancelled once they have joined again.
