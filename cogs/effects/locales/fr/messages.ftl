effect-saved = 💾 Effet enregistré pour { $game } : { $effect }
effect-saved-over = ♻️ Il remplace : { $effect }
effect-dropped = 🗑️ Effet supprimé : { $effect }
effects-saved = Effets enregistrés · { $game } · { $count }
effects-none-saved = Vous n’en avez aucun pour l’instant. `/effet enregistrer` en ajoute un.

effects-of-the-server = **Ceux du serveur**, utilisables par tous et modifiables avec Gérer le serveur :
refusal-servers-effect = Cet effet appartient à tout le serveur : il faut la permission Gérer le serveur pour le supprimer. Un effet à vous du même nom le remplace dans vos combats.
