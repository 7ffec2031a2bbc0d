cmd-party = Voir les personnages du dernier combat de ce salon
    .name = groupe
option-party = groupe
    .help = Faire entrer les personnages du dernier combat de ce salon
