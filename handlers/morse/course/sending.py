"""Sending: the word to whistle or beep, the pupil's recording, and how it went."""

from markupsafe import Markup

from engine.morse import Alphabet
from engine.morse.hearing import Heard
from engine.morse.koch import Progress
from engine.morse.sending import SendingTip, is_machine_made, review
from engine.morse.text import read_code
from handlers.morse.course.listening import listen_to, may_read_out
from handlers.morse.course.steps import LessonStep, code_table, step_button
from handlers.morse.picture import heard_picture
from runtime.catalogue import Translator
from runtime.incoming import recording_in
from runtime.screen import Screen, lines
from runtime.turn import Turn

MOST_SIGNS = 20
BEGINNERS_LESSONS = 10
"""After these, the code is hidden until it is tapped."""
BAR = 5


def attempt(turn: Turn, word: str) -> Heard | None:
    """What the pupil sent. If there is nothing to judge, they are told why."""
    message, recording = turn.message, recording_in(turn.message)
    if not message or not recording:
        turn.reply(turn.t("learn-send-recording"))
    elif message.forward_origin:
        turn.reply(turn.t("learn-send-forwarded"))
    elif heard := listen_to(turn, recording):
        if len(heard.signs) > MOST_SIGNS:
            turn.reply(turn.t("learn-send-long", limit=MOST_SIGNS))
        elif is_machine_made(heard):
            turn.reply(turn.t("learn-send-machine"))
        # The word itself gives nothing away, even if a race happens to be asking it.
        elif review(word, heard).right or may_read_out(turn, heard):
            return heard
    return None


def board(t: Translator, step: LessonStep, progress: Progress) -> Screen:
    keyboard = [[step_button(t, step, "send", "another"), step_button(t, step, "new", "lesson")]]
    if step.heard:
        text = _reviewed(t, step.text, step.heard, progress.alphabet)
        return Screen(text, keyboard, heard_picture(step.heard, progress.alphabet))
    hidden = progress.lesson > BEGINNERS_LESSONS
    code = code_table(step.text, hidden=hidden)
    task = t("learn-send", word=step.text)
    peek = t("learn-send-peek") if hidden else None
    return Screen(lines([task, *code, peek, "", t("learn-send-how")]), keyboard)


def _reviewed(t: Translator, word: str, heard: Heard, alphabet: Alphabet) -> Markup:
    result = review(word, heard)
    read = Markup().join(
        Markup("<u>{}</u>" if sign.doubtful else "{}").format(read_code(sign.strokes, alphabet))
        for sign in heard.signs
    )
    verdict = t("learn-send-right" if result.right else "learn-send-wrong", word=word, read=read)
    parts: list[str] = [verdict]
    if not result.right:
        parts += code_table(word)
    if result.evenness:
        parts += ["", t("learn-even")]
    for part, percent in result.evenness.items():
        filled = round(BAR * percent / 100)
        bar = "🟩" * filled + "⬜" * (BAR - filled)
        parts.append(t(f"learn-even-{part}", bar=bar, percent=percent))
    again = None if result.advice is SendingTip.NONE else t("learn-send-again")
    return lines([*parts, "", t(f"learn-advice-{result.advice}"), again])
