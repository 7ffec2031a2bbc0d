## Effets, jets de résistance, natures de dégâts, secondes formes et fuites réussies

key-nature = nature
key-weak = vulnérable
key-resistant = résistant
key-immune = immunisé
key-save = sauvegarde
key-drain = drain
key-form = forme
key-below = sous

nature-weak = × 2 (vulnérable : { $nature })
nature-resistant = ÷ 2 (résistance : { $nature })
nature-immune = × 0 (immunité : { $nature })
story-nature = { $met ->
    [weak] { $who } ne le supporte pas : { $nature }.
    [resistant] { $who } y résiste en partie : { $nature }.
   *[immune] Cela ne fait rien à { $who } : { $nature }.
}

d100-save = 🎲 { $who } : { $roll } · { $outcome }
pool-save = 🎲 { $who } : { $result }
notice-resists = { $word ->
    [yes] 🛡️ { $who } résiste ({ $text })
    [no] 🌀 { $who } ne résiste pas ({ $text })
   *[unskilled] 🌀 { $who } ne résiste pas, faute d’avoir la compétence ({ $text })
}
odds-resisted = La cible résiste : { $chance }

key-shifted = métamorphosé
act-shift = métamorphose
tag-shifted = autre forme
offer-shift = Changer de forme
acted-shift = 🐺 { $who } change de forme
notice-takes-its-form = 👹 { $who } prend une autre forme : { $text }
notice-form-cancelled = ↩️ { $who } retrouve sa première forme
refusal-no-form = { $name } n’a pas d’autre forme. Donnez-lui-en une avec `forme Loup (attaque +10)` ; dans Hunter, un Lycan a la sienne.
refusal-form-no-changes = Une forme, c’est un nom et ce qu’elle change, par exemple `forme { $name } (réduction +2)`.
refusal-form-lasts = Une forme dure tant qu’on ne la quitte pas, et ne change pas les PV d’elle-même. Donnez-lui plutôt `PV max` ou `régénération`.
refusal-below-alone = **sous** indique à combien de PV vient la seconde forme. Nommez-la aussi : `forme Bête (réduction +2), sous 10`. S’il s’agit d’une compétence, mettez son nom entre guillemets.
acted-unshift = 🐺 { $who } reprend sa première forme
refusal-change-unsigned = Entre parenthèses, chaque nombre est un modificateur et demande son signe : `{ $key } +{ $number }` ou `{ $key } -{ $number }`.
refusal-below-percent = **sous** attend un nombre de PV, pas un pourcentage : `sous 10`.
refusal-save-unread = **sauvegarde** n’attend que le nom d’une compétence, comme dans `sauvegarde Volonté`, et non « { $text } ». La cible teste sa propre valeur.
refusal-nature-unread = Une nature tient en un mot ou deux, comme `argent` ou `eau bénite`. Rien ne correspondrait à « { $text } ».
refusal-one-nature = Des dégâts n’ont qu’une seule nature.
hint-effect-label = ℹ️ Un effet qui ne change rien n’est qu’une étiquette, sauf si le MJ en a enregistré un de ce nom. Pour lui donner ses propres valeurs, écrivez-les entre parenthèses : `effet Poison (PV -2)`.

status-escaped = a pu s’échapper
value-escaped = échappé
becomes-escaped = 💨 { $who } s’échappe
story-becomes-escaped = { $who } parvient à s’enfuir.
recap-escaped = 💨 Fuite réussie : { $names }
rule-name-escape_rounds = rounds de fuite
rule-escape_rounds = Au bout de combien de rounds d’affilée un fuyard s’est échappé. 0 : jamais
