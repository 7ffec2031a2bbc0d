privacy-nothing = 🔒 Rien n’est conservé sur vous, sur aucun serveur.
privacy-held = 🔒 **Vos données**, sur { $count ->
    [one] 1 serveur
   *[other] { $count } serveurs
} :
privacy-characters = - { $count ->
    [one] 1 personnage
   *[other] { $count } personnages
}
privacy-creatures = - { $count ->
    [one] 1 créature
   *[other] { $count } créatures
}
privacy-encounters = - { $count ->
    [one] 1 rencontre
   *[other] { $count } rencontres
}
privacy-portraits = - { $count ->
    [one] 1 portrait
   *[other] { $count } portraits
}
privacy-forms = - { $count ->
    [one] 1 formulaire, gardé
   *[other] { $count } formulaires, gardés
} une semaine
privacy-fights = - { $count ->
    [one] 1 combat
   *[other] { $count } combats
}, avec votre identifiant Discord, votre pseudo et vos actions
privacy-policy = -# La politique de confidentialité de l’hébergeur : <{ $link }>
privacy-removal = -# Le bot ne lit que les messages qu’on lui remet. Les données d’un serveur qui le retire sont effacées après { $days } jours.

button-my-file = Télécharger
button-erase-me = Effacer…
button-erase-me-now = Effacer mes données
button-keep-me = Tout garder

privacy-file = { $number ->
    [1] 🔒 Vos données, tous serveurs confondus.
   *[other] 🔒 Suite : partie { $number }.
}
privacy-confirm =
    ⚠️ **Effacer vos données sur tous les serveurs ?** C’est irréversible.
    - Vos personnages, créatures, rencontres, effets enregistrés et formulaires sont supprimés, avec leurs portraits, leurs notes et leur historique.
    - Votre pseudo et votre identifiant sont anonymisés dans tous les combats et toutes les campagnes.
    - Vos combattants restent dans leurs combats, sous leur nom, et passent au MJ.
    - Vous n’êtes plus MJ d’aucun combat ni d’aucune campagne.
    -# Les messages déjà publiés restent sur Discord. Les sauvegardes et journaux de l’hébergeur restent jusqu’à ce qu’il les supprime.
privacy-kept = Rien n’a été effacé.
privacy-erasing = ⏳ Effacement en cours… Si ce message n’a pas changé d’ici quelques minutes, relancez `/confidentialité`.
privacy-erased = ✅ Vos données sont effacées sur tous les serveurs. Si vous rejouez, le bot en conservera de nouvelles.

refusal-erasure-unfinished = L’effacement n’a pas pu aller au bout. Relancez `/confidentialité` dans un instant pour effacer le reste.
refusal-privacy-under-way = Votre demande précédente est encore en cours : attendez qu’elle se termine.

notice-left-to-gm = 🤝 Le MJ joue désormais { $who }
notice-no-gm = 🎩 Ce combat n’a plus de MJ. Quiconque a la permission Gérer le serveur ou le rôle de MJ peut en nommer un avec /mj partager
privacy-effects = - { $count ->
    [one] 1 effet enregistré
   *[other] { $count } effets enregistrés
}
privacy-changes = - { $count ->
    [one] 1 changement
   *[other] { $count } changements
} dans l’historique des fiches
privacy-campaigns = - { $count ->
    [one] 1 campagne
   *[other] { $count } campagnes
}, avec votre identifiant Discord et ce que vous y avez fait entre les combats
