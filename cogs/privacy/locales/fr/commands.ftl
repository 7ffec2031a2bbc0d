cmd-privacy = Voir, télécharger ou effacer ce que le bot conserve sur vous
    .name = confidentialité
