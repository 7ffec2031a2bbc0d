## Les affaires, la réserve et le butin

the-stash = réserve
button-stash = Réserve
button-loot = Butin
offer-drop = Lâcher quelque chose
act-drop = lâcher
acted-drop = 🫳 { $who } lâche quelque chose
acted-stash-give = 💰 { $who } dépose quelque chose dans la réserve
acted-stash-take = 💰 { $who } prend quelque chose dans la réserve
changed-taken = 💸 { $who } se sépare de quelque chose
changed-stash-given = 💰 Entrée dans la réserve
changed-stash-taken = 💸 Sortie de la réserve
changed-stash-looted = 💰 Le butin rejoint la réserve
notice-shared-out = 💰 { $text } ×{ $number } par tête pour { $everyone }
notice-left-in-stash = { $number ->
    [0] ▫ Il ne reste rien
   *[other] ▫ Reste dans la réserve : { $number }
}
notice-stash-imported = 💰 La réserve est garnie d’après un fichier
ruled-shares = 🤝 Partage fait par { $by }
notice-bonus-spent = ✨ { $who } a dépensé son bonus en attente sur un test
change-held-over = utilisations ou bonus en attente

refusal-too-few = { $name } n’a que { $count } × « { $item } ». Rien ne descend sous 0.
refusal-stash-too-few = La réserve { $count ->
    [0] ne contient pas de « { $item } »
   *[other] ne contient que { $count } × « { $item } »
}. Rien ne descend sous 0.
refusal-stash-empty = La réserve est vide.
refusal-stash-full = La réserve contient au plus { $limit } choses différentes. Retirez-en d’abord.
refusal-stash-differs = La réserve contient déjà un objet « { $item } » différent, et les deux ne peuvent pas se confondre. Donnez un autre nom à celui-ci.
refusal-stash-changed = La réserve a changé depuis : elle n’a plus ce qu’il faudrait en retirer, ou plus de place pour ce qu’il faudrait y remettre.
refusal-stash-busy = Quelqu’un s’est servi de la réserve au même instant : rien n’a été fait. Réessayez.
refusal-stash-party-only = { $name } ne fait pas partie du groupe et n’a pas accès à la réserve.
refusal-share-in-a-fight = Le partage attendra la fin du combat.
refusal-too-few-to-share = Pas assez de « { $item } » pour un partage : { $count } pour un groupe de { $members }.
refusal-nothing-found = Rien n’était coché : la réserve ne change pas.
refusal-gift-is-a-value = **{ $key }** est une valeur de la fiche, pas un objet. Modifiez-la avec `/mj modifier`, par exemple `{ $key } += 5`.
