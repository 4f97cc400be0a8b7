"""Grades, kinds and translations of the built-in words, across the games."""

import pytest

from engine.words.grades import Grade, Level
from engine.words.languages import ENGLISH
from tests.handlers.classroom.teaching import add_list
from tests.handlers.work.study.steps import asked, open_study, reach
from tests.school import labels


def clues(*pool):
    return {word.text: word.meaning for word in ENGLISH.pool(*pool)}


async def learn_english_in(school, language):
    menu = await school.say(school.teacher, "/settings", school.group)
    for label in ("Words", "English", "Language", language):
        await school.tap(school.teacher, menu, label)


@pytest.mark.parametrize(("typed", "grade"), [("a1", "A1"), ("B1", "B1"), ("в2", "B2")])
async def test_a_grade_is_a_level_and_is_remembered(school, typed, grade):
    for command in (f"/hangman {typed}", "/hangman"):
        assert (await school.say(school.ana, command)).text.startswith(f"Hangman · {grade}\n")
        assert ENGLISH.grades[await school.secret(school.ana)] is Grade[grade]
        await school.say(school.ana, "/stop")
        await school.restart()
    assert "A2 · Food" in (await school.say(school.teacher, "/quiz 5 a2 food", school.group)).text
    assert "Level: B1" in (await school.say(school.ben, "/study b1")).text


async def test_words_that_have_no_grades_are_not_headed_by_one(school):
    menu = await school.say(school.ana, "/settings")
    for label in ("Words", "Русский"):
        await school.tap(school.ana, menu, label)
    assert (await school.say(school.ana, "/hangman a2")).text.startswith("Hangman · Medium\n")


async def test_scores_are_kept_by_the_level_that_a_grade_belongs_to(school):
    assert "· Easy" in (await school.say(school.ana, "/run a1")).text
    assert "Medium" in (await school.say(school.ana, "/top b1")).text


async def test_a_list_may_be_named_after_a_grade_and_then_comes_first(school):
    await add_list(school, "harbour - where ships stay", name="B1")
    await school.say(school.teacher, "/hangman b1", school.group)
    assert await school.secret(school.group) == "harbour"


@pytest.mark.parametrize("command", ["/hangman", "/run", "/race"])
async def test_easy_tells_the_kind_for_nothing(school, command):
    chat = school.group if command == "/race" else None
    board = await school.say(school.teacher, f"{command} easy", chat)
    assert "🏷 " in board.text
    await school.say(school.teacher, "/stop", chat)
    assert "🏷" not in (await school.say(school.teacher, f"{command} hard", chat)).text


@pytest.mark.parametrize(("language", "code"), [("Русский", "ru"), ("Українська", "uk")])
@pytest.mark.parametrize(("words", "category"), [("easy", None), ("easy animals", "animals")])
async def test_a_class_with_no_list_quizzes_and_studies_by_translation(
    school, language, code, words, category
):
    await learn_english_in(school, language)
    translations = clues(Level.EASY, category, code)
    board = await school.say(school.teacher, f"/quiz {words}", school.group)
    word = (await school.state(school.group, "race"))["question"]["item"]["text"]
    assert f"💡 {translations[word]}\n" in board.text
    assert word in labels(board)
    assert not translations[word].isascii()

    await open_study(school, school.ana, words)
    await reach(school, school.ana, "typing")
    _, word = await asked(school, school.ana)
    assert f"💡 {translations[word]}\n" in school.last(school.ana).text


async def test_hangman_keeps_its_definitions_and_the_teacher_is_told_who_translated(school):
    await learn_english_in(school, "Русский")
    board = await school.say(school.teacher, "/race easy", school.group)
    assert clues(Level.EASY)[await school.secret(school.group, "race")] in board.text
    menu = await school.say(school.teacher, "/study", school.group)
    await school.tap(school.teacher, menu, "Темы")
    assert "нейросеть" in menu.text
    assert labels(menu)[0] == "Уровень: Лёгкий"
    await school.send_tap(school.teacher, menu, "pick:quiz")
    assert "нейросеть" in menu.text


async def test_a_chat_on_russian_words_is_told_how_to_get_english_ones(school):
    vera = school.world.add_person("Вера", "ru")
    menu = await school.say(vera, "/study")
    await school.tap(vera, menu, "Темы")
    assert "/settings → Слова → English" in menu.text
