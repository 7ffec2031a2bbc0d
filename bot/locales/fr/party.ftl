### Le groupe

party-title = 🛡️ Le groupe · { $game }
party-effects = au prochain combat : { $names }
party-none = 🛡️ Le dernier combat de ce salon n’a pas laissé de groupe à faire entrer dans ce jeu. Les joueurs appuient sur **Rejoindre**, et formeront le groupe la prochaine fois.
select-party-sheet = Voir une fiche entière…
button-seat = Appeler le groupe
notice-cannot-come = 🚫 **{ $text }** n’a pas pu venir : { $word ->
    [dead] ce personnage est mort
    [elsewhere] un autre combat l’occupe
    [deleted] sa fiche a été supprimée
    [name] quelqu’un porte déjà ce nom ici
   *[other] son joueur saura pourquoi en appuyant sur **Rejoindre**
}
notice-effect-waits = ⏳ Il vaut pour les tests, et ses rounds compteront au prochain combat ici

refusal-no-party = Il n’y a pas de groupe ici. Il se compose des personnages du dernier combat de ce salon.
refusal-not-of-the-party = { $name } n’était pas du dernier combat de ce salon : aucun effet ne peut l’attendre au prochain.
refusal-only-in-a-fight = Entre deux combats, seule la fiche enregistrée peut changer. Le budget, le camp, le nom ou le joueur demandent un combat.
refusal-seat-role = Ce serveur a un rôle de MJ, et lui seul peut faire entrer le personnage de quelqu’un d’autre. Son joueur peut appuyer sur **Rejoindre**.
refusal-seat-elsewhere = { $name } joue dans <#{ $channel }>. Son joueur peut appuyer sur **Rejoindre** pour quitter ce combat.
