"""Lists in text, as teachers keep them."""

import pickle

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.hangman import Round
from engine.hangman.round import Ending
from engine.words.flaws import find_flaw
from engine.words.languages import language_of
from engine.words.letters import key_for
from engine.words.lists import LARGEST_FILE, MOST_ENTRIES, Cause, Refusal, Skip, read_list

PETS = {"cat": "a small pet", "dog": "it barks"}


def read(source, filename=""):
    reading = read_list(source, filename)
    assert reading.refusal is None
    return {word.text: word.meaning for word in reading.words}


def skips(source, filename=""):
    return [(each.line, each.text, each.reason) for each in read_list(source, filename).skipped]


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nice cream",
        "Cat\r\nDOG\r\n\r\nIce\xa0cream\r\n",
        "\ufeffc\u200bat\rdog\rice  cream",
        "cat, dog, ice cream.",
        "cat;dog;ice cream;",
        "cat\tdog\tice cream",
        "cat, dog, ice cream\ncat, dog",
        "cat,\ndog,\nice cream",
        '"cat"\n"dog"\n"ice cream"',
        "1. cat\n2) dog\n3.ice cream",
        "1 cat\n2 dog\n3 ice cream",
        "1 - cat\n2 - dog\n3 - ice cream",
        "1\tcat\n2\tdog\n3\tice cream",
        "1,cat\n2,dog\n3,ice cream",
        "a) cat\nb) dog\nc) ice cream",
        "# Pets\n- **cat**\n* [ ] dog\n•\tice cream",
        "Pets\n1. cat\n2. dog\n3. ice cream",
        "Pets\n\ncat\ndog\nice cream",
        "Pets:\ncat, dog, ice cream",
        "Unit 3\nWord\ncat\ndog\nice cream",
    ],
)
def test_words_alone(text):
    assert read(text) == {"cat": "", "dog": "", "ice cream": ""}


@pytest.mark.parametrize("sign", [" - ", " – ", "—", "–", " -", "- ", " -- ", ":", ": ", " = "])
@pytest.mark.parametrize("bullet", ["", "1. ", "- ", "1.\t"])
def test_a_word_and_its_clue(sign, bullet):
    assert read(f"{bullet}cat{sign}a small pet\n{bullet}dog{sign}it barks") == PETS


@pytest.mark.parametrize(
    "text",
    [
        "cat\ta small pet\ndog\tit barks",
        "cat      a small pet\ndog      it barks",
        "cat,a small pet\ndog,it barks",
        "```csv\ncat,a small pet\n\x1b[32mdog\x1b[0m,it barks\n```",
        "#separator:tab\ncat;a small pet\ndog;it barks",
        "cat,a small pet,done\ndog,it barks,done",
        "cat | a small pet\ndog | it barks",
        "cat (a small pet)\ndog (it barks)",
        "cat - a small pet; dog - it barks",
        "cat,a small pet;dog,it barks",
        "cat\ta small pet\ndog - it barks",
        "Our pets\ncat - a small pet\ndog - it barks",
        "Word - Meaning\n**cat:** a small pet\n**dog** - it barks",
        'sep=;\nOur pets;\n;\nClue;Word\n"a small\npet";cat\n\nit barks;dog',
        "№;Слово;Часть речи;Перевод\n1;cat;noun;a small pet\n2;dog;noun;it barks",
        "Teacher:,Ms Lee\nQuestion,Answer\na small pet,cat\nQuestion,Answer\nit barks,dog",
        "Animal,Definition\ncat,a small pet\ndog,it barks",
        ",1,cat,a small pet\n,2,dog,it barks",
        "| Word | Clue |\n|---|:--|\n| cat | a small pet |\n| dog | it barks |",
        "| Pet | About it |\n|---|:--|\n| cat | a small pet |\n| dog | it barks |",
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        'x;1\tPets\t<b>cat</b>[sound:cat.mp3]\ta&nbsp;small<br>pet\tt\n"y#"\tPets\tdog\t'
        '"<div class=""a"">it barks</div><img src=""d.png"">"\t',
    ],
)
def test_tables_and_exports(text):
    assert read(text) == PETS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("well-known\nmother-in-law\n7 wonders", ["well-known", "mother-in-law", "7 wonders"]),
        ("T-shirt - worn, loosely: a top - yes", {"t-shirt": "worn, loosely: a top - yes"}),
        ("cat: small - furry\ndog: big, loud", {"cat": "small - furry", "dog": "big, loud"}),
        ("cat,small, furry pet\ndog,it barks", {"cat": "small, furry pet", "dog": "it barks"}),
        ("cat, a small, furry pet", {"cat": "a small, furry pet"}),
        ('cat\t"meow" it says\ndog\t1 < 2', {"cat": '"meow" it says', "dog": "1 < 2"}),
        ("cat,кошка\ndog,собака", {"cat": "кошка", "dog": "собака"}),
        ("cat-кошка\ncar [ka:] машина", {"cat": "кошка", "car": "машина"}),
        ("run (v) /rʌn/ - бежать", {"run": "(v) бежать"}),
        ("doctor - 👩\u200d⚕", {"doctor": "👩\u200d⚕"}),
        ("take care of\tзаботиться", {"take care of": "заботиться"}),
        ("cat,a pet; small\ndog,a pal; big", {"cat": "a pet; small", "dog": "a pal; big"}),
        ("one\t1\ntwo\t2", {"one": "1", "two": "2"}),
        ("term - a part of the year", {"term": "a part of the year"}),
        ("за\u0301мок\nЁлка\nﬁsh\nİzmir", ["замок", "ёлка", "fish", "izmir"]),
    ],
)
def test_signs_that_belong_to_the_word_or_the_clue(text, words):
    assert read(text) == (words if isinstance(words, dict) else dict.fromkeys(words, ""))


