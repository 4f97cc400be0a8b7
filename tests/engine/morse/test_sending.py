from dataclasses import replace

import pytest

from engine.morse import text_to_morse
from engine.morse.hearing import hear
from engine.morse.sending import Element, SendingTip, evenness, is_machine_made, review
from engine.morse.sound import Keying, make_ogg
from tests.engine.morse.hands import by_hand, whistle

PARK = ".--. .- .-. -.-"


@pytest.mark.parametrize(
    ("timing", "advice"),
    [
        ({}, SendingTip.NONE),
        ({"pause": (3, 15, 6)}, SendingTip.NONE),
        ({"dash": (2,)}, SendingTip.LONGER_DASHES),
        ({"dash": (6,)}, SendingTip.SHORTER_DASHES),
        ({"gap": (2.6,), "pause": (8,)}, SendingTip.SHORTER_GAPS),
        ({"pause": (1.7,)}, SendingTip.LONGER_PAUSES),
        ({"dot": (0.6, 1.4)}, SendingTip.EVEN_DOTS),
        ({"dash": (2, 4.5)}, SendingTip.EVEN_DASHES),
        ({"dot": (0.7, 1.3), "gap": (0.4, 1.6)}, SendingTip.EVEN_GAPS),
    ],
)
def test_a_right_word_gets_advice_on_its_worst_fault(timing, advice):
    result = review("PARK", by_hand(PARK, **timing))
    assert (result.right, result.advice) == (True, advice)


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        (".--..- .-. -.-", SendingTip.LONGER_PAUSES),
        (".- -. .- .-. -.-", SendingTip.SHORTER_GAPS),
        (".-.. .. .-. -.-", SendingTip.LONGER_DASHES),
        (".--- .- .-. -.-", SendingTip.SHORTER_DOTS),
        (".--. -. .-. -.-", SendingTip.FOLLOW_CODE),
        (".", SendingTip.FOLLOW_CODE),
    ],
)
def test_a_wrong_word_gets_its_cause(code, advice):
    result = review("PARK", by_hand(code))
    assert (result.right, result.advice) == (False, advice)


def test_a_long_think_is_no_mistake_but_a_doubt_is_named():
    heard = by_hand(PARK)
    first, *rest = heard.signs
    result = review("PARK", replace(heard, words=((replace(first, doubtful=True),), tuple(rest))))
    assert (result.right, result.advice) == (True, SendingTip.CLEARER)


def test_evenness_needs_two_of_a_kind():
    heard = by_hand("..- .. .", dot=(0.5, 1.5, 1, 0.5, 1.5), sway=(1,))
    assert evenness(heard) == {Element.DOTS: 60, Element.GAPS: 100}
    assert evenness(by_hand("-")) == {}


@pytest.mark.parametrize("keying", [Keying(5), Keying(), Keying(20, 5, 1000), Keying(40, 0, 400)])
@pytest.mark.parametrize("word", ["KM", "EMU", "PARK"])
def test_the_bots_own_sound_is_no_hand(word, keying):
    assert is_machine_made(hear(make_ogg(text_to_morse(word), keying)))


def test_a_steady_hand_or_a_keyer_is_no_machine():
    assert not is_machine_made(hear(whistle("-.- --")))
    assert not is_machine_made(by_hand(PARK, pause=(3, 3.4, 3.8), sway=(1,)))
    assert not is_machine_made(by_hand(".-", sway=(1,)))
