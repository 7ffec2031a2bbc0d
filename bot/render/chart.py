"""Each combatant's health through the fight, a lane each, so that no colour has to tell them apart.

Import this only when a chart is wanted, and call it off the event loop.
"""

import io

from anyascii import anyascii
from font_roboto import font_files
from PIL import Image, ImageDraw, ImageFont

from bot.language import Translator
from bot.render.recap import reading_text
from rules.view.recap import Recap, Tally

WIDTH, MARGIN, HEADER, LANE, PLOT = 720, 24, 92, 88, 40
LANES = 12
PAPER, INK, FAINT, RULE, FILL, EDGE = "#232428", "#f2f3f5", "#b5bac1", "#45474e", "#8b3a46", "#f08c99"


def draw(tr: Translator, recap: Recap) -> bytes | None:
    known = [tally for tally in recap.tallies.values() if tally.readings]
    chosen = sorted(known, key=lambda tally: -tally.taken)[:LANES]
    lanes = [tally for tally in known if tally in chosen]
    if not lanes:
        return None
    image = Image.new("RGB", (WIDTH, HEADER + LANE * len(lanes) + MARGIN // 2), PAPER)
    pen = ImageDraw.Draw(image)
    large, small = (ImageFont.truetype(font_files["Roboto"], size) for size in (28, 22))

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
            _fitted(tally.name, large, WIDTH - 3 * MARGIN - small.getlength(last)),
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
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _last_reading(tr: Translator, tally: Tally) -> str:
    last = tally.readings[-1]
    return reading_text(tr, last) if last.hp is None else tr("hp", gauge=f"{last.hp}/{last.maximum}")


def _fitted(name: str, font: ImageFont.FreeTypeFont, room: float) -> str:
    # The font has Latin, Greek and Cyrillic; anything else is transliterated rather than drawn as a box.
    text = "".join(letter if letter < "\u0500" or letter in "’–…" else anyascii(letter) for letter in name)
    while font.getlength(text) > room:
        text = text[:-2] + "…"
    return text
