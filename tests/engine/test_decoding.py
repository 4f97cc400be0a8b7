import subprocess
import sys

import pytest

from engine.text import decode

LISTS = [
    ("cp1250", "kočka - cat\r\nřeka - river\r\nžába - frog\r\nkůň - horse\r\n"),
    ("cp1250", "żółw - turtle\r\nksiążka - book\r\nłódź - boat\r\nśnieg - snow\r\n"),
    ("cp1251", "кошка - cat\r\nЯблоко - apple\r\nёж - hedgehog\r\n"),
    ("cp1252", "Größe - size\r\nBär - bear\r\nTür - door\r\n"),
    ("cp1253", "γάτα - cat\r\nσκύλος - dog\r\nΆνοιξη - spring\r\n"),
    ("cp1254", "kuş - bird\r\nağaç - tree\r\nışık - light\r\nöğretmen - teacher\r\n"),
]


@pytest.mark.parametrize("unicode", [None, "utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(("page", "text"), LISTS)
def test_a_list_comes_out_as_it_was_written(page, text, unicode):
    assert decode(text.encode(unicode or page)) == text


def test_the_only_accent_may_come_at_the_end_of_a_long_file():
    text = "cat\n" * 100_000 + "café"
    assert decode(text.encode()) == text


def test_nothing_is_empty_text_and_a_picture_is_none():
    assert decode(b"") == ""
    assert decode(b"\x89PNG\r\n\x1a\n" + bytes(20)) is None


def test_chardet_is_not_loaded_until_a_file_is_read():
    code = "import sys, handlers.features, handlers.terminal; print('chardet' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
