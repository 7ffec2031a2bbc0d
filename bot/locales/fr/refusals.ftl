### Why a command is refused, and the way forward.

## Where and who

refusal-direct-message = Les combats et les fiches appartiennent à un serveur : utilisez cette commande dans l’un de ses salons.
refusal-no-fight = Aucun combat n’est ouvert dans ce salon. `/init ouvrir` en ouvre un.

refusal-not-begun = Le combat n’a pas commencé. Le MJ le lance avec **Commencer**, ou `/init suivant`.
refusal-nobody-here = Le combat est encore vide. Utilisez d’abord `/init rejoindre` ou `/init ajouter`.
refusal-resting = Ce n’est le tour de personne. Le MJ relance le combat avec `/init suivant`.
refusal-gm-only = Seul le MJ de ce combat peut faire cela. Il peut partager ce rôle avec `/mj partager`.
refusal-ruling-gm-only = Seul le MJ peut utiliser `forcer` ou `motif`. Réessayez sans.
refusal-gms-effect = C’est le MJ qui a posé « { $effect } » sur { $name } : lui seul peut lever ou remplacer cet effet.
refusal-fallen-sheet = { $name } est hors de combat, et modifier sa fiche n’y changera rien. Il lui faut des soins en jeu, ou que le MJ utilise `/mj soigner` ou `/mj modifier`.
refusal-strict-effect = À cette table, seul le MJ ajoute un effet (règle maison `confiance`). Demandez-le-lui.
refusal-strict-option = À cette table, seul le MJ peut saisir `{ $option }` ici (règle maison `confiance`). Réessayez sans, ou voyez avec lui.
refusal-strict-sheet = À cette table, seul le MJ change les valeurs d’une fiche (règle maison `confiance`). Demandez-lui de le faire pour { $name }.
refusal-strict-return = { $name } reviendrait avec d’autres valeurs qu’à sa sortie, et à cette table seul le MJ peut les changer. Revenez sans `stats` et avec la fiche d’alors, ou demandez au MJ de régler `confiance` sur `libre` le temps de votre retour.
refusal-strict-same-round = { $name } a quitté le combat pendant ce round et, à cette table, ne peut revenir qu’au suivant. Le MJ peut aussi annuler ce départ avec `/annuler`.
refusal-too-many-seats = Une même personne ne peut avoir que { $limit } combattants dans un combat. Retirez-en d’abord un avec `/init retirer`.

refusal-not-a-person = C’est un bot. Choisissez une personne.
refusal-no-combatant = Vous n’avez personne dans ce combat. Entrez-y avec `/init rejoindre`.
refusal-not-yours = Ce n’est pas vous qui jouez { $name }. Voyez avec la personne qui le fait, ou avec le MJ.
refusal-not-your-turn = Pour l’instant, on attend { $names }. { $role ->
    [gm] Utilisez `qui` pour agir à sa place, ou `forcer` pour agir hors du tour.
   *[player] Vous recevrez une mention à votre tour.
}
refusal-await-defence = Une attaque est en cours : il manque encore une réponse (`/esquive`) pour { $names }. Le MJ peut trancher avec `/init suivant`.
refusal-await-rolls = Le round attend encore un `/init jet` pour { $names }. Le MJ peut lancer les dés d’office avec `/init suivant`.
refusal-stale-button = Ce bouton n’est plus d’actualité : rien n’a changé.
refusal-busy = Cette table est trop sollicitée pour l’instant, et rien n’a changé. Réessayez dans un moment.
refusal-storage = Je n’ai pas accès à mes archives pour l’instant : rien n’a changé. Réessayez dans un moment.
refusal-restarting = Je redémarre : rien n’a changé. Réessayez dans un moment.
refusal-newer-format = Ceci a été enregistré par une version plus récente, et je n’y touche pas. Demandez une mise à jour à qui m’héberge.

## Names and options

