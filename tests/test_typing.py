"""mypy must catch a slip in what a step changes."""

import subprocess
import sys
from pathlib import Path

SOURCE = """
from rules.core.generics import C, F
from rules.core.step import Step
from rules.games.hunter.state import HunterCombatant
from rules.games.hunter.step import HunterStep

def shared(step: Step[F, C], a: C) -> None:
    step.set(a, budget=3)
    step.set(a, budgte=3)  # slip
    step.set(a, played=True)  # slip
    step.set_sheet(a, status="dead")
    step.set_sheet(a, status="daed")  # slip

def hunter(step: HunterStep, a: HunterCombatant) -> None:
    step.set(a, played=True, budget=0)
    step.set(a, played="yes")  # slip
    step.set_weapon(a, 0, amo=1)  # slip
    step.update(trun=1)  # slip
"""


def test_a_misspelt_field_or_value_does_not_pass_mypy():
    command = [sys.executable, "-m", "mypy", "--config-file=", "--strict", "--no-error-summary", "-c", SOURCE]
    told = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True).stdout
    refused = {int(line.split(":")[1]) for line in told.splitlines() if line.startswith("<string>")}
    assert refused == {n for n, line in enumerate(SOURCE.splitlines(), 1) if line.endswith("# slip")}, told
