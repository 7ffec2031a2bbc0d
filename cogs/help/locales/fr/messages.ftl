help-required = ✱ obligatoire
help-legend = 🔧 signale un choix du bot là où le jeu ne dit rien. Le reste vient du jeu.
help-keys-sheet = - **{ $game }** : { $keys }
help-keys-weapon = - **{ $game }**, une arme : { $keys }
help-keys-gm = - En plus de ce qui figure sur une fiche, `/mj modifier` accepte : { $keys }.

help-lines-found = 🔎 { $count } { $count ->
    [one] passage
   *[other] passages
}
help-more-lines = 🔎 Encore { $count } : ouvrez une page, ou ajoutez un mot.

## The search. Each line of a family holds words that find one another.

search-fillers = le la les l un une des de du d à au aux en et ou se s je j me m mon ma mes on peut peux pour faire comment que qu quoi est
search-families =
    pronostic difficulté difficile dur équilibrer équilibré
    fuir fuite fuyard fuit enfuir fuyant échapper échappe échappé sauver
    égalité égal égaux æquo
    mourant mourante mourir agonie agonise agoniser meurt mort
    soin soigne soigner guérir guérison
    esquive esquiver
    parade parer parée pare bloquer
    viser visée
    charge charger
    désengager désengagement
    déplacement déplacer déplace mouvement bouger courir course parcourir marcher
    défense défendre défend
    surprise surpris surprendre embuscade
    hémorragie saigne saigner saignement
    prière prier
    vulnérable vulnérabilité faiblesse
    boss phase monstre
    argent payer paie acheter monnaie couronne
    poursuivre poursuite poursuivant poursuit rattraper rattrape rattrapé pourchasser
    tirer tir tire flèche arc arbalète fusil pistolet projectile
    inconscient inconsciente inconscience évanoui assommé ko coma agonise
    initiative init

## Guides

help-start =
    1. Le MJ ouvre un combat avec `/init ouvrir`.
    2. Appuyez sur **Rejoindre**. Votre personnage enregistré entre aussitôt ; si vous n’en avez pas, prenez un prétiré ou créez-le pas à pas.
    3. Le MJ ajoute les adversaires, puis appuie sur **Commencer**.
    4. Quand on vous mentionne, appuyez sur **Attaquer** ou tapez `/attaque`. Chaque bouton affiche son coût, et **Plus…** donne le reste.
    5. Appuyez sur **Fini** pour terminer votre tour. Si un coup vous touche et que vous pouvez vous défendre, deux boutons vous le proposent.
    Dans le suivi, ● est ce qu’il vous reste à dépenser, ○ ce qui est dépensé et ◆ une Opportunité. Dans Résolution, **Passer** cède la main pour agir plus tard dans le round, alors que **Fini** y renonce.
    Racontez à votre façon : **Décrire**, ou la `note` d’une action, ajoute vos mots en citation.
    Vous préférez le clavier ? Indiquez dans `/init rejoindre` un nom et des stats comme `{ $example }`.
    Une erreur ? Le MJ peut toujours revenir en arrière avec `/annuler`.
    .title = Votre première attaque

help-commands = Tapez le nom d’une commande dans `/aide` pour voir ses options, ou n’importe quel mot pour trouver une règle.
    .title = Les commandes

help-stats =
    - Une ligne de stats aligne des mots et leurs valeurs, en français ou en anglais : `{ $example }`. N’indiquez que le nécessaire.
    - **Collez une fiche entière** avec **Coller une fiche**, dans `/fiche créer`, puces, gras et histoire compris, avec son nom seul sur la première ligne ou après `Nom :`. Une ligne est lue en entier ou gardée à trier, sans faire refuser les autres. Sous un titre comme `Inventaire`, un nom seul est un objet, une capacité ou une arme.
    - Dans `stats`, une valeur impossible, un mot mal écrit ou une valeur donnée deux fois est refusée, et **Corriger** rouvre votre saisie. `/init ajouter` n’enregistre pas de fiche, et se contente de citer ce qui reste.
    - Entre un mot et sa valeur : `=`, `:` ou une espace. Un mot seul vaut oui (`à distance`), et `aucun` efface une valeur.
    - `PV 7/12` donne la valeur actuelle et le maximum. Pour un personnage blessé, `PV 9` est la valeur actuelle ; en cas de doute, je demande. Sur une fiche existante, `PV +2` et `PV -3` sont des variations, mais après `=` ou `:` le nombre est la valeur, signe compris.
    - Tout autre nom suivi d’un nombre est une compétence : `Discrétion 45`. `attaque=Discrétion` s’en sert pour attaquer. Entre guillemets, un nom est pris tel quel.
    - **Les armes** : `Sabre 60% 1d8+2`, `K98k (1d10)`, dans Résolution `Épée 4 dés 1d6`, ou `arme sabre, attaque 60`. La première est en main, et une nouvelle garde l’ancienne en rechange.
    - 🔧 **Le nom d’une nouvelle arme donne son type.** Un fusil, un pistolet, un arc, une arbalète, un javelot ou une fronde est `à distance`, tout comme, dans Hunter, ce qui attaque avec Arme à feu ou Arme de jet ; une grenade touche en plus une `zone`. Dans Résolution, une arbalète est `lente`, comme le jeu le dit de l’arc et du marteau de guerre. La réponse indique ce qui a été complété, et `distance=non` ou `lente=non` l’emporte.
    - **Une capacité ou un objet** a sa propre ligne : voir *Capacités et objets*.
    - **Les nombres d’une créature** peuvent être des fourchettes ou des dés (`PV 6-8`, `PV 2d6+2`). Ils sont tirés à son entrée en jeu : les PV pour chaque exemplaire, le reste une seule fois. Dans `11 (2d8+2)`, on retient le nombre pour des PV et les dés pour des dégâts.
    .title = La ligne de stats

