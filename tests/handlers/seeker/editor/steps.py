"""What the tests of the editor's page do again and again."""

import re
from types import SimpleNamespace

from handlers.seeker import work

SOLUTION = "walk 2; take; walk 3"


async def stored(school, key="1"):
    done = await school.service.store.run(
        lambda db: work.load(SimpleNamespace(db=db), school.ana.id, key)
    )
    return [block.command for block in sorted(done.chart.blocks, key=lambda block: block.row)]


async def add(tab, *commands):
    """On a new chart, each block goes below the last."""
    for command in commands:
        await tab.click(f"[data-command={command}]")


async def choose(tab, text):
    await tab.locator("dialog[open]").get_by_role("button", name=text).click()


async def hurry(tab):
    """Steps through the run that is playing, as fast as a finger could."""
    await tab.wait_for_selector(".running")
    await tab.evaluate("""async () => {
      while (document.querySelector(".running")) {
        document.getElementById("step").click();
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    }""")


def drawn(tab):
    return tab.locator("#map").evaluate("canvas => canvas.toDataURL()")


def forgive(page, cause):
    """Chromium logs every request that fails."""
    assert page.errors
    page.errors[:] = [error for error in page.errors if not re.search(cause, error)]
