offer-left = Il en reste { $count }
panel-item = Choisissez un objet pour { $name }.
form-other-skill = Ou un nombre à tester

panel-course = Où va { $name } ?
heading-towards = Vers { $name }
heading-away = S’éloigner ({ $name })
heading-back = Reculer
heading-forwards = Avancer
heading-length = Parcourt { $length }
heading-leaves = Parcourt { $length }, et il reste { $left }
heading-arrives = Parcourt { $length }, et y arrive

refusal-nobody-in-reach = { $name } ne peut atteindre personne ainsi pour l’instant. Déplacez-vous d’abord.

form-description-title = Décrire : { $name }
form-description = Ce qui se passe ({ $limit } caractères au plus)
form-description-example = Un geste, une réplique, un regard. Cela ne coûte rien.

offer-equip = Changer d’arme

select-action = Choisir une action
select-standing = Se défendre : { $order }

standing-ask = Me demander à chaque fois
standing-always = Toujours me défendre
standing-never = Ne jamais me défendre

panel-more = Que fait { $name } ?
panel-target = Choisissez une cible pour { $name }.
panel-weapon = Quelle arme prend { $name } ?
panel-approach = { $name } et { $target } ne sont pas encore au contact.

form-target = Cible
form-target-cut = Cible (les 25 premières ; sinon, la commande)
form-unlisted-skill = Ou une valeur, ou une compétence non listée

panel-spring = Quel combattant caché prend le tour ?

## Descriptions

refusal-description-long = Une description compte au plus { $limit } caractères, et celle-ci en a { $count }. Raccourcissez-la, ou racontez la suite avec le bouton Décrire.
refusal-description-empty = Écrivez quelques mots pour décrire la scène.

improvise = ✋ Si vous décriviez ce que vous faites, je peux le jouer comme **Autre chose**, avec vos mots et vos autres options.
improvise-no-skill = { improvise } Pour faire un jet, recommencez avec un nombre dans `compétence`.
button-improvise = Le faire, sans jet
button-improvise-check = Le faire, avec ce jet
select-improvise = Le faire, avec un jet de…
