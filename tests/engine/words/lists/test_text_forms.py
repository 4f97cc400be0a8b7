"""Questions written as text, the word lists that look like them, and Download's writer."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.exercise import Exercise
from engine.words.lists import read_list
from engine.words.lists.questions.text import from_lines
from engine.words.lists.questions.writing import as_text
from engine.words.lists.reading import Trouble


def read(text):
    return from_lines(text.replace("|", "\n").splitlines())


def shown(text):
    """Each exercise as `question: option, *right option`, or `question = answer`."""
    return [
        f"{each.question}: " + ", ".join("*" * (it in each.right) + it for it in each.options)
        if each.options
        else f"{each.question} = {each.text}"
        for each in read(text).exercises
    ]


BOTH = ["A fruit?: leek, *plum, kale", "A metal?: oak, wool, *tin"]


@pytest.mark.parametrize(
    "text",
    [
        "A fruit?|A) leek|B) plum|C) kale|ANSWER: B|A metal?|A. oak|B. wool|C. tin|ANSWER: C",
        "Q||A fruit?||A) leek||B) plum||C) kale||Ans. b||A metal?|A) oak|B) wool|C) tin|Key: tin",
        "1. A fruit?|а) leek|б) plum|в) kale|Ответ: Б|2.A metal?|А) oak|Б) wool|В) tin|Жавоб: В",
        "1) A fruit?|a) leek b) plum c) kale Javob: B|2) A metal? a) oak b) wool c) tin|Answer: 3",
        "1. A fruit?|a) leek c) kale|b) plum|Answer: b) plum|2. A metal?|a) oak|b) wool|*c) tin",
        "1. A fruit?|a) leek|b) plum +|c) kale|2. A metal?|a) oak\tb) wool\tc) tin+",
        "1. A fruit?|a) leek|b) *plum|c) kale|2. A metal?|a) oak|b) wool|+c) tin",
        "1. A fruit?|a) leek|b) plum|c) kale|2. A metal?|a) oak  b) wool  c) tin||Key: 1-b, 2-c",
        "1. A fruit?|a) leek|b) plum|c) kale|2. A metal?|a) oak|b) wool|c) tin|Answers|1. B|2. C",
        "1. A fruit?|a) leek|b) plum|c) kale|2. A metal?|a) oak|b) wool|c) tin||2c 1b",
        "1. A fruit?|1) leek|2) plum|3) kale|Ответ: 2|2. A metal?|1) oak|2) wool|3) tin|Ответ: 3",
        "**1. A fruit?**|A) leek|B) plum|C) kale|**Answer:** B||A metal?|oak|wool|*tin",
        "A fruit?|====|leek|====|#plum|====|kale|++++|A metal?|====|oak|====|wool|====|# tin|++++",
        "?A fruit?|-leek|+plum|-kale|# A metal?|= oak|= wool|+ tin",
        "Test||1. A fruit?|- leek|+ plum|- kale|2. A metal?|-a) oak|-b) wool|+c) tin",
        "// week 2|$CATEGORY: x||::Q1:: A fruit? {~leek =plum ~kale}||A metal?{|~oak||~wool|=tin|}",
        "A fruit?|leek|*plum|kale||A metal?|oak|wool|* tin",
        "Question 1:|Q1: A fruit?|a) leek|*b) plum|c) kale|Q2: A metal?|! oak|! wool|! tin ✅",
        "A fruit?|leek|*plum|kale|A metal?|oak|wool|*tin",
        "My quiz||A fruit?|leek|*plum|kale||A metal?||oak|wool|*tin",
        "A fruit?||leek||plum*||kale||A metal?||oak||wool||tin*",
        "1. A fruit?|- leek|*plum|- kale||2. A metal?|1. oak|2. wool|3. tin|Answer: 3",
    ],
)
def test_the_forms(text):
    assert shown(text) == BOTH
    assert not read(text).unread


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("An ion?|a) Na+|b) Cl|c) K", "An ion?: Na+, Cl, K"),
        ("2 - 7?|a) +5|b) -5", "2 - 7?: +5, -5"),
        ("2 - 7?|+5|*-5|-9", "2 - 7?: +5, *-5, -9"),
        ("A pointer?|a) *p|b) &p|Answer: b", "A pointer?: *p, *&p"),
        ("Legs?|А) 6|Б) 10|В) 8|Відповідь: В", "Legs?: 6, 10, *8"),
        ("Legs?|А) 6|Б) 10|В) 8|Відповідь: B", "Legs?: 6, 10, 8"),  # by its look, or its place?
        ("Legs?|A) 6|B) 10|C) 8|Ответ: С", "Legs?: 6, 10, *8"),
        ("1 + 1?|a) 2|b) 3|Answer: 2", "1 + 1?: 2, 3"),
        ("_ cat?|a) an|b) a|Answer: b", "_ cat?: an, *a"),
        ("Birds?|a) wren|b) toad|c) crow|Answer: A and C", "Birds?: *wren, toad, *crow"),
        ("Red?|a) x|b) y|*c) both a) and b)", "Red?: x, y, *both a) and b)"),
        ("Who?|A. A. Milne|B. C. S. Lewis|Answer: A", "Who?: *A. Milne, C. S. Lewis"),
        ("7. True?|1. x|2. y|a) 1|*b) 2", "True?\n1. x\n2. y: 1, *2"),
        ("Out?|  f(x)|a) one|more|b) two|Answer: a", "Out?\n  f(x): *one\nmore, two"),
        ("Who?|a) x|b) y|Answer:|B", "Who?: x, *y"),
        ("Capital of France|Lyon|*Paris", "Capital of France: Lyon, *Paris"),
        ("Pick one:|*Is he in?|He is in?", "Pick one:: *Is he in?, He is in?"),
        ("The Sun is a ___.|= star|= Star", "The Sun is a ___. = star / Star"),
        ("The Sun is a .|= star", "The Sun is a . = star"),
        ("Ice floats on water.|= true", "Ice floats on water.: *True, False"),
        ("Лёд тонет в воде.|Ответ: неверно", "Лёд тонет в воде.: Верно, *Неверно"),
        ("The Sun is a {=star =%50%ball}.", "The Sun is a ___. = star"),
        (r"1 \= \{x\}\n? {~%50%a ~%50%b\#c ~%-100%d}", "1 = {x}\n?: *a, *b#c, d"),
        ("[html]<p>10<sup>2</sup> &lt; 9</p>{F}", "10² < 9: True, *False"),
    ],
)
def test_her_text_is_kept_and_no_key_is_guessed(text, right):
    assert shown(text) == [right]


@pytest.mark.parametrize(
    ("text", "value", "tolerance"),
    [
        ("Pi?|= 3,14 +- 0,01|// A ratio.", "3,14", 0.01),
        ("Boils at?|Answer: 100|Explanation: A ratio.", "100", 0),
        ("Pi? {#3.14:0.01####A ratio.}", "3.14", 0.01),
        ("Pi? {#=3..4#A ratio.}", "3.5", 0.5),
    ],
)
def test_a_number_with_its_explanation(text, value, tolerance):
    [each] = read(text).exercises
    assert (each.right, each.tolerance, each.meaning) == ((value,), tolerance, "A ratio.")


@pytest.mark.parametrize(
    ("text", "number", "reason"),
    [
        ("4. Why?|a) x|b) y|Answer: D|5. Who?|a) x|*b) y", 4, Trouble.BAD_KEY),
        ("4. Why?|*a) x|b) y|Answer: B|5. Who?|a) x|*b) y", 4, Trouble.BAD_KEY),
        ("4. Describe a cloud.|5. Who?|a) x|*b) y", 4, Trouble.NO_ANSWERS),
        ("Why?|*x|x||Who?|x|*y", 1, Trouble.SAME_OPTIONS),
        (f"Why?|*x|{'z' * 201}||Who?|x|*y", 1, Trouble.TOO_LONG),
        (
            "Why?|====|#a|====|b|How?|====|#c|====|d|++++|Who?|====|x|====|#y",
            1,
            Trouble.BAD_KEY,
        ),
        ("Who? {~x =y}||Describe a cloud. {}", 2, Trouble.ESSAY),
        ("Match {=a -> b =c -> d}||Who? {~x =y}", 1, Trouble.MATCHING),
    ],
)
def test_an_unread_question_is_named_and_the_rest_are_kept(text, number, reason):
    assert [(each.number, each.reason) for each in read(text).unread] == [(number, reason)]
    assert shown(text) == ["Who?: x, *y"]


def test_a_star_by_hand_counts_though_the_others_have_none():
    assert shown("Why?|*x|y||Who?|x|y||How?|x|y") == ["Why?: *x, y", "Who?: x, y", "How?: x, y"]


def test_a_key_for_a_number_used_twice_is_not_taken():
    assert shown("1. Why?|a) x|b) y|1. Who?|a) x|b) y|Key: 1-b") == ["Why?: x, y", "Who?: x, y"]


@pytest.mark.parametrize(
    "text",
    [
        "1. cat - кошка|2. dog - собака",
        "Animals|a) cat|b) dog|c) hen",
        "1. bank|a) берег|b) банк|2. bat|a) бита|b) мышь",
        "Words for this week|* cat|* dog|* hen",
        "Words for this week|1) cat|2) dog|3) hen",
        "What is in the kitchen?|- fork|- spoon|- cup",
        "# Animals|- cat|- dog||# Food|- egg|- jam",
        "Adjectives|+ good|- bad",
        "cat|dog*|hen|*cow",
        "to look after|*to give up|to put off",
        "How are you? - Как дела?|*fine - хорошо|bad - плохо",
        "Hello|How are you?|Thank you|Good night|What is your name?|Goodbye",
        "Animals|====|cat|dog|hen||Food|====|egg|jam",
        "cat = кошка|dog = собака",
        "Hund {m} - dog|Katze {f} - cat",
        "question: вопрос|answer: ответ|key: ключ",
        "1. a|2. b|3. c",
    ],
)
def test_a_word_list_is_not_taken_for_questions(text):
    assert read(text) is None


SIGNS = [
    *"*+-=#?{}~\\/:.() \n\t\r↵⟦⟧±✓\u200b\xa0\x85aAbвx12",
    *("====", "++++", "//", "::", " a) ", " b) ", " c) ", " A. ", " B. ", "{=", "{T}", "**", "1. "),
    *("Answer: b", "Key: 1-b", "true", "⟦U+0041⟧", "___", "Q1", ",Question,", "e.g."),
]
PIECES = st.sampled_from(SIGNS) | st.characters(min_codepoint=1, codec="utf-8")
TEXTS = st.lists(PIECES, min_size=1, max_size=6).map("".join)


@st.composite
def exercises(draw):
    question, meaning = draw(TEXTS), draw(st.just("") | TEXTS)
    texts = tuple(draw(st.lists(TEXTS, min_size=2, max_size=8, unique=True)))
    ticked = tuple(text for text in texts if draw(st.booleans()))
    value = draw(st.sampled_from(["0", "-3,5", "1 000", "007", "6.02e23", ".5"]))
    tolerance = draw(st.floats(min_value=0, allow_infinity=False))
    answers = [(ticked, texts, None), (texts[1:], (), None), ((value,), (), tolerance)]
    return Exercise(question, *draw(st.sampled_from(answers)), meaning)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(exercises(), min_size=1, max_size=3))
def test_a_download_comes_back_equal(written):
    reading = read_list(as_text(written).encode(), "questions.txt")
    assert [replace(each, language="und") for each in reading.exercises] == written
    assert not reading.unread


def test_a_download_is_plain():
    text = "1. 2 * 3?\na) +5\n*b) 6\n// Twice three.\n\n2. Pi?\n= 3.14 ± 0.01\n"
    assert as_text(read(text).exercises) == text


@pytest.mark.parametrize(
    "text",
    [
        "?A fruit\n= leek\n+ plum\n= kale\n\n?Which is a metal?\n= oak\n= wool\n+ tin",
        "1.A fruit?\nA.leek\nB.plum\nS.kale\nJavob: B\n2.A metal?\nA.oak\nB.wool\nS.tin\nJavob: S",
        "A fruit? {~leek ~%99,9% plum ~kale}\n\nA metal? {~oak ~wool =tin}",
    ],
)
def test_ways_of_writing_in_uzbek_banks(text):
    assert [(each.options, each.right) for each in from_lines(text.split("\n")).exercises] == [
        (("leek", "plum", "kale"), ("plum",)),
        (("oak", "wool", "tin"), ("tin",)),
    ]
