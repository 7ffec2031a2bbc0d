### The texts that only Résolution uses.

## Words, keys and house rules

no-dice = aucun dé
successes = { $count } { $count ->
    [one] réussite
   *[other] réussites
}
pool-size = { $count } { $count ->
    [one] dé
   *[other] dés
}
game-resolution = Résolution
price-unit-resolution = {""}
cost-resolution = { $count } { $count ->
    [one] résolution
   *[other] résolutions
}
distance-resolution = { $count } m
key-ambushed = embuscade faite
key-camouflage = Camouflage
key-defence = défense
key-detection = Détection
key-dice = dés
key-done = a fini
key-drank = a bu
key-dual = deux armes
key-exploitation = Exploitation
key-fled = avance
key-fleeing = en fuite
key-offhand = main gauche
key-offhand-used = main gauche utilisée
key-opportunity = Opportunité
key-passes = passes
key-prayed = a prié
key-quick = rapide
key-ready = prête
key-rolled = jet
key-score = score
key-slow = lente
key-prayer = prière
key-potion = potion
key-stowed = rangé
key-prone = à terre
key-survival = Survie
value-entremort = Entremort
value-fiel = Créature du Fiel
act-ready = armer
act-prayer = prière
act-potion = potion
act-stand = se relever
act-fetch = inventaire
act-disengage = se désengager
act-flee = fuir
act-drain = drainer
example-resolution = dés 5, PV 10, Survie 3, Exploitation 2, défense 2, arme épée, attaque 4, dégâts 1d6
rule-value-paid = payante
rule-value-free = gratuite
rule-value-lenient = souple
rule-name-die = dé
rule-die = Le nombre de faces de chaque dé
rule-name-success = réussite
rule-success = La plus petite face qui compte comme une réussite
rule-name-auto_roll = jet automatique
rule-auto_roll = Le bot lance-t-il les dés des joueurs à chaque round
rule-name-damage_per_success = dégâts par réussite
rule-damage_per_success = Les dégâts ajoutés par réussite au-delà de la première
rule-name-parried_fails = échec si paré
rule-parried_fails = Une attaque entièrement parée fait-elle passer la main
rule-name-charge_attack = attaque de charge
rule-charge_attack = L’attaque qui conclut une charge : payante ou gratuite
rule-name-disengage = désengagement
rule-disengage = Le désengagement se paie en entier (strict) ou prend ce qui reste (souple)
rule-name-opportunity_orders = ordre d’opportunité
rule-opportunity_orders = L’Opportunité compte-t-elle aussi pour l’ordre de jeu

## The tracker, buttons and forms

legend-resolution = ▶ a la main · chiffre : score · ● résolution restante · ◆ Opportunité · ○ dépensée
totals = Résolutions restantes : { $sides }
status-turn-resolution = { $names } { $count ->
    [one] a la main
   *[other] ont la main, en même temps
}.
tag-falling = s’effondre
tag-free = résolution gratuite
tag-opportunity = +{ $number } Opportunité
tag-done = a fini
tag-passed = a passé
tag-contact = face à { $text }
tag-outnumbered = face à { $number } adversaires
tag-fleeing = en fuite
tag-prone = à terre
tag-ready = arme prête
tag-offhand = reste la main gauche
offer-strike = Déjà au contact
offer-offhand = Main gauche
offer-defend = Se défendre
offer-move-to = Aller vers
offer-pass = Passer
offer-ready = Armer
offer-prayer = Prière
offer-potion = Potion
offer-stand = Se relever
offer-fetch = Fouiller l’inventaire
offer-disengage = Se désengager
offer-flee = Fuir
offer-drain = Drainer des résolutions
offer-ambush = Embuscade
form-foe-resolution = dés 3, PV 6, attaque 3, dégâts 1d6
form-heals = PV rendus
form-heals-example = 1d6+2

## Events

