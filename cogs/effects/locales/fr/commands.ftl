cmd-effect = Les effets qui modifient jets, actions ou PV
    .name = effet
cmd-effect-add = Appliquer un effet à un combattant
    .name = ajouter
cmd-effect-add--name = Son nom : Poison, Étourdissement…
cmd-effect-add--stats = Ce qu’il change, par exemple : attaque=-10, budget=-1, PV=-1
cmd-effect-remove = Mettre fin à un effet
    .name = retirer
cmd-effect-remove--name = L’effet
cmd-effect-add--until = Quand il prend fin, si ce n’est pas après un nombre de rounds
    .name = échéance
cmd-effect-save = Enregistrer un effet à vous, pour l’appliquer par son nom dans vos combats
    .name = enregistrer
cmd-effect-save--name = Son nom : Poison, Étourdissement…
cmd-effect-save--stats = Ce qu’il change, par exemple : attaque=-10, budget=-1, PV=-1d6
cmd-effect-save--until = Quand il prend fin, si ce n’est pas après un nombre de rounds
    .name = échéance
cmd-effect-save--remove = Supprimer l’effet enregistré sous ce nom
cmd-effect-list = Lister vos effets enregistrés, pour vous seulement
    .name = liste

## Options and choices

choice-next-turn = son prochain tour
