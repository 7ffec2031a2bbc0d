practice-which-game = 🎓 **Un combat d’essai.** Vous jouez deux prétirés, et moi leurs adversaires. Personne d’autre ne le voit, et rien n’est conservé. Quel jeu ?
practice-forgotten = 🎓 Ce combat d’essai est terminé : je ne le garde qu’une heure, et l’oublie si je redémarre. Un autre ?
practice-turn = 🎓 { $call } Chaque bouton affiche son coût.
practice-over = 🎓 { $outcome ->
    [won] **Vous avez gagné !**
   *[lost] **Les adversaires l’emportent.**
} Un vrai combat a les mêmes boutons, et toute la table le voit. Le MJ en ouvre un avec `/init ouvrir`.
practice-footer = Combat d’essai : rien n’est conservé
button-back-to-the-turn = Retour