help-sheets =
    - **Créer un personnage.** `/fiche créer`, ou **Rejoindre** la première fois : 🔧 un prétiré, **Pas à pas** ou **Coller une fiche**. *Applications → Créer une fiche* prend le texte d’un message ; je n’en lis aucun autre.
    - **Le modifier.** `/fiche afficher` ouvre son éditeur. Chaque formulaire est enregistré aussitôt, même en combat, et n’applique que vos changements. Au clavier : `/fiche remplir`, `/fiche arme`, `/fiche action`, `/fiche objet`.
    - **Trier un texte collé.** Une ligne incomprise reste avec la fiche, aussi privée que ses notes. **Trier** en fait une arme, une capacité, un objet, une compétence ou une note, ou la jette. Pour une valeur donnée deux fois, je demande laquelle retenir.
    - **Renommer, copier ou supprimer** vos propres fiches. Le groupe et vos rencontres suivent le nouveau nom. En combat, annuler rend l’ancien pour ce combat seulement.
    - **Revenir en arrière.** `/fiche historique` montre à son joueur et à ses MJ les 100 derniers changements d’une fiche, avec leur auteur et leur date. **Restaurer…** revient avant l’un d’eux, comme une modification ordinaire. Un objet ou une arme utilisés, donnés ou reçus depuis restent tels quels, et seul le joueur restaure ses notes.
    - **Lui donner un visage.** `/fiche portrait` accepte une image, affichée à son tour et sur sa fiche.
    - **Garder des notes privées.** Elles sont sous **Notes**, ou après `Notes :` dans un texte, et ne sont lues que par vous et votre MJ. Aucune annulation n’y touche.
    - **Tenir un bestiaire.** Chaque commande `/fiche` a une option `bestiaire`. Donnez-la à `/fiche créer`, ou à `/fiche remplir` avec des stats comme `PV 14, griffes 55% 1d6`. `/init ajouter` retrouve alors une créature par son nom exact. Vos fiches restent sur ce serveur, et seules les personnes avec qui vous partagez un combat peuvent utiliser vos créatures. Voir *Préparer une soirée*.
    - **Partir d’un tableur.** `/fiche importer` lit les fichiers CSV, xlsx et ods, même conçus pour un autre jeu : une ligne ou une colonne par personnage, avec son nom, ses stats et ses compétences. Ajoutez `bestiaire` pour des créatures, et numérotez les colonnes d’une seconde arme (`arme 2`, `attaque 2`). Un en-tête inconnu au-dessus de nombres est une compétence ; toute autre cellule qui ne me sert pas reste sur sa fiche, à trier. S’il y a des erreurs, je les nomme toutes et propose d’importer le reste. Sur une fiche que vous avez déjà, le fichier change ce qu’il contient et laisse le reste, dégâts subis compris : je liste les changements, et demande d’abord. `/fiche exporter` fournit un modèle, où `autres armes`, `actions` et `objets` contiennent une ligne de stats par ligne de la cellule. La colonne d’une compétence y est intitulée `compétence: Discrétion` ; celles que vous ajoutez peuvent s’en passer.
    - **Voir ou effacer vos données.** `/confidentialité` indique ce que je conserve sur vous sur tous les serveurs, et permet de le télécharger ou de l’effacer.
    .title = Fiches et bestiaire

