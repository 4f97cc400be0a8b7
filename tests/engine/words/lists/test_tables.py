"""Questions in tables and Word files, and the word lists that must not be taken for them."""

import csv
import pickle
from io import StringIO
from random import Random

import pytest
from docx import Document
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from engine.exercise import MOST_EXERCISES, Form
from engine.words.lists import Cause, Unsure, read_list
from engine.words.lists.reading import Trouble
from tests.engine.words.lists.test_office import docx, edited, workbook

FRUIT = ["Which is a fruit?", "leek", "plum", "kale"]
BIRDS = ["Which are birds?", "wren", "toad", "crow"]
RIGHT = [
    ("Which is a fruit?", ("leek", "plum", "kale"), ("plum",)),
    ("Which are birds?", ("wren", "toad", "crow"), ("wren", "crow")),
]
ANSWERS = ["Answer 1", "Answer 2", "Answer 3"]
TABLES = {
    "kahoot": [
        ["", "Quiz template"],
        ["", "Add questions, at least two answer alternatives, and a time limit"],
        [],
        [
            "",
            "Question - max 120 characters",
            *(f"Answer {n} - max 75 characters" for n in range(1, 5)),
            "Time limit (sec) – 5, 10, 20",
            "Correct answer(s) - choose at least one",
        ],
        [1, *FRUIT, "", 20, 2],
        [2, *BIRDS, "", 20, "1,3"],
        [3, "", "", "", "", "", 20],
    ],
    "blooket": [
        ["Blooket\nImport Template"],
        ["Question #", "Question Text", *ANSWERS, "Time Limit (sec)", "Correct Answer(s)\n(#)"],
        [1, *FRUIT, 20, 2],
        [2, *BIRDS, 20, 1.3],
    ],
    "blooket, no header": [[1, *FRUIT, 20, 2], [2, *BIRDS, 30, "1, 3"]],
    "letters": [["question", "A", "B", "C", "key"], [*FRUIT, "b"], [*BIRDS, "A and C"]],
    "cyrillic": [["Вопрос", "А", "Б", "В", "Ответ"], [*FRUIT, "Б"], [*BIRDS, "а, в"]],
    "texts": [["Question", *ANSWERS, "Correct"], [*FRUIT, "Plum"], [*BIRDS, "wren; crow"]],
    "from zero": [["question", *ANSWERS, "correct_index"], [*FRUIT, 1], [*BIRDS, "0,2"]],
    "stars": [
        ["Class", "7B"],
        ["Teacher", "Ann"],
        [FRUIT[0], "leek", "*plum", "kale"],
        [BIRDS[0], "*wren", "toad", "* crow"],
    ],
    "unknown header": [["Kysymys", "X", "Y", "Z", "Oikea"], [*FRUIT, "B"], [*BIRDS, "A,C"]],
    "unknown names": [["題目", "選項A", "選項B", "選項C", "答案"], [*FRUIT, "B"], [*BIRDS, "A,C"]],
    "another order": [
        ["Key", "Option 3", "Option 2", "Option 1", "Question"],
        [2, *FRUIT[::-1]],
        ["1,3", *BIRDS[::-1]],
    ],
    "one cell": [
        ["Question", "Options", "Answer"],
        [FRUIT[0], "a) leek\nb) plum\nc) kale", "b"],
        [BIRDS[0], "wren|toad|crow", "1,3"],
    ],
}


def as_csv(rows, separator=","):
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode()


def as_docx(rows):
    document = Document()
    document.add_paragraph("Answer every question")
    table = document.add_table(len(rows), max(map(len, rows)))
    for row, values in zip(table.rows, rows, strict=True):
        for cell, value in zip(row.cells, values, strict=False):
            cell.text = str(value)
    return docx(document)


def read(source):
    reading = read_list(source)
    assert not reading.words
    return [(each.question, each.options, each.right) for each in reading.exercises]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("name", TABLES)
