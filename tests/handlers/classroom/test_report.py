import codecs
import csv
import io
import json
import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from PIL import Image

from engine.questions import Result
from engine.words.entries import entry
from engine.words.languages import language_of
from engine.words.word import Word
from handlers.classes.people import members, players
from handlers.lists import bans, lists
from handlers.marks import report_files
from handlers.marks.sections import Section
from handlers.work import assignments, attempts
from runtime import chats
from runtime.chats import Chat
from runtime.context import ChatContext
from runtime.feature import Feature
from runtime.store.tables import put
from tests.handlers.classroom.teaching import add_list, ban, home
from tests.handlers.work.study.steps import reach, set_study
from tests.handlers.work.testing.steps import set_test, sit
from tests.school import find_button, labels

REFUSED = "Only an administrator of the class can do that."


async def note(school, activity, word, outcomes, chat=None):
    """Stores one word's results, by person, as a game that has ended does."""
    chat_id = (chat or school.group).id
    await school.wait(1)

    def store(db):
        for person in outcomes:
            put(db, players, user_id=person.id, name=person.name, chosen=False)
            put(db, members, chat_id=chat_id, user_id=person.id)
        ctx = ChatContext(school.service.shared, db, Chat(chat_id, "group"))
        item = Word(word, language=language_of(word).code)
        played = [
            (it.id, Result(item, "hangman", won, 2 if won else 8)) for it, won in outcomes.items()
        ]
        attempts.record(ctx, activity, "", played)

    await school.service.store.run(store)


async def report(school, chat=None, **options):
    """The pupils, the words and the spreadsheet."""
    await school.say(school.teacher, "/start")
    await school.say(school.teacher, "/report", chat or school.group, **options)
    return school.said(school.teacher)[-3:]


def table(data):
    assert data.startswith(codecs.BOM_UTF16_LE)
    return list(csv.reader(io.StringIO(data.decode("utf-16"), newline=""), delimiter="\t"))


async def test_a_race_is_reported_privately(school):
    school.use_words("cat")
    board = await school.say(school.teacher, "/race", school.group)
    for pupil, letters in [(school.ana, "czat"), (school.ben, "xy")]:
        for letter in letters:
            await school.tap(pupil, board, letter)
    await school.tap(school.teacher, board, "End the race")
    before = len(school.said(school.group))
    pupils, words, sheet = await report(school)

    assert pupils.text.splitlines()[-2:] == ["Ana: 🏁\xa01/1", "Ben: 🏁\xa00/1"]
    assert "Most missed: cat." in words.text
    assert words.attachment.kind == "photo"
    assert table(sheet.attachment.data) == [
        ["Name", "Telegram ID", "Races: played", "Races: solved", "Races: slips"],
        ["Ana", str(school.ana.id), "1", "1", "1"],
        ["Ben", str(school.ben.id), "1", "0", "2"],
    ]
    in_class = [message.text for message in school.said(school.group)[before:]]
    assert in_class == ["I've sent you the report privately."]


@pytest.mark.parametrize("place", ["group", "anonymous", "channel"])
async def test_the_link_serves_an_administrator_whom_the_bot_cannot_write_to(school, place):
    chat = school.channel if place == "channel" else school.group
    chat.bot_admin = True
    await note(school, "homework", "cat", {school.ana: False}, chat)
    link = await school.say(school.teacher, "/report", chat, anonymous=place == "anonymous")
    assert link.text.startswith("An administrator can open")
    assert (await school.follow(school.ana, link, "Open")).text == REFUSED
    await school.follow(school.teacher, link, "Open")
    pupils, words, _ = school.said(school.teacher)
    assert "Ana: 🏠\xa00/1" in pupils.text
    await school.tap(school.teacher, words, "Race on")
    assert await school.secret(chat, "race") == "cat"
    await school.restart(after=25 * 3600)
    assert "expired" in (await school.follow(school.teacher, link, "Open")).text


async def test_only_a_present_administrator_gets_anything(school):
    await note(school, "race", "cat", {school.ana: False})
    other = school.world.add_person("Mr Oak")
    school.world.add_group("Class 6A", [], [other])
    school.group.bot_admin = True
    _, words, _ = await report(school)
    link, race = school.last(school.group), find_button(words, "Race on")["callback_data"]
    assert (await school.say(school.ana, "/report", school.group)).text == REFUSED
    school.group.admins.remove(school.teacher.id)
    for person in (school.ana, other, school.teacher):
        refusal = await school.follow(person, link, "Open")
        for data in (race, race.replace("race", "0"), f"report:-{'9' * 19}:0:0"):
            assert (await school.send_tap(person, refusal, data)).toast == REFUSED
        assert school.last(person).text == REFUSED
    assert school.last(school.group).text == REFUSED