refusal-unknown = { $among ->
    [combatant] Personne ne porte ce nom ici.
    [weapon] Aucune arme ne porte ce nom.
    [skill] Aucune compétence ne porte ce nom.
    [action] Aucune action ne porte ce nom.
    [item] Aucun objet ne porte ce nom.
    [effect] Aucun effet ne porte ce nom.
    [rule] Aucune règle maison ne porte ce nom.
    [encounter] Aucune de vos rencontres ne porte ce nom.
    [sheet] Aucune de vos fiches ne porte ce nom.
    [campaign] Cette campagne est introuvable.
    [member] Vous n’avez aucun personnage de ce nom à retirer d’un groupe.
   *[topic] Aucune page n’en parle.
}{ $count ->
    [0] {" "}La liste est vide.
   *[other] {" "}Vouliez-vous dire { $names } ?
}
refusal-ambiguous = Cela peut désigner { $names }. Précisez le nom.
refusal-only-one = Il faut ici un seul nom : { $names }.
refusal-which-one = Vous en jouez plusieurs. Précisez avec `qui` : { $names }.
refusal-left-the-fight = Ce combattant n’est plus là. `/init afficher` montre ceux qui restent.
refusal-name-empty = Un nom doit contenir au moins un caractère visible.
refusal-name-long = Un nom compte au plus { $limit } caractères, numéro d’exemplaire compris.
refusal-name-comma = Un nom ne peut pas contenir de virgule : elle sépare les noms dans une liste.
refusal-name-taken = { $name } est déjà dans le combat. Choisissez un autre nom.
refusal-note-long = Une note ou un motif compte au plus { $limit } caractères.
refusal-line-long = C’est trop long : { $limit } caractères au plus.
refusal-option-needed = Il faut aussi l’option `{ $option }`.
refusal-option-unused = L’option `{ $option }` ne sert à rien ici. Réessayez sans.
refusal-out-of-range = « { $what } » doit être un nombre entier entre { $low } et { $high }.
refusal-too-many = La limite est de { $limit } { $what ->
    [combatants] combattants par combat. Retirez-en d’abord
    [dice] dés par jet
    [effects] effets par combattant. Retirez-en un d’abord
    [fights] combats ouverts par serveur. Il faut d’abord en clore un
    [sheets] personnages, et autant de créatures, par personne et par serveur. Supprimez-en d’abord
    [skills] compétences par fiche
    [weapons] armes par fiche
    [actions] capacités par fiche
    [items] objets différents par fiche
   *[wounds] blessures, et autant de mutilations, par fiche
}.
refusal-no-change = Cela ne changerait rien. `/init afficher` dit où en est le combat.
refusal-other-game = Cela relève de l’autre jeu. { $hint }

## Stat lines and formulas

refusal-faults = Il y a { $count } points à corriger, et rien n’a été modifié :
    { $faults }