acted-offhand = ⚔️ { $who } attaque { $targets } de la main gauche
acted-charge-short = 🏃 { $who } charge sans atteindre { $targets }
acted-defend = 🛡️ { $who } se défend
acted-ready = 🏹 { $who } prépare son arme
acted-prayer = 🙏 { $who } prie{ $aimed ->
    [yes] {" "}pour { $targets }
   *[no] {""}
}
acted-potion = 🧪 { $who } { $aimed ->
    [yes] fait boire une potion à { $targets }
   *[no] boit une potion
}
acted-stand = 🧍 { $who } se relève
acted-fetch = 🎒 { $who } sort un objet de son inventaire
acted-disengage = ↩️ { $who } se désengage
acted-flee = 💨 { $who } prend la fuite
acted-drain = 🌀 { $who } draine des résolutions à { $targets }
acted-ambush = 🌿 { $who } tend une embuscade à { $targets }
extra-disengage = dont { $count } pour se désengager
extra-ready = dont { $count } pour armer
extra-fetch = { $count } pour sortir l’objet de l’inventaire
term-successes = grâce aux réussites
term-offhand = main gauche
pool-round = 🎲 { $who } : { $result }
pool-attack = 🎲 { $result }
pool-skill = 🎲 { $result }
pool-defence = 🎲 { $result }
pool-camouflage = 🎲 Camouflage : { $result }
pool-detection = 🎲 Détection : { $result }
cause-fall = 💥 { $health }
lacks-defence = ⚠️ Pas de dés de défense : impossible de se défendre.
hint-no-dice = ℹ️ Sans dés ni score, il ne reste qu’une résolution gratuite par round : ajoutez par exemple « dés 4 ».
notice-round-over = 🔚 Fin du round : { $word ->
    [passed] tout le monde a passé
   *[spent] plus personne n’a rien à jouer
}
notice-hand-passes = 👉 { $word ->
    [spent] { $who } a tout dépensé : la main passe
    [failed] { $who } a échoué : la main passe
    [moved] { $who } a bougé : la main passe
    [charged] { $who } a chargé : la main passe
    [done] { $who } a fini pour ce round : la main passe
    [down] { $who } est hors de combat : la main passe
    [away] Personne ne joue { $who } : la main passe
    [gm] { $who } passe la main d’office
   *[choice] { $who } passe la main et garde le reste
}
notice-last-one = ⚠️ Plus personne d’autre n’a à jouer : si { $who } passe, le round s’achève
notice-last-call = ⚠️ Dernier appel : si tout le monde passe encore, le round s’achève
notice-plays-after = ↕️ { $who } joue désormais après { $others }
notice-successes-left = 💥 { $who } subit { $number } { $number ->
    [one] réussite
   *[other] réussites
} : au MJ de décider de la blessure
notice-drained = 🌀 { $who } perd { $number } { $number ->
    [one] résolution
   *[other] résolutions
}
notice-lead = 💨 { $who } garde { $number } m d’avance sur { $others }
notice-flight-ends = 🛑 { $who } cesse de fuir
notice-caught = ✊ { $others } rattrape { $who }, qui perd { $number } { $number ->
    [one] résolution
   *[other] résolutions
}
notice-contact = 🤺 { $who } et { $others } { $word ->
    [off] ne sont plus
   *[on] sont
} au contact
notice-opportunity = 🌿 { $who } { $number ->
    [0] ne gagne aucune résolution
    [one] gagne 1 résolution
   *[other] gagne { $number } résolutions
} d’Opportunité
notice-opportunity-rule = 🔧 À cette table, l’Opportunité { $word ->
    [yes] compte aussi pour
   *[no] ne change pas
} l’ordre de jeu (règle maison « { rule-name-opportunity_orders } »)
recap-best-resolution = 🎲 Meilleur jet : { $result } { $result ->
    [one] réussite
   *[other] réussites
}, par { $who }

## Refusals

instead-resolution-option-roll = Ici, saisissez de vrais dés avec `réussites`.
instead-resolution-option-aim = Ici, `/retarder` passe la main, et `bonus` ajoute des dés à une attaque.
instead-resolution-option-amount = Ici, `/retarder` passe la main et ne prend pas de valeur.
instead-resolution-option-halved = Ici, retirez des dés avec un `bonus` négatif.
instead-resolution-wound = Ici, notez une blessure durable avec `/effet ajouter`.
instead-resolution-contract = Ici, `/mj repos` rend des PV entre les combats.
instead-resolution-gofirst = Ici, les ex æquo agissent en même temps.
refusal-needs-score = { $name } est d’un type qui ne lance pas les dés. Ajoutez son score fixe, par exemple `score 3`.
refusal-no-roll-owed = Vous n’avez pas de jet à faire. Le prochain viendra au début d’un round.
refusal-no-dice = { $name } n’aurait aucun dé pour cette attaque. Ajoutez un `bonus`, ou faites autre chose.
refusal-no-offhand = { $name } n’a pas cette arme en main gauche. Marquez une seconde arme `main gauche`, ou la première `deux armes`.
refusal-once-a-round = { $name } a déjà utilisé { $what ->
    [prayer] sa prière
    [potion] sa potion
   *[offhand] son attaque de la main gauche
} ce round-ci. Attendez le prochain.
refusal-already-ready = { $name } n’a rien à armer : son arme peut déjà servir.
refusal-no-contact = { $name } n’est au contact de personne et peut bouger librement.
refusal-no-defence-dice = { $name } n’aurait aucun dé pour cette défense. Changez le `bonus`, ou encaissez le coup.
refusal-prone = { $name } est à terre et doit d’abord se relever (`/action se relever`).
refusal-already-at-hand = { $name } a déjà en main tous ses exemplaires de « { $item } ».
refusal-runner-ahead = { $name } fuit, avec { $lead } m d’avance. Chargez ou avancez dans sa direction pour combler l’écart ({ $speed } m par déplacement), ou utilisez une arme à distance.
refusal-already-after = { $name } ne peut se placer que derrière quelqu’un qui joue plus tard, or { $other } ne joue pas après. Utilisez `/retarder` seul.
refusal-contact-foes = Le contact se fait entre deux combattants debout, de camps différents, dont aucun n’est caché.
refusal-ambush-gm-only = Un joueur ne tend qu’une embuscade, avant le round 1. Demandez celle-ci au MJ.

