from engine.morse import Alphabet, text_to_morse, vocabulary
from handlers.morse.course.learners import courses
from tests.school import find_button, labels


async def asked(school):
    return (await school.state(school.ana, "learn"))["text"]


async def press(school, label):
    return await school.tap(school.ana, school.last(school.ana), label)


async def exercise(school):
    await school.say(school.ana, "/learn")
    await press(school, "▶️")
    return school.last(school.ana)


async def answer_well(school):
    await exercise(school)
    return await school.say(school.ana, (await asked(school)).lower())


async def reach(school, lesson):
    await answer_well(school)
    reached = courses.update().values(lesson=lesson, passed=str(list(range(1, lesson))))
    await school.service.store.run(lambda db: db.execute(reached))


async def key(school, code):
    for each in code:
        await press(school, "Dot" if each == "." else "Dash")
    return await press(school, "Check")


async def test_a_lesson_is_heard_passed_and_kept(school):
    first = await school.say(school.ana, "/learn")
    assert "K   — • —" in first.text
    assert first.attachment.kind == "voice"
    assert "15 of 15 right" in (await answer_well(school)).text
    assert "progress is kept" in (await school.say(school.ana, "/stop")).text
    await school.restart()
    assert "Lesson passed" in (await answer_well(school)).text
    await press(school, "Next sign")
    assert "lesson 2 of 40\nU   • • —" in school.last(school.ana).text


async def test_the_answer_is_hidden_then_compared_and_counts_once(school):
    sound, text = await exercise(school), await asked(school)
    shown = f"{sound.text} {sound.keyboard} {sound.attachment.name}".upper()
    assert not any(group in shown for group in text.split())
    result = await school.say(school.ana, "-" + text[1:])
    assert f"Sent {text}\nYou  -{text[1:]}\n     ^\nYou missed:\n{text[0]} " in result.text
    assert "no typing" in (await school.say(school.ana, text)).text
    result = school.said(school.ana)[-2]
    assert "14 of your last 15" in result.text
    assert "over" in (await school.tap(school.ana, sound, "sight")).toast
    await school.tap(school.ana, result, "Hear what I missed")
    assert await asked(school) == text[0]
    await press(school, "Practise")
    assert "earlier" in (await school.say(school.ana, text, reply_to=sound)).text
    assert "mistakes: 2" in (await school.say(school.ana, await asked(school) + "km")).text


async def test_a_slip_of_the_keyboard_costs_nothing(school):
    school.ana.language = "ru"
    await exercise(school)
    for typed, word in [
        ("кмккм ммкмк", "кириллица"),
        ("<b>kmkmkm", "< нет среди"),
        ("k", "коротко"),
        ("-.- --", "точки и тире"),
        ("k" * 4000, "не больше 100"),
    ]:
        assert word in (await school.say(school.ana, typed)).text
    assert "верно 15 из 15" in (await school.say(school.ana, await asked(school))).text


async def test_sight_mode(school):
    await school.say(school.ana, "/learn")
    await press(school, "sight")
    assert len(school.said(school.ana)) == 1
    await school.say(school.ana, "/stop")
    board = await exercise(school)
    assert not board.attachment
    assert "Nothing is keyed" in (await press(school, "Check")).toast
    toasts = [(await press(school, label)).toast for label in ("Dot", "Dash", "Erase")]
    assert toasts == ["•", "• —", "•"]
    check = find_button(board, "Check")["callback_data"]
    assert "Not •" in (await press(school, "Check")).toast
    await school.send_tap(school.ana, board, check)
    assert "0 of your last 1." in board.text
    await press(school, "Next")
    for _ in range(29):
        assert "—" not in board.text
        assert "Right" in (await key(school, text_to_morse(await asked(school)))).toast
    assert "Lesson passed" in board.text


async def test_the_course_ends_and_practice_goes_on(school):
    await reach(school, 40)
    ending = await answer_well(school)
    assert "all 41 signs" in ending.text
    assert labels(ending)[:2] == ["▶️ Practise", "☰ Menu"]
    assert "all 41 signs" not in (await answer_well(school)).text