more-faults = … et { $count } de plus.
refusal-formula-range = « { $text } » est une fourchette, or il faut ici des dés. Vouliez-vous dire { $dice } ?
refusal-range-fixed = **{ $key }** attend ici un seul nombre, pas « { $text } ». Seule la fiche d’une créature accepte une fourchette ou des dés.
refusal-dash = Faut-il mettre **{ $key }** à { $number }, ou lui retirer { $number } ? Écrivez `{ $key }={ $number }` ou `{ $key } -{ $number }`.
refusal-given-twice = **{ $key }** figure deux fois. Quelle valeur est la bonne ? Ne gardez que celle-là.
refusal-too-much-to-sort = Une fiche garde au plus { $lines } lignes à trier, soit { $characters } caractères. Triez ou jetez les siennes dans `/fiche afficher`, ou collez un texte plus court.
refusal-weapon-number = Dans « { $name } », { $number } est-il l’attaque ou une partie du nom ? Écrivez `attaque { $number }, dégâts { $damage }` après le nom, ou mettez le nom entier entre guillemets.
refusal-no-value = **{ $key }** n’a pas de valeur. Écrivez-la juste après.
refusal-pool-or-damage = « { $name } { $dice } », est-ce une compétence ou une arme ? Écrivez `{ $name } { $count }` pour une compétence, ou `arme { $name }, dégâts { $dice }`.
refusal-formula = Je ne comprends pas la formule « { $text } ». Écrivez par exemple 2d6+1, d100 ou 5d6>=4.
refusal-formula-limit = Une formule compte au plus { $dice } dés à { $faces } faces, en { $terms } groupes, et ajoute au plus { $number }.
refusal-entry = Je ne comprends pas « { $text } ». Écrivez un mot et sa valeur, comme `PV 12` ; `/aide stats` donne ceux que je connais.
refusal-near-miss = « { $text } » ressemble à une faute de frappe pour **{ $key }**. Si c’est bien une compétence, mettez son nom entre guillemets.
refusal-value = **{ $key }** ne peut pas valoir « { $text } ». Il faut { $takes ->
    [choice] { $choices }
    [gauge] un nombre entier, ou une paire comme 7/12
    [flag] oui ou non. Pour une compétence de ce nom, mettez le nom entre guillemets
    [formula] des dés, comme 1d8+2
    [text] un nom
    [skill] un nombre entier, ou le nom d’une compétence
    [notes] un nombre ou des notes
   *[number] un nombre entier
}.
refusal-above-maximum = **{ $key }** ne peut pas dépasser son maximum de { $maximum }. Écrivez d’abord la valeur actuelle, comme dans 7/12.
refusal-key-of-fight = **{ $key }** ne vaut que pour un combat et ne figure pas sur une fiche. Le MJ le règle avec `/mj modifier`.
refusal-key-elsewhere = **{ $key }** n’a pas sa place sur cette ligne, qui accepte { $keys }.
refusal-key-required = **{ $key }** ne peut pas rester vide. Donnez-lui une valeur.
refusal-line-unnamed = Précisez { $what ->
    [weapon] l’arme : commencez la ligne par `arme sabre`
    [item] l’objet : commencez la ligne par `objet Corde`
   *[action] la capacité : commencez la ligne par `action Premiers soins`
}, par exemple.
refusal-not-a-change = `+=` et `-=` demandent un simple nombre, et **{ $key }** n’en est pas un ici. Utilisez `=`.
refusal-nothing-to-change = **{ $key }** n’a pas encore de valeur. Donnez-en une avec `=`.
refusal-effect-key = Un effet ne peut pas modifier **{ $key }** ainsi. Donnez un nombre entier à une compétence de la cible, ou à : { $keys }. Pour des PV perdus à chaque round, écrivez `PV -1d4`.
refusal-missing = { $name } n’a pas encore de valeur pour **{ $key }**. Saisissez par exemple `{ $key } { $example }` dans `/fiche remplir` ou, pour le MJ, dans `/mj modifier`.

## Actions

refusal-too-dear = « { $action } » coûte { $cost }{ $unit } et il en reste { $budget } à { $name }.{ $count ->
    [0] {""}
   *[other] {" "}Encore possible : { $offers }.
}
refusal-cost-lowered = Cela coûte { $cost }. Vous pouvez augmenter un coût, mais seul le MJ peut le baisser.
refusal-typed-dice = À cette table, seul le MJ peut saisir des dés. N’indiquez pas de résultat et je lancerai.
refusal-is-down = { $name } : { $status }. Choisissez quelqu’un d’autre ; le MJ peut y remédier avec `/mj soigner` ou `/mj modifier`.
refusal-is-dead = { $name } a succombé. Seul un changement de ses PV et de son état peut y remédier.
refusal-self-target = Il faut désigner un autre combattant que celui qui agit ou se déplace.
refusal-one-target = L’arme que tient { $name } ne vise qu’une cible. Seule une arme de `zone` en touche plusieurs.
refusal-no-foe = { $name } n’a pas d’adversaire debout. Le MJ peut en ajouter avec `/init ajouter`.
refusal-no-attack = Aucune attaque n’attend de réponse. Pour décider à l’avance, utilisez `consigne`.
refusal-too-far = { $name } parcourt ainsi { $limit } { $unit ->
    [feet] pieds
   *[metres] m
} au plus. Indiquez une distance plus courte.
refusal-unknown-action = Je ne reconnais pas cette action. Choisissez parmi : { $actions }.
refusal-equip-which = { $count ->
    [0] Il n’y a pas d’autre arme à prendre. Ajoutez-en une avec `/fiche arme`.
   *[other] Précisez laquelle avec `arme` : { $names }.
}
refusal-not-in-hand = L’arme « { $weapon } » n’est pas en main. Prenez-la d’abord avec `/action équiper`.
refusal-nothing-to-carry-on = Aucune série d’attaques n’est en suspens. Lancez-en une avec `/attaque` et `qui` ou `fois`.

