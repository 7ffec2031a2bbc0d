### The built-in creatures, lists of foes, and encounters

refusal-foes-none = Nommez au moins une créature, par exemple `3 Bandit, Vampire`.
refusal-foes-too-many = Une liste compte au plus { $limit } entrées.
refusal-foes-crowd = Cette liste est trop grande : un combat compte au plus { $limit } combattants.
refusal-foes-ambiguous = « { $text } » peut se lire { $first }, ou { $second }. Donnez les noms exacts, séparés par des virgules et suivis de leur nombre, comme `x1`.
refusal-foes-count = Pour « { $text } », il faut un seul nombre fixe, au moins 1, comme dans `3 Bandit`.
refusal-foes-how-many = « { $text } », cela fait combien ? Mettez le nombre devant : 3 { $name }.
refusal-foes-placed = Une liste ne prend pas de position, comme dans « { $text } ». Donnez `distance` pour tout le monde, ou ajoutez-les un par un.
refusal-foes-unknown = « { $text } » n’est ni dans votre bestiaire pour ce jeu, ni parmi les créatures fournies. { $count ->
    [0] Enregistrez d’abord sa fiche avec `/fiche modifier` et `bestiaire`, ou consultez `/bestiaire`.
   *[other] Vouliez-vous dire { $names } ?
}
refusal-foes-own-counts = Une rencontre ou une liste a déjà ses nombres et ses fiches : retirez `{ $option }`.
refusal-no-encounters = Vous n’avez aucune rencontre sur ce serveur. Préparez-en une avec `/rencontre enregistrer`.
refusal-encounter-other-game = La rencontre « { $name } » est prévue pour un autre jeu : { $game }.
refusal-encounter-not-this-game = Les adversaires de ce salon sont d’un autre jeu : { $game }. Retirez `jeu`, ou remplissez `adversaires`.
refusal-encounter-empty = Aucun adversaire n’est debout dans ce salon. Donnez une liste dans `adversaires`, par exemple `3 Bandit, Vampire`.
refusal-encounter-large = Ces fiches sont trop volumineuses pour une rencontre, limitée à { $limit } ko. Enregistrez plutôt une liste, dans `adversaires`.
refusal-encounters-too-many = La limite est de { $limit } rencontres par personne et par serveur. Supprimez-en une d’abord.
refusal-creatures-gone = Cette rencontre demande { $names }, qui { $count ->
    [one] n’est plus dans votre bestiaire. Recréez sa fiche
   *[other] ne sont plus dans votre bestiaire. Recréez leurs fiches
}, ou remplacez la rencontre avec `/rencontre enregistrer`.
refusal-only-built-in = { $cause } { built-in-too }
refusal-already-copied = Votre bestiaire contient déjà { $name }. Pour repartir de la créature fournie, supprimez d’abord la vôtre.

encounter-title = 📜 { $name } · { $game }
encounter-group = ▫ { $name } ×{ $count }
encounter-at = à { $distance }
encounter-hidden = caché
encounter-hp = PV { $hp }
encounter-gone = ⚠️ n’est plus dans votre bestiaire
encounter-saved = Enregistrée, pour vous seulement. Elle s’utilise avec `/init ouvrir` ou `/init ajouter`.
encounter-replaces = Elle remplace celle qui contenait { $foes }.
encounter-enters = 📜 { $name } : { $foes }
encounter-list-enters = ➕ { $foes }
encounters-title = Vos rencontres ({ $count })
encounter-deleted = Rencontre supprimée : { $name }.

built-in-title = Créatures fournies
built-in-how = Ajoutez-en une par son nom avec `/init ajouter`. Choisissez-en une ci-dessous pour la lire, ou la copier dans votre bestiaire.
built-in-legend = 🔧 signale une créature propre à Tenancier. Les autres ont les valeurs du jeu.
built-in-ours = 🔧 Une proposition de Tenancier, qui ne vient pas du jeu
built-in-theirs = Les valeurs du jeu. 🔧 La répartition de ses armes est un choix de Tenancier
built-in-choose = Lire ou copier une créature…
built-in-too = Les créatures fournies sont dans `/bestiaire`.
button-copy = Copier dans mon bestiaire
form-creature-or-encounter = Une créature ou une rencontre
form-name-or-list = Ou un nom, ou une liste
form-name-or-list-hunter = 3 Bandit, Vampire
form-name-or-list-resolution = 3 Brigand, Entremort
form-creature = Une créature
system-assumed = Cette fiche est pour **{ $game }**, le dernier jeu que vous avez utilisé. Pour un autre, précisez `jeu`.
encounter-confirm-replace = ⚠️ { $name } contient déjà { $foes }. La remplacer par les adversaires encore debout ici, listés ci-dessous ? Pour garder les deux, choisissez un autre nom.
button-replace-it = La remplacer
encounters-need-it = ⚠️ { $count ->
    [one] Votre rencontre { $names } en a besoin, et ne pourra plus être jouée
   *[other] Vos rencontres { $names } en ont besoin, et ne pourront plus être jouées
}.
