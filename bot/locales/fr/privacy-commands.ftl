### The command itself. A change to a file whose name ends so is synced with Discord.

cmd-privacy = Voir, télécharger ou effacer ce que le bot conserve sur vous
    .name = confidentialité
