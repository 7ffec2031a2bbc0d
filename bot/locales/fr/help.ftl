### `/help`. The games' pages and the GM's page in `docs/` are generated from these.
### In a game's chapters, 🔧 begins each default of ours, and variables are the table's house rules.

help-required = ✱ obligatoire
help-legend = 🔧 signale un choix de Tenancier là où le jeu ne dit rien. Le reste vient du jeu.
help-keys-sheet = - **{ $game }** : { $keys }
help-keys-weapon = - **{ $game }**, une arme : { $keys }
help-keys-gm = - En plus des clés d’une fiche, `/mj modifier` accepte : { $keys }.

first-fight-hunter =
    🎩 Vous êtes MJ de ce combat. Les joueurs appuient sur **Rejoindre** ; vous, sur **Ajouter** puis **Commencer**. `/annuler` rattrape n’importe quelle erreur.
    🔧 Là où le texte de Hunter ne dit rien, j’applique mes propres choix : critique de 1 à 5 qui double les dégâts, échec critique dès 96, +10 en visant. `/mj règles` les affiche et les change, et `/aide` les distingue des règles du jeu.
first-fight-resolution =
    🎩 Vous êtes MJ de ce combat. Les joueurs appuient sur **Rejoindre** ; vous, sur **Ajouter** puis **Commencer**. `/annuler` rattrape n’importe quelle erreur.
    📖 Ce qui vient du jeu : le jet du round, qui donne l’ordre et les résolutions ; les quatre cas où la main passe ; le coût des actions ; le désengagement, la fuite et l’Opportunité.
    🔧 Son texte ne précise **ni le dé ni les dégâts**. Voici donc mes choix : des d6, réussis à partir de 4 ; une défense coûte 1 résolution et annule des réussites ; les dégâts sont ceux de l’arme, plus 1 par réussite au-delà de la première.
    Changez-les avec `/mj règles` (`die`, `success`, `damage_per_success`). Si aucun réglage ne convient à vos dés, saisissez vos `réussites` ; sans PV, j’annonce les réussites et vous décidez de la blessure.

## Guides

help-start =
    1. Le MJ ouvre un combat avec `/init ouvrir`.
    2. Appuyez sur **Rejoindre** et remplissez le formulaire. La prochaine fois, ce bouton suffira.
    3. Le MJ ajoute les adversaires, puis appuie sur **Commencer**.
    4. Quand on vous mentionne, appuyez sur **Attaquer** ou tapez `/attaque`. Chaque bouton affiche son prix, et **Plus…** donne le reste.
    5. Appuyez sur **Fini** pour terminer votre tour. Si un coup vous touche et que vous pouvez vous défendre, deux boutons vous le proposent.
    Vous préférez le clavier ? Donnez à `/init rejoindre` un nom et des stats comme `{ $example }`.
    Une erreur ? Le MJ peut tout reprendre avec `/annuler`.
    .title = Votre première attaque

help-commands = Donnez le nom d’une commande à `/aide` pour voir ses options.
    .title = Les commandes

help-stats =
    - Une ligne de stats aligne des clés et des valeurs, en français ou en anglais : `{ $example }`.
    - Entre une clé et sa valeur : `=`, `:` ou une espace. Une clé seule vaut oui (`à distance`), et `aucun` efface une valeur.
    - `PV 7/12` donne la valeur actuelle et le maximum. `PV+=2` et `PV-=2` sont des variations.
    - Tout autre nom suivi d’un nombre est une compétence : `Discrétion 45`. `attaque=Discrétion` s’en sert pour attaquer.
    - N’indiquez que le nécessaire : une action à laquelle il manque une valeur la réclame.
    .title = La ligne de stats