def test_tables_in_text(name, separator):
    assert read(as_csv(TABLES[name], separator)) == RIGHT


def test_tables_in_a_workbook_and_a_document():
    assert read(workbook(About=[["cat"], ["dog"]], Quiz=TABLES["kahoot"])) == RIGHT
    assert read(workbook(Quiz=TABLES["blooket"])) == RIGHT
    assert read(as_docx(TABLES["letters"])) == read(as_docx(TABLES["stars"])) == RIGHT


def test_quizizz():
    options = [f"Option {n}" for n in range(1, 4)]
    header = ["Question Text", "Question Type", *options, "Correct Answer", "Time in seconds"]
    rows = [
        [*header, "Image Link", "Answer explanation"],
        ["Text of the question\n\n(required)", "Question Type", "Text for option 1", "Text for 2"],
        [FRUIT[0], "Multiple Choice", *FRUIT[1:], 2, 20, "https://example.org/a.png", "A stone."],
        ["Name a moon of Mars", "Fill-in-the-Blank", "Phobos", "Deimos", "", "", 60],
        ["Put them in order", "Reorder", "two", "one", "three", "2,1,3", 20],
        ["Your favourite?", "Poll", "stars", "comets", "", "", 20],
    ]
    reading = read_list(as_csv(rows))
    fruit, moon = reading.exercises
    assert (fruit.right, fruit.meaning, fruit.picture) == (("plum",), "A stone.", "")
    assert (moon.form, moon.right) == (Form.TEXT, ("Phobos", "Deimos"))
    assert [(each.number, each.reason) for each in reading.unread] == [
        (3, Trouble.MATCHING),
        (4, Trouble.ESSAY),
    ]
    assert reading.unsure == (Unsure.PICTURES,)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Question,A,B,C,Key\n1+1?,2,1,3,1\n2+2?,3,4,5,2\n3+3?,6,7,8,1", ["2", "4", "6"]),
        ("Question,A,B,C,Key\n1+1?,2,1,3,2\n2+2?,3,4,5,4", ["2", "4"]),
        ("Question,A,B,C,Key\n1+1?,2,1,3,2", [""]),
        ("Question,A,B,C,Time,Correct answer\n1+1?,2,1,3,20,1", ["2"]),
        ("Question,A,B,C,Key\nA fruit?,leek,plum,kale,2.0\nTin?,a,b,c,1.00", ["plum", "a"]),
        ("Question,A,B,C,Key\nA fruit?,leek,,plum,3", ["plum"]),
        ("Question,A,B,C,Key\nA fruit?,leek,plum,kale,\nA metal?,oak,wool,tin,c", ["", "tin"]),
        ("Which is a fruit?,leek,plum,kale\nWhich is a metal?,oak,wool,tin", ["", ""]),
        ("What is 1+1?,3,2,1\nWhat is 2+1?,3,4,2", ["", ""]),
        ("Question,Correct Answer,Incorrect Answer 1\nA fruit?,plum,leek", ["plum"]),
        ("Question,Answer\nWho wrote Emma?,Austen\nWater boils at ___,100", ["Austen", "100"]),
    ],
)
def test_a_key_is_read_or_left_empty_and_never_guessed(text, right):
    assert [each.text for each in read_list(text).exercises] == right


@pytest.mark.parametrize("key", ["4", "D", "pear", "В"])
def test_a_key_that_fits_no_one_option_is_named_and_the_rest_are_kept(key):
    reading = read_list(as_csv([*TABLES["letters"], [*FRUIT, key]]))
    assert [(each.number, each.reason) for each in reading.unread] == [(3, Trouble.BAD_KEY)]
    assert reading.exercises[1].right == ("wren", "crow")


def test_columns_of_one_name_beside_the_right_answer_are_wrong_options():
    rows = [["Savol", "To’g’ri javob", "Boshqa", "Boshqa"], ["A fruit?", "plum", "leek", "kale"]]
    assert read(as_csv(rows)) == [("A fruit?", ("plum", "leek", "kale"), ("plum",))]


