### The tracker, buttons, forms and other replies.

## The tracker

tracker-title = { $game } · { $round ->
    [0] préparation
   *[other] round { $round }
}{ $pace ->
    [post] {" "}· en différé
   *[live] {""}
}
tracker-empty = Personne pour l’instant.
footer = Étape { $step }
footer-round = Round { $round } · étape { $step }
gm-only-view = visible par vous seulement
more-combatants = … et { $count } de plus
lines-cut = … { $count } { $count ->
    [one] ligne
   *[other] lignes
} de plus (`/init journal` donne toutes les étapes)
side-total = { $side } **{ $budget }**
outnumbered = { $side } : en infériorité, à { $few } contre { $many }

status-gathering = Les joueurs entrent dans le combat, le MJ ajoute les adversaires puis commence.
status-ended = Ce combat est terminé.
status-gm = Le MJ joue.
status-resting = Ce n’est à personne de jouer. Au MJ de poursuivre ou de clore le combat.
status-defend = { $names } : se défendre ou encaisser ?
status-roll = { $names } : lancez les dés du round.
primer-hunter = ● PA restant · ○ dépensé · Retarder : jouer après
primer-resolution =
    ● restante · ○ dépensée · ◆ Opportunité
    Passer : agir plus tard · Fini : pas ce round
turn-lacks-attack = ⚠️ { $name } ne peut pas attaquer : sa fiche n’a pas de valeur d’attaque.
turn-lacks-attack-skill = ⚠️ { $name } ne peut pas attaquer : son arme désigne une compétence absente de sa fiche.
turn-lacks-dexterity = ⚠️ { $name } ne peut pas esquiver : sa fiche n’a pas de Dextérité.
turn-lacks-defence = ⚠️ { $name } ne peut pas se défendre : sa fiche n’a pas de dés de défense.
turn-lacks-speed = ⚠️ { $name } ne peut pas se déplacer : il faut Survie et Exploitation sur sa fiche.
turn-lacks-initiative = ⚠️ { $name } n’a pas d’initiative sur sa fiche.
reminder = ⏰ { $call }
reminder-deadline = Le combat reprendra d’office { $when }.
ask-to-end = 🏁 { $gm } · Le combat semble terminé. Si c’est le cas, appuyez sur **Clore le combat**.

tag-effect = { $text }{ $number ->
    [0] {""}
   *[other] {" "}({ $number })
}
tag-away = absence
tag-hidden = caché

## Buttons and selects

offer-attack = Attaquer
offer-charge = Charger
offer-move = Bouger
offer-done = Fini
offer-skill = Utiliser une compétence

offer-technique = Capacité
offer-other = Autre chose

button-try-a-fight = Combat d’essai
button-make-a-character = Créer un personnage
button-start-a-campaign = Lancer une campagne
button-add = Ajouter
button-begin = Commencer
button-ambush = Embuscade
button-play = Jouer
button-roll = Lancer
button-late = MJ : lancer les jets manquants
button-next = Faire avancer
button-take = Encaisser
button-carry-on = Continuer
button-more = Plus…
button-describe = Décrire
button-plan = Prévoir
button-done = Fini
button-all-done = Fini pour les { $count }
button-undo = Annuler
button-end = Clore le combat
button-away = Je m’absente
button-back = Je suis de retour
button-page = Page { $page }
button-edit = Modifier
button-fix = Compléter la fiche

button-delete = Supprimer

select-all = Les { $count } attaquent…

form-stats = Stats

form-note = Ce que vous faites
form-skill = Compétence à tester
form-skill-example = Son nom, ou un nombre
form-cost = Coût

## Sheets

sheet-title = 📜 { $name } · { $game }
sheet-skills = Compétences : { $line }
sheet-in-hand = En main : { $line }
sheet-spare = De rechange : { $line }
sheet-action = ✨ { $line }
sheet-item = 🎒 { $line }
quoted = « { $text } »
set-aside = 📎 Mis de côté : { $pieces }
you-typed = Ce que vous aviez saisi :
hint-weapon-in-hand = ℹ️ Cette arme passe en main, et l’autre est conservée. `/fiche arme` en modifie une sans la prendre.
lacks-hp = ⚠️ Pas de PV : les dégâts subis ne sont pas décomptés.
lacks-attack = ⚠️ Pas de valeur d’attaque : impossible d’attaquer. Donnez à l’arme en main une `attaque` : un nombre, ou le nom d’une compétence.
lacks-attack-skill = ⚠️ L’attaque désigne une compétence absente de la fiche : impossible d’attaquer.
lacks-damage = ⚠️ L’arme en main n’a pas de dégâts.
sheet-saved = Fiche enregistrée { $sheet_list ->
    [bestiary] dans votre bestiaire
    [party] parmi les personnages de son joueur
   *[characters] parmi vos personnages
}

