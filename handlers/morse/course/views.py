"""A lesson's screens: the new sign, the exercise, and how it went."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from markupsafe import Markup

from engine.morse import Alphabet, koch, placement, text_to_morse, vocabulary
from engine.morse.koch import Mark, Progress, Unmarked
from engine.morse.speed import Pace
from engine.questions import Question
from engine.questions.traffic import Callsigns, Numbers, PlainText
from engine.words.word import Word
from handlers.chat.questions import prompts
from handlers.chat.voice import SLOWEST_SIGNS_WPM, keying, usual_alphabet, voice
from handlers.morse.course import learners, sending
from handlers.morse.course.steps import LessonStep, Stage, code_table, named, shapes, step_button
from runtime.activity import Activity
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, Media, Screen, board_button, button, lines, rows, visible

OVERALL_WPM = 6
REPEATS = 3
BAR = 10
SPEED_KINDS = {kind.name: kind for kind in (Callsigns, Numbers, PlainText)}


def board(ctx: ChatContext, step: LessonStep) -> Screen:
    t, progress = ctx.t, learners.progress(ctx)
    match step.stage:
        case Stage.MEET:
            return _meet(ctx, step, progress)
        case Stage.SPEEDS:
            return _speeds(ctx, step, progress)
        case Stage.ASK | Stage.MARKED if step.question:
            return _at_speed(ctx, step, step.question, progress)
        case Stage.ASK if step.part:
            return _placing(ctx, step, progress)
        case Stage.MARKED if step.part:
            return _placed(t, step, progress)
        case Stage.ASK if step.words:
            return _words(ctx, step, progress)
        case Stage.ASK:
            return _key(t, step, progress) if step.sight else _listen(ctx, step, progress)
        case Stage.MARKED | Stage.PASSED:
            return _result(t, step, progress)
        case Stage.SEND:
            return sending.board(t, step, progress)
        case Stage.MORE:
            return _more(t, step, progress)
        case Stage.RESTART:
            return _restart(t, step)


def _meet(ctx: ChatContext, step: LessonStep, progress: Progress) -> Screen:
    t = ctx.t
    text = lines(
        [
            _title(t, progress),
            *code_table(step.text, progress.alphabet),
            "",
            t("learn-meet-sight") if step.sight else t("learn-meet", times=REPEATS),
            None if progress.tried or progress.place > 1 else t("learn-know-some"),
        ]
    )
    repeated = " ".join(sign * REPEATS for sign in step.text)
    sound = None if step.sight else _sound(ctx, repeated, progress.alphabet)
    keyboard = [[step_button(t, step, "next", "practise")], [_switch(t, step)]]
    if progress == Progress(alphabet=progress.alphabet):
        offered = dict.fromkeys([Alphabet.LATIN, usual_alphabet(t)])
        keyboard += [[_alphabet_key(t, step, it)] for it in offered if it is not progress.alphabet]
    return Screen(text, [*keyboard, _other_ways(t, step, progress)], sound)


def _listen(ctx: ChatContext, step: LessonStep, progress: Progress) -> Screen:
    t = ctx.t
    task = t("learn-listen", count=koch.LENGTH, alphabet=progress.alphabet.value)
    signs = t("learn-signs", signs=" ".join(progress.signs))
    text = lines([_title(t, progress), task, signs, "", _standing(t, progress)])
    keyboard = [[_switch(t, step)], [step_button(t, step, "more")]]
    return Screen(text, keyboard, _sound(ctx, step.text, progress.alphabet))


def _key(t: Translator, step: LessonStep, progress: Progress) -> Screen:
    task = t(
        "learn-key", sign=named(step.text), code=shapes(step.keyed) or t("learn-keyed-nothing")
    )
    keyboard = [
        [step_button(t, step, action) for action in row]
        for row in (("dot", "dash"), ("erase", "check"))
    ]
    text = lines([_title(t, progress), task, "", _standing(t, progress)])
    return Screen(text, [*keyboard, [_switch(t, step)], [step_button(t, step, "more")]])


def _words(ctx: ChatContext, step: LessonStep, progress: Progress) -> Screen:
    t = ctx.t
    keyboard = [[step_button(t, step, "new", "lesson")]]
    task = t("learn-words-sight" if step.sight else "learn-words", count=vocabulary.WORDS)
    if not step.sight:
        return Screen(task, keyboard, _sound(ctx, step.text, progress.alphabet))
    code = "\n".join(text_to_morse(word, progress.alphabet) for word in step.text.split())
    return Screen(lines([task, Markup("<pre>{}</pre>").format(code)]), keyboard)


def _result(t: Translator, step: LessonStep, progress: Progress) -> Screen:
    parts = [verdict(t, step)] if step.sight and not step.words else _marked(t, step)
    if step.missed:
        parts += [t("learn-missed"), *code_table(step.missed, progress.alphabet)]
    if step.words:
        again = [step_button(t, step, "words", "more-words"), step_button(t, step, "new", "lesson")]
        return Screen(lines(parts), [again])
    if step.stage is Stage.MARKED:
        news, keyboard = _standing(t, progress), [[step_button(t, step, "next")]]
        if step.missed and not step.sight:
            keyboard.append([step_button(t, step, "review")])
    elif progress.finished:
        news = t("learn-finished", count=len(progress.order))
        keyboard = [[step_button(t, step, "next", "practise"), board_button(t("menu"), "start")]]
    else:
        news = t("learn-passed", count=progress.learnt, all=len(progress.order))
        keyboard = [[step_button(t, step, "new")]]
    return Screen(lines([*parts, "", news]), [*keyboard, _other_ways(t, step, progress)])


def _marked(t: Translator, step: LessonStep) -> list[Markup]:
    right, count = sum(each.right for each in step.marks), len(step.text.replace(" ", ""))
    parts = [t("learn-score", right=right, count=count), _compared(t, step.text, step.marks)]
    if extra := len(step.marks) - count:
        parts.append(t("learn-extra", count=extra))
    return parts


def _placing(ctx: ChatContext, step: LessonStep, progress: Progress) -> Screen:
    t, count = ctx.t, len(step.text.replace(" ", ""))
    title = t("learn-placing", part=step.part, parts=placement.PARTS)
    task = t("learn-listen", count=count, alphabet=progress.alphabet.value)
    keyboard = [[step_button(t, step, "unknown"), step_button(t, step, "new", "lesson")]]
    return Screen(lines([title, task]), keyboard, _sound(ctx, step.text, progress.alphabet))


def _placed(t: Translator, step: LessonStep, progress: Progress) -> Screen:
    found = t("learn-placed-all") if progress.finished else t("learn-placed", lesson=progress.place)
    onward = "speeds" if progress.finished else "more"
    keyboard = [[step_button(t, step, "new", "lesson"), step_button(t, step, onward)]]
    return Screen(lines([*_marked(t, step), "", found]), keyboard)


def _speeds(ctx: ChatContext, step: LessonStep, progress: Progress) -> Screen:
    t, parts = ctx.t, [ctx.t("learn-speeds")]
    for name, kind in SPEED_KINDS.items():
        pace = learners.pace(ctx, kind.own_words(progress.alphabet)[0])
        if record := _record(t, pace):
            parts += [Markup("\n<b>{}</b>").format(t(f"learn-button-{name}")), *record]
    keys = [step_button(t, step, name) for name in SPEED_KINDS]
    return Screen(lines(parts), rows([*keys, step_button(t, step, "new", "lesson")], 2))


def _at_speed(ctx: ChatContext, step: LessonStep, question: Question, progress: Progress) -> Screen:
    assert isinstance(question.item, Word)
    t, prompt, name = ctx.t, question.prompt(), question.item.kind.removeprefix("morse-")
    title = t("learn-speed-title", name=t(f"learn-button-{name}"), wpm=question.wpm)
    back = step_button(t, step, "speeds")
    if not question.finished:
        text = lines([title, prompts.body(t, prompt)])
        return Screen(text, [[step_button(t, step, "unknown"), back]], prompts.file(ctx, prompt))
    pace = learners.pace(ctx, question.item)
    parts = [title, t(f"answer-{question.verdict}"), _compared(t, step.text, step.marks)]
    if step.missed and any(each.right for each in step.marks):
        parts += [t("learn-missed"), *code_table(step.missed, progress.alphabet)]
    parts += [Markup(), t("learn-speed-next", wpm=pace.wpm), *_record(t, pace)]
    return Screen(lines(parts), [[step_button(t, step, name, "next"), back]])


def _record(t: Translator, pace: Pace) -> list[Markup]:
    best = [t("learn-speed-best", wpm=pace.best)] if pace.best else []
    return best + ([t("learn-weakest", signs=" ".join(pace.weakest))] if pace.weak else [])


def _more(t: Translator, step: LessonStep, progress: Progress) -> Screen:
    place, furthest = progress.place, progress.at(progress.furthest)
    keys = [_alphabet_key(t, step, each) for each in progress.alphabet.others]
    if place > 1:
        keys.append(step_button(t, step, "back", lesson=place - 1))
    if furthest.place > place:
        label = "forward-practice" if furthest.finished else "forward"
        keys.append(step_button(t, step, "forward", label, lesson=furthest.lesson))
    if place > 1 or progress.recent:
        keys.append(step_button(t, step, "restart"))
    text = lines([_title(t, progress), t("learn-signs", signs=" ".join(progress.signs))])
    onward = [[step_button(t, step, "new", "lesson")], _other_ways(t, step, progress)]
    onward.append([step_button(t, step, "place"), step_button(t, step, "speeds")])
    return Screen(text, [*onward, *([key] for key in keys)])


def _restart(t: Translator, step: LessonStep) -> Screen:
    keys = [step_button(t, step, "first"), step_button(t, step, "more", "stay")]
    return Screen(t("learn-restart"), [keys])


def verdict(t: Translator, step: LessonStep) -> Markup:
    return t("learn-wrong", code=shapes(step.keyed)) if step.missed else t("learn-right")


def unmarked(t: Translator, why: Unmarked, sent: str, taught: str) -> Markup:
    reason = t(
        f"learn-unmarked-{why.fault}",
        character=visible(why.character),
        signs=" ".join(taught),
        count=len(sent.replace(" ", "")),
        limit=koch.LONGEST_ANSWER,
    )
    return lines([reason, t("learn-try-again")])


def stopped(t: Translator, progress: Progress) -> Screen:
    text = t("learn-stopped", count=progress.signs_passed, all=len(progress.order))
    return Screen(text, [[board_button(t("menu-learn"), "learn"), button(t("menu"), "start")]])


def _compared(t: Translator, text: str, marks: Sequence[Mark]) -> Markup:
    """What was sent over what was typed, in columns, with a pointer under each mistake."""
    sent = typed = pointers = ""
    count, ends = 0, set(accumulate(map(len, text.split())))
    for each in marks:
        gap = " " if each.sent and count in ends else ""
        count += len(each.sent)
        sent += gap + (each.sent or " ")
        typed += gap + (each.typed or koch.BLANK)
        pointers += gap + (" " if each.right else "^")
    shown = {t.plain("learn-sent"): sent, t.plain("learn-typed"): typed, "": pointers}
    width = max(map(len, shown))
    table = "\n".join(f"{label:{width}} {row}" for label, row in shown.items())
    return Markup("<pre>{}</pre>").format(table.rstrip())


def _title(t: Translator, progress: Progress) -> Markup:
    if progress.finished:
        return t("learn-title-finished")
    return t("learn-title", lesson=progress.lesson, last=progress.last)


def _standing(t: Translator, progress: Progress) -> Markup:
    right, count = sum(progress.recent), len(progress.recent)
    so_far = t("learn-so-far", right=right, count=count) if count else None
    if progress.finished:
        return lines([so_far])
    filled = min(BAR - 1, BAR * right // koch.PASS_MARK)
    goal = t("learn-goal", right=koch.PASS_MARK, count=koch.WINDOW)
    return lines(["🟩" * filled + "⬜" * (BAR - filled), so_far, goal])


def _sound(ctx: ChatContext, text: str, alphabet: Alphabet) -> Media:
    chosen = keying(ctx.chat)
    wpm, overall = max(chosen.wpm, SLOWEST_SIGNS_WPM), chosen.overall_wpm or OVERALL_WPM
    return voice(text_to_morse(text, alphabet), replace(chosen, wpm=wpm, overall_wpm=overall))


def _switch(t: Translator, step: LessonStep) -> Button:
    return step_button(t, step, "switch", "sound" if step.sight else "sight")


def _alphabet_key(t: Translator, step: LessonStep, alphabet: Alphabet) -> Button:
    action, name = f"alphabet:{alphabet}", alphabet.file.name
    return step_button(t, step, action, "alphabet", alphabet=alphabet.value, name=name)


def _other_ways(t: Translator, step: LessonStep, progress: Progress) -> list[Button]:
    words = ["words"] if vocabulary.has_words(progress) else []
    more = [] if step.stage is Stage.MORE else ["more"]
    return [step_button(t, step, action) for action in (*words, "send", *more)]


LESSON = Activity("learn", LessonStep, board)
