cmd-sheet = Vos personnages et créatures enregistrés
    .name = fiche
cmd-sheet-new = Créer un personnage ou une créature : prétiré, pas à pas, ou en collant sa fiche
    .name = créer
cmd-sheet-set = Créer, modifier ou renommer une fiche. Sans stats, ouvre son éditeur
    .name = remplir
cmd-sheet-set--rename = Son nouveau nom
    .name = renommer
cmd-sheet-weapon = Ajouter, modifier ou retirer une arme
    .name = arme
cmd-sheet-weapon--stats = Par exemple : arme Luger, attaque 66, dégâts 2d6, à distance
cmd-sheet-action = Ajouter, modifier ou retirer une capacité : technique, sort ou prière
    .name = action
cmd-sheet-action--stats = Par exemple : action Premiers soins, coût 1, compétence 50, soin 1d6
cmd-sheet-item = Ajouter, modifier ou retirer un objet de votre équipement
    .name = objet
cmd-sheet-item--stats = Par exemple : objet Trousse, quantité 2, soin 1d6
cmd-sheet-show = Afficher une fiche et son éditeur, pour vous seulement
    .name = afficher
cmd-sheet-list = Lister vos fiches
    .name = liste
cmd-sheet-delete = Supprimer une fiche, après confirmation
    .name = supprimer
cmd-sheet-import = Importer des fiches depuis un fichier CSV, xlsx ou ods
    .name = importer
cmd-sheet-export = Exporter vos fiches, ou obtenir un modèle
    .name = exporter

cmd-sheet-portrait = Donner à une fiche un portrait, que tout le monde voit à son tour de jeu
    .name = portrait
cmd-sheet-portrait--image = Un PNG, JPEG, WebP, AVIF ou GIF de 20 Mo au plus. Un petit carré est gardé, plutôt vers le haut
    .name = image
cmd-sheet-portrait--remove = Supprimer son portrait

app-make-a-sheet = Créer une fiche

## Options and choices

option-bestiary = bestiaire
    .help = Vos créatures plutôt que vos personnages
option-file = fichier
    .help = CSV, xlsx ou ods, une ligne ou une colonne par personnage
option-format = format
    .help = Par défaut, xlsx
option-replace = remplacer
    .help = Remplacer sans confirmation les fiches du même nom
choice-xlsx = xlsx
choice-csv = csv
cmd-sheet-history = Voir les derniers changements d’une fiche, et revenir avant l’un d’eux
    .name = historique
