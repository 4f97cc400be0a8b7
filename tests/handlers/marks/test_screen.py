"""The Marks screen of a class."""

import re

import pytest

from engine.exercise import Exercise
from engine.questions import Result, Use, kinds_for
from engine.words.entries import entry
from engine.words.languages import language_of
from engine.words.word import Word
from handlers.classes.people import members, players
from handlers.lists import bans, lists
from handlers.marks import results
from handlers.work import assignments, attempts, terms
from runtime import chats
from runtime.chats import Chat
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.store.tables import put
from tests.handlers.classes.register.steps import claim, paste
from tests.handlers.classroom.teaching import add_list, ban, home, press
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
    await school.say(school.teacher, "/start")
    await school.say(school.teacher, "/report", chat or school.group, **options)
    return school.last(school.teacher)


def missed(screen):
    return re.findall(r"(?:\n| · )([^\n·]+)\xa0×\d+", screen.text)


async def test_it_shows_how_the_class_stands_and_who_is_behind(school):
    await add_list(school, "whale - it is huge")
    await paste(school, "Ana\nBen\nCleo\n<Dan>")
    post = await school.say(school.teacher, "/homework week 4 monday", school.group)
    await claim(school, school.ana, post, "Ana")
    await school.say(school.ana, "whale")
    await claim(school, school.ben, post, "Ben")
    await press(school, *"zqxjkvbn", person=school.ben)
    await claim(school, school.cleo, post, "Cleo")
    screen = await home(school, "Marks")
    assert "Mean: 50% · pupils: 4\n\n⚠️ Behind: 1\nBen · 0%\n" in screen.text
    assert "whale\xa0×1" in screen.text and "2/4 · 18 Jan · Week 4" in labels(screen)

    await school.restart(after=7 * DAY)
    screen = await home(school, "Marks")
    assert "Behind: 3\nCleo · 1 missing\n<Dan> · 1 missing\nBen · 0%\n" in screen.text
    assert {"100% · Ana", "⚠️ 0% · Ben"} < set(labels(await press(school, "Pupils")))
    assert "whale" in (await press(school, "Marks", "Week 4", "Marks")).text


async def test_older_assignments_are_a_tap_away(school):
    for number in range(1, 16):
        await school.say(school.teacher, f"/homework maps {number}", school.group)
        await school.wait(1)
    pages = [labels(await home(school, "Marks"))]
    pages += [labels(await press(school, "Older")) for _ in range(2)]
    listed = [int(it.split()[-1]) for page in pages for it in page if "Maps" in it]
    assert listed == list(range(15, 0, -1)) and "Older ›" not in pages[-1]


async def test_every_old_way_leads_to_it(school):
    await note(school, "race", "cat", {school.ana: False})
    teacher, chat_id, screen = school.teacher, school.group.id, await report(school)
    expected = screen.text
    for data in ("marks:{}", "sets:{}:1", "report:{}:0:all", "report:{}:0:3:list-gone"):
        menu = await school.say(teacher, "/start")
        await school.send_tap(teacher, menu, data.format(chat_id))
        assert menu.text == expected
    for command in ("/marks", "/report"):
        assert (await school.say(teacher, command)).text == expected
    await school.say(teacher, "/marks", school.channel)
    await school.say(teacher, "/class", school.world.add_group("Club", [], [teacher]))
    assert "Which class" in (await school.say(teacher, "/marks")).text
    assert (await press(school, "Class 5B")).text == expected


async def test_each_term_has_its_own_misses(school):
    await note(school, "race", "cat", {school.ana: False})
    old = await report(school)
    second = {"chat_id": school.group.id, "number": 2, "began_at": school.clock.time + 1}
    await school.wait(1)
    await school.service.store.run(lambda db: db.execute(terms.terms.insert(), second))
    assert "Nothing" in (await school.tap(school.teacher, old, "Set these")).toast
    await note(school, "race", "dog", {school.ana: False})
    screen = await report(school)
    assert "term 2" in screen.text and missed(screen) == ["dog"]
    await school.send_tap(school.teacher, screen, f"marks:{school.group.id}:1:0")
    assert missed(screen) == ["cat"] and "these" not in str(labels(screen))


async def test_what_is_missed_is_set_again_once_and_drops_out_when_learnt(school):
    await note(school, "race", "tiger", {school.ana: False})
    screen = await report(school)
    assert "is set as homework" in (await school.tap(school.teacher, screen, "Set these")).toast
    assert "set already" in (await school.tap(school.teacher, screen, "Set these")).toast
    await school.follow(school.ana, school.last(school.group), "Do")
    await school.say(school.ana, "tiger")
    assert not missed(screen := await report(school)) and "Mean: 100%" in screen.text


