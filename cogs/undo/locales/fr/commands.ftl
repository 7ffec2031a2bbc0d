cmd-undo = Annuler entièrement les dernières étapes
    .name = annuler
cmd-redo = Rétablir l’étape annulée, avec les mêmes dés
    .name = rétablir