def test_every_line_that_gives_no_word_is_reported():
    text = f"Unit 1\ncat\nCAT\nx\n42\nγάτα\nshit\nowl - shit\nfox - {'a ' * 200}\nhen-a farm bird"
    assert skips(text + "\n" + "long " * 20 + "\nshitπ") == [
        (1, "Unit 1", Skip.TITLE),
        (3, "CAT", Skip.DUPLICATE),
        (4, "x", Skip.TOO_SHORT),
        (5, "42", Skip.NO_WORD),
        (6, "γάτα", Skip.NO_KEYBOARD),
        (7, "", Skip.UNFIT),
        (8, "owl", Skip.UNFIT_CLUE),
        (9, "fox", Skip.LONG_CLUE),
        (10, "hen-a farm bird", Skip.UNCLEAR),
        (11, "long " * 7 + "long…", Skip.TOO_LONG),
        (12, "", Skip.NO_KEYBOARD),
    ]


def test_line_numbers_count_the_lines_inside_a_cell():
    assert skips('word,clue,level\ncat,"a\npet",easy\n,no word') == [
        (1, "word, clue, level", Skip.HEADER),
        (2, "easy", Skip.OTHER_COLUMNS),
        (4, "no word", Skip.NO_WORD),
    ]


def test_a_csv_file_has_columns_where_pasted_text_is_unclear():
    assert read_list("cat,gato\ndog,perro").refusal == Refusal(Cause.UNCLEAR_PAIRS, 1)
    assert read(b"cat,gato\ndog,perro", "Pets.CSV") == {"cat": "gato", "dog": "perro"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", ""])
@pytest.mark.parametrize(
    ("word", "clue", "page"),
    [
        ("ёж", "колючий", "cp1251"),
        ("cat", "кот", "cp1251"),
        ("собака", "верный друг человека", "koi8-r"),
        ("собака", "верный друг человека", "cp866"),
        ("été", "l’été à Paris", "cp1252"),
        ("größe", "size", "cp1252"),
    ],
)
def test_encodings(word, clue, page, encoding, request):
    if (word, encoding) in {("ёж", "utf-16-le"), ("ёж", "utf-16-be"), ("été", "")}:
        request.applymarker(pytest.mark.xfail(reason="chardet 7.7 misreads it", strict=True))
    assert read(f"{word} - {clue}\r\n".encode(encoding or page)) == {word: clue}


@pytest.mark.parametrize(
    ("source", "filename", "cause", "line"),
    [
        (" \n,,\n", "", Cause.EMPTY, 0),
        (b"", "a.xlsx", Cause.EMPTY, 0),
        ("猫咪\n42", "", Cause.NO_WORDS, 0),
        ("Pets: cat, dog, fish", "", Cause.UNCLEAR_PAIRS, 1),
        ("a small pet\tcat\nit barks at night\tdog", "", Cause.UNCLEAR_COLUMNS, 1),
        ("small pet\tcat\nit barks loudly\tdog", "", Cause.UNCLEAR_COLUMNS, 1),
        ("cat\tdog\tfox\nred\ttan\tblue", "", Cause.UNCLEAR_COLUMNS, 1),
        ("word,clue,word,clue\ncat,pet,dog,pal", "", Cause.UNCLEAR_COLUMNS, 1),
        ('word,clue\ncat,"a pet\ndog,"a pal"', "", Cause.OPEN_QUOTE, 2),
        ("кошка\nсобака".encode()[:-1], "", Cause.ENCODING, 2),
        ("cat\ncafé".encode("mac-roman"), "", Cause.ENCODING, 2),
        ("cafÃ©", "", Cause.ENCODING, 1),
        (b"%PDF-1.7", "a.txt", Cause.DOCUMENT, 0),
        (b"\xd0\xcf\x11\xe0", "a.doc", Cause.DOCUMENT, 0),
        (b"\xd0\xcf\x11\xe0", "a.xls", Cause.OTHER_SPREADSHEET, 0),
        (b"\xd0\xcf\x11\xe0", "locked.xlsx", Cause.OTHER_SPREADSHEET, 0),
        (b"\xff\xd8\xff\xe0", "", Cause.PICTURE, 0),
        (bytes(range(256)), "a.bin", Cause.NOT_TEXT, 0),
        pytest.param(b"a" * (LARGEST_FILE + 1), "", Cause.TOO_LARGE, 0, id="large"),
        pytest.param("cat\n" * (MOST_ENTRIES + 1), "", Cause.TOO_MANY, 0, id="many lines"),
        pytest.param("cat, " * (MOST_ENTRIES + 1), "", Cause.TOO_MANY, 0, id="many commas"),
    ],
)
def test_refusals(source, filename, cause, line):
    reading = read_list(source, filename)
    assert (reading.words, reading.refusal) == ((), Refusal(cause, line))


def test_the_longest_list_may_have_a_header_too():
    assert len(read("word,clue\n" + "".join(f"ox {n},\n" for n in range(MOST_ENTRIES)))) == 5000


def test_letters_that_have_no_accent_to_take_off():
    assert "".join(map(key_for, "øłđßæœǿþı")) == "oldsaooti"
    assert skips("cøck") == [(1, "", Skip.UNFIT)]


PIECES = st.sampled_from(
    [
        *'\n\n\n\t,,;|:"#()[]_ßøİяй\u0301\0',
        *[" - ", "1. ", "cat", "Dog", "ёж", "word", "clue", "sep=", "#separator:", "<b>", "--"],
    ]
)
TEXTS = st.lists(PIECES | st.characters(), max_size=25).map("".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(TEXTS | TEXTS.map(lambda text: text.encode(errors="replace")) | st.binary(), st.booleans())
@example("Straße\nŁódź\nœuf\nR2-D2\ndon't\nёж-2", False)
def test_anything_is_read_or_refused_and_every_word_can_be_won(source, is_csv):
    reading = read_list(source, "a.csv" if is_csv else "")
    assert bool(reading.words) != bool(reading.refusal)
    assert pickle.loads(pickle.dumps(reading)) == reading
    for word in reading.words:
        assert find_flaw(word.text) is None
        round = Round(word.text, alphabet=language_of(word.text).alphabet)
        for key in set(round.keys) & set(round.alphabet):
            round, _ = round.guess(key)
        assert round.ending is Ending.WON
