cmd-plan = Laisser une consigne pour votre prochain tour, en privé
    .name = prévoir

cmd-plan--target = L’adversaire à attaquer
cmd-plan--as = Pour qui : un nom, une liste ou un motif (Garde*)
