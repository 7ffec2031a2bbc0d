
button-erase = Erase everything

## The server

language-set = Public messages are now in { $language }.
role-set = { $role } can now take any fight over with `/gm share`.
role-cleared = No GM role is set. Manage Server still lets someone take a fight over.
confirm-erase = ⚠️ Erase every fight, sheet, bestiary and setting of this server, for everyone? This cannot be undone.
erased = All of this server's data is erased.
