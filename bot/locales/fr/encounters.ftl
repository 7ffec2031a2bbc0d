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

refusal-no-encounters = Vous n’avez aucune rencontre sur ce serveur. Préparez-en une avec `/rencontre enregistrer`.
refusal-encounter-other-game = La rencontre « { $name } » est prévue pour un autre jeu : { $game }.

refusal-encounter-large = Ces fiches sont trop volumineuses pour une rencontre, limitée à { $limit } ko. Enregistrez plutôt une liste, dans `adversaires`.

refusal-creatures-gone = Cette rencontre demande { $names }, qui { $count ->
    [one] n’est plus dans votre bestiaire. Recréez sa fiche
   *[other] ne sont plus dans votre bestiaire. Recréez leurs fiches
}, ou remplacez la rencontre avec `/rencontre enregistrer`.

encounter-enters = 📜 { $name } : { $foes }
encounter-list-enters = ➕ { $foes }

system-assumed = Cette fiche est pour **{ $game }**, le dernier jeu que vous avez utilisé. Pour un autre, précisez `jeu`.
