welcome =
    👋 **J’arbitre les combats de Hunter et de Résolution** : les dés, l’ordre de jeu et le coût de chaque action. Choisissez la langue de la table, puis essayez un combat en privé, créez un personnage ou lancez une campagne.
    Le MJ ouvre un vrai combat avec `/init ouvrir`, et `/aide` explique le reste.
