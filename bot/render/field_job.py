"""Drawing the field, as a worker's job: only that process loads the fonts and the drawing code."""

from bot.render.field_scene import Scene


def drawn(scene: Scene) -> bytes:
    from bot.render.field_picture import draw

    return draw(scene)
