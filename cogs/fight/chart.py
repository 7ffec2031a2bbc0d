"""Each combatant's health through the fight, a lane each, so that no colour has to tell them apart.

A few lanes need no plotting library. Import this only when a chart is wanted, and call it off the event loop.
"""

from PIL import Image, ImageDraw

from bot.language import Translator
from bot.pictures.canvas import EDGE, FAINT, FILL, INK, MARGIN, PAPER, RULE, WIDTH, fitted, font, png
from bot.render.recap import reading_text
from rules.view.recap import Recap, Tally

HEADER, LANE, PLOT = 92, 88, 40
LANES = 12


def draw(tr: Translator, recap: Recap) -> bytes | None:
    known = [tally for tally in recap.tallies.values() if tally.readings]
    chosen = sorted(known, key=lambda tally: -tally.taken)[:LANES]
    lanes = [tally for tally in known if tally in chosen]
    if not lanes:
        return None
    image = Image.new("RGB", (WIDTH, HEADER + LANE * len(lanes) + MARGIN // 2), PAPER)
    pen = ImageDraw.Draw(image)
    large, small = font(28), font(22)

    def x(moment: int) -> float:
        return MARGIN + (WIDTH - 2 * MARGIN) * moment / (recap.moments + 1)

    pen.text((MARGIN, 14), tr("chart-title"), INK, large)
    free = 0.0
    for number, moment in recap.rounds.items():
        label = tr("chart-round", round=number)
        if free <= x(moment) <= WIDTH - small.getlength(label):
            pen.text((x(moment), 58), label, FAINT, small)
            free = x(moment) + small.getlength(label) + 12
            for lane in range(1, len(lanes) + 1):
                pen.line([(x(moment), HEADER + LANE * lane - 8 - y) for y in (-6, PLOT)], RULE, 2)
    for lane, tally in enumerate(lanes):
        top, floor = HEADER + LANE * lane, HEADER + LANE * (lane + 1) - 8
        last = _last_reading(tr, tally)
        pen.text((WIDTH - MARGIN, top + 10), last, FAINT, small, anchor="ra")
        pen.text(
            (MARGIN, top + 4),
            fitted(tally.name, large, WIDTH - 3 * MARGIN - small.getlength(last)),
            INK,
            large,
        )
        ends = [*(reading.moment for reading in tally.readings[1:]), recap.moments + 1]
        outline = [
            (x(moment), floor - PLOT * reading.level)
            for reading, end in zip(tally.readings, ends, strict=True)
            for moment in (reading.moment, end)
        ]
        pen.line([(MARGIN, floor), (WIDTH - MARGIN, floor)], RULE, 2)
        pen.polygon([(outline[0][0], floor), *outline, (outline[-1][0], floor)], FILL)
        pen.line(outline, EDGE, 3)
    return png(image)


def _last_reading(tr: Translator, tally: Tally) -> str:
    last = tally.readings[-1]
    return reading_text(tr, last) if last.hp is None else tr("hp", gauge=f"{last.hp}/{last.maximum}")
