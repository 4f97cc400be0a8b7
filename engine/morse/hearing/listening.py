"""Reads each station's turn, by the best reading of its loudest tone that is good enough."""

from dataclasses import replace
from itertools import accumulate

from engine.morse.hearing.judging import trouble_with
from engine.morse.hearing.outcome import Handover, Heard, Sign, Trouble
from engine.morse.hearing.reading import ToneReading, read_tone
from engine.morse.hearing.recording import RATE, Floats
from engine.morse.hearing.stations import find_beeps, find_turns, has_unread
from engine.morse.hearing.tone import find_tones

_SILENCE = 1e-4  # Of full scale.
_CONTACT = 10  # Marks in its longest turn. A few beeps on each of some notes are a tune.


def listen(channels: list[Floats]) -> Heard | Trouble:
    if all(samples.std() < _SILENCE for samples in channels):
        return Trouble.SILENT
    beeps = find_beeps(channels)
    tried = [_read_turn(channels, *span) for span in find_turns(beeps, len(channels[0]) / RATE)]
    turns = [turn for turn in tried if turn]
    if all(sum(len(sign.marks) for sign in turn.signs) <= _CONTACT for turn in turns):
        whole = _read_loudest(channels)
        if isinstance(whole, Trouble):
            return whole
        turns = [whole]
    starts = accumulate(len(turn.words) for turn in turns)
    return replace(
        turns[0],
        words=tuple(word for turn in turns for word in turn.words),
        handovers=tuple(
            Handover(word, turn.wpm, turn.pitch)
            for word, turn in zip(starts, turns[1:], strict=False)
        ),
        unread_station=None in tried or has_unread(beeps, turns),
    )


def _read_turn(channels: list[Floats], start: float, end: float) -> Heard | None:
    heard = _read_loudest([it[round(start * RATE) : round(end * RATE)] for it in channels])
    if isinstance(heard, Trouble):
        return None

    def moved(sign: Sign) -> Sign:
        marks = tuple((round(start + on, 3), round(start + off, 3)) for on, off in sign.marks)
        return replace(sign, marks=marks)

    return replace(heard, words=tuple(tuple(map(moved, word)) for word in heard.words))


def _read_loudest(channels: list[Floats]) -> Heard | Trouble:
    troubles = []
    for tones in find_tones(channels):
        if readings := [reading for tone in tones for reading in read_tone(tone)]:
            best = max(readings, key=ToneReading.merit)
            if not (trouble := trouble_with(best)):
                return best.heard
            troubles.append(trouble)
    return troubles[0] if troubles else Trouble.NO_TONE
