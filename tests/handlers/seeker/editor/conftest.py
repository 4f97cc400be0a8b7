from urllib.parse import urlencode

import pytest


@pytest.fixture
async def editor_url(school):
    """Turns the editor on, and gives the address with which Telegram would open it."""
    school.settings.public_url = "https://chalk.example"
    await school.restart()

    def url(person, map="1", **fragment):
        own = {"tgWebAppData": school.world.init_data(person), "tgWebAppPlatform": "practice"}
        query = urlencode({"map": map, "language": person.language})
        return f"http://127.0.0.1:{school.service.port}/seeker/?{query}#{urlencode(own | fragment)}"

    return url


@pytest.fixture
def visit(school, editor_url, page):
    """Opens a map in the chat, types any program, then opens the editor past its slides."""

    async def visit(program=None, map="1", person=school.ana, tab=page, **fragment):
        await school.say(person, f"/seeker {map}")
        if program:
            await school.say(person, program)
        tab.on("dialog", lambda leaving: leaving.accept())
        await tab.goto(editor_url(person, map, **fragment), wait_until="commit")
        await tab.wait_for_selector("#saving.saved")
        if await tab.is_visible("#slides"):
            await tab.click("#slides-close")

    return visit
