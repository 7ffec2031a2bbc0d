odds-out-of-reach = 📏 Hors de portée, à { $gap }. { $way ->
    [charge] Ces chances valent pour une charge suivie de l’attaque : { $cost }.
    [move-charge] Ces chances valent pour avancer, charger et attaquer : { $cost }.
    [move] Avancer et attaquer coûte { $cost }.
    [later] Il faut d’abord { $moves } { $moves ->
        [one] déplacement
       *[other] déplacements
    }, et se déplacer fait passer la main.
    [later-charge] Il faut { $moves ->
        [one] un déplacement
       *[other] { $moves } déplacements
    } puis une charge, et se déplacer fait passer la main.
   *[none] Aucun déplacement n’y mène.
}

roll-times = { $count } jets
roll-successes = { $count } { $count ->
    [one] réussite
   *[other] réussites
}
roll-counted = { $pool } ({ $dice } : { $successes })
roll-success = ✅ **Réussite** : il fallait { $target }
roll-failure = ❌ **Échec** : il fallait { $target }
roll-cut-short = ⚠️ Jet interrompu : les relances et les explosions se sont arrêtées à la limite de { $limit } dés.
roll-remark-counted = Les réussites sont comptées dé par dé. Pour comparer un total, mettez-le entre parenthèses : `(2d6)>=5`.
roll-remark-rounded = Chaque division est arrondie à l’inférieur.
roll-remark-totals = Le détail des dés ne tient pas dans un message : voici seulement les résultats.
roll-remark-rerolled = Une flèche indique une relance.
roll-remark-exploded = Un dé marqué d’un ! a explosé et ajouté le suivant.
roll-remark-dropped = Les dés barrés ne comptent pas.

roll-shown = { $who } dévoile un jet secret :

refusal-roll-not-yours = Seule la personne qui a fait ce jet peut le montrer.
refusal-roll-already-shown = Ce jet a déjà été montré.

## The guide

help-dice =
    - **Lancer.** `/jet` accepte `d100`, `2d6+1` ou `(2d6+6)*5`, en combat ou non. `/` divise, en arrondissant chaque fois à l’inférieur.
    - **Nommer le jet.** `1d100 Perception`, ou `2d6 [feu] + 1d4 [froid]`. Un libellé qui contient un nombre ou un signe se place après `#` : `1d8 # sur Garde 2`.
    - **Contre un seuil.** `1d100<=60` et `1d12+2>=8` annoncent la réussite ou l’échec. `<`, `>` et `=` marchent aussi, et le seuil peut être un calcul : `1d100<=60-20`.
    - **Compter les réussites.** `5d6>=4` compte les dés qui font 4 ou plus. C’est le total qui est comparé s’il n’y a qu’un dé, ou si le seuil ne départage pas les faces (`2d6>=7`, `3d6<=10`). Des parenthèses désignent toujours le total : `(2d6)>=5`.
    - **Garder ou écarter.** `4d6kh3` garde les 3 plus hauts, et `2d20kl1` le plus bas. `4d6dl1` écarte le plus bas, et `4d6dh1` le plus haut.
    - **Relancer.** `2d6ro1` relance une fois chaque 1. `2d6rr<3` relance tant qu’un dé fait moins de 3.
    - **Dés explosifs.** `1d6!` ajoute un dé à chaque 6, en chaîne ; `5d10e>=9`, à chaque 9 ou 10. Les relances viennent d’abord, puis les explosions, puis la sélection : `4d6ro1!kh3`.
    - **Plusieurs jets.** `fois` répète le jet, jusqu’à 20 fois.
    - **En secret.** Avec `secret`, personne d’autre ne voit le jet. **Montrer à la table** publie ensuite ce même jet, une seule fois.
    - **Limites.** 200 caractères et 100 dés à 1 000 faces, répétitions comprises. Les relances et les explosions s’arrêtent à 300 dés en tout, et la réponse le signale.
    .title = Lancer les dés

## Odds

odds-title = 🔮 { $who } contre { $target }
odds-hit = Toucher : { $chance }
odds-critical = Critique : { $chance }
odds-through = Toucher et passer la défense : { $chance }
odds-damage = Dégâts moyens : **{ $damage }**
odds-partial = La défense et la réduction de la cible sont un secret du MJ : elles ne sont pas comptées.
