"""Runs the benchmarks that are named, or all. Exits with 1 if a target is missed."""

import argparse
import asyncio
import gc
import sys

from benchmarks import (
    ageing,
    cold,
    crashes,
    field,
    forecasts,
    imports,
    limits,
    neighbours,
    odds,
    party,
    players,
    postgres,
    press,
    size,
    speed,
    start,
    steps,
)

PARTS = {
    part.__name__.rpartition(".")[2]: part.measure
    for part in (
        steps,
        forecasts,
        players,
        speed,
        start,
        press,
        postgres,
        cold,
        field,
        limits,
        size,
        ageing,
        party,
        odds,
        imports,
        neighbours,
        crashes,
    )
}


async def run(names: list[str]) -> bool:
    met = True
    for name in names:
        async for figure in PARTS[name]():
            met &= figure.met
            verdict = ("met" if figure.met else "MISSED") if figure.target else ""
            target = figure.target or "no target"
            print(
                f"{figure.name:52} {figure.value:9.2f}  {target:9} {verdict:6}  {figure.detail}",
                flush=True,
            )
    return met


parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
chosen = parser.parse_args().parts or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
gc.freeze()  # the stand-in's own pauses would be counted against whichever bot it was timing
sys.exit(not asyncio.run(run(chosen)))
