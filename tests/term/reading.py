"""Reads the bot's messages and its workbook into the model's terms, as a person would."""

import re
from io import BytesIO

from openpyxl import load_workbook


def news(message):
    """What a reminder, a summary or a mark says. None for any other message."""
    text = message.text
    if found := re.match(r"⏰ (.+) for .+ is still to do", text):
        return "reminder", found[1]
    if found := re.match(
        r"📅 (.+) was due .+\nDone: (\d+) · begun: (\d+) · not begun: (\d+)", text
    ):
        mean = re.search(r"Mean mark: (\d+)%", text)
        return "summary", found[1], *map(int, found.groups()[1:]), mean and int(mean[1])
    if found := re.match(r"✍️ (Test: .+)\nYour mark: (\d+/\d+)", text):
        return "mark", found[1], found[2], tuple(re.findall(r"^[✅❌] .+", text, re.MULTILINE))
    if found := re.match(r"✏️ Your teacher changed a word in (.+)\. Your mark is now (\d+)%", text):
        return "changed", found[1], int(found[2])
    if found := re.match(r"✏️ (.+) · Class 5B\n(.+)$", text):
        mark = re.search(r"(\d+)(%|/20)", found[2])
        percent = mark and int(mark[1]) * (1 if mark[2] == "%" else 5)
        return "by hand", found[1], "excused" if "excused you" in text else percent
    if found := re.match(r"⚠️ Telegram would not send .+ in (.+) \(", text):
        return "refused", found[1]
    return None


def word_asked(message, words):
    """By its clue, or by the picture or recording, whose bytes spell it here."""
    shown = message.attachment.data.decode() if message.attachment else None
    found = [it for it in words if (it.clue in message.text if it.clue else it.text == shown)]
    assert len(found) == 1, f"Which of {words} is asked by {message.text!r} and {shown}?"
    return found[0]


def mean(message):
    found = re.search(r"Mean: (\d+)%", message.text)
    return found and int(found[1])


def page(message):
    lines = re.findall(r"^(?:✅|➖|✏️|▫️|📵).*", message.text, re.MULTILINE)
    found = ((re.fullmatch(r"\W+(\w+)(?: · (.+?))?[ ·📵]*", line), line) for line in lines)
    return {it[1]: (it[2] or "", "📵" in line) for it, line in found if it}


def workbook(message):
    headings, *rows = load_workbook(BytesIO(message.attachment.data)).worksheets[0].rows
    # An assignment's heading has its date above its title. A name's or a mean's has one line.
    titles = [cell.value.partition("\n")[2].split(" · ")[0] for cell in headings]
    return {
        (title, row[0].value): (_percent(cell.value), _state(cell))
        for row in rows
        for title, cell in zip(titles, row, strict=True)
        if title and cell.value is not None
    }


def _percent(value):
    return value if isinstance(value, str) else round(100 * value)


def _state(cell):
    return next((it for it in ("late", "unfinished") if it in cell.number_format), "done")