## Help. 🔧 begins each default of ours, and variables are the table's house rules.

first-fight-resolution =
    🎩 Vous êtes MJ de ce combat. Les joueurs appuient sur **Rejoindre** ; vous, sur **Ajouter** puis **Commencer**. `/annuler` rattrape n’importe quelle erreur.
    📖 Ce qui vient du jeu : le jet du round, qui donne l’ordre et les résolutions ; les quatre cas où la main passe ; le coût des actions ; le désengagement, la fuite et l’Opportunité.
    🔧 Son texte ne précise **ni le dé ni les dégâts**. Voici donc mes choix : des d6, réussis à partir de 4 ; une défense coûte 1 résolution et annule des réussites ; les dégâts sont ceux de l’arme, plus 1 par réussite au-delà de la première.
    Changez-les avec `/mj règles` (`dé`, `réussite`, `dégâts par réussite`). Si aucun réglage ne convient à vos dés, saisissez vos `réussites` ; sans PV, j’annonce les réussites et vous décidez de la blessure.

chapters-resolution = round hand actions contact damage

help-resolution-round =
    - 🔧 Le texte du jeu n’a pas de titre et ne précise pas le dé. Résolution est le nom que nous lui donnons, et l’on y lance des d**{ $die }** (`dé`), réussis à partir de **{ $success }** (`réussite`). Si aucun réglage ne convient à vos dés, saisissez vos `réussites`.
    - À chaque round, chacun lance ses dés de résolution. Les réussites font le score : à la fois l’initiative, c’est-à-dire la place dans l’ordre, et le nombre de résolutions à dépenser. Entremorts et Créatures du Fiel ont un `score` fixe.
    - La meilleure Survie départage les ex æquo ; ceux qui le restent agissent en même temps.
    - Sans réussite, on agit en dernier avec une résolution gratuite, qu’un sort peut retirer.
    - 🔧 Rien ne se reporte d’un round à l’autre. Qui arrive en cours de round reçoit aussitôt son score. Le bot lance pour les joueurs : **{ $auto_roll }** (`jet automatique`).
    - Un jet de Camouflage contre Détection (`/embuscade`) rapporte des résolutions d’Opportunité.
    - 🔧 Autant que l’écart, pour un seul round. Elles changent l’ordre : **{ $opportunity_orders }** (`ordre d’opportunité`).
    - Dans le suivi, ● est une résolution restante, ◆ une résolution d’Opportunité et ○ une résolution dépensée.
    .title = Résolution : le round

help-resolution-hand =
    - La main passe quand on a tout dépensé, qu’on rate une action, qu’on se déplace ou qu’on choisit de passer (`/retarder`). On garde ce qui reste, pour se défendre ou agir plus tard.
    - 🔧 Après le dernier, la main revient au premier. `/retarder après` place derrière quelqu’un ; `/fini` sort de la rotation, mais ce qui reste peut encore servir à se défendre.
    - 🔧 Le round s’achève quand la rotation est vide, quand le seul qui y reste passe, ou quand tous ont passé deux fois depuis la dernière action. Le second passage est annoncé comme le dernier appel.
    - 🔧 Ceux qui agissent en même temps ont la main ensemble. Si l’un en abat un autre, celui-ci finit de jouer avant de tomber.
    - **Passer** cède la main et garde vos résolutions : elle vous reviendra dans ce round, s’il continue. **Fini** vous retire du round : ce qui reste ne sert plus qu’à vous défendre.
    .title = Résolution : la main

