
button-erase = Tout effacer

## The server

language-set = Langue des messages publics : { $language }.
role-set = { $role } peut désormais reprendre n’importe quel combat avec `/mj partager`.
role-cleared = Plus aucun rôle de MJ. La permission Gérer le serveur permet toujours de reprendre un combat.
confirm-erase = ⚠️ Effacer tous les combats, fiches, bestiaires et réglages de ce serveur, pour tout le monde ? C’est irréversible.
erased = Toutes les données de ce serveur sont effacées.
## The check

trial-wait = 🔧 J’essaie chaque chose à tour de rôle. Cela prend quelques secondes.
trial-under-way = 🔧 Une vérification est en cours. Ce message va disparaître.
trial-title = 🔧 Ce qui fonctionne dans ce salon
trial-post = Publier un message : les rappels, et ce que la table voit d’une commande secrète du MJ
trial-edit = Le modifier, avec un encadré : le suivi épinglé
trial-attach = Joindre une image : le terrain
trial-keep = Garder cette image quand le message est modifié
trial-pin = Épingler et désépingler. L’avis qu’en donne Discord peut rester dans le salon
trial-clean-up = Supprimer le message
trial-follow-up = Donner une suite à une réponse
trial-token = Modifier une réponse sans entamer la limite du salon
trial-press = Garder une image en répondant à un bouton
trial-failed = ❌ { $what }. { $cause }
trial-grant = Donnez-moi **{ $permission }** dans **Modifier le salon → Permissions**, ou sur mon rôle.
trial-let-me-in = Je n’ai pas accès à ce salon. Mentionnez-moi dans un fil privé, ou ajoutez-moi dans **Modifier le salon → Permissions**.
trial-no-room-for-pins = Le salon n’a plus de place pour une épingle : retirez-en une.
trial-refused = Discord a répondu `{ $answer }`. Si cela dure, transmettez ce rapport à qui m’héberge.
trial-not-there = Discord a accepté, mais le résultat n’y est pas. Transmettez ce rapport à qui m’héberge.
trial-rate-limit = ⏱️ Discord permet ici { $calls } messages ou modifications en { $seconds } s. J’espace les mises à jour du suivi en conséquence.
trial-no-rate-limit = ⏱️ Discord n’a indiqué aucune limite de débit pour ce salon.
button-check-a-press = Pour finir, essayer un bouton
permission-send_messages = Envoyer des messages
permission-send_messages_in_threads = Envoyer des messages dans les fils
permission-embed_links = Intégrer des liens
permission-attach_files = Joindre des fichiers
permission-pin_messages = Épingler des messages
