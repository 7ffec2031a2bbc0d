edit-taken-back = { $people } · L’annulation a défait une modification de votre fiche. Vous avez une semaine pour la rétablir.

refusal-undo-range = { $most ->
    [0] Il n’y a aucune étape à annuler.
    [one] Une seule étape peut être annulée.
   *[other] Vous pouvez annuler de 1 à { $most } étapes.
}
refusal-nothing-to-redo = Il n’y a rien à rétablir : `/rétablir` ne sert qu’après `/annuler`, avant toute nouvelle étape.

refusal-nothing-to-put-back = Vous n’avez rien à rétablir ici : ce bouton sert, pendant une semaine, aux personnes que son message mentionne.

button-put-back = Rétablir ma modification
