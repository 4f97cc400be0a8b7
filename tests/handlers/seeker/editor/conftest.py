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
