"""How the fights ended, for the party and then for each character. A few bars need no plotting library.

Import this only when a chart is wanted, and call it off the event loop.
"""

from PIL import Image, ImageDraw

from bot.language import Translator
from bot.pictures.canvas import EDGE, FAINT, FILL, INK, MARGIN, PAPER, RULE, WIDTH, fitted, font, png
from cogs.forecast.chances import percent
from rules.events import Condition
from rules.play.forecast import Forecast

ROW, HEADING, LANE, BAR = 46, 96, 96, 38
LANES = 12
_WELL = "#3d6b8c"
_ENDINGS: tuple[Condition, ...] = ("unhurt", "hurt", "badly-hurt", "out")


def draw(tr: Translator, forecast: Forecast) -> bytes:
    results = {"won": forecast.wins, "lost": forecast.losses}
    if forecast.undecided:
        results["undecided"] = forecast.undecided
    worst = sorted(forecast.fates.values(), key=lambda fate: (-fate.falls, -fate.lost))[:LANES]
    fates = [fate for fate in forecast.fates.values() if fate in worst]
    top = MARGIN + ROW * len(results)
    image = Image.new("RGB", (WIDTH, top + HEADING + LANE * len(fates) + MARGIN // 2), PAPER)
    pen, large, small = ImageDraw.Draw(image), font(28), font(24)

    def bar(left: float, y: float, width: float, count: int, colour: str) -> None:
        pen.rectangle((left, y, left + width, y + BAR), outline=RULE, width=2)
        if count:
            pen.rectangle((left, y, left + width * count / forecast.fights, y + BAR), colour)
        text = percent(tr, forecast.share(count)) if count else "–"
        pen.text((left + 10, y + BAR / 2), text, INK if count else FAINT, small, anchor="lm")

    column = (WIDTH - 2 * MARGIN) / len(_ENDINGS)
    for row, (result, count) in enumerate(results.items()):
        y = MARGIN + ROW * row
        pen.text((MARGIN, y + BAR / 2), tr(f"forecast-chart-{result}"), INK, large, anchor="lm")
        bar(MARGIN + column, y, 3 * column - 8, count, _WELL if result == "won" else FILL)
    pen.text((MARGIN, top + 18), tr("forecast-chart-endings"), INK, large)
    for place, ending in enumerate(_ENDINGS):
        left, is_down = MARGIN + column * place, ending == "out"
        heading = tr("forecast-chart-out" if is_down else f"condition-{ending}")
        pen.text((left, top + 62), heading, EDGE if is_down else FAINT, small)
        for lane, fate in enumerate(fates):
            y = top + HEADING + LANE * lane + 46
            bar(left, y, column - 8, fate.endings[ending], FILL if is_down else _WELL)
    for lane, fate in enumerate(fates):
        name = fitted(fate.name, large, WIDTH - 2 * MARGIN)
        pen.text((MARGIN, top + HEADING + LANE * lane + 8), name, INK, large)
    return png(image)
