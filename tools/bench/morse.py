"""How well and how fast recordings of Morse are read. docs/morse-reading.md has the method."""

from collections.abc import Callable, Iterator
from math import inf
from random import Random
from statistics import median
from timeit import repeat

from engine.morse import MorseError, morse_to_text, text_to_morse
from engine.morse.hearing import Heard, hear
from engine.morse.sound import Keying, make_ogg, seconds
from tools.bench import recordings as made
from tools.bench.figures import Figure

SEED = 2  # The reader was tuned on seed 1.
SPEEDS = [5, 8, 12, 15, 20, 25, 30, 35, 40]
FARNSWORTH = [(15, 5), (18, 12), (20, 5), (20, 10), (25, 15), (35, 20)]
VOICES = ["en", "en-us+f2", "en+f4", "en+m3", "en+whisper", "ru", "ru+f3", "de+f5"]
WORDS = (  # noqa: SIM905
    "THE QUICK BROWN FOX JUMPS OVER A LAZY DOG MEET ME AT SCHOOL GATE WHO HAS MY PENCIL? YES, "
    "I DO. ROOM 214 BUS 73 PAGE 5 1990 68 SOS HELP IS COMING TOMORROW SHE SEES IT TOO"
).split()

Clip = tuple[str, bytes]


async def measure() -> list[Figure]:
    rng = Random(SEED)
    figures = []
    for name, most, clips in kinds(rng):
        pairs = [(text, read(made.voice_note(wav))) for text, wav in clips]
        sent = sum(len(text) for text, _ in pairs)
        wrong = 100 * sum(edits(*pair) for pair in pairs) / sent
        figures.append(Figure(f"Morse, {name}: wrong of {sent} characters", wrong, "%", most))
    alarms = [bool(read(made.voice_note(wav))) for _, wav in speech(rng)]
    figures.append(Figure(f"Morse found in {len(alarms)} clips of speech", sum(alarms), at_most=0))
    return figures + _speed(rng)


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


def speech(rng: Random) -> Iterator[Clip]:
    for voice in VOICES:
        for words in (1, 2, 4, 10, 25):
            text = _text(rng, words).lower()
            yield text, made.spoken(text, voice, rng.randint(90, 200))


def read(data: bytes) -> str:
    heard = hear(data)
    try:
        return morse_to_text(heard.code) if isinstance(heard, Heard) else ""
    except MorseError as error:
        return error.partial


def edits(sent: str, got: str) -> int:
    """Levenshtein's distance: characters changed, lost or added."""
    row = list(range(len(got) + 1))
    for character in sent:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(got):
            row.append(min(row[at] + 1, above[at + 1] + 1, above[at] + (character != other)))
    return row[-1]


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
