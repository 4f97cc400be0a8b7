import gc
import logging

import pytest
from hypothesis import settings

from bot import YOUNG_OBJECTS
from tests.browser import browser, page  # noqa: F401
from tests.databases import (  # noqa: F401
    database_url,
    postgres_template,
    postgres_url,
    sqlite_template,
)
from tests.programs import needs_line
from tests.school import School
from tools.processes import settings_in

settings.register_profile("chalkbot", derandomize=True, deadline=None, database=None)
settings.load_profile("chalkbot")

OUR_FAULTS = ("can't parse", "too long", "button_data_invalid", "reply markup is too long")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    # One more than the cores, as some tests mostly wait for a page or a real clock.
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses = set(item.fixturenames)
        if uses & {"database_url", "postgres_url"} and "page" not in uses:
            item.add_marker("database")


def pytest_unconfigure(config):
    # The one hook that comes after pytest's own last line.
    if reporter := config.pluginmanager.get_plugin("terminalreporter"):
        reasons = [report.longrepr[2] for report in reporter.stats.get("skipped", [])]
        if line := needs_line(reasons):
            reporter.write_line(line, yellow=True)


def pytest_collection_finish():
    # As in bot.py: the collector would walk all the modules and tests again and again.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


@pytest.fixture(autouse=True, scope="session")
def no_real_settings(tmp_path_factory):
    """No test reads or replaces what `chalkbot setup` saved for whoever runs the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in settings_in(tmp_path_factory.mktemp("settings")).items():
            patch.setenv(name, value)
        yield


@pytest.fixture
async def school(tmp_path, database_url, caplog, monkeypatch):  # noqa: F811
    """Whatever the test, the bot logs no error, draws no 429 and sends nothing malformed."""
    # Only a power cut could tell the difference, and the disk would be a quarter of the wait.
    monkeypatch.setattr("runtime.store.database.SYNCHRONOUS", "OFF")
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