help-sheets =
    - **Enregistrer un personnage.** Rejoindre un combat l’enregistre, avec ses PV et ses blessures pour le suivant. `/fiche modifier` le change, par ligne de stats ou par formulaire, y compris en plein combat.
    - **Ajouter une arme ou une technique.** `/fiche arme` et `/fiche action`. Les techniques apparaissent dans `/action` et sous **Plus…**.
    - **Tenir un bestiaire.** Ajoutez `bestiaire` à n’importe quelle commande `/fiche`. `/init ajouter` retrouve alors une créature par son nom exact. Personne d’autre ne voit vos fiches, et elles restent sur ce serveur.
    - **Partir d’un tableur.** `/fiche exporter` fournit un modèle, et `/fiche importer` lit le CSV comme le xlsx : une colonne `nom`, puis une colonne par clé ou compétence. `autres armes` et `actions` contiennent une ligne de stats par ligne de la cellule. Un import passe en entier ou pas du tout, et demande avant de remplacer.
    .title = Fiches et bestiaire

help-gm =
    - **J’ai frappé la mauvaise cible.** Appuyez sur **Annuler** ou tapez `/annuler` : PV, coûts, tour et effets, tout revient, jusqu’à 200 étapes, même après `/init clore`. `/rétablir` rend les mêmes dés ; rejouer l’action en lance de nouveaux.
    - **Je m’en aperçois trois tours plus tard.** `/mj effacer` retire les dégâts de cette étape sans toucher à la suite.
    - **Un chiffre est faux.** `/mj modifier` avec `PV=7`, `budget+=1`, `état=debout`, `camp=groupe`… `/mj dégâts` et `/mj soigner` acceptent des dés.
    - **Cette action devrait coûter plus, ou moins.** Ajoutez-lui `coût`. `forcer` fait agir hors du tour ou sans pouvoir payer, et `motif` s’affiche avec votre nom.
    - **C’est à quelqu’un d’autre de jouer.** `/mj tour` donne le tour, et `/mj ordre` change l’ordre de jeu.
    - **Le combat n’avance plus.** `/init suivant` passe ce qu’il attend.
    - **J’ai six gardes à jouer.** Choisissez une cible sous **Les 6 attaquent…**, ou tapez `/attaque` avec `qui:Garde*` et `fois:2`.
    - **Un poison, un étourdissement.** `/effet ajouter`, avec `rounds` et des variations comme `attaque=-10`, `budget=-1` ou `PV=-1`.
    - **Ma table joue une règle autrement.** `/mj règles`. Le réglage vaut pour les prochains combats de ce salon et de ses fils.
    - **Je veux du renfort, ou le MJ n’est plus là.** `/mj partager`. Qui a la permission Gérer le serveur ou le rôle de MJ du serveur peut s’en servir pour reprendre le combat.
    - **On panse les plaies après le combat.** `/mj soigner`, `/mj dégâts`, `/mj blessure`, `/action Médecine` et `/mj contrat` agissent encore sur les personnages enregistrés du dernier combat.
    - **Que s’est-il passé, déjà ?** `/init journal` donne chaque étape, avec les décisions du MJ et ce qui a été annulé.
    .title = Mener la table

help-secrets =
    - **Que voient les joueurs de mes adversaires ?** Leur place dans l’ordre, ce qu’il leur reste à dépenser, chaque jet et la réduction quand elle s’applique, mais pas leur fiche. Affichage de leur santé : **{ $foe_health }** (`foe_health`). `/init afficher` vous montre tout, en privé.
    - **Je prépare une surprise.** Ajoutez-la avec `caché`, ou utilisez `/mj cacher`. Elle n’apparaît nulle part avant son attaque ou un `/mj révéler`. Pendant son tour, la table lit seulement que le MJ joue : appuyez sur **Jouer** pour avoir ses boutons.
    - **Pourquoi cette réponse privée ?** Tout le monde peut lire les options de la commande derrière une réponse publique. Quand les vôtres contiennent les stats d’un adversaire ou un nom caché, je vous réponds en privé, puis je publie ce que la table peut savoir.
    .title = Les secrets