refusal-confirm-end = { $names } { $count ->
    [one] agonise
   *[other] agonisent
} encore. Clore le combat quand même ?

## The roster and the GM

refusal-already-in = { $name } est déjà dans ce combat, et `/fiche remplir` change sa fiche. Pour un autre personnage, indiquez son nom dans `/init rejoindre`.
refusal-playing-elsewhere = { $name } combat déjà dans <#{ $channel }> et doit d’abord en sortir.
refusal-away-and-back = Utilisez `confier-à` ou `retour`, pas les deux.
refusal-away-who = Vous n’avez pas de personnage à vous ici. Nommez celui de la personne absente avec `qui`.
refusal-away-not-yours = Seuls le MJ et la personne à qui appartient { $name } peuvent signaler son absence ou son retour.
refusal-away-no-player = { $name } n’appartient à aucun joueur. Pour que ses tours se jouent sans vous, utilisez `/init auto`.
refusal-hide-player = Seuls les combattants du MJ peuvent être cachés, pas ceux d’un joueur.
refusal-near-creature = Votre bestiaire n’a aucune créature de ce nom. Vouliez-vous dire { $names } ?

refusal-undo-gm-only = Un joueur ne peut annuler ou rétablir que sa dernière étape, si elle n’a lancé aucun dé ni rien révélé. Demandez au MJ.

refusal-character-touched = Depuis, « { $name } » a changé, quitté le groupe ou joué ailleurs, et cela serait perdu. `/fiche historique` permet de revenir sur un changement.
refusal-no-such-step = Ce combat n’a pas d’étape { $step }, ou elle a été annulée. Le numéro d’une étape figure sous son message.
refusal-already-cancelled = Les dégâts de l’étape { $step } sont déjà annulés.
refusal-no-harm = L’étape { $step } n’a blessé personne qui soit encore là. `/annuler` revient sur des étapes entières.
refusal-rule-choice = **{ $rule }** accepte { $choices }.
refusal-rule-delay = **{ $rule }** accepte `jamais`, ou un délai de { $days } jours au plus, comme `10 min`, `24 h` ou `3 j`.
refusal-rule-order = Ces valeurs sont incompatibles : vu le réglage **{ $high }**, **{ $low }** vaut au plus { $highest }. Changez d’abord l’autre règle.

## Sheets and files

refusal-no-sheets = Vous n’avez ici { $sheet_list ->
    [bestiary] aucune créature enregistrée
   *[characters] aucun personnage enregistré
} qui corresponde. Utilisez `/fiche créer` ou `/fiche importer`.
refusal-which-system = Précisez de quel jeu il s’agit, avec `jeu`.
refusal-sheet-playing = { $name } combat dans <#{ $channel }>. Utilisez d’abord `/init retirer`, ou attendez la fin du combat.

refusal-name-is-a-group = Ce mot désigne un groupe, et il est vide. Pour le combattant, mettez son nom entre guillemets : "{ $name }".

refusal-current-or-maximum = { $key } { $number } : est-ce ce qu’il reste (`{ $number }/{ $maximum }`), ou le nouveau maximum (`{ $number }/{ $number }`) ? Rien n’a encore changé.
refusal-whole-name = Rien n’est supprimé d’après une partie de son nom. S’il s’agit de "{ $name }", écrivez-le en entier ; dans une ligne de stats, avec ces guillemets.

