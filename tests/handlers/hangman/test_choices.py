import pytest

from engine.words.languages import ENGLISH, LANGUAGES, Level
from tests.school import labels


def texts(language, level, category):
    return {word.text.lower() for word in language.pool(level, category)}


@pytest.mark.parametrize("arguments", ["hard animals", "ANIMALS Hard", "животные трудный"])
async def test_arguments_choose_and_the_chat_remembers(school, arguments):
    for command in (f"/hangman {arguments}", "/hangman"):
        board = await school.say(school.ana, command)
        assert board.text.startswith("Hangman · Hard · Animals")
        assert await school.secret(school.ana) in texts(ENGLISH, Level.HARD, "animals")
        await school.say(school.ana, "/stop")
        await school.restart()
    assert (await school.say(school.ana, "/hangman any")).text.startswith("Hangman · Hard\n")


async def test_an_unknown_name_lists_the_choices(school):
    answer = await school.say(school.ana, "/hangman hard dragons")
    assert "Easy, Medium and Hard" in answer.text
    assert "Animals, Body" in answer.text


async def test_buttons_choose_too_and_never_end_a_running_round(school):
    menu = await school.say(school.ana, "/start")
    for label in ("More games", "Choose words", "Easy", "Food"):
        await school.tap(school.ana, menu, label)
    secret = await school.secret(school.ana)
    assert secret in texts(ENGLISH, Level.EASY, "food")
    assert "starts with the next" in (await school.tap(school.ana, menu, "Jobs")).toast
    assert await school.secret(school.ana) == secret


async def test_a_hint_costs_one_guess_and_the_end_gives_the_meaning(school):
    school.use_words("tiger")
    tiger = ENGLISH.look_up("tiger")
    board = await school.say(school.ana, "/hangman")
    await school.tap(school.ana, board, "Hint")
    assert "7 guesses left" in board.text
    assert tiger.hint in " ".join(board.text.split())
    assert "tiger" not in board.text
    assert "💡 Hint" not in labels(board)
    await school.say(school.ana, "tiger")
    assert f"📖 {tiger.meaning}" in board.text


async def test_russian_follows_telegram_until_it_is_set(school):
    vera = school.world.add_person("Вера", "ru")
    board = await school.say(vera, "/hangman легкий еда")
    assert "Ещё 8 попыток" in board.text
    assert "".join(labels(board)[:-1]) == LANGUAGES["ru"].alphabet
    await school.say(vera, (await school.secret(vera)).replace("ё", "е").upper())
    assert "победа" in board.text

    menu = await school.say(vera, "/settings")
    for label in ("Слова", "English", "Рисунок", "снеговик"):
        await school.tap(vera, menu, label)
    board = await school.say(vera, "/hangman")
    assert "попыток" in board.text
    assert "(o.o)" in board.text
    assert "z" in labels(board)


async def test_a_ukrainian_pupil_plays_ukrainian_words(school):
    olia = school.world.add_person("Оля", "uk")
    board = await school.say(olia, "/hangman easy food")
    assert "".join(labels(board)[:-1]) == LANGUAGES["uk"].alphabet
    secret = await school.secret(olia)
    assert secret in texts(LANGUAGES["uk"], Level.EASY, "food")
    for letter in dict.fromkeys(filter(str.isalpha, secret)):
        await school.tap(olia, board, letter)
    assert "🎉" in board.text


async def test_ukrainian_is_filtered_in_a_ukrainian_chat(school):
    olia = school.world.add_person("Оля", "uk")
    await school.say(olia, "/start name")
    assert "Гівнюк" not in (await school.say(olia, "Гівнюк")).text
    assert "Підручник" in (await school.say(olia, "Підручник")).text


@pytest.mark.parametrize("where", ["group", "channel"])
async def test_settings_are_for_administrators(school, where):
    chat = getattr(school, where)
    board = await school.say(school.teacher, "/hangman", chat)
    menu = await school.say(school.teacher, "/settings", chat)
    await school.tap(school.teacher, menu, "Language")
    assert "Only an administrator" in (await school.tap(school.ana, menu, "Русский")).toast
    assert "guesses" in board.text
    await school.tap(school.teacher, menu, "Русский")
    assert "попыток" in board.text