help-post =
    - **Nous jouons sur plusieurs jours.** Ouvrez le combat avec `rythme:en différé` : les jets de chaque round et toutes les défenses deviennent automatiques. Chacun peut en décider autrement avec `/esquive consigne`.
    - **Quelqu’un nous fait attendre.** Cette personne reçoit un seul rappel (`remind` : **{ $remind }** ; auto vaut 24 h en différé, et jamais en direct), puis son tour est sauté (`deadline` : **{ $deadline }**). Après 20 tours sautés de suite, l’horloge s’arrête jusqu’à ce que quelqu’un joue.
    - **Un joueur doit s’absenter.** `/init absence` fait sauter ses tours et lance ses dés à sa place ; `confier-à` prête ses personnages. `retour` y met fin.
    .title = Jouer en différé

help-limits =
    - Un combat : 100 combattants, 20 effets sur chacun, 200 étapes annulables. Un serveur : 1 000 combats ouverts.
    - Un nom : 40 caractères, sans virgule. Une note ou un motif : 200.
    - Une formule ou un jet : 100 dés à 1 000 faces.
    - Une fiche : 60 compétences, 12 armes, 20 actions. Une personne : 500 personnages et 500 créatures par serveur.
    - Un import : 1 Mo et 500 lignes.
    .title = Les limites

## Hunter

chapters-hunter = turns actions defence wounds

help-hunter-turns =
    - L’initiative additionne les modificateurs de Perception et de Dextérité ; la plus haute commence.
    - 🔧 Un modificateur est le chiffre des dizaines (70 et 66 donnent 13). L’initiative ne se lance pas ; un adversaire qui n’en a pas en tire une dans la fourchette de son type.
    - À égalité, Vampires, Dopplers, Arachnides et Sirènes sentientes passent avant les Chasseurs, et les autres après. Des Chasseurs ex æquo s’arrangent entre eux.
    - 🔧 Un Lycan alpha l’emporte aussi. Tant que les Chasseurs n’ont pas répondu, et entre les autres ex æquo, l’ordre d’arrivée s’applique.
    - Chasseurs, Vampires, Dopplers, Dunpeals et Lycans ont 3 points d’action (PA) par round, les humains 2. Les PA non dépensés sont perdus.
    - 🔧 Les autres types en ont 2, et tout autre monstre parcourt 9 pieds. Un tour s’achève de lui-même à 0 PA. Qui arrive en cours de round n’y joue que si sa place est encore à venir.
    - Un jet réussit quand le d100 ne dépasse pas la compétence, bonus compris. Un jet minoré la divise par deux, en arrondissant au supérieur.
    - 🔧 Une réussite est critique jusqu’à **{ $critical }** (`critical`), et un jet échoue toujours à partir de **{ $fumble }** (`fumble`).
    .title = Hunter : tours et jets

help-hunter-actions =
    - **1 PA** : attaquer (2 avec une arme transformée), se déplacer, déclarer une esquive, utiliser une compétence, donner un ordre, recharger, transformer une arme.
    - Un déplacement couvre 9 pieds ; 7 pour un humain, 12 pour un Arachnide, un Lycan transformé ou une Sirène dans l’eau.
    - **Charge, 2 PA** : jusqu’au double de son déplacement. Dans le round, la prochaine attaque de mêlée à 1 PA d’un Chasseur gagne +5 pour toucher et +3 aux dégâts, ou +10 et +5 en armure lourde.
    - **Retarder** est gratuit et fait jouer en fin de round. Pour 1 PA, on peut aussi **viser** : un bonus, une marge critique élargie ou une relance au prochain jet.
    - **Habileté** échange 1 Adrénaline contre +10 au prochain jet. Elle ne coûte aucun PA, tout comme Dépassement de Soi et Mains sûres. Une technique de la Voie de l’Ombre a son propre coût.
    - Le MJ peut décider qu’une action coûte plus ou moins cher.
    - 🔧 Viser donne **+{ $aim_bonus }** (`aim_bonus`) ou élargit la marge critique de **{ $aim_critical }** (`aim_critical`). On ne retarde qu’une fois par round. Visée et Habileté ne servent jamais à une esquive.
    - 🔧 Changer d’arme coûte **{ $switch_cost }** PA (`switch_cost`) ; changer de forme, ou toute autre action, 1. Une arme à `chargeur` doit être rechargée une fois vide.
    - 🔧 Le bonus de charge revient à : **{ $charge_bonus }** (`charge_bonus`).
    .title = Hunter : les actions

