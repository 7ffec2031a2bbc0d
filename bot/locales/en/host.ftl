### The command line and the practice table, in plain text.

cli-about = A Discord bot that referees combat for Hunter and Résolution. With no command, it is “run” if DISCORD_TOKEN is set, and “demo” if not.
cli-settings = Settings, from the environment or a .env file: DISCORD_TOKEN, DATABASE_URL, KEEP_ENDED_DAYS, SERVER_QUOTA_MB, PRIVACY_URL, LOG_LEVEL, HEALTH_FILE.
cli-run = connect to Discord and referee
cli-shard-count = the number of shards, over all processes
cli-shard-ids = this process's shards, such as 0 1 (default: all)
cli-demo = open the practice table, which needs no Discord account
cli-game = the game of the sample fight
cli-play = play a whole sample fight in the terminal instead, after its forecast
cli-seed = repeat the same dice
cli-language = the table's language (default: this system's)
cli-port = the page's port (default: a free one)
cli-no-browser = print the page's address without opening it
cli-backup = copy the database to a new file, even while the bot runs
cli-restore = load a backup into the database, with the bot stopped
cli-overwrite = replace what the database holds
cli-health = exit with 0 if the bot is connected and its database answers

host-token-how =
    No DISCORD_TOKEN is set, so here is a demonstration. To play on Discord:
    1. At https://discord.com/developers/applications, choose New Application, then Bot, then Reset Token.
    2. Put the line DISCORD_TOKEN=your-token in a file named .env, in this folder.
    3. Start Tenancier again, and open the invite link that it prints.
host-invite = Invite Tenancier to a server: { $link }
host-backed-up = { $rows } rows are saved in { $file }.
host-restored = { $rows } rows are restored from { $file }.
host-no-wal = The disk that holds { $where } does not allow SQLite's write-ahead log, as a network or shared folder may not. Answers will be slower and the data less safe: move the database to a local disk.
host-healthy = The bot is connected, and its database answers.

host-error-unhealthy = The bot has given no sign of health in the last { $seconds } seconds.
host-error-no-token = DISCORD_TOKEN is not set: put your bot's token in the environment or in a .env file.
host-error-env-misnamed = DISCORD_TOKEN is in { $name }, which is not read: save that file as plain text, named exactly .env (your system may hide its extension).
host-error-env-quoted = The DISCORD_TOKEN line of .env is in quotation marks: remove them, so that it reads DISCORD_TOKEN=your-token
host-error-bad-token = Discord rejected DISCORD_TOKEN: reset the token on your application's Bot page, and copy it again.
host-error-no-discord = Discord cannot be reached, or refused the connection ({ $cause }).
host-error-setting = The setting { $name } has a value that cannot work: { $cause }.
host-error-shards = --shard-ids needs --shard-count, which is at least 1, and ids from 0 to one less than that.
host-error-extra = This needs the “{ $extra }” extra: in Tenancier's folder, run pip install ".[{ $extra }]"
host-error-system = That cannot be done: { $cause }.
host-error-url = DATABASE_URL must begin with sqlite:/// or postgres://, as in sqlite:///tenancier.db
host-error-cannot-open = The database { $where } cannot be opened: { $cause }.
host-error-in-use = Another Tenancier is using the database { $where }, and nothing was changed: stop it first.
host-error-no-lock = The disk that holds { $where } cannot lock a file, so nothing would keep a second bot from damaging it: move the database to a local disk.
host-error-damaged = The database { $where } is damaged, and was left as it is: restore a backup.
host-error-foreign = The database belongs to another program, and was left as it is.
host-error-newer = The database comes from a newer Tenancier, and was left as it is: upgrade first.
host-error-file-exists = { $where } already exists: choose another name.
host-error-no-database = There is no database at { $where }.
host-error-no-backup = { $where } is not a backup of Tenancier.
host-error-copy = Copying failed at { $where }, and nothing was changed: { $cause }.
host-error-not-empty = The database already holds data: stop the bot, and add --overwrite to replace it.

demo-name = Practice table
demo-gm = gm
demo-not-discord = This is a simulation on your own machine, not Discord. Nothing is kept.
demo-address = The practice table is at { $link } (Ctrl-C closes it).
demo-seed = --seed { $seed } plays this fight again.
host-copy-kept = The database has been upgraded. A copy of it as it was is kept for { $days } days in { $where }: to go back, restore it with the earlier version.

## The practice table's page

demo-how =
    Press **Begin**. The page becomes whoever is awaited, so you can play the whole fight with its buttons.
    Or first **Make a character**, as camille, who has no sheet yet.
    For the other game: `/init end`, `/init start`, then **Join** and **Add**, since both games' sheets are saved.
demo-newcomer-button = Make a character
demo-you-are = You are
demo-switching = Switch to whoever is awaited
demo-awaited = Carry on as { $name }
# The foes' distance | a stretch's kind | from | to | its name
sample-field-hunter = 16 | rough | 10 | 12 | the rubble
sample-field-resolution = 5 | landmark | 8 | 9 | the bridge
demo-news = ↓ Something new below
demo-only-you = Only you can see this
demo-thinking = Thinking…
demo-write-in = Message
demo-used = used
demo-edited = (edited)
demo-pinned = 📌 Tenancier pinned a message to this channel.
demo-cancel = Cancel
demo-submit = Submit
demo-choose = Choose…
demo-send = Send
demo-drop-command = Cancel the command
demo-loading-commands = Loading the commands…
demo-suggestions-failed = The suggestions could not be loaded
demo-no-suggestion = No suggestions
demo-members = MEMBERS
demo-roles = ROLES
demo-true = True
demo-false = False
demo-choose-file = Choose a file
demo-required = Fill in this option.
demo-not-a-choice = Choose from the list.
demo-invalid = This value is not valid.
demo-out-of-range = This number is too large or too small.
demo-wrong-length = This text is too long or too short.
