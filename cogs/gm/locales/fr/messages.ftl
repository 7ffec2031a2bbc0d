
refusal-share-no-fight = Aucun combat n’est ouvert dans ce salon. Pour partager toute la campagne, ajoutez `campagne`.

## The panel

ruling-damage = Blesser
ruling-heal = Soigner
ruling-effect = Effet
ruling-give = Donner
ruling-place = Placer
ruling-hide = Cacher
ruling-reveal = Révéler
ruling-remove = Retirer
ruling-drop = Retirer du groupe
select-lift = Lever un effet…
ruling-box-amount = Combien de PV
ruling-box-amount-example = 4, ou 2d6+1
ruling-box-saved = Un effet enregistré
ruling-box-effect = Son nom
ruling-box-effect-example = Poison
ruling-box-changes = Ce qu’il change
ruling-box-changes-example = attaque -10, PV -1
ruling-box-rounds = Pour combien de rounds
ruling-box-rounds-example = Vide : jusqu’à ce qu’on le lève
ruling-box-until = Ou jusqu’à
ruling-box-item = Quel objet
ruling-box-item-example = Corde x2
ruling-box-at = Où
ruling-box-at-example = 30, ou le nom de quelqu’un
refusal-rounds-number = Donnez un nombre entier de rounds, comme 3, ou laissez la case vide.
refusal-member-playing = { $name } combat dans <#{ $channel }>. Utilisez-y `/init afficher`.
