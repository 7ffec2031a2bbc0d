### What happened in a step. These also fill the log, so they hold no markdown.

## Actions. `$aimed` says whether there are `$targets`.

acted-attack = ⚔️ { $who } attacks { $targets }
acted-shoot = ⚔️ { $who } shoots at { $targets }
acted-charge = 🏃 { $who } charges{ $aimed ->
    [yes] {" "}{ $targets }
   *[no] {""}
}
acted-move = 👣 { $who } moves{ $aimed ->
    [yes] {" "}towards { $targets }
   *[no] {""}
}
acted-end-turn = ☑️ { $who } is done
acted-skill = 🎯 { $who } uses a skill{ $aimed ->
    [yes] {" "}on { $targets }
   *[no] {""}
}
acted-equip = 🤚 { $who } changes weapon
acted-technique = ✨ { $who } uses { $named ->
    [yes] { $label }
   *[no] a technique
}{ $aimed ->
    [yes] {" "}on { $targets }
   *[no] {""}
}
acted-other = ✋ { $who } acts{ $aimed ->
    [yes] {" "}on { $targets }
   *[no] {""}
}

extra-switch = { $count } to change weapon

## Rolls

term-bonus = bonus
term-effect = effect
term-reduction = reduction

## Health

damage = { $sum } damage
health-now = { $who }: { $state }
marks-fall = 🔻 Down!
marks-death = 💀 Death!
becomes-up = { $who } is back up
becomes-dying = { $who } is dying
becomes-stable = { $who } is stable
becomes-out = { $who } is out
becomes-dead = { $who } is dead
cause-blow = 💥 { $amount } damage · { $health }
cause-heal = 💚 { $amount } healed · { $health }
cause-effect = 🩸 −{ $amount } HP · { $health }
cause-regeneration = 💚 Regeneration{ $number ->
    [0] {""}
   *[other] {" "}+{ $number }
} · { $health }
cause-set = ❤️ { $health }
cause-cancel = ❤️ { $health }

## The roster and the GM's rulings

entered = 📥 { $who } { $count ->
    [one] enters
   *[other] enter
} the fight · { $side }
changed-set = ✏️ { $who } is changed
changed-edit = ✏️ { $who }'s sheet is changed
changed-removed = ✏️ Removed from { $who }'s sheet
changed-undone = ↩️ An edit of { $who }'s sheet is taken back
changed-undone-removed = ↩️ A removal from { $who }'s sheet is taken back

changed-effect = ✨ Effect on { $who }
changed-replaced = ♻️ Replaced on { $who }
until-turn = until its next turn
taken-as-skills = ℹ️ Taken as { $count ->
    [one] a skill
   *[other] skills
}: { $names }
ruled-ruling = ⚖️ Ruled by { $by }
ruled-cost = ⚖️ Cost set to { $cost } by { $by }
ruled-force = ⚖️ Forced by { $by }
with-reason = { $ruling }: { $reason }

## Notices

