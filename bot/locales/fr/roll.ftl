### `/roll`.

roll-show = Montrer à la table

## Refusals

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