## Abilities and items

refusal-one-form-only = { $name } n’a pas d’arme transformable en main. Pour sa forme de Lycan, utilisez `/action métamorphose`.
refusal-one-target-ability = Une seule cible est permise. Si { $name } peut en toucher plusieurs ainsi, ajoutez `zone` avec `/fiche action` ou `/fiche objet`.
refusal-item-and-action = « { $item } » est à la fois une capacité et un objet pour { $name }. Un objet peut faire tout ce que fait une capacité : retirez celle-ci avec `/fiche action`.
refusal-none-left = { $name } n’a plus l’objet « { $item } ». Le MJ peut en redonner avec `/mj donner`.
refusal-no-uses = { $name } ne peut utiliser « { $action } » { $count ->
    [one] qu’une fois
   *[other] que { $count } fois
} par combat, et c’est déjà fait. Ce sera de nouveau possible au prochain.
refusal-item-which = Précisez lequel avec `objet` : { $names }. S’il ne figure sur aucune fiche, décrivez-le dans `note`.
refusal-no-items = { $name } ne porte aucun objet. Ajoutez-en un avec `/fiche objet` ou, en tant que MJ, avec `/mj donner`.
refusal-item-differs = { $name } a déjà un objet « { $item } » différent, et les deux ne peuvent pas se confondre. Donnez un autre nom à celui-ci.
refusal-take-needs-consent = { $name } est debout et ne lâche pas ses affaires. Son joueur peut donner l’objet, ou le MJ jouer cette action pour vous.
refusal-nothing-to-take = Il n’y a rien à prendre sur { $name } : rien n’a été dépensé. Pour un objet absent de sa fiche, décrivez-le dans `note`.
refusal-is-unhurt = { $name } est indemne : rien n’a été dépensé.

## Effects

refusal-too-many-changes = La limite est de { $limit } modifications par effet enregistré.
refusal-inflicted-effect = C’est quelqu’un d’autre qui a posé « { $effect } » sur { $name } : seul le MJ peut lever ou remplacer cet effet.
refusal-effect-dice-limit = La limite est de { $limit } dés pour les PV d’un effet.
refusal-effect-dice-sign = `{ $text }` pourrait aussi bien blesser que soigner. Pour une perte, mettez un moins devant chaque terme, comme dans `PV=-1d6-2`.

## Lists of foes, and encounters

refusal-foes-none = Nommez au moins une créature, par exemple `3 Bandit, Vampire`.
refusal-foes-too-many = Une liste compte au plus { $limit } sortes de créatures.
refusal-foes-crowd = Cette liste est trop grande : un combat compte au plus { $limit } combattants.
refusal-foes-ambiguous = « { $text } » peut se lire { $first }, ou { $second }. Donnez les noms exacts, séparés par des virgules et suivis de leur nombre, comme `x1`.
refusal-foes-count = Pour « { $text } », il faut un seul nombre fixe, au moins 1, comme dans `3 Bandit`.
refusal-foes-how-many = « { $text } », cela fait combien ? Mettez le nombre devant : 3 { $name }.
refusal-foes-placed = Une liste ne prend pas de position, comme dans « { $text } ». Donnez `distance` pour tout le monde, ou ajoutez-les un par un.
refusal-foes-unknown = « { $text } » n’est ni dans votre bestiaire pour ce jeu, ni parmi les créatures fournies. { $count ->
    [0] Enregistrez d’abord sa fiche avec `/fiche créer` et `bestiaire`, ou consultez `/bestiaire`.
   *[other] Vouliez-vous dire { $names } ?
}
refusal-no-encounters = Vous n’avez aucune rencontre sur ce serveur. Préparez-en une avec `/rencontre enregistrer`.
refusal-encounter-other-game = La rencontre « { $name } » est prévue pour un autre jeu : { $game }.
refusal-encounter-large = Ces fiches sont trop volumineuses pour une rencontre, limitée à { $limit } ko. Enregistrez plutôt une liste, dans `adversaires`.
refusal-creatures-gone = Cette rencontre demande { $names }, qui { $count ->
    [one] n’est plus dans votre bestiaire. Recréez sa fiche
   *[other] ne sont plus dans votre bestiaire. Recréez leurs fiches
}, ou remplacez la rencontre avec `/rencontre enregistrer`.