async def test_answers_and_guesses_are_not_mixed_up(school):
    school.use_words("tiger")
    await exercise(school)
    await school.say(school.ana, "/hangman")
    before = await school.state(school.ana, "round")
    question = await school.say(school.ana, await asked(school))
    await school.tap(school.ana, question, "Morse lesson")
    assert "15 of 15 right" in school.last(school.ana).text
    await press(school, "Next")
    for guess in ("tiger", "k"):
        assert "Nothing was counted" in (await school.say(school.ana, guess)).text
    assert await school.state(school.ana, "round") == before


async def test_the_report_shows_members_who_came_from_the_class(school):
    invitation = await school.say(school.ben, "/learn", school.group)
    school.group.bot_admin = True
    stranger = school.world.add_person("Zed")
    assert "lesson 1" in (await school.follow(stranger, invitation, "private")).text
    await school.follow(school.ana, invitation, "private")
    assert "Class 5B will see" in school.said(school.ana)[0].text
    await answer_well(school)
    await answer_well(school)
    await school.say(school.teacher, "/start")
    await school.say(school.teacher, "/report", school.group)
    await school.tap(school.teacher, screen := school.last(school.teacher), "Pupils")
    assert "Ben" in str(labels(screen)) and "Zed" not in str(labels(screen))
    assert "2 signs learnt, 100% right" in (await school.say(school.teacher, "/marks Ana")).text


async def test_words_come_once_the_signs_spell_some_and_pass_no_lesson(school):
    assert "💬 Words" not in labels(await school.say(school.ana, "/learn"))
    await reach(school, 7)
    await school.say(school.ana, "/learn")
    for label in ("Words", "More words", "More words"):
        await press(school, label)
        text, count = await asked(school), len((await asked(school)).replace(" ", ""))
        assert set(text.split()) <= set(vocabulary.everyday(Alphabet.LATIN))
        assert school.last(school.ana).attachment.kind == "voice"
        result = await school.say(school.ana, text[:-1].lower() + "-")
        assert f"{count - 1} of {count} right\nSent {text}\nYou  {text[:-1]}-" in result.text
    for label in ("To the lesson", "sight", "Words"):
        await press(school, label)
    assert text_to_morse((await asked(school)).split()[0]) in school.last(school.ana).text
    assert "missed" not in (await school.say(school.ana, await asked(school))).text
    for label in ("To the lesson", "Practise"):
        await press(school, label)
    assert "15 of your last 15" in school.last(school.ana).text


async def test_russian_has_its_own_progress(school):
    await reach(school, 7)
    for label in ("More", "Russian"):
        await press(school, label)
    assert "lesson 1 of 44\nК   — • —" in school.last(school.ana).text
    assert "in Russian letters" in (await exercise(school)).text
    assert "are not Latin" in (await school.say(school.ana, "kmkkm kmkkm")).text
    await school.say(school.ana, await asked(school))
    await school.say(school.ana, "/stop")
    assert "2 of the 45 signs" in (await answer_well(school)).text
    for label in ("More", "Latin"):
        await press(school, label)
    assert "lesson 7 of 40" in school.last(school.ana).text


async def test_a_russian_speaker_is_offered_the_alphabet_at_the_start(school):
    school.ana.language = "ru"
    await school.say(school.ana, "/learn")
    await press(school, "Русский алфавит")
    assert "русскими буквами" in (await exercise(school)).text


async def test_a_double_tap_goes_back_one_lesson_and_starting_again_asks(school):
    await reach(school, 7)
    await press(school, "More")
    menu = school.last(school.ana)
    back = find_button(menu, "Back to lesson 6")["callback_data"]
    for _ in range(2):
        school.world.tap(school.ana, menu, back)
    await school.settle()
    await school.send_tap(school.ana, school.last(school.ana), back)
    for taps, lesson in [
        ((), 6),
        (("More", "Start again", "No", "To the lesson"), 6),
        (("More", "Start again", "Yes"), 1),
        (("More", "On to lesson 7"), 7),
    ]:
        for label in taps:
            await press(school, label)
        assert f"lesson {lesson} of 40" in school.last(school.ana).text
