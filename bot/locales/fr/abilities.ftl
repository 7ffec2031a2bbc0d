### Capacités et objets.

term-avantage = Avantage
offer-item = Utiliser cet objet

acted-item = 🎒 { $who } utilise { $named ->
    [yes] { $label }
   *[no] un objet
}{ $aimed ->
    [yes] {" "}sur { $targets }
   *[no] {""}
}
changed-given = 🎁 { $who } reçoit quelque chose
notice-left-of = 🎒 { $text } : { $number ->
    [0] { $who } n’en a plus
   *[other] { $who } en a encore { $number }
}
notice-not-the-sheets = ℹ️ Ce n’était qu’une annonce, sans effet. Pour utiliser ce qui figure sur la fiche, annulez, puis donnez son nom : { $text }
notice-nothing-taken = ℹ️ Aucun objet ne change de fiche : c’est au MJ d’en décider
notice-effect-unsaved = ℹ️ Cet effet n’est qu’un nom, et ne change rien. Celui qui est enregistré s’écrit « { $text } »
refusal-one-form-only = { $name } n’a pas d’arme transformable en main. Pour sa forme de Lycan, utilisez `/action métamorphose`.
notice-no-effect = ℹ️ Je ne lui connais aucun effet. Indiquez un bonus, ou inscrivez-le sur la fiche avec /fiche action : « action { $word ->
    [mains-sures] Mains sûres
   *[depassement] Dépassement de Soi
}, bonus 10 »
refusal-one-target-ability = Une seule cible est permise. Si { $name } peut en toucher plusieurs ainsi, ajoutez `zone` avec `/fiche action` ou `/fiche objet`.
refusal-item-and-action = « { $item } » est à la fois une action et un objet pour { $name }. Un objet peut faire tout ce que fait une action : retirez l’action avec `/fiche action`.
refusal-none-left = { $name } n’a plus l’objet « { $item } ». Le MJ peut en redonner avec `/mj donner`.
refusal-no-uses = { $name } ne peut utiliser « { $action } » { $count ->
    [one] qu’une fois
   *[other] que { $count } fois
} par combat, et c’est déjà fait. Ce sera de nouveau possible au prochain.
refusal-item-which = Précisez lequel avec `objet` : { $names }. S’il ne figure sur aucune fiche, décrivez-le dans `note`.
refusal-no-items = { $name } ne porte aucun objet. Ajoutez-en un avec `/fiche objet` ou, en tant que MJ, avec `/mj donner`.
refusal-item-differs = { $name } a déjà un objet « { $item } » différent, et les deux ne peuvent pas se confondre. Donnez un autre nom à celui-ci.
refusal-take-needs-consent = { $name } est debout et ne lâche pas ses affaires. Son joueur peut donner l’objet, ou le MJ jouer cette action pour vous.
act-give = donner
act-take = récupérer
offer-give = Donner un objet
offer-take = Prendre un objet
acted-give = 🤲 { $who } donne un objet{ $aimed ->
    [yes] {" "}à { $targets }
   *[no] {""}
}
acted-take = 🤲 { $who } prend un objet{ $aimed ->
    [yes] {" "}à { $targets }
   *[no] {""}
}
refusal-nothing-to-take = Il n’y a rien à prendre sur { $name } : rien n’a été dépensé. Pour un objet absent de sa fiche, décrivez-le dans `note`.
refusal-is-unhurt = { $name } est indemne : rien n’a été dépensé.