## The party

refusal-only-in-a-fight = Entre deux combats, seule la fiche enregistrée peut changer. Le budget, le camp, le nom ou le joueur demandent un combat.
refusal-seat-elsewhere = { $name } joue dans <#{ $channel }>. Son joueur peut appuyer sur **Rejoindre** pour quitter ce combat.

## Work that would hold up other tables

refusal-too-many-blows = Cela fait jusqu’à { $actions } actions sur { $targets } cibles chacune, et une commande résout au plus { $limit } coups. Aucun dé n’a été lancé : réduisez `fois`, ou désignez moins de combattants.
refusal-too-many-settings = Cela fait { $values } valeurs pour chacun des { $targets } combattants, et une commande en fixe au plus { $limit } en tout. Répartissez la ligne ou les cibles sur plusieurs commandes.
refusal-too-many-names = Une liste compte au plus { $limit } noms. Un camp, ou un joker comme `Rat*`, en désigne plusieurs d’un coup.
refusal-too-slow = Cela a pris plus de { $seconds } secondes : j’ai arrêté, et rien n’a été modifié. S’il s’agit d’un fichier, divisez-le.
refusal-too-large = Cela demande trop de mémoire, et rien n’a été modifié. S’il s’agit d’un fichier, divisez-le.
refusal-worker-died = J’ai été interrompu, et rien n’a été modifié. Réessayez.
refusal-too-much-work = Vous m’avez beaucoup fait travailler, avec des fichiers, des pronostics ou un très grand combat, et rien n’a changé. Réessayez dans { $seconds } s.
refusal-server-full = Ce serveur n’a plus la place pour cela : il dispose de { $limit } Mo, et rien n’a changé. Un combat peut toujours être clos. Supprimez une ancienne campagne, depuis `/groupe`, ou des fiches, et réessayez dans une minute ; ou demandez plus de place à qui m’héberge.
refusal-work-waiting = Ce serveur a déjà plusieurs fichiers ou longues réponses en cours. Réessayez quand ce sera terminé.

## Others

refusal-storage-unconfirmed = J’ai perdu l’accès à mes archives : je ne sais pas si cela a été enregistré. Vérifiez dans un moment (`/init afficher`, `/fiche afficher`) avant de réessayer.

refusal-notes-long = Les notes d’une fiche comptent au plus { $limit } caractères.

refusal-cancel-absent = { $name } a quitté le combat. Ces dégâts pourront être annulés après son retour.
refusal-too-many-saved-effects = La limite est de { $limit } effets enregistrés par jeu. Supprimez-en un d’abord, avec `retirer`.
refusal-encounters-too-many = La limite est de { $limit } rencontres par personne et par serveur. Supprimez-en une d’abord.
refusal-portraits-yours = Vous pouvez garder { $limit } portraits par serveur. Retirez-en d’abord un avec `/fiche portrait`.
refusal-portraits-server = Un serveur garde au plus { $limit } portraits, et celui-ci est plein. Il faut d’abord en retirer un avec `/fiche portrait`.
refusal-picture-unreadable = Je n’arrive pas à lire cette image. Envoyez un PNG, un JPEG, un WebP, un AVIF ou un GIF : une capture d’écran fera l’affaire.
refusal-picture-large = Une image compte au plus { $limit } millions de pixels, ou { $jpeg } millions en JPEG. Envoyez-en une copie réduite, ou une capture d’écran.
refusal-manage-server = Il faut la permission Gérer le serveur : demandez à quelqu’un qui l’a.
refusal-dead-sheet = { $name } a succombé, et seul un MJ relève les morts. `/groupe` vous propose de créer un autre personnage.
refusal-nobody-hurt = Personne n’a besoin de repos.