async def test_missed_exercises_of_two_lists_are_quizzed_and_set_apart_from_words(school):
    def miss(ctx):
        for number in (1, 2):
            asked = Exercise(f"Is it {number}?", ("Yes",), ("Yes", "No"))
            found = lists.WordList(ctx.chat.chat_id, f"list-{number}", 1, f"Sums {number}")
            [item] = lists.items(ctx, lists.save(ctx, found, [asked]))
            kind = next(iter(kinds_for(item, Use.QUIZ))).name
            attempts.record(ctx, "race", "", [(school.ana.id, Result(item, kind, False))])

    await note(school, "race", "blorf", {school.ana: False})
    await in_class(school, miss)
    teacher, screen = school.teacher, await report(school)
    assert missed(screen) == ["Is it 2?", "Is it 1?", "blorf"]
    await school.tap(teacher, screen, "Race these")
    first = school.last(school.group).text
    await school.tap(school.ana, school.last(school.group), "No")
    await school.wait(20)
    asked = first + school.last(school.group).text
    assert "Is it 1?" in asked and "Is it 2?" in asked
    told = (await school.tap(teacher, screen, "Set these")).toast
    work = await in_class(school, assignments.of_class)
    assert len({it.title for it in work}) == 2 and all(it.title in told for it in work)
    assert sorted(it.on_exercises for it in work) == [False, True]

    narrow = await school.say(teacher, "/report sums 1")
    assert "in Sums 1" in narrow.text and missed(narrow) == ["Is it 1?"]
    assert find_button(narrow, "Race these")["callback_data"].endswith(":list-1")
    assert "None of your classes" in (await school.say(teacher, "/report sums 9")).text


async def test_a_race_is_reported_privately(school):
    school.use_words("cat")
    board = await school.say(school.teacher, "/race", school.group)
    for pupil, letters in [(school.ana, "czat"), (school.ben, "xy")]:
        for letter in letters:
            await school.tap(pupil, board, letter)
    await school.tap(school.teacher, board, "End the race")
    before = len(school.said(school.group))
    assert "cat\xa0×1" in (await report(school)).text
    in_class = [message.text for message in school.said(school.group)[before:]]
    assert in_class == ["I've sent you the marks privately."]


@pytest.mark.parametrize("place", ["group", "anonymous", "channel"])
async def test_the_link_serves_an_administrator_whom_the_bot_cannot_write_to(school, place):
    chat = school.channel if place == "channel" else school.group
    chat.bot_admin = True
    await note(school, "homework", "cat", {school.ana: False}, chat)
    link = await school.say(school.teacher, "/report", chat, anonymous=place == "anonymous")
    assert link.text.startswith("An administrator can open")
    assert (await school.follow(school.ana, link, "Open")).text == REFUSED
    await school.follow(school.teacher, link, "Open")
    [screen] = school.said(school.teacher)
    await school.tap(school.teacher, screen, "Race these")
    assert await school.secret(chat, "race") == "cat"
    await school.restart(after=25 * 3600)
    assert "expired" in (await school.follow(school.teacher, link, "Open")).text


async def test_only_a_present_administrator_gets_anything(school):
    await note(school, "race", "cat", {school.ana: False})
    other = school.world.add_person("Mr Oak")
    school.world.add_group("Class 6A", [], [other])
    school.group.bot_admin = True
    screen = await report(school)
    link, race = school.last(school.group), find_button(screen, "Race these")["callback_data"]
    assert (await school.say(school.ana, "/report", school.group)).text == REFUSED
    others = [key["callback_data"] for row in screen.keyboard for key in row]
    others += [it.format(school.group.id) for it in ("marks:{}:1:0", "sets:{}:0")]
    school.group.admins.remove(school.teacher.id)
    for person in (school.ana, other, school.teacher):
        refusal = await school.follow(person, link, "Open")
        for data in (race, *others, f"report:-{'9' * 19}:0:0"):
            assert (await school.send_tap(person, refusal, data)).toast == REFUSED
        assert school.last(person).text == REFUSED
    assert school.last(school.group).text == REFUSED


async def test_not_even_an_administrator_can_draw_results_into_the_class(school):
    await note(school, "race", "cat", {school.ana: False})
    link = await school.say(school.teacher, "/report", school.group)
    payload = school.world.link_payload(find_button(link, "Open")["url"])
    await school.send_tap(school.teacher, link, f"report:{school.group.id}:0:0")
    await school.say(school.teacher, f"/start {payload}", school.group)
    assert not [m for m in school.said(school.group) if "cat" in m.text]


async def test_an_empty_class_is_told_how_to_begin(school):
    await note(school, "race", "cat", {school.ana: False}, school.channel)
    menu = await school.say(school.teacher, "/start", school.group)
    assert "/marks in the class" in (await school.say(school.teacher, "/report")).text
    await school.tap(school.teacher, menu, "More")
    await school.tap(school.teacher, menu, "Marks")
    assert "No marks yet" in school.last(school.teacher).text


