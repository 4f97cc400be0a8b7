"""Several photos sent to the word editor."""

from handlers.lists import lists
from runtime import chats
from runtime.clock import DAY
from runtime.context import ChatContext
from runtime.practice.world import Attachment
from tests.handlers.classroom.teaching import SEA, add_list, many_words, open_words, press
from tests.school import labels


async def open_editor(school, *word, text=SEA):
    await add_list(school, text)
    await open_words(school)
    await press(school, "Week 4", "Edit", *word)


def photo(name):
    return Attachment("photo", name.encode())


async def send_album(school, *names, captions=()):
    chat = school.world.private(school.teacher)
    school.world.send_album(school.teacher, chat, list(map(photo, names)), captions)
    await school.settle()
    return school.last(chat)


async def saved(school, medium="picture"):
    def read(db):
        group = ChatContext(school.service.shared, db, chats.find(db, school.group.id))
        return [getattr(it, medium) for it in lists.words(group, lists.of_class(group)[0])]

    files = await school.service.store.run(read)
    return [it and school.world.files[it].data.decode() for it in files]


async def test_an_album_goes_to_the_open_word_and_those_after_it(school):
    await open_editor(school, "island")
    board = await send_album(school, "a", "b", "c")
    assert await saved(school) == ["", "a", "b"]
    assert labels(board)[:2] == ["1. island", "2. anchor"]
    assert "saved: 2" in board.text and "Not saved: 1" in board.text
    await press(school, "anchor")
    await school.say(school.teacher, "", attachment=photo("d"))
    assert await saved(school) == ["", "a", "d"]


async def test_an_album_passes_over_words_that_have_a_picture(school):
    await open_editor(school, "island")
    await school.say(school.teacher, "", attachment=photo("old"))
    await press(school, "Back")
    await send_album(school, "a", "b")
    assert await saved(school) == ["a", "old", "b"]


async def test_a_caption_names_a_photo_s_word(school):
    await open_editor(school)
    await send_album(school, "a", "b", captions=["Anchor", "harbour"])
    assert await saved(school) == ["b", "", "a"]


async def test_thirty_one_photos_at_once_get_one_answer(school):
    await open_editor(school, text="\n".join(many_words(31)))
    chat, names = school.world.private(school.teacher), list(map(str, range(31)))
    before = len(school.said(chat))
    for start in (0, 10, 20):
        school.world.send_album(school.teacher, chat, list(map(photo, names[start : start + 10])))
    board = await school.say(school.teacher, "", attachment=photo("30"))
    assert await saved(school) == names
    assert school.said(chat)[before:] == [board] and "saved: 31" in board.text


async def test_photos_sent_together_go_on_and_a_later_one_replaces(school):
    await open_editor(school, "harbour")
    await school.say(school.teacher, "", attachment=photo("wrong"))
    await school.wait(10)
    school.world.send(school.teacher, school.world.private(school.teacher), attachment=photo("a"))
    await school.say(school.teacher, "", attachment=photo("b"))
    assert await saved(school) == ["a", "b", ""]


async def test_a_photo_with_no_word_open_is_said_to_be_unsaved(school):
    await open_editor(school)
    await school.say(school.teacher, "", attachment=photo("a"))
    assert "not saved" in school.said(school.teacher)[-2].text


async def test_a_late_album_and_a_late_voice_note_are_kept(school):
    await open_editor(school, "harbour")
    await school.restart(after=DAY)
    assert "stopped waiting" in (await send_album(school, "a", "b")).text
    assert await saved(school) == ["", "", ""]
    await press(school, "Word to change", "island")
    assert await saved(school) == ["a", "b", ""]
    await school.restart(after=DAY)
    await school.say(school.teacher, "", attachment=Attachment("voice", b"said"))
    await press(school, "Word to change")
    assert await saved(school, "voice") == ["", "said", ""]
