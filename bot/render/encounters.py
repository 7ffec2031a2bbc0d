"""An encounter as its GM reads it. None of this is for a public message."""

from collections import Counter
from collections.abc import Mapping

from bot.bestiary import BuiltIn
from bot.language import Translator
from bot.render.post import Post
from bot.render.things import with_count
from rules.core.encounter import Encounter


def foes_text(tr: Translator, encounter: Encounter) -> str:
    """List an encounter's foes: `Loup ×3 and Ogre`."""
    return counted(tr, Counter(group.name for group in encounter.groups for _ in range(group.count)))


def counted(tr: Translator, counts: Mapping[str, int]) -> str:
    return tr.list(with_count(tr.text(name), count) for name, count in counts.items())


def entering_post(tr: Translator, name: str, encounter: Encounter) -> Post:
    """Say that an encounter, or with no name a typed list of foes, has been brought in."""
    foes = foes_text(tr, encounter)
    if name:
        return Post(tr=tr, lines=[tr("encounter-enters", name=tr.name(name), foes=foes)])
    return Post(tr=tr, lines=[tr("encounter-list-enters", foes=foes)])


def built_in_label(creature: BuiltIn) -> str:
    return f"{creature.name} 🔧" if creature.ours else creature.name
