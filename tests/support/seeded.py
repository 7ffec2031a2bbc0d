"""A request and a command for the fights that `tests.loopback.load.seed` stores."""

from bot.table.request import Request
from rules import commands as c
from tests.loopback.load import GM, TARGET, server_of

HERE = Request(server_id=server_of(1), channel_id=1, user=GM)
SCRATCH = c.Damage(target=TARGET, amount="1")
