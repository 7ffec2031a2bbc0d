### What happened in a step. These also fill the log, so they hold no markdown.

## Actions. `$aimed` says whether there are `$targets`.

acted-attack = ⚔️ { $who } attacks { $targets }
acted-shoot = ⚔️ { $who } shoots at { $targets }
acted-offhand = ⚔️ { $who } attacks { $targets } with the off hand
acted-charge = 🏃 { $who } charges{ $aimed ->
    [yes] {" "}{ $targets }
   *[no] {""}
}
acted-charge-short = 🏃 { $who } charges but does not reach { $targets }
acted-move = 👣 { $who } moves{ $aimed ->
    [yes] {" "}towards { $targets }
   *[no] {""}
}
acted-delay = ⏳ { $who } delays, and will play last
acted-aim = ⏳ { $who } delays to aim, and will play last
acted-end-turn = ☑️ { $who } is done
acted-declare-dodge = 🛡️ { $who } gets ready to dodge
acted-declare-parry = 🛡️ { $who } gets ready to parry
acted-defend = 🛡️ { $who } defends
acted-order = 📣 { $who } gives an order{ $aimed ->
    [yes] {" "}to { $targets }
   *[no] {""}
}
acted-skill = 🎯 { $who } uses a skill{ $aimed ->
    [yes] {" "}on { $targets }
   *[no] {""}
}
acted-medicine = 🩹 { $who } tends to { $targets }
acted-equip = 🤚 { $who } changes weapon
acted-reload = 🔄 { $who } reloads
acted-transform = ⚙️ { $who } transforms the weapon
acted-untransform = ⚙️ { $who } transforms the weapon back
acted-shift = 🐺 { $who } changes form
acted-shadow = 🌑 { $who } calls on the Voie de l'Ombre{ $aimed ->
    [yes] {" "}against { $targets }
   *[no] {""}
}
acted-habilete = ⚡ { $who } uses Habileté: +10 on the next roll
acted-depassement = ⚡ { $who } uses Dépassement de Soi
acted-mains-sures = ⚡ { $who } uses Mains sûres
acted-technique = ✨ { $who } uses a technique{ $aimed ->
    [yes] {" "}on { $targets }
   *[no] {""}
}
acted-other = ✋ { $who } acts{ $aimed ->
    [yes] {" "}on { $targets }
   *[no] {""}
}
acted-ready = 🏹 { $who } readies the weapon
acted-prayer = 🙏 { $who } prays{ $aimed ->
    [yes] {" "}for { $targets }
   *[no] {""}
}
acted-potion = 🧪 { $who } { $aimed ->
    [yes] uses a potion on { $targets }
   *[no] drinks a potion
}
acted-stand = 🧍 { $who } stands up
acted-give = 🤲 { $who } gives an item{ $aimed ->
    [yes] {" "}to { $targets }
   *[no] {""}
}
acted-take = 🤲 { $who } takes an item{ $aimed ->
    [yes] {" "}from { $targets }
   *[no] {""}
}
acted-fetch = 🎒 { $who } fetches an item from the inventory
acted-disengage = ↩️ { $who } disengages
acted-flee = 💨 { $who } flees
acted-drain = 🌀 { $who } saps { $targets }
acted-ambush = 🌿 { $who } lies in wait for { $targets }

extra-adrenaline = { $count } Adrénaline
extra-switch = { $count } to change weapon
extra-disengage = { $count } to disengage
extra-ready = { $count } to ready it

## Rolls

term-aim = aim
term-habilete = Habileté
term-boost = bonus
term-bonus = bonus
term-charge = charge
term-effect = effect
term-reduction = reduction
term-maximum = at its maximum
term-successes = for successes
term-offhand = off hand

rerolled = { $first }, rerolled: { $roll }
roll-against = { $roll } against { $target }
roll-under = to beat { $roll }
outcome-critical = critical
outcome-success = { $purpose ->
    [attack] hit
   *[other] success
}
outcome-failure = { $purpose ->
    [attack] miss
   *[other] failure
}
outcome-fumble = fumble
d100-attack = 🎲 { $roll } · { $outcome }
d100-skill = 🎲 { $roll } · { $outcome }
d100-dodge = 🛡️ { $who } dodges: { $roll } · { $outcome }
d100-parry = 🛡️ { $who } parries: { $roll } · { $outcome }
pool-round = 🎲 { $who }: { $result }
pool-attack = 🎲 { $result }
pool-skill = 🎲 { $result }
pool-defence = 🎲 { $result }
pool-camouflage = 🎲 Camouflage: { $result }
pool-detection = 🎲 Détection: { $result }

## Health

damage = { $sum } damage
health-now = { $who }: { $state }
becomes-up = { $who } is back up
becomes-dying = { $who } is dying
becomes-stable = { $who } is stable
becomes-out = { $who } is out
becomes-dead = { $who } is dead
cause-blow = 💥 { $amount } damage · { $health }
cause-heal = 💚 { $amount } healed · { $health }
cause-bleed = 🩸 Bleeding, −{ $amount } HP · { $health }
cause-effect = 🩸 −{ $amount } HP · { $health }
cause-fall = 💥 { $health }
cause-set = ❤️ { $health }
cause-cancel = 💚 { $health }
wounded = 🩸 { $who } suffers a critical wound

## The roster and the GM's rulings