help-hunter-defence =
    - Chasseurs, Vampires, Arachnides et Dunpeals peuvent esquiver, à condition de l’avoir déclaré à leur tour. C’est un jet de Dextérité, minoré par certaines armures, qui évite tout ou partie des dégâts.
    - 🔧 Coups couverts par une déclaration : **{ $dodge_covers }** (`dodge_covers`). Elle tient jusqu’au prochain tour de son auteur ; une attaque ratée ou un coup encaissé par choix ne la consomme pas.
    - 🔧 L’armure lourde minore le jet. Un critique, ou un jet d’au plus la moitié du seuil, évite tout ; toute autre réussite laisse passer **{ $partial_dodge } %** des dégâts (`partial_dodge`).
    - Avec une arme de `parade` en main, l’esquive devient une parade : en mêlée seulement, un jet de Dextérité qui doit aussi être meilleur que celui de l’attaque.
    - 🔧 Meilleur veut dire strictement inférieur. Une parade n’est jamais minorée et arrête tous les dégâts.
    .title = Hunter : esquive et parade

help-hunter-wounds =
    - Les dégâts se calculent ainsi : le jet de l’arme, puis le critique, la charge, l’esquive et la réduction. Ils ne sont jamais négatifs.
    - 🔧 Effet d’un critique sur le jet : **{ $critical_damage }** (`critical_damage`). S’il blesse un Chasseur, il laisse une blessure critique.
    - À 0 PV ou moins, un Chasseur agonise et perd 1 PV par round. À −5, il meurt.
    - 🔧 Il ne joue plus et saigne en fin de round ; premier round compté : **{ $bleed_from }** (`bleed_from`). Le coup qui l’abat descend sous 0 : **{ $overkill }** (`overkill`). Les autres types sont hors de combat à 0 PV.
    - Un jet de Médecine le stabilise ; après un échec, le MJ peut retirer 1 ou 2 PV de plus. Une blessure critique que la Médecine ne soigne pas peut mutiler.
    - 🔧 Un Chasseur stabilisé reste à terre tant qu’il n’a pas plus de 0 PV. Une réussite soigne une blessure, pendant le combat ou après.
    - 🔧 PV, Adrénaline, blessures et mutilations se conservent d’un combat à l’autre. `/mj contrat` passe en revue les blessures non soignées, puis propose un repos.
    .title = Hunter : dégâts et blessures

## Résolution

chapters-resolution = round hand actions contact damage

help-resolution-round =
    - 🔧 Le texte du jeu n’a pas de titre et ne précise pas le dé. Résolution est le nom que nous lui donnons, et l’on y lance des d**{ $die }** (`die`), réussis à partir de **{ $success }** (`success`). Si aucun réglage ne convient à vos dés, saisissez vos `réussites`.
    - À chaque round, chacun lance ses dés de résolution. Les réussites font le score : à la fois la place dans l’ordre et le nombre de résolutions à dépenser. Entremorts et Créatures du Fiel ont un `score` fixe.
    - La meilleure Survie départage les ex æquo ; ceux qui le restent agissent en même temps.
    - Sans réussite, on agit en dernier avec une résolution gratuite, qu’un sort peut retirer.
    - 🔧 Rien ne se reporte. Qui arrive en cours de round reçoit aussitôt son score. Le bot lance pour les joueurs : **{ $auto_roll }** (`auto_roll`).
    - Camouflage contre Détection (`/embuscade`) rapporte des résolutions d’Opportunité.
    - 🔧 Autant que l’écart, pour un seul round. Elles changent l’ordre : **{ $opportunity_orders }** (`opportunity_orders`).
    .title = Résolution : le round