async def test_latest_tries_count_and_a_shared_board_counts_once(school):
    ana, ben, cleo = school.pupils
    await note(school, "round", "board", {ana: False, ben: False, cleo: False})
    await note(school, "race", "tiger", {ana: False, ben: False, cleo: True})
    await note(school, "class_duel", "solved", {ana: False, ben: True})
    await note(school, "round", "learnt", {ana: False})
    await note(school, "race", "learnt", {ben: False})
    await note(school, "homework", "learnt", {ben: True})
    screen = await report(school)
    assert missed(screen) == ["tiger", "board"]

    await note(school, "race", "tiger", {ana: True, ben: True})
    await note(school, "round", "board", {cleo: True})
    assert "Nothing" in (await school.tap(school.teacher, screen, "Race these")).toast
    assert not missed(await report(school))


async def test_the_race_starts_in_the_topic_that_asked(school):
    forum = school.world.add_group("Forum", school.pupils, [school.teacher], forum=True)
    topic = school.world.add_topic(forum, "Spelling")
    await note(school, "race", "тигр", {school.ana: False}, forum)
    screen = await report(school, forum, topic=topic)
    assert "begun in Forum" in (await school.tap(school.teacher, screen, "Race these")).toast
    assert "щ" in labels(school.last(forum, topic))
    assert (await school.state(forum, "race", topic))["question"]["item"]["meaning"]
    assert "already on" in (await school.tap(school.teacher, screen, "Race these")).toast


async def test_the_race_has_the_classs_clue_and_no_word_banned_since(school):
    await note(school, "race", "tiger", {school.ana: False, school.ben: False})
    await note(school, "homework", "cat", {school.ana: False})
    screen = await report(school)

    def change(db):
        ctx = ChatContext(school.service.shared, db, chats.find(db, school.group.id))
        pets = lists.WordList(school.group.id, "list-1", school.teacher.id, "Pets")
        lists.save(ctx, pets, [Word("cat", "It purrs")])
        bans.add(ctx, "Tiger")

    await school.service.store.run(change)
    await school.tap(school.teacher, screen, "Race these")
    race = await school.state(school.group, "race")
    assert [(word["text"], word["meaning"]) for word in race["words"]] == [("cat", "It purrs")]
    assert missed(await report(school)) == ["cat"]


async def in_class(school, change):
    def run(db):
        return change(ChatContext(school.service.shared, db, Chat(school.group.id, "group")))

    return await school.service.store.run(run)


async def test_study_homework_and_tests_count_but_only_a_closed_test_shows_its_words(school):
    await add_list(school, "London - a capital\nisland - land in the sea")
    await school.follow(school.ben, await set_study(school), "Do")
    await reach(school, school.ben)
    await sit(school, school.ana, await set_test(school), london="landon")
    screen = await report(school)
    assert "Mean: 75%" in screen.text and not missed(screen)

    [test] = [it for it in await in_class(school, assignments.of_class) if it.task == "test"]
    manage = assignments.MANAGE(test.chat_id, test.id)
    await school.send_tap(school.teacher, await home(school), f"{manage}:release:yes")
    assert not missed(await report(school))
    await school.send_tap(school.teacher, await home(school), f"{manage}:close")
    assert missed(await report(school)) == ["London"]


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
    screen = await report(school)
    assert missed(screen) == ["die Katze, -n"]
    await school.tap(school.teacher, screen, "Race these")
    [word] = (await school.state(school.group, "race"))["words"]
    assert (word["text"], word.get("meaning", "")) == ("die Katze, -n", "cat" if was_set else "")


async def test_only_the_newest_answers_are_read(school, monkeypatch):
    monkeypatch.setattr(results, "MOST_READ", 2)
    for word in ("cat", "dog", "fox"):
        await note(school, "race", word, {school.ana: False})
    assert missed(await report(school)) == ["fox", "dog"]


async def test_a_mended_word_keeps_its_misses(school):
    await note(school, "race", "harbor", {school.ana: False})
    sea = lists.WordList(school.group.id, "list-1", school.teacher.id, "Sea")
    await in_class(school, lambda ctx: lists.save(ctx, sea, [Word("Harbour", id="harbor")]))
    assert missed(await report(school)) == ["Harbour"]


async def test_300_pupils_fit_and_namesakes_stay_apart(school):
    crowd = [school.world.add_person(f"<b>{'😀' * 18}{n // 2:03}") for n in range(300)]
    await note(school, "race", "cat", dict.fromkeys(crowd, True))
    await report(school)
    seen = set(labels(await press(school, "Pupils")))
    for _ in range(14):
        seen.update(labels(await press(school, "›")))
    assert sum("<b>" in each for each in seen) == 300
