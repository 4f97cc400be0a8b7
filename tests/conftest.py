import logging

import pytest
from hypothesis import settings

from tests.browser import page  # noqa: F401
from tests.databases import database_url, postgres_url  # noqa: F401
from tests.school import School

settings.register_profile("chalkbot", derandomize=True, deadline=None, database=None)
settings.load_profile("chalkbot")

OUR_FAULTS = ("can't parse", "too long", "button_data_invalid", "reply markup is too long")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses = set(item.fixturenames)
        if uses & {"database_url", "postgres_url"} and "page" not in uses:
            item.add_marker("database")


@pytest.fixture
async def school(tmp_path, database_url, caplog):  # noqa: F811
    """Whatever the test, the bot logs no error, draws no 429 and sends nothing malformed."""
    async with School(tmp_path, database_url) as school:
        school.expects_trouble = False
        yield school
    calls = school.world.calls
    assert not [c for c in calls if any(fault in c.description.lower() for fault in OUR_FAULTS)]
    toasts = [c.params for c in calls if c.method == "answerCallbackQuery"]
    lines = [each.get("text", "") for each in toasts if not each.get("show_alert")]
    assert not [line for line in lines if len(line) > 45 or "\n" in line]
    if not school.expects_trouble:
        assert not [call for call in calls if call.status == 429]
        assert not [r.message for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
