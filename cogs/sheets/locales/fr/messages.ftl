refusal-only-built-in = { $cause } { built-in-too }

built-in-too = Les créatures fournies sont dans `/bestiaire`.

encounters-need-it = ⚠️ { $count ->
    [one] Votre rencontre { $names } en a besoin, et ne pourra plus être jouée
   *[other] Vos rencontres { $names } en ont besoin, et ne pourront plus être jouées
}.

portrait-kept = 🖼️ { $name } a un nouveau portrait. Tout le monde le verra quand viendra son tour.
portrait-shown = 🖼️ { $name }
portrait-removed = 🖼️ { $name } n’a plus de portrait.

refusal-no-portrait = { $name } n’a pas de portrait. Pour lui en donner un, joignez un fichier dans `image`.
refusal-portrait-and-remove = Indiquez `image` ou `retirer`, mais pas les deux.
refusal-picture-heavy = Une image pèse au plus { $limit } Mo. Envoyez-en une copie réduite, ou une capture d’écran.

refusal-move-taken = Rien n’a été déplacé, car des noms y sont déjà pris : { $names }. Supprimez d’abord ces fiches.
refusal-move-drawn-numbers = Rien n’a été déplacé : { $name } a une fourchette ou des dés à la place d’un nombre, ce qui est réservé aux créatures.

button-import-bestiary = Importer dans le bestiaire
button-import-good = Importer { $count ->
    [one] la fiche correcte
   *[other] les { $count } fiches correctes
}

button-shelve = { $sheet_list ->
    [bestiary] Déplacer vers le bestiaire
   *[characters] Déplacer vers mes personnages
}
import-moved = ✅ { $count ->
    [one] Une fiche a été déplacée
   *[other] { $count } fiches ont été déplacées
} vers { $sheet_list ->
    [bestiary] votre **bestiaire**
   *[characters] vos **personnages**
}.

export-name = { $sheet_list ->
    [bestiary] bestiaire
   *[characters] personnages
}
exported = { $count ->
    [0] Aucune fiche pour l’instant : remplissez ce modèle, puis utilisez `/fiche importer`.
    [one] Votre fiche. `/fiche importer` sait la relire.
   *[other] Vos { $count } fiches. `/fiche importer` sait les relire.
}

button-replace = Importer et remplacer

sheets-title = { $sheet_list ->
    [bestiary] Votre bestiaire
   *[characters] Vos personnages
} ({ $count })
refusal-move-member = { $name } fait partie d’une campagne. Utilisez d’abord `/campagne quitter`.

## A sheet’s history

history-title = 📝 { $name } · les derniers changements
history-empty = Cette fiche n’a pas changé depuis sa création.
history-before = Comme avant le changement { $number }
select-restore = Restaurer…
refusal-nothing-to-restore = La fiche est déjà ainsi. Un objet utilisé, donné ou reçu depuis reste tel quel.
