refusal-encounter-not-this-game = Les adversaires de ce salon sont d’un autre jeu : { $game }. Retirez `jeu`, ou remplissez `adversaires`.
refusal-encounter-empty = Aucun adversaire n’est debout dans ce salon. Donnez une liste dans `adversaires`, par exemple `3 Bandit, Vampire`.

refusal-already-copied = Votre bestiaire contient déjà { $name }. Pour repartir de la créature fournie, supprimez d’abord la vôtre.

encounter-title = 📜 { $name } · { $game }
encounter-group = ▫ { $name } ×{ $count }
encounter-at = à { $distance }
encounter-hidden = caché
encounter-hp = PV { $hp }
encounter-gone = ⚠️ n’est plus dans votre bestiaire
encounter-saved = Enregistrée, pour vous seulement. Elle s’utilise avec `/init ouvrir` ou `/init ajouter`.
encounter-replaces = Elle remplace celle qui contenait { $foes }.

encounters-title = Vos rencontres ({ $count })
encounter-deleted = Rencontre supprimée : { $name }.

built-in-title = Créatures fournies
built-in-how = Ajoutez-en une par son nom avec `/init ajouter`. Choisissez-en une ci-dessous pour la lire, ou la copier dans votre bestiaire.
built-in-legend = 🔧 signale une créature inventée pour le bot. Les autres ont les valeurs du jeu.
built-in-ours = 🔧 Une créature inventée pour le bot, qui ne vient pas du jeu
built-in-theirs = Les valeurs du jeu. 🔧 La répartition de ses armes et son butin sont des choix du bot
built-in-choose = Lire ou copier une créature…

button-copy = Copier dans mon bestiaire

encounter-confirm-replace = ⚠️ { $name } contient déjà { $foes }. La remplacer par les adversaires ci-dessous ? Pour garder les deux, choisissez un autre nom.
button-replace-it = La remplacer
