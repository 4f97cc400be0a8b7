"""A lesson's screens: the new sign, the exercise, and how it went."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from engine.morse import koch, text_to_morse
from engine.morse.koch import Mark, Progress, Unmarked
from handlers.common.voice import keying, voice
from handlers.learn import learners
from handlers.learn.learners import Stage, Step
from runtime.catalogue import Translator
from runtime.desk import Desk
from runtime.screen import Button, Media, Screen, board_button, button, lines, visible

SLOWEST_SIGNS_WPM, OVERALL_WPM = 15, 6
REPEATS = 3
BAR = 10
_SHAPES = str.maketrans({".": "•", "-": "—"})


def shapes(code: str) -> str:
    return " ".join(code.translate(_SHAPES))


def board(desk: Desk, step: Step) -> Screen:
    t, progress = desk.t, learners.progress(desk)
    if step.stage is Stage.MEET:
        return _meet(desk, step, progress)
    if step.stage is not Stage.ASK:
        return _result(t, step, progress)
    if step.sight:
        return _key(t, step, progress)
    task = t("learn-listen", count=koch.LENGTH, signs=" ".join(progress.signs))
    text = lines([_title(t, progress), task, "", _standing(t, progress)])
    return Screen(text, [[_switch(t, step)]], _sound(desk, step.text))


def _meet(desk: Desk, step: Step, progress: Progress) -> Screen:
    t = desk.t
    text = lines(
        [
            _title(t, progress),
            *_table(step.text),
            "",
            t("learn-meet-sight") if step.sight else t("learn-meet", times=REPEATS),
        ]
    )
    sound = None if step.sight else _sound(desk, " ".join(sign * REPEATS for sign in step.text))
    return Screen(text, [[_button(t, step, "next", "practise")], [_switch(t, step)]], sound)


def _key(t: Translator, step: Step, progress: Progress) -> Screen:
    task = t("learn-key", sign=step.text, code=shapes(step.keyed) or "…")
    keyboard = [
        [_button(t, step, action) for action in row]
        for row in (("dot", "dash"), ("erase", "check"))
    ]
    text = lines([_title(t, progress), task, "", _standing(t, progress)])
    return Screen(text, [*keyboard, [_switch(t, step)]])


def _result(t: Translator, step: Step, progress: Progress) -> Screen:
    right = sum(each.right for each in step.marks)
    if not step.sight:
        parts = [t("learn-score", right=right, count=koch.LENGTH), _compared(t, step.marks)]
        if extra := len(step.marks) - koch.LENGTH:
            parts.append(t("learn-extra", count=extra))
    else:
        parts = [verdict(t, step)]
    if step.missed:
        parts += [t("learn-missed"), *_table(step.missed)]
    if step.stage is Stage.MARKED:
        news, keyboard = _standing(t, progress), [[_button(t, step, "next")]]
        if step.missed and not step.sight:
            keyboard.append([_button(t, step, "review")])
    elif progress.finished:
        news = t("learn-finished", count=len(koch.ORDER))
        keyboard = [[_button(t, step, "next", "practise"), board_button(t("menu"), "start")]]
    else:
        news = t("learn-passed", count=progress.learnt, all=len(koch.ORDER))
        keyboard = [[_button(t, step, "new")]]
    return Screen(lines([*parts, "", news]), keyboard)


def verdict(t: Translator, step: Step) -> Markup:
    return t("learn-wrong", code=shapes(step.keyed)) if step.missed else t("learn-right")


def unmarked(t: Translator, why: Unmarked, taught: str) -> Markup:
    reason = t(
        f"learn-unmarked-{why.fault}",
        character=visible(why.character),
        signs=" ".join(taught),
        count=koch.LENGTH,
        limit=koch.LONGEST_ANSWER,
    )
    return lines([reason, t("learn-try-again")])


def stopped(t: Translator, progress: Progress) -> Screen:
    text = t("learn-stopped", count=progress.learnt, all=len(koch.ORDER))
    return Screen(text, [[board_button(t("menu-learn"), "learn"), button(t("menu"), "start")]])


def _compared(t: Translator, marks: Sequence[Mark]) -> Markup:
    """What was sent over what was typed, in columns, with a pointer under each mistake."""
    sent = typed = pointers = ""
    count = 0
    for each in marks:
        gap = " " if each.sent and count and not count % koch.GROUP else ""
        count += len(each.sent)
        sent += gap + (each.sent or " ")
        typed += gap + (each.typed or koch.BLANK)
        pointers += gap + (" " if each.right else "^")
    rows = {t.plain("learn-sent"): sent, t.plain("learn-typed"): typed, "": pointers}
    width = max(map(len, rows))
    table = "\n".join(f"{label:{width}} {row}" for label, row in rows.items())
    return Markup("<pre>{}</pre>").format(table.rstrip())


def _title(t: Translator, progress: Progress) -> Markup:
    if progress.finished:
        return t("learn-title-finished")
    last = len(koch.ORDER) - koch.FIRST_SIGNS + 1
    return t("learn-title", lesson=progress.lesson, last=last)


def _standing(t: Translator, progress: Progress) -> Markup:
    right, count = sum(progress.recent), len(progress.recent)
    so_far = t("learn-so-far", right=right, count=count) if count else None
    if progress.finished:
        return lines([so_far])
    filled = min(BAR - 1, BAR * right // koch.PASS_MARK)
    goal = t("learn-goal", right=koch.PASS_MARK, count=koch.WINDOW)
    return lines(["🟩" * filled + "⬜" * (BAR - filled), so_far, goal])


def _table(signs: str) -> list[Markup]:
    row = Markup("<code>{}</code>   <b>{}</b>")
    return [row.format(sign, shapes(text_to_morse(sign))) for sign in signs]


def _sound(desk: Desk, text: str) -> Media:
    # Slow signs get counted rather than heard, so only the gaps are ever slow.
    chosen = keying(desk.chat)
    wpm, overall = max(chosen.wpm, SLOWEST_SIGNS_WPM), chosen.overall_wpm or OVERALL_WPM
    return voice(text_to_morse(text), replace(chosen, wpm=wpm, overall_wpm=overall))


def _button(t: Translator, step: Step, action: str, label: str = "") -> Button:
    return button(t(f"learn-button-{label or action}"), f"learn:{step.id}:{action}")


def _switch(t: Translator, step: Step) -> Button:
    return _button(t, step, "switch", "sound" if step.sight else "sight")