help-resolution-actions =
    - **1 résolution** : frapper ou tirer ; parcourir jusqu’à Survie + Exploitation mètres ; prier ou boire une potion, une fois par round chacun ; s’équiper d’une arme `rapide` ; se relever ; donner ou prendre un objet.
    - **2** : sortir un objet de l’inventaire. Un arc ou un marteau de guerre (`lente`) demande 1 résolution pour armer et 1 pour frapper.
    - 🔧 Une arme lente reste prête d’un round à l’autre. Prendre une arme qui n’est pas rapide coûte 2. Drainer des résolutions, ou toute autre action, coûte 1.
    - 🔧 Les prières et potions d’une fiche comptent dans la limite d’une par round. Un objet `rangé` coûte d’abord les 2 de l’inventaire, pour chaque exemplaire sorti ; un objet donné arrive en main. Qui est `à terre` ne peut ni se déplacer, ni charger, ni fuir avant de se relever.
    - Une **charge** qui arrive en un seul déplacement porte quand même son attaque.
    - 🔧 Cette attaque est **{ $charge_attack }** (`attaque de charge`), et l’on frappe même s’il manque tout juste une résolution. La main passe ensuite.
    - **Deux armes** donnent une attaque de plus, gratuite, à −2 dés.
    - 🔧 Une fois par round ; tant qu’elle reste à jouer, on garde la main après sa dernière résolution.
    - Dans `/action`, avec le coût quand il ne varie pas : { $acts }.
    .title = Résolution : les actions

help-resolution-contact =
    - Se désengager coûte 1 résolution par adversaire au contact. Un fuyard rattrapé en perd 2.
    - L’avantage du nombre tient aux résolutions elles-mêmes : il n’y a pas d’autre bonus.
    - 🔧 Une attaque de mêlée, une charge ou un déplacement `vers` quelqu’un met au contact ; le MJ le règle avec `/mj contact`.
    - 🔧 Bouger, charger ou fuir ajoute d’office le coût du désengagement. Réglage : **{ $disengage }** (`désengagement`) ; strict refuse ce qu’on ne peut pas payer, souple prend ce qui reste.
    - 🔧 Un poursuivant rattrape le fuyard dès qu’il a parcouru autant de mètres, ou aussitôt si une vitesse est inconnue.
    - 🔧 Aucune attaque de mêlée n’atteint un fuyard sans le rattraper. S’il se déplace sans aller `vers` quelqu’un, il continue de fuir ; toute autre action que fuir, passer ou se défendre met fin à sa fuite.
    - 🔧 Qui fuit encore à la fin de **{ $escape_rounds }** rounds d’affilée (`rounds de fuite` ; 0 : jamais) s’est échappé, avec tout ce qu’il porte. Le MJ peut mettre `état=échappé` à tout moment, dans les deux jeux.
    .title = Résolution : contact et fuite

help-resolution-damage =
    - Le jeu dit seulement que les résolutions gardées peuvent servir à se défendre.
    - 🔧 On dépense 1 résolution, sans avoir la main, pour lancer ses dés de `défense`, qu’il s’agisse de parer ou d’esquiver. Chaque réussite en annule une de l’attaque.
    - 🔧 Une attaque entièrement parée compte comme un échec et fait passer la main : **{ $parried_fails }** (`échec si paré`).
    - 🔧 Les dégâts sont le jet de l’arme, plus **{ $damage_per_success }** par réussite restante au-delà de la première (`dégâts par réussite`), moins la `réduction`, qui représente l’armure.
    - 🔧 À 0 PV, on est hors de combat : inconscient ou mort, au MJ d’en décider.
    - 🔧 PV et dégâts sont facultatifs : sans eux, le bot annonce les réussites et le MJ décide de la blessure.
    .title = Résolution : défense et dégâts

## The sample fight. A line each: player | name | copies | stat line.

sample-resolution =
    alice | Aude | 1 | dés 6, PV 14, Survie 4, Exploitation 2, défense 2, Camouflage 4, arme arc, attaque 4, dégâts 1d6+1, à distance, lente, nature feu
    bob | Bran | 1 | dés 5, PV 16, Survie 3, Exploitation 2, défense 3, réduction 1, arme hachette, attaque 4, dégâts 1d4, deux armes
    gm | Goule | 1 | type fiel, score 3, PV 28, Survie 2, Exploitation 2, Détection 2, vulnérable feu, forme Frénésie (dégâts +1), sous 16, arme griffes, attaque 3, dégâts 1d4
    gm | Pillard | 2 | dés 3, PV 7, Survie 1, Exploitation 3, défense 1, arme lance, attaque 2, dégâts 1d4
# joueur | commande | nom | ligne de stats
sample-extras-resolution =
    bob | sheet item | Bran | objet Potion de soin, quantité 2, soin 1d6
    gm | sheet action | Goule | action Haleine fétide, compétence 3, dégâts 1d4, à distance, utilisations 1, sauvegarde Survie, effet Nausée, rounds 1
    gm | effect save | Nausée | attaque=-1
