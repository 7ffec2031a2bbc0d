refusal-no-party = Cette campagne n’a pas encore de groupe. Les joueurs appuient sur **Rejoindre** dans un combat, ou utilisent `/campagne rejoindre`.
refusal-party-only = Seuls les MJ et les joueurs de la campagne « { $name } », menée par <@{ $gm }>, peuvent voir son groupe.
notice-shared = 🎩 { $text } devient MJ de { $word ->
    [campaign] cette campagne
   *[fight] ce combat
}
notice-unshared = 🎩 { $text } n’est plus MJ de { $word ->
    [campaign] cette campagne
   *[fight] ce combat
}
notice-bestiary-shared = 🎩 { $text } peut utiliser les créatures de ce MJ { $word ->
    [campaign] dans les combats de cette campagne
   *[fight] jusqu’à la fin du combat
}
refusal-already-gm = { $name } est déjà MJ ici.
refusal-not-a-gm = { $name } n’est pas MJ ici.
refusal-last-gm = Il n’y a pas d’autre MJ. Partagez d’abord ce rôle avec quelqu’un.
refusal-earlier-gm = { $name } était MJ ici avant vous : vous ne pouvez pas lui retirer ce rôle.
notice-cannot-come = 🚫 **{ $text }** n’a pas pu venir : { $word ->
    [dead] ce personnage est mort
    [away] une autre campagne l’occupe, jusqu’à ce que son joueur appuie sur **Rejoindre**
    [elsewhere] un autre combat l’occupe
    [deleted] sa fiche a été supprimée
    [name] quelqu’un porte déjà ce nom ici
   *[other] son joueur saura pourquoi en appuyant sur **Rejoindre**
}
notice-dropped = 📤 { $who } ne fait plus partie du groupe
notice-left-party = 📤 { $text } quitte le groupe
notice-plays-a-copy = 👥 Une copie, { $text }, joue ici à sa place. L’original repart comme il était venu
notice-campaign-continued = 📖 Ce combat fait désormais partie de la campagne { $text }
notice-handed-over = 🎩 Les MJ de cette campagne sont partis, et { $text } la mène désormais
notice-rested = { $word ->
    [some] 🛏️ Un peu de repos
   *[party] 🛏️ Le groupe se repose
}
refusal-no-campaign = Aucun combat n’est ouvert dans ce salon, et aucune campagne ne s’y joue. `/init ouvrir` ouvre un combat, et `/campagne ici` y amène l’une des vôtres.
refusal-which-campaign = Plusieurs campagnes se jouent dans ce salon. De laquelle s’agit-il ?
refusal-not-in-party = Aucun combat n’est ouvert dans ce salon, et aucun de vos personnages n’est avec le groupe en ce moment. `/groupe` montre où ils sont, ou vous permet de le rejoindre.
refusal-campaign-gm-only = Seul le MJ de cette campagne peut faire cela. Il peut partager ce rôle avec `/mj partager` et `campagne`.
refusal-runs-no-campaign = Vous ne menez aucune campagne sur ce serveur. `/campagne lancer` en crée une.
refusal-campaign-fighting = Un combat de cette campagne est en cours. Terminez-le d’abord, avec `/init clore`.
refusal-too-many-campaigns = La limite est de { $limit } campagnes par MJ et par serveur. Supprimez-en une depuis sa page, dans `/groupe`, ou amenez-en une avec `/campagne ici`.
refusal-party-full = La limite est de { $limit } personnages par groupe. Son MJ peut faire de la place avec `/campagne quitter`.
refusal-too-many-members = La limite est de { $limit } personnages par joueur dans un groupe. Retirez-en un avec `/campagne quitter`.
refusal-kept-out = Le MJ vous a fermé l’accès à cette campagne.
refusal-campaign-closed = Cette campagne n’accueille plus de nouveaux joueurs. Adressez-vous à son MJ.
refusal-already-in-party = { $name } fait déjà partie du groupe.
refusal-all-seated = Tout le groupe est déjà là.
refusal-offer-name-taken = Vous avez déjà un personnage nommé { $name }.
refusal-two-members = Deux membres du groupe s’appellent { $name }. Choisissez dans `/groupe`.
select-campaign = Choisir une campagne…
moved = 🧳 { $name } arrive de la campagne { $campaign }, où son absence sera signalée jusqu’à son retour. Un personnage ne joue que dans une campagne à la fois.
moved-by-gm = 🧳 { $owner }, votre MJ a fait venir { $name } d’une autre campagne, où son absence sera signalée jusqu’à son retour.
button-play-a-copy = Jouer plutôt une copie
play-on = 🕯️ { $people } : vous pouvez continuer avec un nouveau personnage.
button-new-character = Nouveau personnage
joined-the-party = 📥 { $who } rejoint le groupe
notice-reopened = ⚔️ Le combat est rouvert
effects-lasting = ✨ { $names }
effects-waiting = ⏳ au prochain combat : { $names }
change-laid = effet reçu : { $names }
change-lifted = effet levé : { $names }
refusal-left-dead = { $name } avait succombé avant de quitter ce groupe, et seul un MJ relève les morts. `/campagne rejoindre` l’y ramène, pour que le MJ en décide.
refusal-of-the-other-game = { $name } est un personnage de { $game }, et ce n’est pas le jeu d’ici. Pour en créer un autre du même nom, donnez aussi des `stats`.
