## Work that would hold up other tables

refusal-too-many-blows = Cela fait jusqu’à { $actions } actions sur { $targets } cibles chacune, et une commande résout au plus { $limit } coups. Aucun dé n’a été lancé : réduisez `fois`, ou désignez moins de combattants.
refusal-too-many-settings = Cela fait { $values } valeurs pour chacun des { $targets } combattants, et une commande en fixe au plus { $limit } en tout. Répartissez la ligne ou les cibles sur plusieurs commandes.
refusal-too-many-names = Une liste compte au plus { $limit } noms. Un camp, ou un motif comme `Rat*`, en désigne plusieurs d’un coup.
refusal-too-slow = Cela a pris plus de { $seconds } secondes : j’ai arrêté, et rien n’a été modifié. S’il s’agit d’un fichier, divisez-le.
refusal-too-large = Cela demande trop de mémoire, et rien n’a été modifié. S’il s’agit d’un fichier, divisez-le.
refusal-worker-died = Ce travail a été interrompu, et rien n’a été modifié. Réessayez.
refusal-work-waiting = Ce serveur a déjà plusieurs fichiers ou longues réponses en cours. Réessayez quand ce sera terminé.
