"""A prompt as a chat message: its lines, its keys and its file."""

from dataclasses import replace

from markupsafe import Markup

from engine.hangman import Outcome
from engine.hangman.game import Guess
from engine.morse.sound import seconds
from engine.questions import Move, Prompt, Question
from engine.questions.prompt import Message
from handlers.chat.questions import gallows
from handlers.chat.views import heading, meaning, photo, recording, tag
from handlers.chat.voice import keying, voice
from runtime.catalogue import Translator
from runtime.context import ChatContext
from runtime.screen import Button, Media, Screen, button, lines, rows

LONGEST_IN_A_PAIR = 14
"""A phone cuts off a longer label on a button of half its width."""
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
            Markup("<b>{}</b>").format(prompt.text) if prompt.text else None,
            meaning(prompt.meaning),
            Markup("<code>{}</code>").format(blanks) if blanks else None,
            tag(t, prompt.tag),
            style.format(clue) if clue else None,
            "" if prompt.text and prompt.instructions else None,
            *(say(t, each) for each in prompt.instructions),
        ]
    )


def answer(t: Translator, prompt: Prompt) -> Markup:
    return lines([t("race-word", word=prompt.answer), meaning(prompt.explanation)])


def keys(prompt: Prompt, data: str) -> list[list[Button]]:
    """Each button's data is `data`, a colon and a `KEY`."""
    letters = gallows.letter_keys(prompt.game.round, data) if prompt.game else []
    options = [button(each.text, f"{data}:{each.move}") for each in prompt.options]
    short = all(len(each.text) <= LONGEST_IN_A_PAIR for each in prompt.options)
    others = [button(each.label, f"{data}:{each.move}") for each in prompt.keys]
    in_a_row = 2 if short and len(options) % 2 == 0 else 1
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
    """A message holds one: the picture, or else the sound."""
    return photo(prompt.picture) or sound(ctx, prompt)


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
    return (
        Screen(text) if question.finished else Screen(text, keys(prompt, data), file(ctx, prompt))
    )
