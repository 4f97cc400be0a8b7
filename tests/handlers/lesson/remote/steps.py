from tests.handlers.classroom.teaching import press
from tests.handlers.lesson.projector.steps import open_screen


async def host(school, *steps, **options):
    """Starts the teacher's remote. Returns the projector's address."""
    address = await open_screen(school, **options)
    await press(school, "At the board", *steps)
    return address
