"""Sending: the word to whistle or beep, and how it went."""

from markupsafe import Markup

from engine.morse import Alphabet
from engine.morse.hearing import Heard
from engine.morse.koch import Progress
from engine.morse.sending import SendingTip, review
from engine.morse.text import read_code
from handlers.morse.course.steps import LessonStep, code_table, step_button
from handlers.morse.picture import heard_picture
from runtime.catalogue import Translator
from runtime.screen import Screen, lines

BEGINNERS_LESSONS = 10
"""After these, the code is hidden until it is tapped."""
BAR = 5


def board(t: Translator, step: LessonStep, progress: Progress) -> Screen:
    keyboard = [[step_button(t, step, "send", "another"), step_button(t, step, "new", "lesson")]]
    if step.heard:
        text = _reviewed(t, step.text, step.heard, progress.alphabet)
        return Screen(text, keyboard, heard_picture(step.heard, progress.alphabet))
    hidden = progress.lesson > BEGINNERS_LESSONS
    code = code_table(step.text, progress.alphabet, hidden=hidden)
    task = t("learn-send", word=step.text)
    peek = t("learn-send-peek") if hidden else None
    return Screen(lines([task, *code, peek, "", t("learn-send-how")]), keyboard)


def _reviewed(t: Translator, word: str, heard: Heard, alphabet: Alphabet) -> Markup:
    result = review(word, heard, alphabet)
    read = Markup().join(
        Markup("<u>{}</u>" if sign.is_doubtful_in(alphabet) else "{}").format(
            read_code(sign.strokes, alphabet)
        )
        for sign in heard.signs
    )
    verdict = t("learn-send-right" if result.right else "learn-send-wrong", word=word, read=read)
    parts: list[str] = [verdict]
    if not result.right:
        parts += code_table(word, alphabet)
    if result.evenness:
        parts += ["", t("learn-even")]
    for part, percent in result.evenness.items():
        filled = round(BAR * percent / 100)
        bar = "🟩" * filled + "⬜" * (BAR - filled)
        parts.append(t(f"learn-even-{part}", bar=bar, percent=percent))
    again = None if result.advice is SendingTip.NONE else t("learn-send-again")
    return lines([*parts, "", t(f"learn-advice-{result.advice}"), again])
