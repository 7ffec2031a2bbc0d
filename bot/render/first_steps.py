"""The buttons that take a newcomer to a practice fight, a character or a campaign."""

from bot.language import Translator
from bot.render.post import Button
from bot.render.press import Press

PRACTICE, CHARACTER, CAMPAIGN = "try-a-fight", "make-a-character", "start-a-campaign"


def first_steps(*readers: Translator) -> list[Button]:
    """Return the three buttons, labelled in each of these languages."""

    def button(verb: str) -> Button:
        return Button(str(Press(verb)), " · ".join(tr(f"button-{verb}") for tr in readers))

    return [button(PRACTICE)._replace(style="primary"), button(CHARACTER), button(CAMPAIGN)]