entered = 📥 { $who } { $count ->
    [one] enters
   *[other] enter
} the fight · { $side }
changed-set = ✏️ { $who } is changed
changed-edit = ✏️ { $who }'s sheet is changed
changed-removed = ✏️ Removed from { $who }'s sheet
changed-mutilation = 🦴 { $who } suffers a mutilation
changed-effect = ✨ Effect on { $who }
taken-as-skills = ℹ️ Taken as { $count ->
    [one] a skill
   *[other] skills
}: { $names }
hint-armour-without-reduction = ℹ️ An armour's class stops no damage by itself: add “reduction 2”, say, if it should.
hint-no-dice = ℹ️ With no dice and no score, that is one free resolution a round: add “dice 4”, say.
ruled-ruling = ⚖️ Ruled by { $by }
ruled-cost = ⚖️ Cost set to { $cost } by { $by }
ruled-force = ⚖️ Forced by { $by }
with-reason = { $ruling }: { $reason }

## Notices

notice-started = 🏁 { $text } opens the fight
notice-ended = 🏁 The fight is over
notice-shared = 🎩 { $text } is now a GM of this fight
notice-undone = ↩️ { $text } takes back { $number ->
    [one] step
   *[other] { $number } steps:
} { $word }
notice-redone = ↪️ { $text } brings back the undone step
notice-cancelled = ↩️ The harm of step { $number } is reversed
notice-rule-set = 🔧 House rule { $word }: { $text }
notice-round = 🔔 Round { $number }
notice-round-over = 🔚 The round ends: { $word ->
    [passed] all who were left have passed
   *[spent] nobody has anything left to play
}
notice-overdue = ⏰ Time is up
notice-side-down = 🏳️ { $text }: nobody is left standing
notice-left = 📤 { $who } leaves the fight
notice-away = 💤 { $who }'s player is away: turns are skipped, rolls and defences automatic
notice-lent = 🤝 { $text } plays { $who } for now
notice-back = 👋 { $who }'s player is back
notice-given = 🤝 { $text } now plays { $who }
notice-hidden = 🙈 { $who } is hidden from the players
notice-revealed = 👁️ { $who } appears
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
notice-reordered = ↕️ { $who } now plays before { $others }
notice-turn-given = 👉 { $who } gets the turn

# Hunter
notice-turn-ended = ⏭️ { $who }'s turn is ended
notice-skipped = ⏭️ { $who } is skipped: { $word ->
    [away] away
   *[spent] no PA
}
notice-goes-first = ↕️ { $who } goes before { $others }
notice-aims = 🎯 Next roll: { $word ->
    [reroll] rolled again if it fails
    [critical] critical range widened by { $number }
   *[bonus] bonus of { $number }
}
notice-charge-no-attack = ℹ️ No attack follows: { $word ->
    [ranged] the weapon is a ranged one
   *[spent] too few PA are left
}
notice-wound-treated = 🩹 One of { $who }'s wounds is treated · { $number ->
    [0] none
   *[other] { $number }
} left
notice-wound-cancelled = 🩹 { $who }'s wound is reversed
notice-wound-heals = 🩹 { $who }'s wound heals cleanly
notice-contract-ends = 📜 The Contract ends for { $everyone }
notice-untreated = 🩸 { $who } has { $number } untreated { $number ->
    [one] wound
   *[other] wounds
}
notice-restored = 🛏️ Rest: HP and Adrénaline are restored for { $everyone }

# Résolution
notice-hand-passes = 👉 { $word ->
    [spent] { $who } has nothing left: the hand passes
    [failed] { $who } failed: the hand passes
    [moved] { $who } moved: the hand passes
    [charged] { $who } charged: the hand passes
    [done] { $who } is done for this round: the hand passes
    [down] { $who } is down: the hand passes
    [away] { $who } is away: the hand passes
    [gm] The hand is passed for { $who }
   *[choice] { $who } passes the hand, and keeps the rest
}
notice-last-one = ⚠️ Only { $who } is left: passing ends the round
notice-last-call = ⚠️ Last call: if everyone passes again, the round ends
notice-plays-after = ↕️ { $who } now plays after { $others }
notice-successes-left = 💥 { $number } { $number ->
    [one] success gets
   *[other] successes get
} through to { $who }: the GM decides the wound
notice-drained = 🌀 { $who } loses { $number } { $number ->
    [one] resolution
   *[other] resolutions
}
notice-lead = 💨 { $who } is still { $number } m ahead of { $others }
notice-caught = ✊ { $others } catches { $who }, who loses { $number } { $number ->
    [one] resolution
   *[other] resolutions
}
notice-contact = 🤺 { $who } and { $others } are { $word ->
    [off] no longer
   *[on] now
} in contact
notice-opportunity = 🌿 { $who } earns { $number ->
    [0] no opportunity
    [one] 1 resolution of opportunity
   *[other] { $number } resolutions of opportunity
}
notice-opportunity-rule = 🔧 At this table, opportunity { $word ->
    [yes] also counts for
   *[no] does not change
} the order (house rule opportunity_orders)

## The log and the recap

log-step = Step { $step } · { $when }
log-undone = Step { $step } · { $when } · UNDONE
log-unseen = The GM plays
log-gm = The whole fight, secrets included.
log-table = The fight so far, as the table saw it.
recap-title = 🏁 The fight is over{ $count ->
    [0] {""}
    [one] {" "}after 1 round
   *[other] {" "}after { $count } rounds
}
recap-tally = { $who } · dealt { $dealt } · took { $taken }
recap-best-hunter = 🎲 Best roll: { $result }, by { $who }
recap-best-resolution = 🎲 Best roll: { $result } { $result ->
    [one] success
   *[other] successes
}, by { $who }
recap-fell = { $who } (round { $round })
recap-fallen = 💀 Fell: { $names }
recap-nobody-fell = 🍀 Nobody fell
recap-carried = 🎒 Carried over:
chart-title = Health through the fight
chart-round = R{ $round }
chart-description = A chart of each combatant's health through the fight. The message gives the same figures.
