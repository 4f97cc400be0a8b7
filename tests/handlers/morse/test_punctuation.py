"""No punctuation of ours may look like code, in any message that can stand beside some."""

import re
from pathlib import Path

import pytest

from handlers import locales
from handlers.locales import CATALOGUE
from tests.handlers.morse.steps import recording
from tests.handlers.terminal.test_converters import run

FOLDER = Path(locales.__file__).parent
CODE = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for real code, and for what the person typed."""
LOOKALIKE = re.compile(rf"[…·•∙—–−_]|\.\.|(?<!\S)[.-]+(?!\S)|{CODE}[.-]|[.-]{CODE}")
KEYS = ("learn-button-dot", "learn-button-dash")
TERMINAL = re.compile(r"## Morse.*?(?=^## Diamond)", re.DOTALL | re.MULTILINE)


def lookalikes(text):
    return [line for line in text.splitlines() if LOOKALIKE.search(line)]


@pytest.mark.parametrize("language", CATALOGUE.languages)
def test_the_catalogue(language):
    files = [*(FOLDER / language).glob("morse*.ftl"), *(FOLDER / language).glob("learn*.ftl")]
    source = "\n".join(file.read_text("utf-8") for file in files)
    source += TERMINAL.search((FOLDER / "en/terminal.ftl").read_text("utf-8"))[0]
    source = "\n".join(it for it in source.splitlines() if not it.startswith(("#", *KEYS)))
    source = re.sub(r"<code>.*?</code>|\{ \$(code|partial) \}", CODE, source)
    assert not lookalikes(re.sub(r"\$\w+|</?\w+>", "x", source))


def ours(message):
    """Its text without what is set as code, or drawn in bold dots and dashes."""
    units = message.text.encode("utf-16-le")
    for each in sorted(message.entities, key=lambda it: -it["offset"]):
        start, end = 2 * each["offset"], 2 * (each["offset"] + each["length"])
        inside = units[start:end].decode("utf-16-le")
        is_drawn = each["type"] == "bold" and set(inside) <= set("•— ")
        if each["type"] in ("code", "pre") or is_drawn:
            assert "…" not in inside
            units = units[:start] + CODE.encode("utf-16-le") + units[end:]
    return units.decode("utf-16-le")


@pytest.mark.parametrize("language", CATALOGUE.languages)
async def test_real_answers(school, language):
    ana = school.ana
    ana.language = language
    for text in ["", "hi", "_._ ..", ".-" * 30, "#" * 9, ".-.--. " * 9, "o#" * 2000]:
        await school.say(ana, f"/morse {text}")
    await school.send_tap(ana, school.said(ana)[0], "signs")
    assert "[.]   .-.-.-" in school.last(ana).text
    await school.say(ana, "/beep sos")
    await school.say(ana, "", attachment=recording("SOS"))
    await school.say(ana, "/learn")
    seen = [ours(each) for each in school.said(ana)]
    for action in ("switch", "next", "dot", "check"):
        step = await school.state(ana, "learn")
        await school.send_tap(ana, school.last(ana), f"learn:{step['id']}:{action}")
        # The verdict repeats the dot that she keyed.
        seen.append(ours(school.last(ana)).replace(" •\n", f" {CODE}\n"))
    assert not lookalikes("\n".join(seen))


@pytest.mark.parametrize("text", [".-" * 30, "e" * 300 + "#", "#" * 9])
def test_the_terminal_clips_with_no_ellipsis(text):
    result = run(f"morse '{text}'")
    assert result.exit_code == 1
    assert "…" not in result.stderr
