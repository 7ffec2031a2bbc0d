### The command line and the practice table, in plain text.

cli-about = Un bot Discord qui arbitre les combats de Hunter et de Résolution. Sans commande, il fait « run » si DISCORD_TOKEN est défini, et « demo » sinon.
cli-settings = Réglages, lus dans l’environnement ou un fichier .env : DISCORD_TOKEN, DATABASE_URL, KEEP_ENDED_DAYS, SERVER_QUOTA_MB, PRIVACY_URL, LOG_LEVEL, HEALTH_FILE.
cli-run = se connecter à Discord et arbitrer
cli-shard-count = le nombre de shards, tous processus confondus
cli-shard-ids = les shards de ce processus, comme 0 1 (par défaut : tous)
cli-demo = ouvrir la table d’essai, sans compte Discord
cli-game = le jeu du combat d’exemple
cli-play = jouer plutôt tout un combat d’exemple dans le terminal, après son pronostic
cli-seed = retrouver les mêmes dés
cli-language = la langue de la table (par défaut : celle du système)
cli-port = le port de la page (par défaut : un port libre)
cli-no-browser = afficher l’adresse de la page sans l’ouvrir
cli-backup = copier la base dans un nouveau fichier, même si le bot tourne
cli-restore = charger une sauvegarde dans la base, bot arrêté
cli-overwrite = remplacer le contenu de la base
cli-health = sortir avec 0 si le bot est connecté et que sa base répond

host-token-how =
    DISCORD_TOKEN n’est pas défini : voici donc une démonstration. Pour jouer sur Discord :
    1. Sur https://discord.com/developers/applications, choisissez New Application, puis Bot, puis Reset Token.
    2. Écrivez la ligne DISCORD_TOKEN=votre-jeton dans un fichier nommé .env, dans ce dossier.
    3. Relancez Tenancier et ouvrez le lien d’invitation qu’il affiche.
host-invite = Pour inviter Tenancier sur un serveur : { $link }
host-backed-up = { $rows } lignes sauvegardées dans { $file }.
host-restored = { $rows } lignes restaurées depuis { $file }.
host-no-wal = Le disque qui contient { $where } ne permet pas le journal WAL de SQLite, comme c’est souvent le cas d’un dossier réseau ou partagé. Les réponses seront plus lentes et les données moins sûres : déplacez la base sur un disque local.
host-healthy = Le bot est connecté et sa base répond.

host-error-unhealthy = Le bot n’a donné aucun signe de bonne santé depuis { $seconds } secondes.
host-error-no-token = DISCORD_TOKEN n’est pas défini : mettez le jeton de votre bot dans l’environnement ou dans un fichier .env.
host-error-env-misnamed = DISCORD_TOKEN se trouve dans { $name }, qui n’est pas lu : enregistrez ce fichier en texte brut, sous le nom exact .env (votre système masque peut-être son extension).
host-error-env-quoted = La ligne DISCORD_TOKEN de .env est entre guillemets : retirez-les, pour ne garder que DISCORD_TOKEN=votre-jeton
host-error-bad-token = Discord a refusé DISCORD_TOKEN : régénérez le jeton sur la page Bot de votre application, puis recopiez-le.
host-error-no-discord = Discord est injoignable, ou a refusé la connexion ({ $cause }).
host-error-setting = Le réglage { $name } a une valeur inutilisable : { $cause }.
host-error-shards = --shard-ids demande un --shard-count d’au moins 1, et des numéros allant de 0 à ce nombre moins un.
host-error-extra = Il faut pour cela l’option « { $extra } » : dans le dossier de Tenancier, lancez pip install ".[{ $extra }]"
host-error-system = Opération impossible : { $cause }.
host-error-url = DATABASE_URL doit commencer par sqlite:/// ou postgres://, comme dans sqlite:///tenancier.db
host-error-cannot-open = Impossible d’ouvrir la base { $where } : { $cause }.
host-error-in-use = Un autre Tenancier utilise la base { $where }, et rien n’a changé : arrêtez-le d’abord.
host-error-no-lock = Le disque qui contient { $where } ne sait pas verrouiller un fichier, et rien n’empêcherait un second bot de l’abîmer : déplacez la base sur un disque local.
host-error-damaged = La base { $where } est endommagée et n’a pas été modifiée : restaurez une sauvegarde.
host-error-foreign = La base appartient à un autre programme et n’a pas été modifiée.
host-error-newer = La base vient d’un Tenancier plus récent et n’a pas été modifiée : faites d’abord la mise à jour.
host-error-file-exists = { $where } existe déjà : choisissez un autre nom.
host-error-no-database = Aucune base ne se trouve à l’emplacement { $where }.
host-error-no-backup = { $where } n’est pas une sauvegarde de Tenancier.
host-error-copy = La copie a échoué sur { $where }, et rien n’a changé : { $cause }.
host-error-not-empty = La base contient déjà des données : arrêtez le bot et ajoutez --overwrite pour les remplacer.

demo-name = Table d’essai
demo-gm = mj
demo-not-discord = Ceci est une simulation sur votre machine, pas Discord. Rien n’est conservé.
demo-address = La table d’essai est ouverte sur { $link } (Ctrl-C la ferme).
demo-seed = --seed { $seed } rejoue ce combat.
host-copy-kept = La base a été mise à niveau. Une copie de son état précédent est conservée { $days } jours dans { $where } : pour revenir en arrière, restaurez-la avec l’ancienne version.

## The practice table's page

demo-how =
    Appuyez sur **Commencer**. La page vous met à la place de la personne attendue : tout le combat se joue avec les boutons.
    Ou essayez d’abord **Créer un personnage**, à la place de camille, qui n’a pas encore de fiche.
    Pour l’autre jeu : `/init clore`, `/init ouvrir`, puis **Rejoindre** et **Ajouter**, car les fiches des deux jeux sont prêtes.
demo-newcomer-button = Créer un personnage
demo-you-are = Vous êtes
demo-switching = Suivre la personne attendue
demo-awaited = Continuer avec { $name }
# Distance des adversaires | type de zone | début | fin | son nom
sample-field-hunter = 16 | rough | 10 | 12 | les gravats
sample-field-resolution = 5 | landmark | 8 | 9 | le pont
demo-news = ↓ Du nouveau plus bas
demo-only-you = Personne d’autre ne voit ce message
demo-thinking = Réflexion en cours…
demo-write-in = Écrire dans
demo-used = a utilisé
demo-edited = (modifié)
demo-pinned = 📌 Tenancier a épinglé un message dans ce salon.
demo-cancel = Annuler
demo-submit = Valider
demo-choose = Choisir…
demo-send = Envoyer
demo-drop-command = Annuler la commande
demo-loading-commands = Chargement des commandes…
demo-suggestions-failed = Impossible de charger les suggestions
demo-no-suggestion = Aucune suggestion
demo-members = MEMBRES
demo-roles = RÔLES
demo-true = Vrai
demo-false = Faux
demo-choose-file = Choisir un fichier
demo-required = Remplissez cette option.
demo-not-a-choice = Choisissez dans la liste.
demo-invalid = Cette valeur n’est pas valide.
demo-out-of-range = Ce nombre est trop grand ou trop petit.
demo-wrong-length = Ce texte est trop long ou trop court.
