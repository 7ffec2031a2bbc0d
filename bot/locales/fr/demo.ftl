# La page de la table d’essai.

demo-how =
    Appuyez sur **Commencer**. La page vous met à la place de la personne attendue : tout le combat se joue avec les boutons.
    Ou essayez d’abord **Créer un personnage**, à la place de camille, qui n’a pas encore de fiche.
    Pour l’autre jeu : `/init clore`, `/init ouvrir`, puis **Rejoindre** et **Ajouter**, car les fiches des deux jeux sont prêtes.
demo-newcomer-button = Créer un personnage
demo-you-are = Vous êtes
demo-switching = Suivre la personne attendue
demo-awaited = Continuer en tant que { $name }
demo-news = ↓ Du nouveau plus bas