confirm-delete = Supprimer { $name } pour de bon ? C’est irréversible.
deleted = Fiche supprimée : { $name }.

missing-bot_user = ⚠️ Seules mes commandes ont été ajoutées à ce serveur : le suivi ne sera pas mis à jour et je ne ferai pas de rappels. Une personne qui a la permission Gérer le serveur peut [m’inviter](<{ $link }>). `/init afficher` fonctionne toujours.
missing-view_channel = ⚠️ Il me manque **Voir le salon** : le suivi ne sera pas mis à jour et je ne ferai pas de rappels. Pour me faire entrer, ajoutez { $bot } dans **Modifier le salon → Permissions** et, dans un fil privé, mentionnez-moi aussi. `/init afficher` fonctionne toujours.
missing-thread = ⚠️ Je ne fais pas partie de ce fil : le suivi ne sera pas mis à jour et je ne ferai pas de rappels. Pour me faire entrer, mentionnez { $bot } ici. `/init afficher` fonctionne toujours.
missing-send_messages = ⚠️ Il me manque **Envoyer des messages** : je ne peux que répondre aux commandes, sans faire de rappels.
missing-send_messages_in_threads = ⚠️ Il me manque **Envoyer des messages dans les fils** : je ne peux que répondre aux commandes, sans faire de rappels.
missing-embed_links = ⚠️ Il me manque **Intégrer des liens** : le suivi épinglé sera en texte simple.
missing-pin_messages = ⚠️ Il me manque **Épingler des messages** : le suivi n’est pas épinglé. `/init afficher` le republie.
missing-room_for_pins = ⚠️ Ce salon n’a plus de place pour une épingle : le suivi n’est pas épinglé. `/init afficher` le republie.
automod = ⚠️ AutoMod a bloqué mon message. Le combat est enregistré : `/init afficher` et `/init journal` disent où il en est.
apology = Désolé, c’est un bug de ma part. Le combat est intact : `/init afficher` dit où il en est. Référence à transmettre à qui m’héberge : `{ $reference }`.
button-spring = Faire surgir { $name }
select-spring = Faire surgir…

weapon-melee = mêlée
hint-type-ranged = 🔧 D’après son nom ou sa compétence, une nouvelle arme a été notée à distance. Sinon, ajoutez `distance=non`.
hint-type-area = 🔧 D’après son nom, une nouvelle arme a été notée comme arme de zone. Sinon, ajoutez `zone=non`.
hint-type-slow = ℹ️ D’après son nom, une nouvelle arme a été notée lente, comme l’arc et le marteau de guerre du jeu : 1 pour l’armer, 1 pour frapper. Sinon, ajoutez `lente=non`.

roll-show = Montrer à la table

## Items, the party and automatic turns

offer-item = Utiliser cet objet
offer-give = Donner un objet
offer-take = Prendre un objet

button-seat = Appeler le groupe

button-auto = 🤖 Auto
tracker-automatic = 🤖 Les combattants du MJ jouent tout seuls.

## Encounters, and notes on a sheet

encounter-enters = 📜 { $name } : { $foes }
encounter-list-enters = ➕ { $foes }
system-assumed = Cette fiche est pour **{ $game }**, le dernier jeu que vous avez utilisé. Pour un autre, précisez `jeu`.

sheet-offhand = Dans l’autre main : { $line }
sheet-notes = 🔒 Notes : { $line }
hint-notes-to-the-end = Les notes vont jusqu’à la fin du texte ou au titre suivant : les valeurs écrites à leur suite en font donc partie. Placez les notes en dernier.
form-join = Votre personnage
form-name = Nom
import-new-notes = nouvelles notes
anonymous = Anonyme
sheet-of-a-player = 🎩 C’est le personnage de { $owner }. `/annuler` revient sur ce changement.
button-history = Historique
select-rule-on = Blesser, soigner, donner…
change-gone = rien
change-in-a-fight = en combat
