"""Reading a file takes time in proportion to its size: four times the file, about four times as long."""

import itertools
import time
from collections.abc import AsyncIterator, Callable

from benchmarks.rig import Figure
from bot.spreadsheets import importing

_SKILLS = ["S" + "".join(letters) for letters in itertools.product("bcfgklmnz", repeat=2)][:60]


def _repeated_stats(scale: int) -> str:
    """16 kB at scale 1. No two cells are alike, or each would be read only once."""
    columns = range(4 * scale)
    cells = ("hp 3 " * (790 - column) for column in columns)
    return f"name,{','.join('stats' for _ in columns)}\nRat,{','.join(cells)}"


def _many_skills(scale: int) -> str:
    """500 rows at scale 1. Here too, no column repeats itself."""
    rows = (f"Rat {n}," + ",".join(str(n + at) for at in range(len(_SKILLS))) for n in range(500 * scale))
    return "\n".join((f"name,{','.join(_SKILLS)}", *rows))


FILES: dict[str, Callable[[int], str]] = {"repeated stats": _repeated_stats, "60 skills": _many_skills}


def _seconds(text: str) -> float:
    start = time.process_time()
    if importing.read(text.encode(), "hunter", None, creatures=True).faults:
        raise RuntimeError("the file was refused")
    return time.process_time() - start


async def measure() -> AsyncIterator[Figure]:
    _seconds("name\nRat")  # loads the libraries
    for name, file in FILES.items():
        small, large = (min(_seconds(file(scale)) for _ in range(2)) for scale in (1, 4))
        detail = f"{1000 * small:.0f}, {1000 * large:.0f} ms"
        yield Figure(f"import, 4 times the size / once, {name}", large / small, "<= 5.5", detail)
