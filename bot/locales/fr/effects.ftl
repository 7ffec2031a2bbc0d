### Saved effects, and what is refused of any effect

effect-saved = 💾 Effet enregistré pour { $game } : { $effect }
effect-saved-over = ♻️ Il remplace : { $effect }
effect-dropped = 🗑️ Effet supprimé : { $effect }
effects-saved = Effets enregistrés · { $game } · { $count }
effects-none-saved = Aucun pour l’instant. `/effet enregistrer` en ajoute un.

refusal-saved-effects-gm = Les effets enregistrés sont réservés au MJ du combat de ce salon, et à qui a la permission Gérer le serveur.
refusal-saved-effects-role = Sur ce serveur, les effets enregistrés sont réservés à qui a le rôle de MJ ou la permission Gérer le serveur.
refusal-too-many-saved-effects = La limite est de { $limit } effets enregistrés par jeu. Supprimez-en un d’abord, avec `retirer`.
refusal-too-many-changes = La limite est de { $limit } modifications par effet enregistré.
refusal-inflicted-effect = C’est quelqu’un d’autre qui a posé « { $effect } » sur { $name } : seul le MJ peut lever ou remplacer cet effet.
refusal-effect-dice-limit = La limite est de { $limit } dés pour les PV d’un effet.
refusal-effect-dice-sign = `{ $text }` pourrait aussi bien blesser que soigner. Pour une perte, mettez un moins devant chaque terme, comme dans `PV=-1d6-2`.