def test_cells_stay_as_written():
    row = ["What does <b>x**2</b>\n  give in `C:\\new`?", "&amp;", "[1] (One)", "=A1"]
    assert read(as_csv([TABLES["letters"][0], [*row, "c"]])) == [(row[0], (*row[1:],), ("=A1",))]


@pytest.mark.parametrize(
    "text",
    [
        "How are you?,Как дела?\nWhat is it?,Что это?\nWhere is he?,Где он?",
        "How old are you?;Wie alt bist du?;Quel âge as-tu ?\nWho is it?;Wer ist es?;Qui est-ce ?",
        "Hello\nHow are you?\nThank you\nGood night\nWhat is your name?\nGoodbye",
        "cut,cut,cut,резать\nput,put,put,класть\nbuy,bought,bought,покупать",
        "cat,кот,noun,animals,1\ndog,пёс,noun,animals,2\nrun,бежать,verb,sport,1",
        "Question,Answer\na small pet,cat\nit barks,dog",
        "What is it? - что это\nWhere is he? - где он",
        "question\t1\twhat you ask\tвопрос\nruler\t1\tit draws lines\tлинейка",
        "word,question\ncat,Who says meow?\ndog,Who barks?",
        "question,вопрос\nanswer,ответ\nkey,ключ",
    ],
)
def test_word_lists_are_still_words(text):
    reading = read_list(text)
    assert reading.words
    assert not reading.exercises


def test_questions_in_no_known_form_are_refused():
    text = '[{"question": "A fruit?", "right": "plum"},\n{"question": "A metal?", "right": "tin"}]'
    assert read_list(text).refusal.reason is Cause.UNKNOWN_FORM


def test_the_limit():
    header, row = TABLES["letters"][:2]
    exercises = read_list(as_csv([header, *[row] * MOST_EXERCISES])).exercises
    assert len({each.id for each in exercises}) == MOST_EXERCISES
    for count in (MOST_EXERCISES + 1, 3 * MOST_EXERCISES):
        assert (
            read_list(as_csv([header, *[row] * count])).refusal.reason is Cause.TOO_MANY_QUESTIONS
        )


def numbered_document(numerals="lowerLetter"):
    """Gives the document, and a function that adds a question (0) or an option (1) to it."""
    document = Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{style}"/>'
        f'<w:lvlText w:val="{template}"/></w:lvl>'
        for level, style, template in [(0, "decimal", "%1."), (1, numerals, "%2)")]
    )
    numbering = document.part.numbering_part.element
    kind = f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>'
    numbering.insert(0, parse_xml(kind))
    number = numbering.add_num(90).numId

    def add(level, text):
        paragraph = document.add_paragraph()
        listed = paragraph.paragraph_format.element.get_or_add_pPr().get_or_add_numPr()
        listed.get_or_add_ilvl().val, listed.get_or_add_numId().val = level, number
        return paragraph.add_run(text)

    return document, add


@pytest.mark.parametrize(
    ("look", "value"),
    [("bold", True), ("underline", True), ("highlight_color", WD_COLOR_INDEX.YELLOW)],
)
def test_the_one_option_that_stands_out_in_word_is_right(look, value):
    document, add = numbered_document()
    for marked in (["plum"], ["leek", "kale"], FRUIT[1:], []):
        add(0, FRUIT[0]).bold = True
        for option in FRUIT[1:]:
            setattr(add(1, option).font, look, value if option in marked else None)
    assert [right for _, _, right in read(docx(document))] == [("plum",), (), (), ()]


def test_a_key_at_the_end_finds_words_automatic_numbers():
    document, add = numbered_document("russianLower")
    for question, *options in (FRUIT, BIRDS):
        add(0, question)
        for option in options:
            add(1, option)
    document.add_paragraph("Ответы: 1-б, 2-в")
    assert [right for _, _, right in read(docx(document))] == [("plum",), ("crow",)]


