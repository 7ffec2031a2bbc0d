cmd-effect = Les effets qui modifient jets, actions ou PV
    .name = effet
cmd-effect-add = Appliquer un effet à un combattant
    .name = ajouter
cmd-effect-add--name = Son nom : Poison, Étourdissement…
cmd-effect-add--stats = Ce qu’il change, par exemple : attaque=-10, budget=-1, PV=-1
cmd-effect-remove = Mettre fin à un effet
    .name = retirer
cmd-effect-remove--name = L’effet
