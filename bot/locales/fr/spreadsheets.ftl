### Importer et exporter des fiches.

refusal-file-unavailable = Discord ne m’a pas transmis ce fichier. Renvoyez-le.
refusal-file-big = Un fichier pèse au plus { $limit } Mo. Découpez-le, ou retirez ses images.
refusal-file-unpacked = Une fois décompressé, ce classeur dépasse la limite de { $limit } Mo. Enregistrez plutôt son tableau en CSV.
refusal-file-rows = Un fichier compte au plus { $limit } lignes. Découpez-le.
refusal-file-columns = Un fichier compte au plus { $limit } colonnes. Retirez-en.
refusal-file-format = Je n’arrive pas à lire ce fichier. Enregistrez-le en CSV ou en xlsx.
refusal-file-no-header = Je ne trouve pas d’en-tête avec une colonne `nom`. `/fiche exporter` fournit un modèle.
refusal-file-empty = Il n’y a aucune ligne sous l’en-tête. Ajoutez-en une par personnage.
refusal-file-cell = Rien n’a été importé. Ligne { $row }, colonne « { $column } » : { $cause }
refusal-file-twice = { $name } figure aussi à la ligne { $row }. Renommez ou retirez l’une des deux.
refusal-file-date = C’est une date, sans doute une valeur comme 7/12 que le tableur a convertie. Mettez la colonne au format texte et ressaisissez-la.
refusal-file-formula = Cette formule a été enregistrée sans son résultat. Ouvrez le fichier dans un tableur et réenregistrez-le.
refusal-file-conflict = Une autre colonne donne une valeur différente à la même clé. N’en gardez qu’une.
refusal-file-no-heading = Cette cellule est au-delà de la dernière colonne de l’en-tête. Nommez la colonne, ou vérifiez les séparateurs de la ligne.
refusal-file-system = Le jeu « { $text } » ne fait pas partie de ceux attendus ici : { $games }.

import-done = ✅ Le fichier est importé.
import-asks = ⚠️ Rien n’est encore importé, car ce fichier remplacerait des fiches. Confirmez ci-dessous, ou importez-le de nouveau avec `remplacer`.
import-added = Ajouts ({ $count }) : { $names }
import-replaced = Remplacements ({ $count }) : { $names }
import-skills = Compétences retenues ({ $count }) : { $names }
import-ignored = Colonnes laissées de côté ({ $count }) : { $names }
import-skipped = Lignes laissées de côté ({ $count }) : { $names }
export-name = { $shelf ->
    [bestiary] bestiaire
   *[characters] personnages
}
exported = { $count ->
    [0] Aucune fiche pour l’instant : remplissez ce modèle, puis utilisez `/fiche importer`.
    [one] Votre fiche. `/fiche importer` sait la relire.
   *[other] Vos { $count } fiches. `/fiche importer` sait les relire.
}

column-name = nom
column-system = jeu
column-weapons = autres armes
column-actions = actions
