
button-erase = Tout effacer

## The server

language-set = Langue des messages publics : { $language }.
role-set = { $role } peut désormais reprendre n’importe quel combat avec `/mj partager`.
role-cleared = Plus aucun rôle de MJ. La permission Gérer le serveur permet toujours de reprendre un combat.
confirm-erase = ⚠️ Effacer tous les combats, fiches, bestiaires et réglages de ce serveur, pour tout le monde ? C’est irréversible.
erased = Toutes les données de ce serveur sont effacées.
