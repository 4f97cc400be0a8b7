import pytest

from tests.school import labels


async def test_start_leads_everywhere_by_buttons(school):
    ana = school.ana
    menu = await school.say(ana, "/start")
    assert len(labels(menu)) <= 6 and "Teachers" in menu.text
    for label, text in [("📡 Morse", "Morse code"), ("Odd words", "/oddwords")]:
        if label == "Odd words":
            await school.tap(ana, menu, "More")
        await school.tap(ana, menu, label)
        assert text in school.last(ana).text
    await school.tap(ana, menu, "Help")
    assert "/stop" in menu.text
    await school.tap(ana, menu, "Menu")
    await school.tap(ana, menu, "▶️ Hangman")
    assert "8 guesses left" in school.last(ana).text


async def test_nothing_goes_unanswered_in_private(school):
    for text in ("hello", "/nonsense"):
        answer = await school.say(school.ana, text)
        assert "did not understand" in answer.text
        assert labels(answer)
    assert len(school.said(school.ana)) == 2
    assert "No game is running" in (await school.say(school.ana, "/stop")).text


@pytest.mark.parametrize("text", ["/morse ... .... .. -", "/oddwords oh tihs"])
async def test_the_bot_spells_out_no_unfit_word_in_class(school, text):
    assert "I do not show in class" in (await school.say(school.ana, text, school.group)).text
