"""Makes a scene's pictures from its recipe. Only the workers that call these load Pillow."""

from handlers.seeker.pictures.scene import MapScene


def make_picture(recipe: str) -> bytes:
    """A PNG of the map at rest, above the start of the chart if that has blocks."""
    from handlers.seeker.pictures import film

    return film.still(MapScene.from_recipe(recipe))


def make_video(recipe: str) -> bytes:
    """An MP4 of the run, for a chat: Telegram would re-encode a GIF, and blur its chart."""
    from handlers.seeker.pictures import film, mp4

    return mp4.encode(film.frames(MapScene.from_recipe(recipe)))


def make_run(recipe: str) -> bytes:
    """A GIF of the run."""
    from handlers.seeker.pictures import film, gif

    return gif.encode(film.frames(MapScene.from_recipe(recipe)))


def make_low_picture(recipe: str) -> bytes:
    """A PNG of the map between margins. A chat fits a picture to its width, so this one is low."""
    from handlers.seeker.pictures import film

    return film.low_still(MapScene.from_recipe(recipe))


def make_chart(recipe: str) -> bytes:
    """A PNG of the whole chart."""
    from handlers.seeker.pictures import film

    return film.whole_chart(MapScene.from_recipe(recipe))