notice-started = 🏁 { $text } opens the fight
notice-ended = 🏁 The fight is over
notice-undone = ↩️ { $text } takes back { $number ->
    [one] step
   *[other] { $number } steps:
} { $word }
undone-other = { $word ->
    [words] { $who } describes the scene
    [arrival] { $who }'s arrival
    [roll] { $who }'s roll
    [health] the change to { $who }'s health
    [hand-passes] { $who } passes the hand
    [takes-the-hit] { $who } takes the hit
    [left] { $who } leaves the fight
   *[change] the change to { $who }
}
undone-and-more = { $what }, and what followed
notice-redone = ↪️ { $text } brings back the undone step
notice-cancelled = ↩️ The harm of step { $number } is reversed
notice-rule-set = 🔧 House rule { $word }: { $text }
notice-round = 🔔 Round { $number }
notice-overdue = ⏰ Time is up
notice-side-down = 🏳️ { $text }: nobody is left standing
notice-left = 📤 { $who } leaves the fight
notice-returns = 🔁 { $who } comes back in the state in which it left
notice-away = 💤 { $who }'s player is away: turns are skipped, rolls and defences automatic
notice-lent = 🤝 { $text } plays { $who } for now
notice-back = 👋 { $who }'s player is back
notice-given = 🤝 { $text } now plays { $who }
notice-hidden = 🙈 { $who } is hidden from the players
notice-revealed = 👁️ { $who } appears
notice-named-hidden = 🙈 The command names { $who }, whom the players do not know by that name
notice-renamed = ✏️ { $who } is now called { $text }
notice-standing = 🛡️ { $who } will { $word ->
    [always] always defend
    [never] never defend
   *[ask] be asked before each defence
}
notice-takes-the-hit = 🧱 { $who } takes the hit
notice-unharmed = ✅ { $who } { $word ->
    [dodge] avoids all the damage
   *[other] stops the blow
}
notice-attack-dropped = 🚫 The attack is dropped, and its cost stays spent
notice-effect-ends = ✨ { $text } wears off { $who }
notice-effect-stays = ✨ { $text } is already on { $who }, and stays as it is
notice-effect-no-room = ✨ { $text } is not laid: { $who } already has { $number } effects
notice-dodge-lapses = 🛡️ { $who }'s dodge from the last round lapses
notice-reordered = ↕️ { $who } now plays before { $others }
notice-turn-given = 👉 { $who } gets the turn

recap-title = 🏁 The fight is over{ $count ->
    [0] {""}
    [one] {" "}after 1 round
   *[other] {" "}after { $count } rounds
}
recap-tally = { $who } · dealt { $dealt } · took { $taken }
recap-fell = { $who } (round { $round })
recap-fallen = 💀 Fell: { $names }
recap-nobody-fell = 🍀 Nobody fell
recap-carried = 🎒 Carried over:
notice-springs = 🙈 { $who } will play at its place in the order
cause-heal-capped = 💚 { $number } healed (of { $amount }) · { $health }
cause-heal-at-most = 💚 Up to { $amount } healed · { $health }
notice-bestiary-closed = 🎩 { $text } can no longer use this GM's creatures

## Abilities and items

term-avantage = Avantage
acted-item = 🎒 { $who } uses { $named ->
    [yes] { $label }
   *[no] an item
}{ $aimed ->
    [yes] {" "}on { $targets }
   *[no] {""}
}
changed-given = 🎁 { $who } is given { $things }
notice-left-of = 🎒 { $text }: { $number ->
    [0] that was { $who }'s last
   *[other] { $who } has { $number } left
}
notice-not-the-sheets = ℹ️ That was only told, and did nothing. To use what is on the sheet, undo it and name it: { $text }
notice-nothing-taken = ℹ️ No item changes hands on the sheets: that is for the GM to decide
notice-effect-unsaved = ℹ️ That effect is only a name, and changes nothing. The saved one is spelt “{ $text }”
notice-no-effect = ℹ️ The game gives it no effect that I know. Type a bonus, or write it on the sheet with /sheet action: “action { $word ->
    [mains-sures] Mains sûres
   *[depassement] Dépassement de Soi
}, bonus 10”
acted-give = 🤲 { $who } gives an item{ $aimed ->
    [yes] {" "}to { $targets }
   *[no] {""}
}
acted-take = 🤲 { $who } takes an item{ $aimed ->
    [yes] {" "}from { $targets }
   *[no] {""}
}

## What a ruling or a batch adds to its reply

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

## Descriptions

described = 💬 { $who }
narrator = The GM

## The party

notice-effect-waits = ⏳ It holds for checks, and its time starts with the next fight

## Plans

notice-planned = 📝 Planned for { $everyone } (step { $number })
notice-plan-dropped = 📝 The plan for { $everyone } is dropped: { $word ->
    [fallen] its target has fallen
   *[other] it cannot be done now
}

## Foes that play themselves

notice-automatic = 🤖 Played automatically (step { $number })
notice-always-automatic = 🤖 { $word ->
    [yes] From now on, the GM's combatants play themselves
   *[no] The GM's combatants wait for the GM again
}
until-end = until the fight ends
