### A sheet's portrait and notes

portrait-kept = 🖼️ { $name } a un nouveau portrait. Tout le monde le verra quand viendra son tour.
portrait-shown = 🖼️ { $name }
portrait-removed = 🖼️ { $name } n’a plus de portrait.

refusal-no-portrait = { $name } n’a pas de portrait. Pour lui en donner un, joignez un fichier dans `image`.
refusal-portrait-and-remove = Indiquez `image` ou `retirer`, mais pas les deux.
refusal-picture-unreadable = Je n’arrive pas à lire cette image. Envoyez un PNG, un JPEG, un WebP ou un GIF : une capture d’écran fera l’affaire.
refusal-picture-heavy = Une image pèse au plus { $limit } Mo. Envoyez-en une copie réduite, ou une capture d’écran.
refusal-picture-large = Une image compte au plus { $limit } millions de pixels. Envoyez-en une copie réduite, ou une capture d’écran.
refusal-portraits-yours = Vous pouvez garder { $limit } portraits par serveur. Retirez-en d’abord un avec `/fiche portrait`.
refusal-portraits-server = Un serveur garde au plus { $limit } portraits, et celui-ci est plein. Il faut d’abord en retirer un avec `/fiche portrait`.

sheet-offhand = Dans l’autre main : { $line }
sheet-notes = 🔒 Notes : { $line }
notes-line = Notes : { $text }
column-notes = notes
hint-notes-to-the-end = Les notes vont jusqu’à la fin du texte ou au titre suivant : les valeurs écrites à leur suite en font donc partie. Placez les notes en dernier.
refusal-notes-long = Les notes d’une fiche comptent au plus { $limit } caractères.
