"""Two stations in one recording, and recordings that stop in the middle of a sign."""

import numpy as np
import pytest

from engine.morse import morse_to_text, text_to_morse
from engine.morse.hearing import hear
from engine.morse.sound import Keying, make_ogg
from tests.engine.morse.sounds import CONTACT, contact, saved, station


def texts(heard):
    return [morse_to_text(turn.code) for turn in heard.turns]


def doubts(heard):
    return [place for place, sign in enumerate(heard.signs) if sign.doubtful]


@pytest.mark.parametrize(
    ("pitch", "gain", "noise"), [(800, 0.4, 0), (660, 0.3, 0.01), (700, 0.1, 0.01), (450, 1, 0.2)]
)
def test_stations_are_read_in_turn(pitch, gain, noise):
    heard = hear(contact(pitch, gain, noise=noise))
    assert (texts(heard), doubts(heard), heard.unread_station) == (CONTACT, [], False)
    assert [turn.pitch for turn in heard.turns] == pytest.approx([600, pitch] * 2, abs=5)
    assert [turn.wpm for turn in heard.turns] == pytest.approx([22, 17] * 2, abs=1)
    times = [time for sign in heard.signs for mark in sign.marks for time in mark]
    assert times == sorted(times)


def test_a_quick_answer_is_read_too():
    assert texts(hear(contact(pause=0.1))) == CONTACT


def test_an_answer_that_starts_too_soon_is_doubtful_where_it_was_covered():
    heard = hear(contact(pause=-0.8))
    assert heard.unread_station and texts(heard)[0] == CONTACT[0]
    assert "ABC DE W1X" in texts(heard)[1] and heard.turns[1].signs[0].doubtful


@pytest.mark.parametrize("overall", [0, 6])
def test_a_station_under_another_is_mentioned_and_not_read_in_scraps(overall):
    loud = station("MEET ME AT FIVE", Keying(20, overall))
    under = np.resize(station("CQ TEST DE W1XY", Keying(25, pitch=800)), len(loud))
    heard = hear(saved(np.pad(loud + 0.4 * under, 4000)))
    assert (texts(heard), heard.unread_station) == (["MEET ME AT FIVE"], True)


@pytest.mark.parametrize("units", [0.3, 1.5, 2.5, 4, 5.5, 6.2, 9], ids=str)
def test_a_sign_that_an_end_cuts_off_is_doubtful(units):
    cut = round(units * 0.08 * 8000)
    heard = hear(saved(station("C TRC TRC", Keying(15))[cut:-cut]))
    assert doubts(heard) == [0, 6]


@pytest.mark.parametrize("wpm", [5, 15, 40])
@pytest.mark.parametrize("text", ["A", "M", "TRC TRC"])
def test_our_own_sound_is_whole(text, wpm):
    assert doubts(hear(make_ogg(text_to_morse(text), Keying(wpm)))) == []


def test_two_dots_of_silence_show_that_a_sign_is_whole():
    assert doubts(hear(saved(np.pad(station("TRC TRC", Keying(20)), 960)))) == []
