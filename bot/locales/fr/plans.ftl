### Les consignes laissées pour son prochain tour.

notice-planned = 📝 Comme prévu pour { $everyone } (étape { $number })
notice-plan-dropped = 📝 La consigne pour { $everyone } est abandonnée : { $word ->
    [fallen] sa cible est tombée
   *[other] elle n’est pas applicable pour l’instant
}

refusal-no-plan = Vous n’avez aucune consigne à retirer.
refusal-plan-not-yours = Seule la personne qui joue { $name } peut lui laisser une consigne.
refusal-plan-not-a-foe = { $name } et { $other } sont du même camp. Une consigne ne peut viser qu’un adversaire.
refusal-plan-away = { $name } est en pause et n’a donc pas de tour à prévoir. Revenez d’abord, avec `/init absence` et `retour`.
refusal-plan-no-passing = Dans ce jeu, on ne passe pas la main. Prévoyez d’attaquer, de vous défendre ou de finir le tour.
