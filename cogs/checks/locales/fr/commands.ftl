cmd-check = Faire un jet de compétence ou de caractéristique, en combat ou non. Il ne coûte rien
    .name = test
cmd-check--skill = Une compétence, une caractéristique ou un nombre
cmd-check--as = Qui fait le jet : votre personnage ou, pour le MJ, une créature, une liste, un joker ou un camp
cmd-check--secret = Personne d’autre ne voit le jet
cmd-check--everyone = MJ : demander ce jet à toute la table, avec un bouton
    .name = tous
