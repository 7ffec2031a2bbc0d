# La page de la table d’essai.

demo-how =
    Appuyez sur **Commencer**. La page vous met à la place de la personne attendue : tout le combat se joue avec les boutons.
    Ou essayez d’abord **Créer un personnage**, à la place de camille, qui n’a pas encore de fiche.
    Pour l’autre jeu : `/init clore`, `/init ouvrir`, puis **Rejoindre** et **Ajouter**, car les fiches des deux jeux sont prêtes.
demo-newcomer-button = Créer un personnage
demo-you-are = Vous êtes
demo-switching = Suivre la personne attendue
demo-awaited = Continuer avec { $name }
# Distance des adversaires | type de zone | début | fin | son nom
sample-field-hunter = 16 | rough | 10 | 12 | les gravats
sample-field-resolution = 5 | landmark | 8 | 9 | le pont
demo-news = ↓ Du nouveau plus bas

# La zone de saisie des commandes.

demo-send = Envoyer
demo-drop-command = Annuler la commande
demo-loading-commands = Chargement des commandes…
demo-suggestions-failed = Impossible de charger les suggestions
demo-no-suggestion = Aucune suggestion
demo-members = MEMBRES
demo-roles = RÔLES
demo-true = Vrai
demo-false = Faux
demo-choose-file = Choisir un fichier
demo-required = Remplissez cette option.
demo-not-a-choice = Choisissez dans la liste.
demo-invalid = Cette valeur n’est pas valide.
demo-out-of-range = Ce nombre est trop grand ou trop petit.
demo-wrong-length = Ce texte est trop long ou trop court.
