## A new sheet

new-sheet-game = C’est pour quel jeu ?
ready-made-about =
    🔧 Un prétiré de notre cru. Gardez son nom, ou donnez-lui le vôtre.
    -# { $sheet }
paste-text = La fiche
paste-text-hint = Telle quelle. Ce que je ne comprends pas est gardé, à trier ensuite.
paste-name-hint = Sauf si le texte le donne.
paste-game = Jeu
paste-creature = Une créature, pour mon bestiaire
refusal-paste-unnamed = Je n’ai pas trouvé de nom dans ce texte. Appuyez sur **Corriger** et remplissez la case *Nom*.
refusal-message-empty = Ce message n’a pas de texte, et je ne sais pas lire une image. Pour un tableur, utilisez `/fiche importer`.

## Step by step

editor-step = ➡️ **{ $number }/{ $count } · { $title }.** { $about }
editor-not-in-yet = ✅ La fiche est jouable : entrez dès maintenant, ou continuez d’abord.
editor-next = Suite : { $title }
editor-skip = Plus tard
editor-whole-sheet = Toute la fiche
editor-join-fight = Entrer dans le combat
editor-join-party = Entrer dans le groupe
step-hunter = Votre Chasseur
    .about = Sa race, et les caractéristiques qui donnent son initiative.
step-character = Votre personnage
    .about = Ses dés de résolution, et ce qui donne son mouvement.
step-creature = Votre créature
    .about = Son type complète ce que vous ne dites pas.
step-melee = Armure et arme de mêlée
    .about = Après ce formulaire, votre Chasseur pourra se battre.
step-ranged = Arme à distance
    .about = Un Chasseur débute avec une telle arme.
step-kit = Équipement
    .about = Des explosifs, des drogues ou une trousse de soins.
step-characteristics = Caractéristiques
    .about = Celles qui restent, et l’Adrénaline.
step-skills = Compétences
    .about = Ne remplissez que les vôtres.
step-learning = Autres compétences
    .about = Ne remplissez que les vôtres.
step-ability = Capacité
    .about = Une technique, un sort ou une prière qui lui est propre.
step-weapon = Arme
    .about = Après ce formulaire, la fiche est prête pour le combat.
step-defence = Défense et discrétion
    .about = Sans dés de défense, impossible de se défendre.
step-second-weapon = Seconde arme
    .about = De rechange, ou dans l’autre main.
step-item = Objet
    .about = Une potion, ou tout autre objet transporté.

## The pages

editor-worked-out = 🧮 Ce qui en découle : { $values }
editor-basics = L’essentiel
editor-section-skills = Carac. et compétences
editor-section-more = Autres valeurs
editor-section-weapon = Armes
editor-section-action = Capacités
editor-section-item = Objets
editor-notes = Notes
editor-portrait = Portrait
editor-portrait-hint = Une image, que tout le monde voit à son tour de jeu.
editor-portrait-remove = Supprimer son portrait
editor-rename = Renommer
editor-copy = Copier
editor-copied = 👥 { $name } a maintenant une copie, que voici.
editor-paste-more = Coller du texte
editor-back = Retour
editor-choose-values = Modifier…
editor-choose-details = Détails…
editor-choose-piece = Ouvrir…
editor-add-weapon = Ajouter une arme
editor-add-action = Ajouter une capacité
editor-add-item = Ajouter un objet
editor-add-skill = Ajouter une compétence
editor-editing = ✏️ { $name }
editor-unnamed = Arme sans nom
editor-take-in-hand = Prendre en main
editor-remove = Retirer
editor-type-assumed = 🔧 Le type de la nouvelle arme vient de son nom ou de sa compétence. Pour le changer, ouvrez-la dans **Armes**.

refusal-piece-name-taken = La fiche a déjà « { $name } ». Choisissez un autre nom, ou modifiez ce qui existe.
refusal-draw-on-your-turn = En combat, changer d’arme est une action : elle est dans **Plus…**, à votre tour.
refusal-does-how-much = Indiquez combien de dégâts ou de soins, par exemple `1d6`.
refusal-does-what = Choisissez dans *Ce que cela fait* s’il s’agit de dégâts ou de soins.
refusal-rename-and-stats = Indiquez `renommer` ou `stats`, mais pas les deux.

## Lines to sort

editor-to-sort = 📎 À trier : { $lines }
editor-sort-this =
    📎 **À trier ({ $count }).** Que faire de cette ligne ?
    > { $line }
editor-into-weapon = Une arme
editor-into-action = Une capacité
editor-into-item = Un objet
editor-into-skill = Une compétence
editor-into-note = Une note
editor-drop-line = La jeter
editor-drop-lines = Jeter les { $count }
editor-choose-line = Une autre ligne…
refusal-line-sorted = Cette ligne a déjà été triée.

## The forms' menus

editor-as-usual = comme d’habitude
editor-own-number = Aucune compétence, juste un nombre
editor-does-harm = Des dégâts
editor-does-heal = Des soins
editor-does-else = Autre chose
editor-in-feet = pieds
editor-in-metres = mètres