help-abilities =
    - **Une capacité** est une action propre à la fiche, ajoutée avec `/fiche action` : `action Morsure, coût 1, compétence 65, dégâts 1d6, vol de vie`. Utilisez-la avec `/action`, ou sous **Plus…**.
    - Avec une `compétence` et des `dégâts`, c’est une **attaque** comme celle d’une arme : on s’en défend, elle peut être critique, et `/chances` accepte son nom comme `arme`. Il en va de même d’une `/action` où vous saisissez les deux.
    - `soin` et `bonus` viennent en aide. `à distance` et `zone` valent comme pour une arme, et `imparable` interdit toute défense. `vol de vie` rend à l’attaquant les dégâts infligés. `utilisations 2` limite à deux fois par combat. Une `note` va jusqu’au bout de la ligne, et s’affiche à l’usage.
    - Pour son effet, le jet qui permet d’y résister et la nature de ses dégâts, voir *Monstres redoutables*.
    - Une capacité nommée Mains sûres ou Dépassement de Soi donne son effet à celle du jeu. Dans Résolution, `prière` et `potion` comptent dans la limite d’une par round, et vont de soi si le nom commence ainsi.
    - **Un objet** se décrit de la même façon, ou par son seul nom, avec `/fiche objet` : `objet Trousse, quantité 2, soin 1d6`, ou simplement `Corde x2`. `/action` avec son nom en consomme un, que le jet réussisse ou non, et l’arme reste en main. Le reste est conservé. Voir *Argent, butin et réserve*.
    .title = Capacités et objets

help-monsters =
    - 🔧 Tout ceci est de notre cru, et vaut aussi pour les personnages. Dans l’éditeur, c’est sous **Détails…** pour une capacité ou une arme, et sous **Autres valeurs** pour la fiche.
    - **Un effet.** `effet Poison (PV -2), rounds 2`, sur une capacité, un objet ou une arme, s’applique à chaque cible atteinte. Un nom seul reprend votre effet enregistré du même nom ; à défaut, ce n’est qu’une étiquette.
    - **Un jet de résistance.** Avec `sauvegarde Volonté`, chaque cible atteinte par la capacité teste aussitôt cette compétence, gratuitement, après son éventuelle défense. Une réussite lui évite l’`effet` et le `drain`, ainsi que les `dégâts` si la capacité n’a pas de `compétence` à elle. Qui n’a pas de compétence de ce nom précis échoue.
    - **La nature des dégâts.** Une arme, une capacité, un objet ou `/mj dégâts` peuvent avoir une `nature` : n’importe quel mot, comme `argent`, que le nom d’une arme ne suffit pas à lui donner. Les plus courantes valent en français comme en anglais. Sur une fiche, `vulnérable argent / feu` double ces dégâts, `résistant` les divise par deux, arrondi à l’inférieur, et `immunisé` les annule, avant la réduction. La table voit ce calcul. Les `/chances` d’un joueur et le jeu automatique n’en tiennent compte qu’à partir de là.
    - **Une seconde forme.** `forme Loup (attaque +10, réduction +2)` se décrit comme un effet. `/action métamorphose` la prend ou la quitte, pour 1 PA ou 1 résolution. Avec `sous 10`, elle vient d’elle-même, une seule fois et gratuitement, quand des dégâts laissent son porteur debout à 10 PV ou moins. Annuler les dégâts de ce coup la fait disparaître.
    - **Dans Résolution**, une capacité avec `drain 1` retire autant de résolutions à sa cible.
    .title = Monstres redoutables

help-effects =
    - **Un effet** (un état, un poison…) : `/effet ajouter`, avec `rounds` et des variations comme `attaque=-10`, `PA=-1`, `PV=-1d6` ou `PV max=-3`. Il agit aussitôt, sauf les `PV`, comptés à la fin de chacun de ses rounds. `échéance` y met fin au tour de son porteur, dans un round suivant, ou avec le combat. Sans l’un ni l’autre, il dure de combat en combat jusqu’à ce qu’on le retire.
    - Ses rounds comptent dès celui-ci si son porteur n’a pas fini de jouer, et sinon à partir du suivant.
    - `/effet retirer` le lève, et rend les PA ou les résolutions qu’il avait pris.
    - **Le garder.** `/effet enregistrer` garde un effet à vous, pour un jeu, et `/effet liste` les affiche. Dans les combats que vous menez, `/effet ajouter`, ou l’`effet` d’une capacité, n’a plus besoin que de son nom. Ceux que la liste attribue au serveur servent à tous, et se modifient avec Gérer le serveur.
    - `régénération 3` sur une fiche soigne à la fin de chaque round, sauf ceux qui agonisent.
    - **Un test** : `/test` fait un jet sous une compétence, une caractéristique ou un nombre, en combat ou non, sans rien coûter. Il compte et dépense une Habileté en attente. Avec `tous`, le MJ demande un jet à chaque joueur, et les résultats se rassemblent dans un seul message. Avec une liste, un joker (`Garde*`) ou un camp dans `qui`, le MJ lance pour chacun en une fois.
    - **Tout le reste.** Écrivez ce que vous faites dans l’`action` de `/action`, par exemple *je renverse la table* : un bouton suffit pour le jouer comme une action décrite, avec ou sans jet. Elle coûte 1, ou le `coût` que vous indiquez.
    .title = Effets et tests

