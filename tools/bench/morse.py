"""How well and how fast recordings of Morse are read, and how fast the command starts."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from math import inf
from random import Random
from statistics import median
from string import ascii_uppercase
from timeit import repeat

from rapidfuzz.distance import Levenshtein

from engine.morse import MorseError, is_morse_code_valid, morse_to_text, text_to_morse
from engine.morse.hearing import Heard, Trouble, hear
from engine.morse.sound import Keying, make_ogg, seconds
from tools.bench import recordings as made
from tools.bench.figures import Figure
from tools.processes import BOT

SEED = 2
SPEEDS = [5, 8, 12, 15, 20, 25, 30, 35, 40]
FARNSWORTH = [(15, 5), (18, 12), (20, 5), (20, 10), (25, 15), (35, 20)]
VOICES = ["en", "en-us+f2", "en+f4", "en+m3", "en+whisper", "ru", "ru+f3", "de+f5"]
WORDS = (  # noqa: SIM905
    "THE QUICK BROWN FOX JUMPS OVER A LAZY DOG MEET ME AT SCHOOL GATE WHO HAS MY PENCIL? YES, "
    "I DO. ROOM 214 BUS 73 PAGE 5 1990 68 SOS HELP IS COMING TOMORROW SHE SEES IT TOO"
).split()

CHORDS = [[0], [0], [0, 7], [0, 4, 7]]

Clip = tuple[str, bytes]
edits = Levenshtein.distance  # Characters changed, lost or added.


async def measure() -> list[Figure]:
    rng = Random(SEED)
    figures = []
    signs = unmarked = 0
    for name, most, clips in kinds(rng) + harder_kinds(Random(SEED)):
        pairs = [(text, hear(made.voice_note(wav))) for text, wav in clips]
        sent = sum(len(text) for text, _ in pairs)
        wrong = 100 * sum(edits(text, _as_text(heard)) for text, heard in pairs) / sent
        figures.append(Figure(f"Morse, {name}: wrong of {sent} characters", wrong, "%", most))
        signs += sum(len(text.replace(" ", "")) for text, _ in pairs)
        unmarked += sum(sure_and_wrong(*pair) for pair in pairs)
    figures.append(Figure(f"Morse, wrong and not marked doubtful, of {signs} signs", unmarked))
    for name, clips in [("speech", speech(rng)), ("music", music(Random(SEED)))]:
        alarms = [bool(read(made.voice_note(wav))) for _, wav in clips]
        label = f"Morse found in {len(alarms)} clips of {name}"
        figures.append(Figure(label, sum(alarms), at_most=0))
    return figures + _speed(rng) + [command_time()]


def command_time() -> Figure:
    """In CPU time, which a busy machine changes less than the time on the clock."""
    command = [sys.executable, str(BOT), "morse", "SOS"]
    # As in an installed copy, the modules are compiled once.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    subprocess.check_output(command, env=environment)
    runs, before = 20, os.times()
    for _ in range(runs):
        subprocess.check_output(command, env=environment)
    after = os.times()
    used = after.children_user + after.children_system
    used -= before.children_user + before.children_system
    return Figure("CPU time of `chalkbot morse SOS`", used / runs, "s", 0.2)


def kinds(rng: Random) -> list[tuple[str, float, Iterator[Clip]]]:
    """Each kind of recording, with the percentage that may be wrong."""

    def pitch() -> int:
        return rng.randint(300, 1200)

    def machine(speeds: list[tuple[int, int]]) -> Iterator[Clip]:
        for wpm, overall in speeds:
            text = _text(rng, (overall or wpm) // 3 + 2)
            yield text, made.keyed(text, wpm, pitch(), overall)

    def hand() -> Iterator[Clip]:
        for wpm in SPEEDS[:6] * 2:
            text = _text(rng, wpm // 3 + 2)
            yield text, made.hand_keyed(text, wpm, pitch(), rng)

    even = [(wpm, 0) for wpm in SPEEDS]
    noisy = ((text, made.noisy(wav, rng)) for text, wav in machine(even * 2 + FARNSWORTH))
    echoing = ((text, made.changed(wav, "reverb 50 50 60")) for text, wav in machine(even * 2))
    return [
        ("clean", 0, machine(even + FARNSWORTH)),
        ("noise 4 times the tone", 2, noisy),
        ("hand keying, 15% jitter", inf, hand()),
        ("echo", inf, echoing),
    ]


def harder_kinds(rng: Random) -> list[tuple[str, float, Iterator[Clip]]]:
    """What radios, lips and changing hands do, and the shortest and highest clips."""
    return [
        ("fading by up to 20 dB", 2, _fading(rng)),
        ("whistling", 2, _whistling(rng)),
        ("changes of speed", 2, _changing_speed(rng)),
        ("pitches up to 3,000 Hz", 2, _high(rng)),
        ("loudest of three stations", 2, _crowded(rng)),
        ("single letters", 2, _letters(rng)),
    ]


def speech(rng: Random) -> Iterator[Clip]:
    for voice in VOICES:
        for words in (1, 2, 4, 10, 25):
            text = _text(rng, words).lower()
            yield text, made.spoken(text, voice, rng.randint(90, 200))


def music(rng: Random) -> Iterator[Clip]:
    for instrument in ("sine", "triangle", "square", "sawtooth"):
        for chord in CHORDS:
            yield "", made.tune(instrument, chord, rng)


def read(data: bytes) -> str:
    return _as_text(hear(data))


def sure_and_wrong(text: str, heard: Heard | Trouble) -> int:
    """How many signs were changed or added, yet stand for a character and are not doubtful."""
    signs = heard.signs if isinstance(heard, Heard) else []
    sent = text_to_morse(text).replace("/", "").split()
    changes = Levenshtein.editops(sent, [sign.strokes for sign in signs])
    wrong = [signs[change.dest_pos] for change in changes if change.tag != "delete"]
    return sum(is_morse_code_valid(sign.strokes) and not sign.doubtful for sign in wrong)


def _as_text(heard: Heard | Trouble) -> str:
    try:
        return morse_to_text(heard.code) if isinstance(heard, Heard) else ""
    except MorseError as error:
        return error.partial


def _fading(rng: Random) -> Iterator[Clip]:
    for hertz in (0.1, 0.2, 0.4, 0.8):
        for wpm, depth in [(12, 90), (15, 70), (20, 90), (25, 80)]:  # 90% is 20 dB.
            text = _text(rng, wpm // 3 + 2)
            wav = made.keyed(text, wpm, rng.randint(300, 1200))
            faded = made.changed(wav, f"tremolo {hertz} {depth}")
            yield text, made.noisy(faded, rng, times=rng.uniform(0.005, 0.03))


def _whistling(rng: Random) -> Iterator[Clip]:
    for wpm in [5, 6, 8, 10, 12] * 4:
        text = _text(rng, rng.randint(1, wpm // 2 + 1))
        yield text, made.whistled(text, wpm, rng.randint(800, 2500), rng)


def _changing_speed(rng: Random) -> Iterator[Clip]:
    for first, last in [(8, 16), (20, 10), (12, 18), (25, 18), (15, 30), (36, 18)]:
        sudden = [first] * 4 + [last] * 4
        gradual = [round(first + (last - first) * step / 7) for step in range(8)]
        for speeds in (sudden, gradual):
            words = [(_text(rng, 1), wpm) for wpm in speeds]
            yield " ".join(word for word, _ in words), made.keyed_at(words, rng.randint(300, 1200))


def _high(rng: Random) -> Iterator[Clip]:
    for wpm, pitch in zip(SPEEDS, rng.sample(range(1200, 3001, 225), len(SPEEDS)), strict=True):
        text = _text(rng, wpm // 3 + 2)
        yield text, made.noisy(made.keyed(text, wpm, pitch), rng, times=0.5)


def _crowded(rng: Random) -> Iterator[Clip]:
    for wpm in SPEEDS[2:7] * 2:
        text, pitch = _text(rng, wpm // 3 + 2), rng.randint(700, 1200)
        wav = made.keyed(text, wpm, pitch)
        for side in (-1, 1):
            speed = rng.randint(12, 30)
            other = made.keyed(_text(rng, speed // 3), speed, pitch + side * rng.randint(100, 400))
            wav = made.mixed(wav, other, gain=rng.uniform(0.2, 0.5))
        yield text, made.noisy(wav, rng, times=0.2)


def _letters(rng: Random) -> Iterator[Clip]:
    for letter in ascii_uppercase:
        yield letter, made.keyed(letter, rng.randint(12, 20), rng.randint(300, 1200))


def _text(rng: Random, words: int) -> str:
    return " ".join(rng.choices(WORDS, k=words))


def _speed(rng: Random) -> list[Figure]:
    keying = Keying()
    signs = text_to_morse(_text(rng, 40)).split()
    while seconds(" ".join(signs[:-1]), keying) >= 60:
        signs.pop()
    note = made.voice_note(made.changed(made.noisy(made.keyed(_text(rng, 40)), rng), "trim 0 60"))
    jobs: dict[str, Callable[[], object]] = {
        "made": lambda: make_ogg(" ".join(signs), keying),
        "read": lambda: hear(note),
    }
    return [
        Figure(f"A minute of Morse {name}", median(repeat(job, number=1, repeat=5)), "s", 1)
        for name, job in jobs.items()
    ]
