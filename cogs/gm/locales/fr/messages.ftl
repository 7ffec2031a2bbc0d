refusal-already-gm = { $name } est déjà MJ de ce combat.

refusal-not-a-gm = { $name } n’est pas MJ de ce combat.
refusal-last-gm = Un combat a besoin d’un MJ. Partagez-le d’abord avec quelqu’un, ou mettez-y fin.
refusal-earlier-gm = { $name } était MJ de ce combat avant vous : vous ne pouvez pas lui retirer ce rôle.
