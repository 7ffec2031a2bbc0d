import subprocess
import sys


def test_the_chart_and_workbook_libraries_are_not_loaded_at_start():
    start = "asyncio.run(bot.create_bot(database_url='sqlite://').load_cogs())"
    code = f"import asyncio, sys, bot; {start}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "cogs.sheets" in loaded and not {"PIL", "openpyxl", "simcord"}.intersection(loaded)
