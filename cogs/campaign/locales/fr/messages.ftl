## Its page

party-title = 📖 { $name } · { $game }
party-gms = 🎩 { $count ->
    [one] MJ
   *[other] Les MJ
} : { $names }
party-empty = Personne n’a encore rejoint le groupe.
party-away = dans une autre campagne
party-fights = ⚔️ **Derniers combats**
party-stash = 💰 **Réserve** · { $things }
button-join-party = Rejoindre
button-own-sheet = Fiche : { $name }
button-start-fight = Ouvrir un combat
button-rest = Repos
button-house = Règles maison
button-contract = Clore le Contrat
button-gms = MJ et joueurs
button-rename = Renommer
button-delete-campaign = Supprimer…
select-recap = Lire un bilan…
recap-choice = { $ago ->
    [1] Le dernier combat
   *[other] Il y a { $ago } combats
}

## Its settings

select-rule = Changer une règle…
form-rule-choice = Sa valeur
form-rule-value = Ou une autre
campaign-channels = 📍 Se joue dans { $names }
campaign-is-open = 🚪 Tout le monde peut la rejoindre.
campaign-is-closed = 🚪 Fermée aux nouveaux joueurs. Les siens peuvent toujours amener d’autres personnages, et `/campagne proposer` fait entrer quelqu’un.
campaign-keeps-out = 🚫 Exclusions : { $names }. `/campagne exclure` avec `retirer` en lève une.
campaign-keeps-nobody-out = 🚫 `/campagne exclure` en ferme l’accès à quelqu’un.
select-add-gm = Ajouter un MJ…
select-remove-gm = Retirer un MJ…
button-close-campaign = Fermer aux nouveaux
button-open-campaign = Ouvrir aux nouveaux
campaign-confirm-delete =
    ⚠️ **Supprimer la campagne** { $name } ? C’est irréversible.
    Ses règles maison, son groupe et les journaux de ses combats disparaissent. Les joueurs gardent leurs personnages, et vous vos créatures, effets et rencontres.
button-delete-campaign-now = Supprimer la campagne
campaign-deleted = 🗑️ La campagne { $name } est supprimée.
refusal-first-gm-only = Seul le premier MJ de la campagne peut la supprimer.
refusal-campaign-name-taken = Vous menez déjà une campagne nommée « { $name } ». `/campagne ici` l’amène dans ce salon.

## Coming and going

form-campaign-game = Jeu
form-campaign-about = Vous en serez MJ, et j’inviterai les joueurs dans ce salon. Pour jouer ailleurs, utilisez-y `/campagne ici`.
campaign-started = 📖 { $gm } lance { $name }, une campagne de { $game }. Appuyez sur **Rejoindre** pour y amener un personnage.
campaign-here = 📖 { $gm } mène ici { $name }, une campagne de { $game }. Appuyez sur **Rejoindre** pour y amener un personnage.
sheet-offered = 🎁 { $player }, { $gm } vous propose un personnage : { $name }.
button-accept = Accepter
refusal-offer-not-yours = Ce personnage est proposé à quelqu’un d’autre.
refusal-offer-withdrawn = Cette fiche a changé depuis. Demandez au MJ de vous la proposer de nouveau.
refusal-nobody-to-leave = Vous n’avez aucun personnage dans une campagne.
refusal-too-late-to-copy = Il n’y a pas de copie à faire : { $name } a déjà regagné sa campagne, ou a combattu de nouveau depuis.
kept-out = 🚫 { $name } n’a plus accès à cette campagne. Si c’est une erreur, utilisez `/campagne exclure` avec `retirer`, et invitez cette personne à revenir : annuler ne la ramène pas.
let-back-in = 🚪 { $name } peut de nouveau entrer dans cette campagne, avec **Rejoindre** ou `/campagne rejoindre`.
refusal-ban-a-gm = On ne peut pas exclure un MJ. Retirez-lui d’abord ce rôle, avec `/mj partager`.
refusal-gms-still-here = Un MJ de cette campagne est encore sur le serveur, et peut la partager avec `/mj partager`. Les joueurs peuvent aussi emmener leurs personnages dans une nouvelle campagne.
refusal-handover-which = Plusieurs campagnes se jouent ici : { $names }. Donnez le `nom` de l’une d’elles.

## Its file

campaign-exported = 📦 Les règles maison et la réserve de la campagne { $name }, avec vos effets, créatures, portraits et rencontres pour son jeu. `/campagne importer` lit ce fichier sur n’importe quel serveur. Les joueurs emportent leurs personnages avec `/fiche exporter`.
campaign-import-asks = 📦 Rien n’a encore changé. Ce fichier apporterait :
campaign-imported = 📦 C’est importé.
campaign-import-nothing = 📦 Vous avez déjà tout ce que contient ce fichier.
campaign-import-new = 📖 Une nouvelle campagne de { $game } dans ce salon : { $name }
campaign-import-rules = 🔧 Règles maison pour { $name } : { $rules }
campaign-import-added = ➕ { $part } : { $names }
campaign-import-replaced = ♻️ { $part }, à la place des vôtres : { $names }
campaign-part-effects = Effets
campaign-part-creatures = Créatures
campaign-part-portraits = Portraits
campaign-part-encounters = Rencontres
campaign-part-stash = Réserve
button-import-campaign = Importer
refusal-campaign-file-large = Le fichier d’une campagne fait { $limit } Mo au plus.
refusal-campaign-file-newer = Ce fichier vient d’une version plus récente du bot. Rien n’a changé : demandez à l’hébergeur de faire la mise à jour.
refusal-campaign-file-damaged = Ce fichier est abîmé, ou ne vient pas de `/campagne exporter`. Rien n’a changé. Pour un tableur, utilisez `/fiche importer`.
refusal-campaign-file-fault = Rien n’a changé, car le fichier contient une erreur dans « { $name } ». { $cause }
refusal-campaign-file-twice = Ce nom y figure deux fois.
