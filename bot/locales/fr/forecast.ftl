### Un pronostic

refusal-forecast-no-party = Personne n’est debout dans le camp du groupe : il n’y a rien à pronostiquer.
refusal-forecast-no-foe = Aucun adversaire n’est debout. Ajoutez-en avec `/init ajouter`, ou faites un essai avec `rencontre` ou `adversaires`.

refusal-forecast-sheets = Sans ces valeurs, le pronostic serait faux. Donnez-les avec `/mj modifier`, ou `/fiche modifier` pour une créature enregistrée. Qui ne doit pas attaquer peut recevoir `tactique passive`.
    { $faults }
refusal-forecast-lacks = { $names } : { $what }
