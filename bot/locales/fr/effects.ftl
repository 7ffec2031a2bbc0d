### Saved effects, and what is refused of any effect

effect-saved = 💾 Effet enregistré pour { $game } : { $effect }
effect-saved-over = ♻️ Il remplace : { $effect }
effect-dropped = 🗑️ Effet supprimé : { $effect }
effects-saved = Effets enregistrés · { $game } · { $count }
effects-none-saved = Vous n’en avez aucun pour l’instant. `/effet enregistrer` en ajoute un.

refusal-too-many-saved-effects = La limite est de { $limit } effets enregistrés par jeu. Supprimez-en un d’abord, avec `retirer`.
refusal-too-many-changes = La limite est de { $limit } modifications par effet enregistré.
refusal-inflicted-effect = C’est quelqu’un d’autre qui a posé « { $effect } » sur { $name } : seul le MJ peut lever ou remplacer cet effet.
refusal-effect-dice-limit = La limite est de { $limit } dés pour les PV d’un effet.
refusal-effect-dice-sign = `{ $text }` pourrait aussi bien blesser que soigner. Pour une perte, mettez un moins devant chaque terme, comme dans `PV=-1d6-2`.
effects-of-the-server = **Ceux du serveur**, utilisables par tous et modifiables avec Gérer le serveur :
refusal-servers-effect = Cet effet appartient à tout le serveur : il faut la permission Gérer le serveur pour le supprimer. Un effet à vous du même nom le remplace dans vos combats.
