plan-none = Vous n’avez laissé aucune consigne.
plan-nobody = Il n’y a plus personne debout à qui laisser une consigne.
plan-line = 📝 { $names } : { $order }
plan-held = { $order } (au prochain tour, pas à celui en cours)
plan-attack = attaquer { $target } autant que possible, puis finir le tour
plan-target-gone = quelqu’un qui n’est plus là
plan-defend = { $system ->
    [hunter] déclarer une esquive ou une parade, puis finir le tour
   *[resolution] passer une fois, en gardant ses résolutions pour se défendre
}
plan-wait = passer jusqu’à ce que quelqu’un agisse ou que le round s’achève
plan-end = finir le tour
plan-use = { $what }{ $count ->
    [1] {""}
   *[other] {" "}jusqu’à { $count } fois
}, puis { $order }
plan-use-on = { $action } sur { $targets }
plan-keep = garder { $budget } pour se défendre
plan-otherwise = si la cible est tombée, { $order }
plan-instead = viser { $name }
plan-then-attack = attaquer { $name }
plan-ask-on = Quelle cible prévoir pour { $action } ({ $name }) ?
plan-ask = Que prévoir pour { $name } au prochain tour ?
plan-footer = Personne d’autre ne voit une consigne avant qu’elle soit jouée.
plan-at-once = 📝 Vous avez la main : votre consigne s’applique dès maintenant.

select-plan-for = Prévoir pour quelqu’un d’autre…
select-plan-attack = Prévoir d’attaquer…
select-plan-use = Prévoir une capacité, un objet, une action…
select-plan-on = Choisir la cible…
button-plan-defend = { $system ->
    [hunter] Se défendre et finir le tour
   *[resolution] Se défendre et passer
}
button-plan-wait = Passer tant que rien n’arrive
button-plan-end = Finir le tour
button-plan-withdraw = Retirer la consigne

button-plan-page = Autres noms ({ $page }/{ $pages })
button-plan-adjust = Préciser…
button-plan-back = Retour

form-plan = Consigne : { $name }
form-plan-times = Combien de fois, au plus
form-plan-then = Et ensuite
form-plan-keep = { $system ->
    [hunter] PA à garder pour esquiver ou parer
   *[resolution] Résolutions à garder pour se défendre
}
form-plan-otherwise = Si la cible est tombée

## Refusals

refusal-no-plan = Vous n’avez aucune consigne à retirer.
refusal-plan-not-yours = Seule la personne qui joue { $name } peut lui laisser une consigne.
refusal-plan-not-a-foe = { $name } et { $other } sont du même camp. Une consigne ne peut viser qu’un adversaire.
refusal-plan-away = Personne ne joue { $name }, qui n’a donc pas de tour à prévoir. Revenez d’abord, avec `/init absence` et `retour`.
refusal-plan-no-passing = Dans ce jeu, on ne passe pas la main. Prévoyez d’attaquer, de vous défendre ou de finir le tour.
refusal-plan-needs-more = « { $action } » demande des précisions qu’une consigne ne peut pas contenir. Jouez cette action à votre tour, ou prévoyez une capacité ou un objet de votre fiche.
refusal-plan-not-for-a-foe = Une consigne n’utilise pas « { $action } » sur un adversaire. Pour jouer cette action puis attaquer, ajoutez `consigne:attaquer`, ou appuyez sur **Préciser…**.
refusal-plan-no-foe-to-replace = Cette consigne ne vise aucun adversaire, et ne peut donc pas en viser un autre. Si sa cible est tombée, elle peut prévoir de se défendre ou de finir le tour.
