cmd-party = Voir les personnages du dernier combat de ce salon
    .name = groupe
