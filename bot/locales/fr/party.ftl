### Le groupe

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
refusal-only-in-a-fight = Entre deux combats, seule la fiche enregistrée peut changer. Le budget, le camp, le nom ou le joueur demandent un combat.
refusal-seat-elsewhere = { $name } joue dans <#{ $channel }>. Son joueur peut appuyer sur **Rejoindre** pour quitter ce combat.

refusal-party-only = Seuls son MJ et ses joueurs peuvent voir le groupe de ce salon.
