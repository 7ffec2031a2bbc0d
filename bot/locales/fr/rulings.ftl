### Ce qu’une décision du MJ ou une série ajoute à sa réponse. Ces textes remplissent aussi le journal, donc pas de markdown.

notice-lasting = ⚠️ { $who } gardera ce changement sur sa fiche après le combat. Pour l’éviter, annulez, puis { $word ->
    [budget] changez budget pour ce round seulement (/mj modifier, budget=4), ou passez par /effet ajouter pour plus longtemps.
   *[effect] passez par /effet ajouter.
}

notice-batch-stopped = ⏸️ La série s’arrête : { $word ->
    [defence] une défense est attendue
    [fell] { $who } n’est plus debout
    [round] le round est terminé
    [full] une commande compte au plus { $number } actions
   *[turn] c’est à quelqu’un d’autre de jouer
}. Il reste à faire jouer : { $others }
notice-batch-spent = ⏸️ La série s’arrête : { $others } n’a plus rien à jouer pendant ce tour
notice-batch-passed = ⏭️ La série continue sans { $others } : { batch-obstacle }
notice-batch-refused = ⏸️ La série s’arrête pour { $others } : { batch-obstacle }
batch-obstacle = { $word ->
    [too-dear] il ne reste pas de quoi payer
    [magazine-empty] le chargeur est vide
    [once-a-round] ce n’est permis qu’une fois par round
    [self-target] on ne peut pas se prendre pour cible
   *[other] les règles le refusent. Essayez séparément pour savoir pourquoi
}
refusal-cancel-absent = { $name } a quitté le combat. Cette étape pourra être effacée après son retour.