help-field =
    - 🔧 Le terrain est de notre cru : une simple ligne, en pieds pour Hunter et en mètres pour Résolution. Les vitesses, la charge, la fuite et les créatures que le sol ne gêne pas viennent des jeux.
    - **Pour l’ouvrir**, donnez une `distance` aux adversaires dans `/init ajouter` ou son formulaire, ou utilisez `/mj placer`. Le groupe part de 0, une position négative est derrière lui, et un retardataire rejoint le premier de son camp. `/mj carte` montre tout au MJ, ou retire le terrain. Sans terrain, les distances ne sont pas vérifiées.
    - **Personne ne compte.** La ligne de chaque cible donne l’écart, le moyen le moins cher de la frapper avec l’arme en main et le coût total. Un seul choix fait tout, comme `/attaque` avec `approcher`.
    - **`/bouger`** va `vers` quelqu’un, un lieu ou une position (par défaut, l’adversaire le plus proche), autant que le permet un déplacement ou `distance`, et s’arrête à portée. `reculer` part dans l’autre sens. Personne ne barre la route.
    - **La portée.** En mêlée, l’écart ne doit pas dépasser l’`allonge` de l’arme ou de la capacité, 0 par défaut. À distance, c’est sa `portée` ; sans elle, tout est atteignable. Les cibles d’une `zone` doivent tenir dans deux fois son `rayon`. Pour la Médecine, donner ou prendre, il faut être au même endroit. Le MJ passe outre avec `forcer`.
    - **Une charge** demande un écart à franchir. Dans Hunter, elle couvre deux déplacements et, si elle est trop courte, son bonus attend la prochaine attaque de mêlée du round. Dans Résolution, elle frappe si un déplacement suffit, et l’avance d’un fuyard est simplement l’écart.
    - **L’image** suit les boutons du tour. Une flèche montre l’avance d’un fuyard sur l’adversaire le plus proche.
    - **`/mj terrain`** marque un terrain `difficile` ou de l’`eau`, où chaque pas compte double. Un Arachnide ignore les deux, et une Sirène qui part de l’eau a ses 12 pieds. Un `repère` ne fait que nommer un lieu où aller.
    .title = Le terrain et les distances

help-gm =
    - **J’ai frappé la mauvaise cible.** Appuyez sur **Annuler** ou tapez `/annuler` : PV, coûts, tour et effets, tout revient, jusqu’à 200 étapes, même après `/init clore`, fiches enregistrées comprises. Un joueur dont la modification part avec le reste reçoit un bouton pour la rétablir. Une fiche qui a changé autrement depuis n’est jamais écrasée. `/rétablir` rend les mêmes dés ; rejouer l’action en lance de nouveaux.
    - **Je m’en aperçois trois tours plus tard.** `/mj annuler-dégâts` retire les dégâts de cette étape, l’effet qu’elle a posé, les PV qu’elle a volés et les pertes qu’elle a causées depuis, sans toucher au reste. Son numéro suit l’attaque (`#12`).
    - **Un chiffre est faux.** `/mj modifier` avec `PV=7`, `budget+=1`, `état=debout`, `camp=groupe`… `/mj dégâts` et `/mj soigner` acceptent des dés.
    - **Cette action devrait coûter plus, ou moins.** Ajoutez-lui `coût`. `forcer` fait agir hors du tour ou sans pouvoir payer, et `motif` s’affiche avec votre nom.
    - **C’est à quelqu’un d’autre de jouer.** `/mj tour` donne le tour, et `/mj ordre` change l’ordre de jeu.
    - **Le combat n’avance plus.** `/init suivant` passe ce qu’il attend.
    - **J’ai six gardes à jouer.** Choisissez une cible sous **Les 6 attaquent…**, ou tapez `/attaque` avec `qui:Garde*` et `fois:2`.
    - **Un poison, un étourdissement.** `/effet ajouter` : voir *Effets et tests*.
    - **Ma table joue une règle autrement.** `/mj règles`. Le réglage vaut pour toute la campagne.
    - **Que peuvent faire les joueurs seuls ?** Tout, en public, sauf lever vos effets, relever les morts ou, en combat, relever un personnage hors de combat en modifiant sa fiche. Avec `confiance` sur `strict` (ici : **{ $trust }**), il n’y a que vous pour ajouter un effet, saisir `soigne`, `inflige` ou la `valeur` d’une visée ou d’une potion, ou changer les chiffres d’une fiche, en combat ou non.
    - **Je veux un second MJ, ou le MJ n’est plus là.** `/mj partager` fait de quelqu’un un autre MJ de ce combat, qui peut utiliser vos créatures et vos effets enregistrés. Les siens vous restent fermés, sauf s’il partage à son tour. Avec `campagne`, le partage dure, et `retirer` y met fin. Qui a la permission Gérer le serveur ou le rôle de MJ du serveur peut s’en servir pour reprendre, publiquement, un combat en cours.
    - **Que s’est-il passé, déjà ?** `/init journal` donne chaque étape, avec les décisions du MJ et ce qui a été annulé. Si quelqu’un d’autre a ouvert un combat depuis, vous recevez aussi le vôtre.
    - **Je veux publier le combat sur notre forum.** `/init journal` avec `récit` le raconte sans calculs ni secrets.
    .title = Mener la table

