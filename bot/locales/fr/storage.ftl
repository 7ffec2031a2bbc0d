### The database.

refusal-storage-unconfirmed = Ma base de données ne répond plus : je ne sais pas si cela a été enregistré. Vérifiez dans un moment (`/init afficher`, `/fiche afficher`) avant de réessayer.
