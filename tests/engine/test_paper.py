"""What goes on a printed test or worksheet."""

from random import Random

import pytest

from engine.paper import versions, word_search, worksheet
from engine.words.entries import entry
from engine.words.filter import is_fit, unfit_stretches
from engine.words.languages import LANGUAGES
from engine.words.word import Word
from tests.exercises import NUMBER, ONE, SEVERAL, SHORT

SEEDS = range(20)


def familiar(language, count):
    return Random(count).sample(LANGUAGES[language].pool(), count)


def lines_of(rows):
    """Read from each cell in each direction."""
    side, ways = len(rows), [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
    for y, x, (down, across) in ((y, x, w) for y in range(side) for x in range(side) for w in ways):
        cells = [(y + down * at, x + across * at) for at in range(side)]
        cells = [it for it in cells if min(it) >= 0 and max(it) < side]
        yield cells, "".join(rows[y][x] for y, x in cells)


@pytest.mark.parametrize("items", [familiar("en", 2), familiar("uk", 9), [ONE, SEVERAL, SHORT]])
def test_the_versions_ask_the_same_and_nothing_under_the_same_number(items):
    for seed in SEEDS:
        first, second = (
            [it.answer for it in v] for v in versions.two_versions(items, Random(seed))
        )
        assert sorted(first) == sorted(second) == sorted(it.text for it in items)
        assert all(one != other for one, other in zip(first, second, strict=True))


def test_a_clue_names_another_answer_by_its_number():
    words = [
        Word("kitten", "one of the young cats, a kitten"),
        Word("cat", "it purrs"),
        Word("cone", "holds ice cream"),
        Word("ice cream", "a cold sweet"),
    ]
    for prompts in versions.two_versions(words, Random(0)):
        numbers = {it.answer: number for number, it in enumerate(prompts, 1)}
        clues = {it.answer: it.clue for it in prompts}
        assert clues["kitten"] == f"one of the young [{numbers['cat']}], a …"
        assert clues["cone"] == f"holds [{numbers['ice cream']}]"


def test_of_two_clues_that_lean_on_each_other_one_stays_whole():
    words = [Word("big", "not small"), Word("small", "not big")]
    prompts, _ = versions.two_versions(words, Random(0))
    assert sum("[" in it.clue for it in prompts) == 1


def test_words_with_one_clue_are_each_right():
    prompts, _ = versions.two_versions([Word("big", "huge"), Word("large", "huge")], Random(0))
    assert {it.answer for it in prompts} == {"big / large", "large / big"}


def test_paper_asks_nothing_bare_and_nothing_by_ear():
    assert all(map(versions.can_be_asked, [Word("cat", picture="p"), Word("cat", "a pet"), NUMBER]))
    assert not any(map(versions.can_be_asked, [Word("cat"), Word("cat", voice="v")]))


def test_a_matching_has_one_solution_and_no_word_beside_its_clue():
    words = [*familiar("en", 20), Word("big", "huge"), Word("large", "huge")]
    for seed in SEEDS:
        sets = worksheet.matchings(words, Random(seed))
        assert sum(len(each.words) for each in sets) >= len(words) - 1
        for each in sets:
            assert len({it.meaning for it in each.clues}) == len(each.words) <= worksheet.MOST_PAIRS
            assert all(a != b for a, b in zip(each.words, each.clues, strict=True))


def test_missing_letters_keep_marks_with_their_letters_and_read_as_nothing_unfit():
    words = [Word("shirt"), Word("бу́ква", language="ru"), Word("猫", language="zh")]
    for seed in range(60):
        gaps = {
            it.answer: it.blanks.split()
            for it in worksheet.missing_letters(words, ["en"], Random(seed))
        }
        assert gaps.keys() == {"shirt", "бу́ква"}
        assert all(len(it) == 5 and it.count("_") == 2 and it[0] != "_" for it in gaps.values())
        assert is_fit("".join(gaps["shirt"]))


def test_the_filter_finds_a_word_among_letters():
    letters = "xqshiitzv"
    assert "shiit" in [letters[it] for it in unfit_stretches(letters, ["en"])]
    assert not list(unfit_stretches("xqshipzv", ["en"]))


@pytest.mark.parametrize("language", ["en", "uk"])
def test_a_search_holds_its_words_and_nothing_unfit_or_banned(language):
    words, banned = familiar(language, 72), ["tea", "рак"]
    made = word_search.searches(words, [], banned, Random(0))
    assert sum(len(each.words) for each in made) >= 70
    for each in made:
        for text, place in zip(each.words, each.places, strict=True):
            spelt = "".join(each.rows[y][x] for y, x in place)
            assert spelt == "".join(filter(str.isalpha, text.lower().replace("ʼ", "")))
        for cells, letters in lines_of(each.rows):
            for end in (3, 4):
                if letters[:end] in banned or not is_fit(letters[:end], [language]):
                    assert any(set(cells[:end]) <= set(it) for it in each.places), letters[:end]


def test_a_search_drops_articles_and_needs_a_keyboard():
    words = [entry("die Straße", "", "de", ""), Word("كتاب", language="ar"), Word("ox")]
    [search] = word_search.searches(words, [], [], Random(0))
    assert search.words == ["Straße"]


def test_a_language_with_no_filter_gets_no_spare_vowels():
    [search] = word_search.searches([Word("kočka", language="cs")], [], [], Random(0))
    assert sum(letter in "aáeéěiíoóuúůyý" for row in search.rows for letter in row) == 2


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        (Word("cat", "кіт: my cat sleeps", clue_language="uk"), "кіт: my … sleeps"),
        (Word("hotel", "hotel", "es", clue_language="en"), "hotel"),
        (Word("学校", "孩子们在学校学习", "zh"), "孩子们在…学习"),
    ],
)
def test_a_clue_hides_its_word_in_any_language_unless_nothing_would_be_left(word, clue):
    [prompt], _ = versions.two_versions([word], Random(0))
    assert prompt.clue == clue