help-resolution-hand =
    - La main passe quand on a tout dépensé, qu’on rate une action, qu’on se déplace ou qu’on choisit de passer (`/retarder`). On garde ce qui reste, pour se défendre ou agir plus tard.
    - 🔧 Après le dernier, la main refait un tour. `/retarder après` place derrière quelqu’un ; `/fini` sort de la rotation, mais ce qui reste peut encore servir à se défendre.
    - 🔧 Le round s’achève quand la rotation est vide, quand le seul qui y reste passe, ou quand tous ont passé deux fois depuis la dernière action. Le second passage est annoncé comme le dernier appel.
    - 🔧 Ceux qui agissent en même temps ont la main ensemble. Si l’un en abat un autre, celui-ci finit de jouer avant de tomber.
    .title = Résolution : la main

help-resolution-actions =
    - **1 résolution** : frapper ; parcourir jusqu’à Survie + Exploitation mètres ; prier ou boire une potion, une fois par round chacun ; s’équiper d’une arme `rapide` ; se relever ; donner ou prendre un objet.
    - **2** : sortir un objet de l’inventaire. Un arc ou un marteau de guerre (`lente`) demande 1 pour armer et 1 pour frapper.
    - 🔧 Une arme lente reste prête d’un round à l’autre. Prendre une arme qui n’est pas rapide coûte 2. Drainer des résolutions, ou toute autre action, coûte 1.
    - Une **charge** qui arrive en un seul déplacement porte quand même son attaque.
    - 🔧 Cette attaque est **{ $charge_attack }** (`charge_attack`), et l’on frappe même s’il manque tout juste une résolution. La main passe ensuite.
    - **Deux armes** donnent une attaque de plus, gratuite, à −2 dés.
    - 🔧 Une fois par round ; tant qu’elle reste à jouer, on garde la main après sa dernière résolution.
    .title = Résolution : les actions

help-resolution-contact =
    - Se désengager coûte 1 résolution par adversaire au contact. Un fuyard rattrapé en perd 2.
    - Le surnombre paie par les résolutions elles-mêmes, sans autre bonus.
    - 🔧 Il n’y a pas de carte. Une attaque de mêlée, une charge ou un déplacement `vers` quelqu’un met au contact ; le MJ le règle avec `/mj contact`.
    - 🔧 Bouger, charger ou fuir ajoute d’office le coût du désengagement. Réglage : **{ $disengage }** (`disengage`) ; strict refuse ce qu’on ne peut pas payer, souple prend ce qui reste.
    - 🔧 Un poursuivant rattrape le fuyard dès qu’il a parcouru autant de mètres, ou aussitôt si une vitesse est inconnue. Le MJ retire du combat qui s’échappe.
    .title = Résolution : contact et fuite

help-resolution-damage =
    - Le jeu dit seulement que les résolutions gardées peuvent servir à se défendre.
    - 🔧 On dépense 1 résolution, sans avoir la main, pour lancer ses dés de `défense`. Chaque réussite en annule une de l’attaque.
    - 🔧 Une attaque entièrement parée compte comme un échec et fait passer la main : **{ $parried_fails }** (`parried_fails`).
    - 🔧 Les dégâts sont le jet de l’arme, plus **{ $damage_per_success }** par réussite restante au-delà de la première (`damage_per_success`), moins la réduction. À 0 PV, on est hors de combat.
    - 🔧 PV et dégâts sont facultatifs : sans eux, le bot annonce les réussites et le MJ décide de la blessure.
    .title = Résolution : défense et dégâts

## Only in `docs/`

docs-gm = La page du MJ
docs-game = Les règles de combat telles que le bot les applique. Un personnage tient en une ligne : `{ $example }`.
docs-house = Règles maison
docs-house-columns = | nom | par défaut | ce qu’elle règle |
