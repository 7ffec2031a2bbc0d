### The fight as a story.

story-title = Récit d’un combat ({ $game })
story-round = — Round { $number } —
story-ended = Le combat est terminé.
story-speaker = { $who } :
story-entered = { $everyone } { $count ->
    [one] entre
   *[other] entrent
} dans le combat.
story-acted-habilete = { $who } fait appel à son Habileté
story-acted-delay = { $who } attend son heure
story-acted-aim = { $who } prend le temps de viser
story-move-place = { $who } se dirige vers { $place }.
story-move-away-place = { $who } prend ses distances avec { $place }.
story-notice-falls-short = { $others } reste hors d’atteinte.
story-attack = { $outcome ->
    [critical] Coup critique !
    [fumble] L’attaque tourne au désastre !
   *[failure] L’attaque manque sa cible.
}
story-skill = { $outcome ->
    [critical] C’est une réussite éclatante !
    [success] C’est réussi.
    [fumble] C’est un désastre !
   *[failure] Peine perdue.
}
story-dodge = { $who } tente d’esquiver.
story-parry = { $who } tente de parer.
story-blow = { $state ->
    [unhurt] { $who } s’en tire sans une égratignure.
    [badly-hurt] { $who } chancelle sous le choc.
   *[hurt] { $who } accuse le coup.
}
story-heal = { $who } reprend des forces.
story-bleed = { $who } perd son sang.
story-effect = { $who } s’affaiblit.
story-becomes-up = { $who } se relève.
story-becomes-dying = { $who } s’effondre, à l’agonie.
story-becomes-stable = { $who } cesse de saigner.
story-becomes-out = { $who } tombe, hors de combat.
story-becomes-dead = { $who } rend son dernier souffle.
story-wounded = { $who } subit une blessure critique{ $label }.
story-mutilation = { $who } en gardera des séquelles à vie{ $label }.
story-condition = { $who } est sous l’effet « { $label } ».
story-notice-surprised = La surprise fige { $everyone }.
story-notice-successes-left = Le coup atteint { $who }.
story-notice-caught = { $others } rattrape { $who }.
story-notice-lead = { $who } garde son avance sur { $others }.
story-notice-wound-treated = { $who } a une blessure de moins.
story-notice-opportunity = { $number ->
    [0] { $who } ne trouve aucune ouverture.
   *[other] { $who } trouve une ouverture.
}
