cmd-undo = Annuler entièrement les dernières étapes
    .name = annuler
cmd-redo = Rétablir l’étape annulée, avec les mêmes dés
    .name = rétablir

## Options and choices

option-steps = étapes
    .help = Combien. Par défaut, 1
