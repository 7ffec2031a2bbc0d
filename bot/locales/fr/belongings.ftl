## Les affaires, la réserve et le butin

the-stash = réserve
button-stash = Réserve
button-loot = Butin
offer-drop = Lâcher ou dépenser
act-drop = lâcher
acted-drop = 💸 { $who } lâche ou dépense quelque chose
acted-stash-give = 💰 { $who } dépose quelque chose dans la réserve
acted-stash-take = 💰 { $who } prend quelque chose dans la réserve
changed-taken = 💸 { $who } se sépare de { $things }
changed-stash-given = 💰 La réserve reçoit { $things }
changed-stash-taken = 💸 La réserve perd { $things }
changed-stash-looted = 💰 Le butin rejoint la réserve : { $things }
notice-shared-out = 💰 { $text } ×{ $number } par tête pour { $everyone }
notice-left-in-stash = { $number ->
    [0] ▫ Il ne reste rien
   *[other] ▫ Reste dans la réserve : { $number }
}
notice-stash-imported = 💰 La réserve est garnie d’après un fichier
ruled-shares = 🤝 Partage fait par { $by }
notice-bonus-spent = ✨ { $who } a dépensé son bonus en attente sur un test
change-held-over = utilisations ou bonus en attente

refusal-too-few = « { $item } » : { $name } n’en a que { $count }. Rien ne descend sous 0.
refusal-stash-too-few = « { $item } » : la réserve { $count ->
    [0] n’en contient pas
   *[other] n’en contient que { $count }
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
something = quelque chose
refusal-how-many = « { $text } » n’est pas une quantité. Donnez un nombre entier à partir de 1, ou `tout`.
refusal-gift-unread = Je ne comprends pas « { $text } ». Donnez chaque chose avec sa quantité en chiffres, entre des virgules : `30 couronnes, Corde, Sabre 60% 1d8`. Un nom inhabituel se met entre guillemets : `objet "balles de 9mm", quantité 12`.
refusal-gift-dash = Ce tiret peut être un signe moins ou une puce. Écrivez `-30 couronnes` pour en reprendre, ou `30 couronnes` pour en donner.
refusal-value-is-a-thing = « { $item } » est un objet. Changez sa quantité avec `/mj donner`, par exemple `{ $item } -30`.
refusal-never-rolled = **{ $key }** se compte, mais ne se teste pas.
