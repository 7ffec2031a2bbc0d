refusal-foes-own-counts = Une rencontre ou une liste a déjà ses nombres et ses fiches : retirez `{ $option }`.

form-creature-or-encounter = Une créature ou une rencontre
form-name-or-list = Ou un nom, ou une liste
form-name-or-list-hunter = 3 Bandit, Vampire
form-name-or-list-resolution = 3 Brigand, Entremort
form-creature = Une créature

## The log and the recap

log-step = Étape { $step } · { $when }
log-undone = Étape { $step } · { $when } · ANNULÉE
log-gm = Tout le combat, secrets compris.
log-table = Le combat, tel que la table l’a vu.

form-count-and-distance = Nombre, et distance si besoin

refusal-count-and-distance = Indiquez le nombre, puis la distance si vous le souhaitez : `3`, ou `3 à 30`.

party-none = 🛡️ Il n’y a pas encore de groupe à faire entrer ici. Les joueurs appuient sur **Rejoindre**, et forment dès lors le groupe.

refusal-not-brought = Aucun personnage de ce nom et de ce joueur n’a été amené à vos combats. Son joueur peut appuyer sur **Rejoindre**. Pour lui créer un combattant, donnez aussi des `stats`.

refusal-fight-open = Un combat est déjà ouvert ici. Son MJ peut le terminer avec `/init clore`, et le MJ habituel du salon aussi tant qu’il n’a pas commencé. Sinon, prenez un autre salon ou un fil.

refusal-saved-or-new = Choisissez une créature enregistrée ou tapez un nouveau nom, pas les deux.

## The story

button-story = En récit
story-ready = Le récit du combat, prêt à coller. Il ne contient que ce que la table a vu.

button-join = Rejoindre

button-add-saved = Ajouter { $name }
button-add-as-typed = Ajouter « { $name } » tel quel

## Forms. Titles and labels: 45 characters at most.

form-add = Ajouter au combat
form-hidden = Caché aux joueurs

form-changes-to = À ajouter ou à changer

left-other-fight = { $name } a quitté l’autre combat et peut rejoindre celui-ci.

form-bestiary-latest = Vos { $shown } dernières créatures, sur { $count }

## The log

log-earlier = Le premier fichier est le dernier combat que vous avez mené ici, secrets compris.

## Why the foes cannot play themselves

refusal-auto-not-begun = Le combat n’a pas commencé. Appuyez sur **Commencer**, ou ajoutez `toujours` pour que les adversaires jouent tout seuls dès le début.
refusal-auto-hidden = C’est à un combattant caché de jouer, et ceux-là vous attendent : appuyez sur **Jouer**.
refusal-auto-not-theirs = Ce n’est à aucun de vos combattants de jouer. Ajoutez `toujours` pour qu’ils jouent chaque fois que leur tour vient.
refusal-auto-won = Un seul camp est encore debout : il n’y a plus personne à combattre.

button-leave = Quitter ce combat-là
button-end-anyway = Clore quand même

chart-title = La santé au fil du combat
chart-round = R{ $round }
chart-description = Graphique de la santé de chaque combattant au fil du combat. Le message donne les mêmes chiffres.
campaign-unnamed = Campagne
campaign-made = 📖 Ce combat commence une nouvelle campagne, { $name }. Pour poursuivre plutôt l’une des vôtres, avec son groupe et ses règles maison, choisissez-la avant l’arrivée des joueurs.
fight-of-campaign = 📖 Ce combat fait partie de la campagne { $name }, que vous menez avec { $gms }.
changed-since = 📝 **Changé par d’autres depuis le dernier combat**
log-scene = `between-fights.txt` contient ce que le groupe a fait entre ses combats.
refusal-campaign-other-game = { $name } est une campagne de { $game }.
refusal-recap-not-there = Ce combat s’est joué sans vous, dans un salon que vous ne pouvez pas lire.