help-campaign =
    - **Vous en avez déjà une.** Votre premier `/init ouvrir` dans un salon crée une campagne, qui en prend le nom et les dernières règles maison. Elle a un jeu, ses MJ, ses règles maison et son groupe : tous ceux qui ont rejoint l’un de ses combats. Les fils du salon en font partie.
    - **Commencer sans combat.** `/campagne lancer` publie un bouton **Rejoindre** ; `/campagne rejoindre` revient au même.
    - **Sa page**, c’est `/groupe` : l’état de chacun, le bilan des derniers combats et, pour vous, **Ouvrir un combat**, **Repos**, **Règles maison**, **MJ et joueurs**, **Renommer** et **Supprimer…**. Seuls ses MJ et ses joueurs la voient.
    - **La jouer dans un autre salon** : `/init ouvrir` avec `campagne`, ou `/campagne ici`. Un simple `/init ouvrir` y en crée une autre, et vous propose de reprendre l’une des vôtres.
    - **Plusieurs dans un salon.** Une commande vaut pour la campagne du combat en cours, sinon pour votre dernière ici. `/campagne ici` en change. Le combat de quelqu’un d’autre, ou de l’autre jeu, est une autre campagne et ne change rien à la vôtre. Si la vôtre était là avant, vous pouvez clore son combat tant qu’il n’a pas commencé.
    - **Un personnage ne joue que dans une campagne à la fois**, et seuls son joueur et les MJ de celle-ci le lisent ou le modifient. Rejoindre le combat d’une autre l’y emmène, avec ses effets, et son joueur peut **Jouer plutôt une copie**. La vôtre signale son absence jusqu’à son retour.
    - **Partir.** `/campagne quitter` retire un personnage : sans retour si c’est son joueur, jusqu’à ce que vous annuliez si c’est vous. Hors de toute campagne, seul son joueur modifie une fiche, mais un personnage parti mort revient mort.
    - **Qui peut entrer.** Tout le monde, jusqu’à `/campagne nouveaux`. `/campagne exclure` en ferme l’accès à une personne, et retire ses personnages.
    - **Donner un prétiré.** `/campagne proposer` accepte l’un de nos prétirés, ou l’un de vos personnages. Avec **Accepter**, le joueur en reçoit une copie, notes comprises, qui rejoint le groupe.
    - **Un autre MJ.** `/mj partager` avec `campagne`. Il peut utiliser vos créatures et vos effets, mais pas vos rencontres. Si tous ses MJ ont quitté le serveur, qui a la permission Gérer le serveur en nomme un avec `/campagne confier`, publiquement.
    - **L’emporter.** `/campagne exporter` donne un fichier des règles maison, de la réserve et de vos effets, créatures, portraits et rencontres pour son jeu. `/campagne importer` liste ce qu’il changerait, et demande d’abord. Les règles et la réserve vont à la campagne que vous menez dans ce salon, ou à une nouvelle.
    .title = La campagne

help-party =
    - **Tout est une étape**, avec `/annuler` et `/init journal`. On annule ce qui a été fait depuis le dernier combat, puis la fin de celui-ci.
    - **Par boutons.** Dans `/groupe`, choisissez un personnage sous **Blesser, soigner, donner…**. En combat, `/init afficher` fait de même pour n’importe qui.
    - **Par commandes.** `/mj modifier`, `/mj soigner`, `/mj dégâts`, `/mj blessure`, `/mj donner`, `/mj règles` et `/effet ajouter` fonctionnent. `groupe` désigne ceux qui ne sont ni dans une autre campagne ni en combat.
    - **`/action` est gratuite** pour tout ce qui ne demande pas de tour et ne blesse personne : capacités, objets, Médecine, Habileté, changer d’arme ou de forme, donner et prendre. L’Adrénaline reste dépensée. 🔧 Un bonus ou une forme attendent le combat suivant, les `utilisations` se renouvellent quand il commence, et un jet de Médecine raté coûte 1 PV à un Chasseur à l’agonie.
    - **Le repos.** `/mj repos`, ou **Repos** dans `/groupe`, rend tous leurs PV aux vivants. Avec `valeur`, il les soigne d’autant, en un seul jet pour tous.
    - **L’expérience.** `xp`, et `rang` dans Hunter, figurent sur la fiche et dans `/groupe` : `/mj modifier` avec `groupe` et `xp+=25`. Ils ne se testent pas, et je ne fais monter personne de moi-même.
    - **Un Contrat se termine** par **Clore le Contrat**, dans `/groupe`, ou `/mj contrat`. Vous statuez sur chaque blessure non soignée, **Récompense** remet l’expérience et l’argent que vous saisissez, et le repos conclut par un résumé.
    - **Leurs fiches.** Donnez le nom d’un personnage à `/fiche remplir`, `/fiche afficher` ou `/fiche historique`, ou à `/test` dans `qui`, avec `secret` au besoin. Dans les salons de la campagne, ce nom désigne le personnage du groupe, même si l’une de vos fiches le porte aussi.
    - **Un effet** avec `rounds` ou `échéance` vaut pour les tests, et commence à s’écouler au prochain combat. Les PV au-delà du maximum de la fiche ne durent que le temps d’un combat.
    - **Les joueurs** modifient leur fiche, bourse comprise, en privé et autant que `confiance` le permet, et il n’y a que vous pour relever les morts. Qui a perdu son personnage se voit proposer un **Nouveau personnage**.
    - **Le combat suivant.** **Appeler le groupe** fait entrer tout le monde. Vous apprenez alors en privé, ou en appuyant sur **Commencer**, ce que d’autres ont changé sur chaque fiche depuis son dernier combat. `/init ajouter` avec `joueur` en fait entrer un par son nom.
    .title = Entre deux combats

