### A sheet's portrait and notes

sheet-offhand = Dans l’autre main : { $line }
sheet-notes = 🔒 Notes : { $line }
notes-line = Notes : { $text }
column-notes = notes
hint-notes-to-the-end = Les notes vont jusqu’à la fin du texte ou au titre suivant : les valeurs écrites à leur suite en font donc partie. Placez les notes en dernier.
refusal-notes-long = Les notes d’une fiche comptent au plus { $limit } caractères.
