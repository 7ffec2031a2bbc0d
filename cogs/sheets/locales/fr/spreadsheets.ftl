### Importer et exporter des fiches.

refusal-file-unavailable = Discord ne m’a pas transmis ce fichier. Renvoyez-le.
refusal-file-big = Un fichier pèse au plus { $limit } Mo. Découpez-le, ou retirez ses images.
refusal-file-unpacked = Une fois décompressé, ce classeur dépasse la limite de { $limit } Mo. Enregistrez plutôt son tableau en CSV.
refusal-file-rows = Un fichier compte au plus { $limit } lignes. Découpez-le.
refusal-file-columns = Un fichier compte au plus { $limit } colonnes. Retirez-en.
refusal-file-cells = Ce fichier contient plus que je ne peux lire en une fois. Retirez les colonnes et les onglets inutiles.
refusal-file-format = Je n’arrive pas à lire ce fichier. Enregistrez-le en CSV, en xlsx ou en ods.
refusal-file-json = C’est un fichier JSON, or je lis des tableaux. Convertissez-le en CSV, en xlsx ou en ods, avec une ligne par personnage : `/fiche exporter` fournit un modèle. S’il vient de `/campagne exporter`, utilisez `/campagne importer`.
refusal-file-markdown = C’est un texte en Markdown, or je lis des tableaux. Collez le texte de chaque personnage dans `/fiche créer`, ou rangez-les dans un fichier CSV, xlsx ou ods, un par ligne : `/fiche exporter` fournit un modèle.
refusal-file-quote = Rien n’a été importé : à la ligne { $row }, un guillemet (") ouvre une cellule sans la refermer. Fermez-le à la fin de la cellule, ou retirez-le.
refusal-file-no-header = Je ne trouve pas d’en-tête avec une colonne `nom`. `/fiche exporter` fournit un modèle.
refusal-file-empty = Il n’y a aucune ligne sous l’en-tête, hormis des titres ou l’exemple. Ajoutez-en une par personnage.
refusal-file-twice = { $name } figure aussi dans la cellule { $cell }. Renommez ou retirez l’une des deux fiches.
refusal-file-date = C’est une date, sans doute une valeur comme 7/12 que le tableur a convertie. Mettez la colonne au format texte et ressaisissez-la.
refusal-file-formula = Cette formule a été enregistrée sans son résultat. Ouvrez le fichier dans un tableur et réenregistrez-le.
refusal-file-error = { $text } est une erreur de formule, pas une valeur. Corrigez-la, ou videz la cellule.
refusal-file-slip = « { $text } » ressemble à une faute de frappe pour **{ $key }**. S’il s’agit bien d’une compétence, écrivez `compétence:` devant.
refusal-file-attack = « { $text } » n’est ni un nombre ni une compétence de ce personnage. Indiquez la valeur de l’attaque.
refusal-file-conflict = **{ $key }** figure deux fois, avec des valeurs différentes. N’en gardez qu’une, ou renommez l’autre en-tête.
refusal-file-weapon-conflict = **{ $key }** figure deux fois pour la même arme, avec des valeurs différentes. N’en gardez qu’une, ou numérotez les en-têtes de la seconde arme : `arme 2`, `attaque 2`, `dégâts 2`.
refusal-file-no-name = Il manque le nom. S’il s’agit d’une seconde arme, mettez-la sur la ligne de son porteur, dans des colonnes `arme 2`, `attaque 2` et `dégâts 2`.
refusal-file-no-heading = Cette cellule est au-delà de la dernière colonne de l’en-tête. Nommez la colonne, ou vérifiez les séparateurs de la ligne.
refusal-file-system = Le jeu « { $text } » ne fait pas partie de ceux attendus ici : { $games }.

import-refused = Rien n’a été importé. { $count ->
    [one] Un point est
   *[other] { $count } points sont
} à corriger :
import-fault = Ligne { $row }, colonne « { $column } » : { $cause }
import-fault-in-tab = Onglet « { $tab } », ligne { $row }, colonne « { $column } » : { $cause }
import-faults-file = a-corriger.txt
import-drawn-numbers = ℹ️ Pour garder les fourchettes et les dés, importez ce fichier comme créatures, avec `bestiaire`.

import-done = ✅ { $count ->
    [one] Une fiche est
   *[other] { $count } fiches sont
} maintenant { $sheet_list ->
    [bestiary] dans votre **bestiaire**
   *[characters] parmi vos **personnages**
}, pour **{ $games }**.
import-asks = ⚠️ Rien n’est encore importé, car ce fichier modifierait des fiches { $sheet_list ->
    [bestiary] dans votre **bestiaire**
   *[characters] parmi vos **personnages**
}, pour **{ $games }**. Tout ce qu’il ne mentionne pas est conservé. Confirmez ci-dessous, ou importez-le de nouveau avec `remplacer`.
import-added = Ajouts ({ $count }) : { $names }
import-replaced = Fiches modifiées ({ $count }) : { $names }
import-skills = Lues comme des compétences ({ $count }) : { $names }
import-to-sort = Gardé sur les fiches, à trier ({ $count }) : { $names }
import-ignored = Colonnes laissées de côté ({ $count }) : { $names }
import-skipped = Lignes laissées de côté ({ $count }) : { $names }
import-tabs = Onglets laissés de côté ({ $count }) : { $names }
import-read-as = Colonnes reconnues : { $names }
import-cells = Gardé à trier dans « { $column } », en tout ou en partie : { $pieces }
import-more-cells = Des cellules sont aussi gardées à trier dans { $names }.
import-without-faults = ⚠️ { $count ->
    [one] Ce qui touche au point à corriger
   *[other] Ce qui touche aux { $count } points à corriger
} est laissé de côté.
import-long-tabs = ⚠️ Un import lit au plus { $limit } lignes : j’ai donc laissé de côté { $count ->
    [one] l’onglet { $names }. Mettez-le à part, dans un ou plusieurs fichiers.
   *[other] les onglets { $names }. Mettez-les dans des fichiers à part.
}
import-no-room = ⚠️ Une fiche garde au plus { $lines } lignes à trier, et { $characters } caractères en tout. Pour { $names }, la place a manqué : tout ou partie de { $headings } ne figure que dans votre fichier.
import-no-hp = ⚠️ Personne n’a de PV : les dégâts subis ne seront pas décomptés. Nommez une colonne `PV`.
import-no-attack = ⚠️ Personne n’a de valeur d’attaque : impossible d’attaquer. Nommez une colonne `attaque`, et une autre `dégâts`.
import-low-attacks = ⚠️ La plupart des attaques sont sous 20, or une attaque est ici une chance sur 100. Elles sont gardées telles quelles : convertissez-les si elles viennent d’un autre jeu.
import-high-attacks = ⚠️ La plupart des attaques atteignent 20, or une attaque est ici un nombre de dés. Elles sont gardées telles quelles : convertissez-les si elles viennent d’un autre jeu.
import-unknown-kinds = ⚠️ Type inconnu ({ $names }) : ces fiches ont donc le type **{ $usual }**. Types possibles : { $kinds }.
import-other-game = -# Pas le bon jeu ? Réimportez avec `jeu`.

export-span = { $low } à { $high }

column-name = nom
column-system = jeu
column-stats = stats
column-weapons = autres armes
column-actions = actions
column-items = objets
import-unchanged = Déjà conformes au fichier ({ $count }) : { $names }
import-changes-file = changements.txt
refusal-import-over = Rien n’a été importé, car le fichier ne s’accorde pas avec votre fiche « { $name } ». { $cause }

column-notes = notes
column-unsorted = à trier