def test_options_on_one_line_with_powers_and_formulas():
    document = Document()
    question = document.add_paragraph("1. What is 10")
    question.add_run("2").font.superscript = True
    question.add_run(" times HALF?")
    options = document.add_paragraph("a) 5   ")
    options.add_run("b) 50").bold = True
    options.add_run("   c) 500")
    parts = "<m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den>"
    half = f"</w:t></w:r><m:oMath><m:f>{parts}</m:f></m:oMath><w:r><w:t>"
    assert read(edited(docx(document), b"HALF", half.encode())) == [
        ("What is 10² times 1/2?", ("5", "50", "500"), ("50",))
    ]


def test_an_underlined_part_of_an_option_is_no_key():
    document, add = numbered_document()
    add(0, "Which has another sound?")
    add(1, "cat")
    document.paragraphs[-1].add_run("ch").underline = True
    add(1, "school")
    assert read(docx(document)) == [("Which has another sound?", ("catch", "school"), ())]


def test_the_bold_cell_of_a_word_table_is_right():
    data = as_docx([["Question", *ANSWERS], FRUIT])
    assert read(edited(data, b"<w:t>plum", b"<w:rPr><w:b/></w:rPr><w:t>plum")) == RIGHT[:1]


def test_a_text_box_is_read_once():
    document = Document()
    document.add_paragraph("cat - a small pet")
    box = "<w:txbxContent><w:p><w:r><w:t>dog - it barks</w:t></w:r></w:p></w:txbxContent>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    added = f"pet</w:t><mc:AlternateContent>{both}</mc:AlternateContent>"
    reading = read_list(edited(docx(document), b"pet</w:t>", added.encode()))
    assert ([word.text for word in reading.words], reading.skipped) == (["cat", "dog"], ())


PIECES = [
    *'\n\n\n,,;\t|"*?#+=~{}\\:%²٣\0',
    *["Question", "Answer", "Key: 1-b", "ANSWER: ", "\na) ", "\nБ) ", "\n1. ", "====", "++++"],
    *["___", "0", "9" * 30, "{#1:", "{T}", "::", "В", "±", "\r\n", "\ufeff"],
]
TEXTS = [
    b"1. Which is a fruit?\na) leek\nb) plum\n\n2. A metal?\na) tin  b) oak\n\nKey: 1-b, 2-a",
    b"Which is a fruit?\nA. leek\nB. plum\nANSWER: B\nWhich is a metal?\n*tin\noak",
    b"Which is a fruit?\n====\nleek\n====\n#plum\n++++\n? A metal\n+ tin\n- oak",
    b"::Q:: A fruit? {~leek =plum#Yes}\n\nIce floats. {T}\n\nIt boils at {#100:2} degrees.",
]


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randrange(1, 8)):
        at = rng.randrange(len(data) + 1)
        piece = rng.choice(PIECES).encode() if rng.random() < 0.97 else rng.randbytes(2)
        data[at : at + rng.choice([0, 0, 1, 5, 30])] = piece
    return bytes(data)


def check_whole(reading):
    assert sum(map(bool, (reading.words, reading.exercises, reading.refusal))) == 1
    assert pickle.loads(pickle.dumps(reading)) == reading
    for each in reading.exercises:
        assert each.question
        assert set(each.right) <= set(each.options) if each.options else each.right


def test_any_bytes_give_exercises_words_or_a_refusal():
    rng, sources = Random(0), [*map(as_csv, TABLES.values()), *TEXTS]
    for _ in range(1000):
        check_whole(read_list(damaged(rng.choice(sources), rng), rng.choice(["", "a.csv"])))


@pytest.mark.parametrize("value", [b"", b"-1", b"x", b"999999999999"])
def test_any_numbers_in_a_document_give_a_reading(value):
    document, add = numbered_document()
    for level, text in zip([0, 1, 1, 1], FRUIT, strict=True):
        add(level, text)
    check_whole(read_list(edited(docx(document), rb'(?<=w:start w:val=")1', value)))
