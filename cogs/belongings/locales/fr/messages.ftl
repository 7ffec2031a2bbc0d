stash-title = 💰 **La réserve** · { $name }
stash-is-empty = Elle est vide.
button-stash-take = Prendre
button-stash-put = Déposer
button-stash-share = Partager
stash-what = Quoi
stash-what-else = Ou bien
stash-who = Pour qui
stash-amount = Combien
stash-amount-hint = Un nombre, ou « tout ». Case vide : un seul.
stash-share-hint = Case vide : tout. Le surplus reste dans la réserve.
refusal-stash-choose-one = Choisissez une seule chose, dans un seul menu.
refusal-stash-out-of-reach = Ce personnage combat ailleurs, ou ne participe pas au combat en cours ici : il n’a pas accès à la réserve.

loot-found = Ce que le groupe trouve
loot-hint = Décochez le reste. Ce qui reste coché rejoint la réserve.
refusal-no-loot = Les adversaires tombés n’ont plus rien.
