import tracemalloc
from io import BytesIO
from random import Random

import numpy as np
import pytest
import soundfile

from engine.morse import text_to_morse
from engine.morse.hearing import Heard, Trouble, hear, recording
from engine.morse.hearing.recording import RATE, open_recording
from engine.morse.sound import Keying, make_ogg
from tests.engine.morse.sounds import filmed, saved

SOS = "... --- ..."


def sos(rate=8000):
    down = np.repeat([int(unit) for unit in "00101010001110111011100010101000"], round(rate * 0.06))
    return down * np.sin(2 * np.pi * 700 * np.arange(len(down)) / rate) / 2


@pytest.mark.parametrize(
    ("rate", "kind", "subtype"),
    [
        (4000, "WAV", "PCM_U8"),
        (11025, "WAV", "FLOAT"),
        (8000, "WAV", "IMA_ADPCM"),
        (192_000, "WAV", "PCM_24"),
        (44100, "MP3", None),
        (22050, "OGG", "VORBIS"),
        (48000, "OGG", "OPUS"),
        *((16000, kind, None) for kind in ("FLAC", "AIFF", "AU", "CAF", "W64", "RF64")),
    ],
)
def test_formats(rate, kind, subtype):
    assert hear(saved(sos(rate), rate, kind, subtype)).code == SOS


@pytest.mark.parametrize(
    ("kind", "codec", "picture"),
    [
        ("ipod", "aac", False),
        ("adts", "aac", False),
        ("webm", "libopus", False),
        ("mp4", "aac", True),
    ],
)
def test_what_phones_record(kind, codec, picture):
    assert hear(filmed(sos(48000), 48000, kind, codec, picture)).code == SOS


def test_a_video_with_no_sound():
    assert hear(filmed()) is Trouble.NO_SOUND


def test_an_mp3_is_whole_and_may_end_in_junk(capfd):
    code = text_to_morse("THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG")
    samples = soundfile.read(BytesIO(make_ogg(code, Keying(35))))[0]
    assert hear(saved(samples, 8000, "MP3") + b"junk" * 200).code == code
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("count", [1, 2, 6, 8])
def test_channels_stay_apart(count):
    gains = np.linspace(-1, 1, count)
    channels = open_recording(saved(np.outer(sos(RATE), gains), RATE))
    assert np.allclose(channels, np.outer(gains, sos(RATE)), atol=0.001)


@pytest.mark.parametrize("value", [0, 1e-40, 1, 3e38, np.inf, np.nan])
@pytest.mark.parametrize("length", [1, 1100, 9000])
def test_odd_samples(value, length):
    found = hear(saved(np.full(length, float(value)), 16000, subtype="FLOAT"))
    assert found in (Trouble.SILENT, Trouble.NO_TONE, Trouble.NO_MORSE)


def test_unreadable_files():
    m4a = b"\0\0\0\x1cftypM4A \0\0\0\0M4A isommp42" + bytes(500)
    too_wide = [saved(np.zeros((10, 9))), saved(np.zeros(10), 2_000_000)]
    for data in [b"", b"text", m4a, saved([]), make_ogg(SOS, Keying())[:60], *too_wide]:
        assert hear(data) is Trouble.UNREADABLE


def test_a_playlist_opens_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.mp3").write_bytes(saved(sos(), kind="MP3"))
    hls = "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nown.mp3\n#EXT-X-ENDLIST\n"
    for playlist in ("ffconcat version 1.0\nfile own.mp3\n", hls):
        assert hear(playlist.encode()) is Trouble.UNREADABLE


@pytest.mark.parametrize("kind", ["WAV", "OGG", "MP3", "FLAC", "CAF", "mp4", "matroska"])
def test_damaged_files_never_raise(kind):
    rng = Random(1)
    whole = saved(sos(), kind=kind) if kind.isupper() else filmed(sos(), 8000, kind)
    for _ in range(25):
        data = bytearray(whole[: rng.choice([len(whole), rng.randrange(100, len(whole))])])
        for _ in range(3):
            data[rng.randrange(rng.choice([50, len(data)]))] = rng.randrange(256)
        assert isinstance(hear(bytes(data)), Heard | Trouble)


def test_five_minutes_is_the_limit(monkeypatch):
    assert len(open_recording(saved(np.zeros(300 * 1000), 1000))[0]) == 300 * RATE
    silence = np.zeros(302 * 1000)
    flac = saved(silence, 1000, "FLAC")
    # A header that gives no length, or too short a one.
    for samples in (0, 1000):
        assert hear(flac[:22] + samples.to_bytes(4) + flac[26:]) is Trouble.TOO_LONG
    monkeypatch.delattr(recording, "_frames")
    assert hear(flac) is hear(saved(silence, 1000)) is Trouble.TOO_LONG


def test_a_wide_recording_is_never_held_whole():
    samples = np.zeros((20 * 192_000, 2), np.int16)
    data = saved(samples, 192_000)
    tracemalloc.start()
    try:
        assert np.shape(open_recording(data)) == (2, 20 * RATE)
        assert tracemalloc.get_traced_memory()[1] < samples.nbytes / 2
    finally:
        tracemalloc.stop()
