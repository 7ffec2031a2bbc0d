### Les tests, et ceux que le MJ demande à toute la table.

pool-check = 🎲 { $result } · seuil { $needed }+{ $count ->
    [0] {" "}· échec
   *[other] {""}
}

refusal-check-no-skill = { $name } n’a pas encore de valeur en **{ $skill }**. Saisissez par exemple `{ $skill } { $example }` dans `/fiche modifier` ou, pour le MJ, dans `/mj modifier`.{ $count ->
    [0] {""}
   *[other] {" "}Sur sa fiche : { $skills }.
}