known-skill-strength = Force
known-skill-endurance = Endurance
known-skill-charisma = Charisme
known-skill-firearms = Arme à feu
known-skill-melee = Corps à corps
known-skill-throwing = Arme de jet
known-skill-explosives = Explosifs
known-skill-stealth = Discrétion
known-skill-survival = Survie
known-skill-lockpicking = Crochetage
known-skill-knowledge = Connaissance
known-skill-speech = Discours
known-skill-repair = Réparation

## The forms' boxes: `box-<game>-<part>-<key>`, where the game and the part may be left out.
## A key with no text here is labelled with its own name.

box-name = Nom
box-weapon-name = Arme
    .example = Épée, arbalète…
box-action-name = Capacité
    .example = Pas de l’ombre
box-item-name = Objet
    .example = Trousse de soins
box-notes = Notes
    .hint = Elles restent entre le propriétaire de la fiche et ses MJ.
box-new-skill = Compétence
    .example = Pistage
box-hunter-any-skill = Valeur
    .example = 0–100
box-resolution-any-skill = Dés
box-attacking-skill = Compétence
    .hint = Votre compétence avec cette arme, sur 100.
    .example = 60

box-hp = PV
    .hint = En cas de blessure, avec le maximum : 7/12.
    .example = 12
box-init = Initiative
    .hint = Si vide : les dizaines de la Perception plus celles de la Dextérité.
box-perception = Perception
    .hint = Sur 100. Avec la Dextérité, elle donne l’initiative.
    .example = 70
box-dexterity = Dextérité
    .hint = Sur 100. Elle sert à esquiver.
    .example = 60
box-medicine = Médecine
    .example = 0–100
box-armour = Armure
    .hint = Elle donne la réduction et le mouvement.
box-reduction = Réduction des dégâts
box-regeneration = Régénération
    .hint = Les PV regagnés à la fin de chaque round.
box-defend = Se défendre si un coup touche
box-tactic = Tactique
    .hint = 🔧 La cible choisie en jeu automatique.
box-pa = Points d’action (PA)
box-hindered = Esquive minorée
box-dodges = Peut esquiver
box-sentient = Sentient : gagne les égalités
box-lycan = A la seconde forme d’un Lycan
box-wounds = Blessures
    .hint = Une par ligne.
box-mutilations = Mutilations
    .hint = Une par ligne.
box-dice = Dés de résolution
    .hint = Lancés à chaque round, pour l’ordre et les résolutions.
    .example = 5
box-score = Score fixe
    .hint = À la place des dés. Un Entremort ou une Créature du Fiel en a besoin.
box-survival = Survie
    .hint = Elle départage les égalités et, avec l’Exploitation, donne le mouvement.
    .example = 3
box-exploitation = Exploitation
    .example = 2
box-defence = Dés de défense
    .example = 2

box-attack-with = Attaque avec
box-hunter-attack = Attaque, sur 100
    .hint = Avec une compétence, c’est sa valeur sur la fiche.
    .example = 60
box-resolution-attack = Dés d’attaque
    .example = 4
box-damage = Dégâts
    .example = 1d6+1
box-weapon-flags = Type
    .hint = 🔧 Une nouvelle arme à feu ou un arc se reconnaît à son nom.
box-area = Touche une zone
box-parry = Permet de parer
box-reroll = Relance un échec
box-slow = Lente : à armer avant de frapper
box-ready = Déjà armée
box-quick = Rapide à dégainer
box-offhand = Tenue dans l’autre main
box-dual = Une paire, une dans chaque main
box-transformed = Dégâts une fois transformée
box-magazine = Chargeur
    .hint = Les tirs avant de recharger. Si vide, ils sont illimités.
box-bonus = Bonus au jet
box-critical = Marge de critique en plus
box-effect = Effet appliqué
    .hint = Son nom, puis ce qu’il change entre parenthèses. Un nom seul reprend l’effet du MJ.
    .example = Poison (PV -2)
box-rounds = Rounds de cet effet
box-save = Compétence pour y résister
    .hint = Chaque cible la teste. Une réussite évite l’effet, et les dégâts si vous ne lancez rien.
    .example = Volonté
box-drain = Résolutions retirées à la cible
box-nature = Nature des dégâts
    .example = argent
box-weak = Subit le double de dégâts de
    .example = argent, feu
box-resistant = Subit la moitié des dégâts de
box-immune = Ne subit aucun dégât de
box-form = Seconde forme
    .hint = Son nom, puis ce qu’elle change entre parenthèses.
    .example = Bête (réduction +2, dégâts +1)
box-below = PV auxquels vient cette forme
    .hint = D’elle-même, une seule fois. Case vide : changer de forme est une action.

box-does = Ce que cela fait
box-amount = Dés ou valeur
    .example = 1d6
box-hunter-cost = Coût en PA
    .example = 1
box-resolution-cost = Coût en résolutions
    .example = 1
box-count = Quantité
    .example = 1
box-note = Description
box-skill-with = Compétence à tester
box-skill = Valeur du jet
    .hint = Avec une compétence, c’est sa valeur sur la fiche. Sans rien, pas de jet.
box-flags = Particularités
box-unavoidable = Imparable
box-leech = Vole de la vie
box-stowed = Rangé dans l’inventaire
box-uses = Utilisations par combat
box-action-adrenaline = Coût en Adrénaline
box-item-adrenaline = Coût en Adrénaline
box-prayer = Une prière, une fois par round
box-potion = Une potion, une fois par round