help-belongings =
    - **L’argent est un objet avec une quantité.** `/mj donner` accepte une liste : `30 couronnes, Sabre 60% 1d8, 2 Trousses (soin 1d6)`. `couronnes -30` en reprend. Rien ne descend sous 0.
    - **De la main à la main.** `/action donner` et `/action récupérer` déplacent un `objet` ou une arme, et `valeur` dit combien, ou `tout`. En combat, n’importe quelle quantité d’une même chose vaut une action, et 🔧 `/action lâcher` est gratuit. Ce qui est lâché est perdu : c’est aussi ainsi qu’on paie l’aubergiste. Un joueur ne prend qu’à ceux qui sont tombés, dans la réserve ou à ses propres personnages.
    - **Une arme reste une arme.** Elle arrive dans une main vide, sinon parmi les armes de rechange. Si elle nomme une compétence, c’est celle de son nouveau porteur qui sert ; si elle a un nombre, elle le garde. Griffes, crocs et poings ne changent pas de mains.
    - **La réserve** est le sac commun du groupe : donnez `réserve` comme `cible`. **Réserve**, dans `/groupe`, propose **Prendre**, **Déposer** et **Partager**, qui répartit une quantité à parts égales entre les vivants qui ne sont ni ailleurs ni en combat, et laisse le reste. Tous les membres y ont droit, sous les yeux de la table.
    - **Butin** se trouve sous le bilan d’un combat et dans votre `/groupe`, jusqu’au prochain combat du salon. Il vous montre en privé ce que portaient les adversaires tombés. Décochez ce que le groupe ne trouve pas : le reste rejoint la réserve.
    - **Chez une créature, une quantité peut être en dés**, tirés pour chaque exemplaire à son entrée en jeu : `objet couronnes, quantité 2d6`. 🔧 Les créatures fournies portent un peu de butin.
    - **Tout cela s’annule**, sauf si quelqu’un a pris entre-temps, ailleurs, ce qu’il faudrait retirer de la réserve.
    .title = Argent, butin et réserve

help-prepare =
    - **Des adversaires tout prêts.** `/bestiaire` présente le Bandit, le Soldat et les Forces Spéciales de Hunter, et 🔧 une créature de notre cru pour chaque autre type des deux jeux. `/init ajouter` en prend une par son nom exact, en français ou en anglais, si vous ne donnez ni `stats` ni `type`. Le formulaire Ajouter les propose aussi.
    - **En adapter une.** Choisissez-la dans `/bestiaire`, appuyez sur **Copier dans mon bestiaire**, puis sur **Modifier**. Votre créature l’emporte toujours sur celle qui est fournie.
    - **Plusieurs d’un coup.** `/init ajouter` et le formulaire Ajouter acceptent une liste : `3 Bandit, Vampire`, `trois bandits et un vampire` ou `Bandit x3`. `distance`, `caché` et `camp` valent pour tous.
    - **Préparer une rencontre.** `/rencontre enregistrer` garde sous un nom la liste donnée dans `adversaires`, pour un jeu. Une nouvelle liste sous le même nom conserve les distances, le terrain et qui est caché. Ses créatures sont lues dans votre bestiaire le jour venu.
    - **Garder une scène.** Sans `adversaires`, la commande garde vos combattants de ce salon tels quels : fiches, PV, positions, camps, qui est caché, et le terrain. Elle laisse de côté les effets, et ceux qui sont hors de combat, et demande avant de remplacer une rencontre. Avec le nom d’une rencontre et seulement `distance` ou `caché`, elle modifie celle-ci.
    - **À la table.** `/init ouvrir` avec `rencontre` ouvre le combat avec elle, et `groupe` fait entrer le groupe. Appuyez ensuite sur **Commencer**. Pour des renforts, donnez son nom à `/init ajouter`, ou choisissez-la dans le formulaire Ajouter. Un seul `/annuler` retire le tout.
    - **Elle reste secrète.** Personne d’autre ne voit `/rencontre liste`, `/rencontre afficher` ni `/rencontre supprimer`, et les joueurs ne voient jamais le nom d’une rencontre.
    .title = Préparer une soirée

