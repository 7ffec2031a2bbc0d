"""Drawing the field, as a worker's job: only that process loads the fonts and the drawing code."""

from bot.pictures.field_scene import FieldScene


def drawn(scene: FieldScene) -> bytes:
    from bot.pictures.field_picture import draw

    return draw(scene)