async def test_not_even_an_administrator_can_draw_results_into_the_class(school):
    await note(school, "race", "cat", {school.ana: False})
    link = await school.say(school.teacher, "/report", school.group)
    payload = school.world.link_payload(find_button(link, "Open")["url"])
    await school.send_tap(school.teacher, link, f"report:{school.group.id}:0:0")
    await school.say(school.teacher, f"/start {payload}", school.group)
    assert not [m for m in school.said(school.group) if "Ana" in m.text or m.attachment]


async def test_an_empty_class_is_told_how_to_begin(school):
    await note(school, "race", "cat", {school.ana: False}, school.channel)
    menu = await school.say(school.teacher, "/start", school.group)
    assert "in your class's group" in (await school.say(school.teacher, "/report")).text
    await school.tap(school.teacher, menu, "More")
    await school.tap(school.teacher, menu, "Report")
    assert "no results yet. Send /race" in school.last(school.teacher).text


async def test_latest_tries_count_and_a_shared_board_counts_once(school):
    ana, ben, cleo = school.pupils
    await note(school, "round", "board", {ana: False, ben: False, cleo: False})
    await note(school, "race", "tiger", {ana: False, ben: False, cleo: True})
    await note(school, "class_duel", "solved", {ana: False, ben: True})
    await note(school, "round", "learnt", {ana: False})
    await note(school, "race", "learnt", {ben: False})
    await note(school, "homework", "learnt", {ben: True})
    _, words, _ = await report(school)
    assert "Most missed: tiger, board." in words.text

    await note(school, "race", "tiger", {ana: True, ben: True})
    await note(school, "round", "board", {cleo: True})
    assert "No word" in (await school.tap(school.teacher, words, "Race on")).toast
    assert (await report(school))[1].text == "No word is left unsolved."


async def test_the_race_starts_in_the_topic_that_asked(school):
    forum = school.world.add_group("Forum", school.pupils, [school.teacher], forum=True)
    topic = school.world.add_topic(forum, "Spelling")
    await note(school, "race", "тигр", {school.ana: False}, forum)
    _, words, _ = await report(school, forum, topic=topic)
    assert "begun in Forum" in (await school.tap(school.teacher, words, "Race on")).toast
    assert "щ" in labels(school.last(forum, topic))
    assert (await school.state(forum, "race", topic))["question"]["item"]["meaning"]
    assert "already on" in (await school.tap(school.teacher, words, "Race on")).toast


async def test_the_race_has_the_classs_clue_and_no_word_banned_since(school):
    await note(school, "race", "tiger", {school.ana: False, school.ben: False})
    await note(school, "homework", "cat", {school.ana: False})
    _, words, _ = await report(school)

    def change(db):
        ctx = ChatContext(school.service.shared, db, chats.find(db, school.group.id))
        pets = lists.WordList(school.group.id, "list-1", school.teacher.id, "Pets")
        lists.save(ctx, pets, [Word("cat", "It purrs")])
        bans.add(ctx, "Tiger")

    await school.service.store.run(change)
    await school.tap(school.teacher, words, "Race on")
    race = await school.state(school.group, "race")
    assert [(word["text"], word["meaning"]) for word in race["words"]] == [("cat", "It purrs")]
    assert "Most missed: cat." in (await report(school))[1].text


async def in_class(school, change):
    def run(db):
        return change(ChatContext(school.service.shared, db, Chat(school.group.id, "group")))

    return await school.service.store.run(run)


async def test_study_homework_and_tests_count_but_only_a_released_test_shows_its_words(school):
    await add_list(school, "London - a capital\nisland - land in the sea")
    await school.follow(school.ben, await set_study(school), "Do")
    await reach(school, school.ben)
    await sit(school, school.ana, await set_test(school), london="landon")
    pupils, words, _ = await report(school)
    assert {"Ana: 📝\xa01/2", "Ben: 🏠\xa02/2"} <= set(pupils.text.splitlines())
    assert words.text == "No word is left unsolved."

    [test] = [it for it in await in_class(school, assignments.of_class) if it.task == "test"]
    release = f"{assignments.MANAGE(test.chat_id, test.id)}:release:yes"
    await school.send_tap(school.teacher, await home(school), release)
    assert "Most missed: London." in (await report(school))[1].text


