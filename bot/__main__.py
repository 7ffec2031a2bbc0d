"""`python -m bot` is `tenancier`."""

import sys

from bot.cli import main

sys.exit(main())
