"""An ended fight summed up from its log, with its chart."""

import logging

from bot.language import Translator
from bot.render.controls import Controls
from bot.render.post import File, Post
from bot.render.recap import recap_post
from bot.render.steps import footer
from bot.store.fights import FightRecord
from bot.table.log import WholeLog
from bot.table.request import button_ids_of
from rules.combat.roster import carry_over
from rules.games import GAMES
from rules.view import View, witnessed
from rules.view.recap import Recap, recap

log = logging.getLogger(__name__)


def recap_of(tr: Translator, record: FightRecord, whole: WholeLog) -> Post:
    view, summary = View(record.fight), recap(witnessed(whole.as_it_stands(record.fight.cancelled)))
    post = recap_post(tr, view.system, summary, carry_over.carried_over(GAMES[view.system], record.fight))
    post.footer = footer(tr, view.round, record.public_number)
    post.rows = Controls(tr.plain, view, button_ids_of(record)).after_a_step()
    if chart := _chart(tr, summary):
        post.files = [File("health.png", chart, tr("chart-description"))]
    return post


def _chart(tr: Translator, summary: Recap) -> bytes | None:
    try:
        from bot.pictures import recap_chart  # Pillow is loaded only now

        return recap_chart.draw(tr.plain, summary)
    except Exception:
        # The fight has ended, and its text says as much as the picture.
        log.exception("The chart could not be drawn")
        return None
