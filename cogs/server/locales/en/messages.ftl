
button-erase = Erase everything

## The server

language-set = Public messages are now in { $language }.
role-set = { $role } can now take any fight over with `/gm share`.
role-cleared = No GM role is set. Manage Server still lets someone take a fight over.
confirm-erase = ⚠️ Erase every fight, sheet, bestiary and setting of this server, for everyone? This cannot be undone.
erased = All of this server's data is erased.
## The check

trial-wait = 🔧 Trying each thing in turn. This takes a few seconds.
trial-under-way = 🔧 A check by an administrator. This message will go in a moment.
trial-title = 🔧 What works in this channel
trial-post = Posting a message: reminders, and what the table sees of a GM's secret command
trial-edit = Editing it, with an embed: the pinned tracker
trial-attach = Attaching a picture: the field
trial-keep = Keeping that picture through an edit
trial-pin = Pinning and unpinning. Discord's own notice of it may stay in the channel
trial-clean-up = Deleting the message
trial-follow-up = Following a reply up
trial-token = Editing a reply outside the rate limit
trial-press = Keeping a picture when a button is answered
trial-failed = ❌ { $what }. { $cause }
trial-grant = Give me **{ $permission }** under **Edit Channel → Permissions**, or on my role.
trial-let-me-in = I am not let in here. Mention me in a private thread, or add me under **Edit Channel → Permissions**.
trial-no-room-for-pins = The channel has no room for another pin: remove one.
trial-refused = Discord answered `{ $answer }`. If that lasts, send this report to my host.
trial-not-there = Discord took the call, but the result is not there. Send this report to my host.
trial-rate-limit = ⏱️ Discord allows { $calls } posts or edits in { $seconds } s here. I space out the tracker's edits to fit.
trial-no-rate-limit = ⏱️ Discord gave no rate limit for this channel.
button-check-a-press = Last, try a button
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-pin_messages = Pin Messages