help-automatic =
    - **Laisser jouer les adversaires.** `/init auto`, ou **Auto** au tour d’un adversaire, joue vos combattants jusqu’à ce qu’il faille un joueur. Un seul `/annuler` reprend le tout. Avec `toujours`, ils continuent ainsi tout le combat : pratique en différé, ou pour s’entraîner sans MJ. Ceux qui sont cachés vous attendent.
    - **Comment ils jouent.** Ils s’approchent, tirent ou dégainent une arme qui porte, chargent, rechargent, se défendent quand ils sont mal en point, utilisent une capacité ou un objet qui vaut mieux qu’une attaque, et secourent un allié à l’agonie. Celui qui a pris la fuite continue de fuir. Ils ne retardent jamais leur tour, ne prennent pas le temps de viser et épargnent ceux qui sont tombés.
    - **Qui ils attaquent.** La `tactique` d’une fiche vaut `le plus proche` (par défaut), `le plus faible`, `au hasard` ou `passive`.
    - **Le camp du groupe joue mieux.** Il s’acharne sur un même adversaire, dépense son Adrénaline en Habileté, vise quand cela vaut d’attendre, et garde une défense quand elle épargne plus de dégâts qu’une attaque n’en ferait. Il ne lit jamais les PV ni la réduction d’un adversaire.
    - **Est-ce trop dur ?** `/pronostic` joue ce combat à partir de là où il en est, jusqu’à 1 000 fois, sans rien modifier. Il vous donne en privé les chances du groupe, bien joué ou joué comme un adversaire, qui risque de tomber, et le coût en PV, en Adrénaline et en objets.
    - Entre deux combats, donnez-lui une `rencontre` ou des `adversaires` à opposer au groupe. En combat, ils arrivent en renfort.
    - **Combien d’adversaires ?** Ajoutez `difficulté` : je fais varier la créature la plus nombreuse, jusqu’à 30, et **Enregistrer la rencontre** garde le résultat. `facile`, c’est au moins 95 % de victoires et au plus 2 % de risque d’une mort ; `moyenne`, 85 % et 10 % ; `rude`, 60 % et 30 % ; au-delà, elle est `mortelle`. Vous obtenez le plus grand nombre qui convient ou, pour `mortelle`, le plus petit.
    .title = Adversaires automatiques et pronostics

help-secrets =
    - **Que voient les joueurs de mes adversaires ?** Leur place dans l’ordre, ce qu’il leur reste à dépenser, chaque jet et la réduction quand elle s’applique, mais pas leur fiche. Affichage de leur santé : **{ $foe_health }** (`santé des adversaires`). `/init afficher` vous montre tout, en privé.
    - **Je prépare une surprise.** Ajoutez la créature avec `caché`, ou utilisez `/mj cacher`. 🔧 Elle reste à l’affût : elle n’apparaît nulle part, n’est au contact de personne, et l’ordre passe son tour sans un mot, même si elle fait le jet du round et subit ses effets.
    - **Elle passe à l’action.** **Faire surgir**, dans `/init afficher`, ou `/mj tour` lui donne le tour ; avant le round 1, elle jouera à sa place dans l’ordre. La table lit alors seulement que le MJ joue : appuyez sur **Jouer** pour avoir ses boutons. Une attaque, une capacité utilisée sur autrui, un fuyard rattrapé ou `/mj révéler` la montre. Si elle est encore cachée à la fin de son tour, elle se remet à l’affût.
    - **C’est quoi, l’étape −2 ?** Les étapes que la table ne voit pas sont numérotées à rebours depuis −1, pour ne laisser aucun trou dans les siennes.
    - **Pourquoi cette réponse privée ?** Tout le monde peut lire les options de la commande derrière une réponse publique. Quand les vôtres contiennent les stats d’un adversaire ou un nom caché, je vous réponds en privé, puis je publie ce que la table peut savoir.
    - **Nous jouons dans un salon privé.** Ajoutez-moi à ses permissions ou, dans un fil privé, mentionnez-moi. Sinon je réponds quand même, mais le suivi épinglé n’est pas mis à jour.
    .title = Les secrets

