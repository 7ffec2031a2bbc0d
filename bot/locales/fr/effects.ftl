### Saved effects, and what is refused of any effect

refusal-too-many-changes = La limite est de { $limit } modifications par effet enregistré.
refusal-inflicted-effect = C’est quelqu’un d’autre qui a posé « { $effect } » sur { $name } : seul le MJ peut lever ou remplacer cet effet.
refusal-effect-dice-limit = La limite est de { $limit } dés pour les PV d’un effet.
refusal-effect-dice-sign = `{ $text }` pourrait aussi bien blesser que soigner. Pour une perte, mettez un moins devant chaque terme, comme dans `PV=-1d6-2`.
