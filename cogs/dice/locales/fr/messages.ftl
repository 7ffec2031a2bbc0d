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
    - **Nommer le jet.** `1d100 Perception`, `Perception 1d100`, ou `2d6 [feu] + 1d4 [froid]`. Un libellé qui contient un nombre ou un signe se place après `#` : `1d8 # sur Garde 2`.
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

## What `/roll` refuses

refusal-roll-formula = Je ne comprends pas la formule « { $text } ». Écrivez par exemple `2d6+1`, `1d100<=60 Perception` ou `4d6kh3` ; `/aide dés` donne le reste.
refusal-roll-unread = Je ne comprends pas « { $text } » dans ce jet. Si c’est un libellé, faites-le précéder de `#` ; `/aide dés` donne ce que je sais lire.
refusal-roll-label = « { $text } » est peut-être censé modifier le jet. Écrivez d’abord tout le calcul, en chiffres et en signes, ou faites précéder le libellé de `#` : `1d6+3 # dégâts sur Garde 2`.
refusal-roll-word = Après un signe, il faut un nombre ou des dés, et je ne sais pas ce que vaut « { $text } ». Écrivez sa valeur, comme dans `1d20+3`, ou faites précéder le libellé de `#`.
refusal-roll-advantage = « { $text } » peut se jouer de plusieurs façons. Écrivez `2d20kh1` pour garder le plus haut de deux dés, ou `2d20kl1` pour le plus bas. Si ce n’est qu’un libellé, faites-le précéder de `#`.
refusal-roll-secret-word = Écrire « { $text } » ne cacherait pas ce jet : utilisez l’option `secret`. Si ce n’est qu’un libellé, faites-le précéder de `#`.
refusal-roll-no-sign = Il manque un signe entre « { $left } » et « { $right } ». Ajoutez par exemple `+`, `*` ou `<=`. Pour répéter un jet, utilisez l’option `fois`.
refusal-roll-multiply-or-repeat = `x` peut vouloir dire multiplier ou répéter. Écrivez `*` pour multiplier, ou utilisez l’option `fois` pour répéter.
refusal-roll-decimal = « { $text } » n’est pas un nombre entier. Pour une fois et demie, écrivez `*3/2`.
refusal-roll-parentheses = Il y a une parenthèse en trop ou en moins. Vérifiez qu’elles vont par deux.
refusal-roll-one-target = Un total n’a qu’un seuil, placé à la fin et hors des parenthèses : `(1d20+5)*2>=30`.
refusal-roll-each-or-total = Ce seuil vaut-il pour chaque dé de { $dice }, ou pour leur total ? Donnez un simple nombre pour compter les réussites, ou mettez les dés entre parenthèses pour le total.
refusal-roll-no-dice = « { $text } » ne lance rien. Il faut au moins un dé, avec au moins une face.
refusal-roll-keep-which = Le sens de « { $text } » change d’un bot à l’autre. Écrivez `{ $dice }kh{ $number }` pour garder les plus hauts, `{ $dice }kl{ $number }` pour garder les plus bas, ou `{ $dice }dl{ $number }` pour écarter les plus bas.
refusal-roll-drop-or-add = `d{ $number }` désigne-t-il un autre dé, ou des dés à écarter ? Écrivez `{ $dice }+d{ $number }` pour l’ajouter, ou `{ $dice }dl{ $number }` pour écarter les plus bas.
refusal-roll-reroll-how = Le sens de « { $text } » change d’un bot à l’autre. Écrivez `ro` pour relancer une fois ou `rr` pour relancer autant qu’il faut, puis les faces : `{ $dice }ro1`, `{ $dice }rr<=2`.
refusal-roll-explode-how = Le sens de « { $text } » change d’un bot à l’autre. Écrivez `{ $dice }!` pour que la plus haute face explose en chaîne, ou précisez les faces, comme dans `5d10e>=9`.
refusal-roll-explode-or-label = Un `!` isolé peut faire exploser les dés ou annoncer un libellé. Écrivez `{ $dice }!` sans espace pour qu’ils explosent, ou faites précéder le libellé de `#`.
refusal-roll-explode-or-target = Juste après `!`, un nombre peut désigner les faces qui explosent ou le seuil. Écrivez `e` pour les faces (`5d6e>=5`), ou une espace puis le seuil (`5d6! >=5`).
refusal-roll-order = Des dés acceptent au plus une relance, une explosion et une sélection, dans cet ordre : `4d6ro1!kh3`.
refusal-roll-selection = « { $dice } » doit garder au moins un dé, et pas plus qu’il n’en lance ({ $count }).
refusal-roll-no-such-face = Aucune face d’un d{ $sides } ne remplit la condition « { $condition } ». Vérifiez le nombre.
refusal-roll-endless = « { $dice } » ne s’arrêterait jamais, car toutes les faces font relancer. Laissez-en au moins une de côté.
refusal-roll-zero = Ce jet risque une division par zéro. Divisez par une valeur toujours supérieure à zéro.
refusal-roll-long = Un jet compte au plus { $limit } caractères, libellé compris.
refusal-roll-nesting = Les parenthèses s’imbriquent sur { $limit } niveaux au plus.
refusal-roll-large = Ce jet pourrait donner un nombre qui dépasse la limite de { $digits } chiffres.
refusal-roll-dice-limit = Un jet compte au plus { $dice } dés à { $faces } faces, répétitions comprises, et { $terms } groupes de dés.
refusal-roll-too-many-again = Avec ses relances et ses explosions, ce jet dépasserait sans doute la limite de { $limit } dés. Lancez-en moins, ou relancez sur moins de faces.
