import subprocess
import sys
from pathlib import Path

SCRIPT = """
import asyncio, logging, sys
from runtime.logs import start_logging

token, text = sys.argv[1:]
start_logging(token)
log = logging.getLogger("runtime.test")

def read_number():
    return int(text)

async def fail():
    raise KeyError(text)

async def abandon():
    asyncio.create_task(fail())
    await asyncio.sleep(0.01)

try:
    try:
        read_number()
    except ValueError as error:
        error.add_note(text)
        raise ExceptionGroup(text, [LookupError(text)]) from error
except Exception:
    log.exception("Update %s failed.", 7)
log.warning("No answer from %s", f"/bot{token}/getMe")
logging.getLogger("telegram.Bot").critical("Received data was %r", text)
asyncio.run(abandon())
raise RuntimeError(text)
"""


def test_logs_say_what_failed_and_where_but_quote_nobody():
    command = [sys.executable, "-c", SCRIPT, "123:hush-hush", "Zebulon wrote this"]
    root = Path(__file__).parents[2]
    log = subprocess.run(command, capture_output=True, text=True, cwd=root, check=False).stderr
    assert "Zebulon" not in log and "hush" not in log
    for kept in ("Update 7 failed.", "in read_number", "123:[hidden]", "telegram.Bot"):
        assert kept in log
    for kind in ("ValueError", "LookupError", "KeyError", "RuntimeError"):
        assert f"\n{kind}\n" in log
