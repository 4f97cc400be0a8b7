"""A prompt as a chat message: its lines, its keys and its file."""

from dataclasses import replace
from math import ceil

from markupsafe import Markup

from engine.hangman import Outcome
from engine.hangman.game import Guess
from engine.morse.sound import seconds
from engine.questions import Move, Prompt, Question
from engine.questions.prompt import Message, Option
from handlers.chat.fitting import width
from handlers.chat.questions import gallows
from handlers.chat.views import heading, meaning, photo, recording, tag
from handlers.chat.voice import keying, voice
from runtime.catalogue import Translator, plain
from runtime.context import ChatContext
from runtime.screen import Button, Media, Screen, button, clip, lines, rows, unmarked

LONGEST_IN_A_PAIR = 14
"""A phone cuts off a longer label on a button of half its width."""
WIDEST_LABEL = 250
"""And, in pixels, on a button of its whole width."""
LETTERS_IN_A_ROW = 4
LONGEST_CAPTION, LONGEST_UNDER_A_FILE = 1024, 550
"""The rest of a caption is left for a board's own lines."""
LONGEST_REMINDER, LONGEST_EXPLANATION = 300, 1200
"""Beside an answer, so that the longest of each fit in one message."""
CLUE, TEST_CLUE = Markup("💡 {}"), Markup("📖 <b>{}</b>")


def say(t: Translator, message: Message) -> Markup:
    return t(message.id, **message.values)


def body(t: Translator, prompt: Prompt, hint: bool = True, style: Markup = CLUE) -> Markup:
    """An open question's lines, after an empty one. `style` is that of its clue."""
    clue = prompt.clue or (prompt.hint if hint else "")
    blanks = gallows.spaced(prompt.blanks) if prompt.game else prompt.blanks
    return lines(
        [
            "",
            *(Markup("<b>{}</b>").format(it) for it in (prompt.question, prompt.text) if it),
            meaning(clip(prompt.meaning, LONGEST_EXPLANATION)),
            Markup("<code>{}</code>").format(blanks) if blanks else None,
            tag(t, prompt.tag),
            style.format(clue) if clue else None,
            *(["", *map(_line, prompt.options)] if is_lettered(prompt) else []),
            "" if (prompt.question or prompt.text) and prompt.instructions else None,
            *(say(t, each) for each in prompt.instructions),
        ]
    )


def is_lettered(prompt: Prompt) -> bool:
    """Whether the options are lines of the message, and the buttons are their letters."""
    texts = (each.text for each in prompt.options if each.letter)
    return prompt.by_letter or any("\n" in it or width(it) > WIDEST_LABEL for it in texts)


def _line(option: Option) -> Markup:
    return Markup("<b>{})</b> {}").format(option.letter, option.text)


def answer(t: Translator, prompt: Prompt) -> Markup:
    explanation = meaning(clip(prompt.explanation, LONGEST_EXPLANATION))
    return lines([right_answer(t, prompt), explanation])


def right_answer(t: Translator, prompt: Prompt) -> Markup:
    if prompt.is_signal:
        return t("exercise-answer", answer=prompt.answer)
    if not prompt.question:
        return t("race-word", word=prompt.answer)
    told = prompt.answer
    if prompt.by_letter:
        told = "".join(f"\n{it.letter}) {it.text}" for it in prompt.options if it.right)
    return lines([clip(prompt.question, LONGEST_REMINDER), t("exercise-answer", answer=told)])


def keys(t: Translator, prompt: Prompt, data: str) -> list[list[Button]]:
    """Each button's data is `data`, a colon and a `KEY`."""
    letters = gallows.letter_keys(prompt.game.round, data) if prompt.game else []
    if is_lettered(prompt):
        labels = ["☑️ " * each.chosen + each.letter for each in prompt.options]
        in_a_row = ceil(len(labels) / ceil(len(labels) / LETTERS_IN_A_ROW))
    else:
        labels = [each.text for each in prompt.options]
        short = all(len(each) <= LONGEST_IN_A_PAIR for each in labels)
        in_a_row = 2 if short and len(labels) % 2 == 0 else 1
    options = [
        button(label, f"{data}:{it.move}") for label, it in zip(labels, prompt.options, strict=True)
    ]
    others = [
        button(it.label if isinstance(it.label, str) else say(t, it.label), f"{data}:{it.move}")
        for it in prompt.keys
    ]
    return [*letters, *rows(options, in_a_row), *([others] if others else [])]


def sound(ctx: ChatContext, prompt: Prompt) -> Media | None:
    if not (heard := prompt.sound):
        return None
    return recording(heard.voice) or voice(heard.code, keying(ctx.chat, heard.wpm))


def code_seconds(ctx: ChatContext, prompt: Prompt) -> float:
    """How long its Morse code takes to hear."""
    heard = prompt.sound
    return seconds(heard.code, keying(ctx.chat, heard.wpm)) if heard else 0


def file(ctx: ChatContext, prompt: Prompt) -> Media | None:
    """A message holds one: the picture, or else the sound. A long question's holds none."""
    return None if _is_long(prompt) else photo(prompt.picture) or sound(ctx, prompt)


def picture(prompt: Prompt) -> Media | None:
    """For a board whose sound is sent apart."""
    return None if _is_long(prompt) else photo(prompt.picture)


def files_apart(ctx: ChatContext, prompt: Prompt, held: Media | None) -> list[Screen]:
    """Those that a board which holds `held` leaves to messages of their own."""
    ahead = [Screen(ctx.t("exercise-look"), media=photo(prompt.picture))]
    if prompt.sound:
        ahead.append(Screen(say(ctx.t, prompt.sound.caption), media=sound(ctx, prompt)))
    return [each for each in ahead if each.media not in (None, held)]


def if_room(text: str, media: Media | None) -> Media | None:
    """For a file that has been seen already, and can give way to a text that has grown."""
    return media if len(unmarked(plain(text))) <= LONGEST_CAPTION else None


def reading_length(prompt: Prompt) -> int:
    """Of a teacher's own question, with its options."""
    return len(prompt.question) + sum(len(it.text) + 4 for it in prompt.options if it.letter)


def _is_long(prompt: Prompt) -> bool:
    return reading_length(prompt) > LONGEST_UNDER_A_FILE


def for_one(
    ctx: ChatContext,
    title: str,
    label: str,
    question: Question,
    last: Move | None,
    data: str,
    *notes: str,
) -> Screen:
    """The board of someone who answers alone. Once they have finished, it tells the answer."""
    t, prompt = ctx.t, question.prompt()
    if prompt.game:
        guess = Guess(Outcome(last.outcome), last.sign) if last else None
        hint = CLUE.format(prompt.hint) if prompt.hint and not question.finished else None
        text = gallows.board(
            ctx, title, replace(prompt.game, last=guess, label=label), *notes, hint
        )
    elif question.finished:
        verdict = t(f"answer-{question.verdict}")
        text = lines([heading(title, label), *notes, "", verdict, answer(t, prompt)])
    else:
        text = lines([heading(title, label), *notes, body(t, prompt)])
    if question.finished:
        return Screen(text)
    return Screen(text, keys(t, prompt, data), if_room(text, file(ctx, prompt)))
