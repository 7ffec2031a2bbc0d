### The fight as a story.

story-title = A fight in { $game }
story-round = — Round { $number } —
story-ended = The fight is over.
story-speaker = { $who }:
story-entered = { $everyone } { $count ->
    [one] enters
   *[other] enter
} the fight.
story-acted-habilete = { $who } calls on Habileté
story-acted-delay = { $who } waits for the right moment
story-acted-aim = { $who } takes careful aim
story-move-place = { $who } heads for { $place }.
story-move-away-place = { $who } moves away from { $place }.
story-notice-falls-short = { $others } is still out of reach.
story-attack = { $outcome ->
    [critical] A critical hit!
    [fumble] The attack goes horribly wrong!
   *[failure] The attack misses.
}
story-skill = { $outcome ->
    [critical] It succeeds brilliantly!
    [success] It succeeds.
    [fumble] It goes horribly wrong!
   *[failure] It fails.
}
story-dodge = { $who } tries to dodge.
story-parry = { $who } tries to parry.
story-blow = { $state ->
    [unhurt] { $who } comes through without a scratch.
    [badly-hurt] { $who } reels under the blow.
   *[hurt] { $who } is hit.
}
story-heal = { $who } regains some strength.
story-bleed = { $who } is losing blood.
story-effect = { $who } weakens.
story-becomes-up = { $who } gets back up.
story-becomes-dying = { $who } collapses, dying.
story-becomes-stable = { $who } stops bleeding.
story-becomes-out = { $who } falls, out of the fight.
story-becomes-dead = { $who } dies.
story-wounded = { $who } suffers a critical wound{ $label }.
story-mutilation = { $who } is maimed for life{ $label }.
story-condition = { $who } comes under an effect: { $label }.
story-notice-surprised = Surprise freezes { $everyone }.
story-notice-successes-left = The blow reaches { $who }.
story-notice-caught = { $others } catches { $who }.
story-notice-lead = { $who } keeps ahead of { $others }.
story-notice-wound-treated = One of { $who }'s wounds is dressed.
story-notice-opportunity = { $number ->
    [0] { $who } finds no opening.
   *[other] { $who } finds an opening.
}
