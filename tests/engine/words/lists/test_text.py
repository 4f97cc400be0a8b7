"""Lists in text, as teachers keep them."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.words.lists import (
    LARGEST_FILE,
    LONGEST_ENTRY,
    MOST_ENTRIES,
    Cause,
    Fate,
    Options,
    Refusal,
    Skip,
    Split,
    Unsure,
    read_list,
)

PETS = {"cat": "a small pet", "dog": "it barks"}


def read(source, filename="", **options):
    reading = read_list(source, filename, Options(**options))
    assert reading.refusal is None
    return {word.text: word.meaning for word in reading.words}


def skips(source, filename=""):
    return [(each.line, each.text, each.reason) for each in read_list(source, filename).skipped]


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nice cream",
        "Cat\r\nDog\r\n\r\nIce\xa0cream\r\n",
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
        "cat::a small pet\ndog::it barks",
        "cat ~ a small pet\ndog ~ it barks",
        "cat (a small pet)\ndog (it barks)",
        "cat - a small pet; dog - it barks",
        "cat,a small pet;dog,it barks",
        "cat\ta small pet\ndog - it barks",
        "Our pets\ncat - a small pet\ndog - it barks",
        "Word - Meaning\n**cat:** a small pet\n**dog** - it barks",
        'sep=;\nOur pets;\n;\nClue;Word\n"a small\npet";cat\n\nit barks;dog',
        "№;Слово;Часть речи;Перевод\n1;cat;noun;a small pet\n2;dog;noun;it barks",
        "Teacher:,Ms Lee\nQuestion,Answer\na small pet,cat\nQuestion,Answer\nit barks,dog",
        "Pet,About it\ncat,a small pet\ndog,it barks",
        "unidad,palabra nueva,pista\n5,cat,a small pet\n5,dog,it barks",
        "Tier,English\ncat,a small pet\ndog,it barks",
        "<samp>cat</samp>\ta small pet\n<samp>dog</samp>\tit barks",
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
        ("T-shirt - worn, loosely: a top - yes", {"T-shirt": "worn, loosely: a top - yes"}),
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
        ("rex; regis,king\nlex; legis,law", {"rex; regis": "king", "lex; legis": "law"}),
        ("one\t1\ntwo\t2", {"one": "1", "two": "2"}),
        ("term - a part of the year", {"term": "a part of the year"}),
        ("за\u0301мок\nЁлка\nﬁsh\nİzmir", ["за\u0301мок", "Ёлка", "fish", "İzmir"]),
        ("el coche, el carro - car", {"el coche, el carro": "car"}),
        ("der Lehrer, - - teacher", {"der Lehrer, -": "teacher"}),
        ("der Hund, -e\tdog", {"der Hund, -e": "dog"}),
        ("cat - /kæt/ - a pet", {"cat": "a pet"}),
        ("I - я\nà - at\n猫 - cat", {"I": "я", "à": "at", "猫": "cat"}),
        (
            "It is never too late. - Никогда не поздно.",
            {"It is never too late.": "Никогда не поздно."},
        ),
    ],
)
def test_signs_that_belong_to_the_word_or_the_clue(text, words):
    assert read(text) == (words if isinstance(words, dict) else dict.fromkeys(words, ""))


def test_every_line_that_gives_no_word_is_reported():
    text = f"Unit 1\ncat\ncat\n42\nfox - {'a ' * 200}\n{'long ' * 21}\n{'o' * LONGEST_ENTRY}"
    assert skips(text + "\nUnit 2: shit") == [
        (1, "Unit 1", Skip.TITLE),
        (3, "cat", Skip.DUPLICATE),
        (4, "42", Skip.NO_WORD),
        (5, "fox", Skip.LONG_CLUE),
        (6, "long " * 7 + "long…", Skip.TOO_LONG),
        (8, "", Skip.TITLE),
    ]


def test_line_numbers_count_the_lines_inside_a_cell():
    assert skips('word,clue,level\ncat,"a\npet",easy\n,no word') == [
        (1, "word, clue, level", Skip.HEADER),
        (2, "easy", Skip.OTHER_COLUMNS),
        (4, "no word", Skip.NO_WORD),
    ]


def test_a_csv_file_has_columns_where_pasted_text_is_unclear():
    pasted, saved = read_list("cat,gato\ndog,perro"), read_list(b"cat,gato\ndog,perro", "Pets.CSV")
    assert pasted.words == saved.words
    assert (len(pasted.words), pasted.unsure, saved.unsure) == (2, (Unsure.PAIRS,), ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", ""])
@pytest.mark.parametrize(
    ("word", "clue", "page", "language"),
    [
        ("ёж", "колючий", "cp1251", "ru"),
        ("cat", "кот", "cp1251", "ru"),
        ("собака", "верный друг человека", "koi8-r", ""),
        ("собака", "верный друг человека", "cp866", ""),
        ("été", "l’été à Paris", "cp1252", "fr"),
        ("fenêtre", "window", "cp1252", "fr"),
        ("BMW", "a car", "cp1252", ""),
        ("MZ", "ein Motorrad für zwei", "cp1252", ""),
        ("größe", "size", "cp1252", ""),
    ],
)
def test_encodings(word, clue, page, language, encoding):
    assert read(f"{word} - {clue}\r\n".encode(encoding or page), language=language) == {word: clue}


@pytest.mark.parametrize("text", ["fenêtre - window", "été - l’été à Paris", "кошка - cat"])
def test_letters_from_a_code_page_are_a_guess(text):
    page = "cp1251" if "кошка" in text else "cp1252"
    assert read_list(text.encode(page)).unsure == (Unsure.CODE_PAGE,)
    assert read_list(text.encode()).unsure == ()


def test_a_code_page_that_gave_no_letters_needs_no_check():
    assert read_list("cat – a pet\ndog – a pal".encode("cp1252")).unsure == ()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_needs_some_latin_to_be_told(encoding):
    assert read("cat - кот\r\n".encode(encoding)) == {"cat": "кот"}
    reading = read_list("ёж - колючий\r\n".encode(encoding))
    assert reading.refusal == Refusal(Cause.ENCODING, 1)


@pytest.mark.parametrize(
    ("source", "filename", "cause", "line"),
    [
        (" \n,,\n", "", Cause.EMPTY, 0),
        (b"", "a.xlsx", Cause.EMPTY, 0),
        ("?!\n42", "", Cause.NO_WORDS, 0),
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


PIECES = st.sampled_from(
    [
        *'\n\n\n\t,,;|:"#()[]_ßøİяй\u0301\0',
        *[" - ", "1. ", "cat", "Dog", "ёж", "word", "clue", "sep=", "#separator:", "<b>", "--"],
    ]
)
TEXTS = st.lists(PIECES | st.characters(), max_size=25).map("".join)


COLUMNS = st.none() | st.integers(-2, 3)
OPTIONS = st.builds(
    Options,
    word_column=COLUMNS,
    clue_column=COLUMNS,
    swap=st.booleans(),
    split=st.none() | st.sampled_from(Split),
    language=st.sampled_from(["", "de", "tr", "uz-Cyrl", "und"]),
    fates=st.lists(st.tuples(st.integers(1, 4), st.sampled_from(Fate))).map(tuple),
)
SOURCES = TEXTS | TEXTS.map(lambda text: text.encode(errors="replace")) | st.binary()


@settings(derandomize=True, max_examples=400, deadline=None)
@given(SOURCES, st.sampled_from(["", "a.csv"]), OPTIONS)
def test_anything_is_read_or_refused_whatever_the_answers(source, filename, options):
    reading = read_list(source, filename, options)
    assert bool(reading.words) != bool(reading.refusal)
    assert pickle.loads(pickle.dumps(reading)) == reading
    assert len({word.id for word in reading.words}) == len(reading.words)
    assert all(0 < len(word.text) <= LONGEST_ENTRY for word in reading.words)


@pytest.mark.parametrize(
    "text",
    [
        "DL1ABC\nG4XYZ\nQTH - location\nQRZ - who is calling\nQSL - I confirm\n73 - best regards",
        "UR5EAW/P\n\n2E0ABC\nW1AW\n9A1A",
        "CQ - calling all\nQRM - interference\nQRZ? - who is calling\nRST - a signal report",
        "K1ABC\nantenna - it sends\nkey - you tap it",
        "H2O - water\nCO2 - a gas",
        "1066 - the battle of Hastings\n1215 - Magna Carta",
    ],
)
def test_codes_callsigns_and_numbers_survive_as_written(text):
    reading = read_list(text)
    written = [line.partition(" - ")[::2] for line in text.splitlines() if line]
    assert [(word.answer, word.meaning) for word in reading.words] == written
    assert reading.language == "en"


def test_a_code_keeps_its_capitals_in_a_list_typed_with_caps_lock():
    assert list(read("CAT\nDOG\nCOW\nFOX\nMP3")) == ["cat", "dog", "cow", "fox", "MP3"]