help-post =
    - **Nous jouons sur plusieurs jours.** Ouvrez le combat avec `rythme:en différé` : les jets de chaque round et toutes les défenses deviennent automatiques. Chacun peut en décider autrement avec `/esquive consigne`. Quand il ne reste plus deux camps debout et que personne n’agonise, je propose une fois au MJ de clore le combat.
    - **Je sais déjà ce que je ferai.** `/prévoir`, ou **Prévoir**, laisse en privé une consigne pour votre prochain tour : attaquer un adversaire, vous défendre et passer, ou finir le tour. Si elle n’est plus applicable, vous jouez comme d’habitude. Dans Résolution, *passer tant que rien n’arrive* vaut jusqu’à ce que quelqu’un agisse ou que le round s’achève.
    - **Autre chose qu’une attaque.** L’`action` d’une consigne est une capacité, un objet ou une prière, à utiliser sur sa `cible`, une seule fois, sauf si `fois` en demande plus ; le tour finit ensuite. Avec `consigne:attaquer`, l’attaque la suit, et `sur` désigne la cible de l’action. Dans le panneau, choisissez-la, puis appuyez sur **Préciser…**.
    - **Garder de quoi se défendre.** `garder` met de côté des PA, ensuite déclarés en esquives, ou des résolutions. Si la cible est tombée, `sinon` vise l’adversaire le plus proche, se défend ou finit le tour, et `à-défaut` nomme l’adversaire suivant.
    - **Quelqu’un nous fait attendre.** Cette personne reçoit un seul rappel (`rappel` : **{ $remind }** ; auto vaut 24 h en différé, et jamais en direct), puis son tour est sauté (`délai` : **{ $deadline }**). Après 20 tours sautés de suite, l’horloge s’arrête jusqu’à ce que quelqu’un joue.
    - **Un joueur doit s’absenter.** `/init absence` fait sauter ses tours et lance ses dés à sa place ; `confier-à` prête ses personnages. `retour` y met fin. Le MJ peut le faire à sa place, en nommant ses personnages dans `qui`.
    .title = Jouer en différé

help-limits =
    - Un combat : 100 combattants, dont 25 par joueur, 20 effets sur chacun, 200 étapes annulables. Un serveur : 1 000 combats ouverts. Un appel à un test : 100 résultats.
    - Un groupe : 100 personnages, dont 25 par joueur. Un MJ : 200 campagnes par serveur. Le fichier d’une campagne : 8 Mo. L’historique d’une fiche : 100 changements. La réserve : 75 choses différentes. Une quantité, ou l’expérience : 1 000 000.
    - Un terrain : des positions de −9 999 à 9 999, et 20 zones et repères.
    - Une commande : 100 noms par liste, 500 coups (ses actions multipliées par leurs cibles) et 3 000 valeurs fixées par le MJ.
    - Un nom : 40 caractères, sans virgule. Un motif : 200. La note d’une action : 600. Les notes d’une fiche : 1 000.
    - Un portrait : un PNG, JPEG, WebP, AVIF ou GIF de 20 Mo et 25 millions de pixels, ou 52 millions pour un JPEG ; 250 par personne, 2 500 par serveur.
    - Une ligne de stats ou une fiche collée : 4 000 caractères.
    - Une formule ou un jet : 100 dés à 1 000 faces. Un effet : 20 dés.
    - Une fiche : 60 compétences, 12 armes, 20 capacités, 40 objets différents et 100 lignes à trier, de 4 000 caractères en tout. Une personne : 2 000 personnages et 2 000 créatures par serveur.
    - Une liste d’adversaires : 30 sortes de créatures. Une rencontre : 100 combattants, et 200 ko de fiches. Une personne : 100 rencontres par serveur, et 100 effets enregistrés par jeu.
    - Un pronostic : 1 000 combats de 30 rounds au plus, 20 secondes, et un seul à la fois par personne.
    - Fichiers, pronostics et très grands combats : 2 minutes de mon travail d’un coup par personne, puis 20 s de plus par minute. Un serveur dispose de 500 Mo, sauf autre choix de qui m’héberge.
    - Un import : 5 Mo, 2 000 lignes, et une minute pour les lire.
    .title = Les limites

## Only in `docs/`

docs-gm = La référence
docs-gm-intro = Chaque fonction en détail, comme `/aide` la donne. [La page du MJ](gm.md) suffit pour commencer.
docs-gm-before = **Avant la partie :**
docs-gm-during = **À la table :**
docs-gm-between = **Ensuite, et sur plusieurs jours :**
docs-shared = Les options communes aux actions
docs-shared-by = Les actions sont { $commands }. En plus de ses propres options, chacune accepte celles-ci :
docs-common = Les options communes à plusieurs commandes
docs-each = Chaque commande
docs-game = Les règles de combat telles que le bot les applique. Un personnage tient en une ligne : `{ $example }`.
docs-house = Règles maison
docs-house-columns = | nom | par défaut | ce qu’elle règle |

search-whose-turn =
    c’est à qui
    à qui le tour
    à qui de jouer
    à qui c’est
    c’est à moi
    c’est mon tour
help-whose-turn = Le suivi épinglé donne l’ordre de jeu : ▶ marque qui joue, et ⏳ qui d’autre est attendu. `/init afficher` le republie.

select-topic = Une autre page

menu-part = { $menu } ({ $first } à { $last } sur { $count })