@pytest.mark.parametrize("was_set", [True, False])
async def test_a_deleted_lists_words_keep_their_bans_and_the_clues_that_were_set(school, was_set):
    pets = lists.WordList(school.group.id, "list-1", school.teacher.id, "Pets", language="de")
    german = [entry("der Hund, -e", "dog", "de", "en"), entry("die Katze, -n", "cat", "de", "en")]

    def miss(ctx):
        for word in lists.words(ctx, lists.save(ctx, pets, german)):
            attempts.record(ctx, "race", "", [(school.ana.id, Result(word, "hangman", False, 8))])

    await note(school, "race", "cat", {school.ana: True})
    await in_class(school, miss)
    if was_set:
        await school.say(school.teacher, "/homework pets monday", school.group)
    await ban(school, "der Hund")
    await in_class(school, lambda ctx: ctx.db.execute(lists.word_lists.delete()))
    _, words, _ = await report(school)
    assert "Most missed: die Katze, -n." in words.text
    await school.tap(school.teacher, words, "Race on")
    [word] = (await school.state(school.group, "race"))["words"]
    assert (word["text"], word.get("meaning", "")) == ("die Katze, -n", "cat" if was_set else "")


async def test_a_mended_word_keeps_its_misses(school):
    await note(school, "race", "harbor", {school.ana: False})
    sea = lists.WordList(school.group.id, "list-1", school.teacher.id, "Sea")
    await in_class(school, lambda ctx: lists.save(ctx, sea, [Word("Harbour", id="harbor")]))
    assert "Most missed: Harbour." in (await report(school))[1].text


async def test_300_pupils_fit_and_namesakes_stay_apart(school):
    crowd = [school.world.add_person(f"<b>{'😀' * 18}{n // 2:03}") for n in range(300)]
    for activity in ("race", "homework", "round"):
        await note(school, activity, "cat", dict.fromkeys(crowd, True))
    pupils, _, sheet = await report(school)
    seen = set()
    for page in range(1, 11):
        assert f"Page {page} of 10" in pupils.text
        seen |= {line.split(":")[0] for line in pupils.text.splitlines() if "<b>" in line}
        await school.tap(school.teacher, pupils, "Next")
    assert len(seen) == 300
    assert {row[0] for row in table(sheet.attachment.data)[1:]} == seen


async def test_a_forbidden_photo_comes_as_a_file_in_the_teachers_language(school):
    school.teacher.language = "ru"
    school.world.private(school.teacher).forbidden.add("photo")
    await note(school, "race", "ёж", {school.ana: False})
    _, words, sheet = await report(school)
    assert (words.attachment.kind, words.attachment.data[1:4]) == ("document", b"PNG")
    assert labels(words) == ["🏁 Гонка на этих словах"]
    assert table(sheet.attachment.data)[0][2] == "Гонки: сыграно"


async def test_one_more_section_feeds_the_text_and_the_spreadsheet(school):
    await note(school, "race", "cat", {school.ana: True, school.ben: True})
    figures = {person.id: {"played": 9, "solved": 7} for person in (school.ana, school.cleo)}
    added = Section("homework", "💎", ("played", "solved"), lambda ctx: figures)
    school.features = [*school.features, Feature(added)]
    await school.restart()
    pupils, _, sheet = await report(school)
    assert "Ana: 🏁\xa01/1 · 💎\xa07/9" in pupils.text
    assert [row[-2:] for row in table(sheet.attachment.data)[1:]] == [["9", "7"], ["", ""]]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(1)", " =1", "＝1+1", "007", "1/2"])
def test_a_name_stays_text(name):
    assert table(report_files.spreadsheet(json.dumps([[name, 3]]))) == [[f"'{name}", "3"]]


def test_a_file_split_at_the_wrong_sign_has_no_formula_either():
    assert table(report_files.spreadsheet(json.dumps([["a,=1;=2"]]))) == [["a,'=1;'=2"]]


def test_other_names_are_kept_whole():
    names = ["Аня", "李明", "😀", 'a"\tb', "Anne-Marie, 5B"]
    assert table(report_files.spreadsheet(json.dumps([names]))) == [names]


def test_the_widest_word_and_the_longest_bar_keep_inside_the_margin():
    bars = [["щ" * 30, 300, "300 из 300"], ["w" * 30, 1, "1 из 1"]]
    image = Image.open(io.BytesIO(report_files.chart(json.dumps(["Слова", bars]))))
    _, _, right, bottom = image.convert("L").point(lambda shade: 255 - shade).getbbox()
    assert image.width - 2 * report_files.MARGIN < right <= image.width - report_files.MARGIN + 2
    assert bottom < image.height


def test_a_worker_loads_nothing_that_it_does_not_need():
    code = f"import sys, {report_files.__name__}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"telegram", "sqlalchemy", "PIL"} & set(loaded)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_the_spreadsheet_is_dated_by_the_classs_clock(school, zone):
    await home(school, "Time zone")
    await school.say(school.teacher, zone)
    school.use_words("cat")
    await school.say(school.ana, "/hangman", school.group)
    await school.say(school.ana, "/guess cat", school.group)
    *_, sheet = await report(school)
    today = datetime.fromtimestamp(school.clock.time, ZoneInfo(zone)).date()
    assert sheet.attachment.name == f"report-{today}.csv"
