check-call = 📣 Tout le monde fait un jet : { $skill }
check-halved = minoré
check-form = Faire le jet
check-form-who = Quel personnage fait le jet ?
check-form-latest = Vos { $shown } derniers personnages, sur { $count }
check-form-name = Ou le nom d’un autre
button-check = Lancer

refusal-check-no-character = Vous n’avez ici aucun personnage pour ce jet. Créez-en un avec `/fiche créer`, nommez une créature avec `qui`, ou indiquez dans `/test` un nombre à la place de la compétence.
refusal-check-gm-only = Seul le MJ du dernier combat de ce salon demande un jet à toute la table. Retirez `tous` pour faire le vôtre.
refusal-check-secret-call = Les résultats d’un jet collectif sont visibles par toute la table : `tous` et `secret` ne vont pas ensemble. En combat, le MJ peut lancer en secret pour un personnage, avec `qui` et `secret`.
refusal-check-already-rolled = Vous avez déjà fait ce jet. Votre résultat figure dans son message.
refusal-check-call-full = Un appel accepte { $limit } résultats. Faites votre jet avec `/test`, ou demandez au MJ un nouvel appel.
refusal-check-choose = Aucun dé n’a été lancé. Appuyez de nouveau sur **Lancer** et choisissez l’un de vos personnages.

pool-check = 🎲 { $result } · seuil { $needed }+{ $count ->
    [0] {" "}· échec
   *[other] {""}
}
refusal-check-no-skill = { $name } n’a pas encore de valeur en **{ $skill }**. Saisissez par exemple `{ $skill } { $example }` dans `/fiche remplir` ou, pour le MJ, dans `/mj modifier`.{ $count ->
    [0] {""}
   *[other] {" "}Sur sa fiche : { $skills }.
}
