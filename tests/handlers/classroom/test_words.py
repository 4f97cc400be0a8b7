import pytest

from engine.words.lists import LARGEST_FILE, MOST_ENTRIES
from handlers.list_editor import names
from tests.handlers.classroom.teaching import (
    SEA,
    SEA_WORDS,
    add_list,
    ban,
    deal,
    many_words,
    open_words,
    press,
    send_file,
)
from tests.school import find_button, labels


async def test_a_list_is_previewed_named_and_raced_unseen_by_the_class(school):
    await open_words(school)
    await press(school, "New list")
    preview = await school.say(school.teacher, SEA + "\n1999\nisland - land in the sea")
    assert "3 words" in preview.text and "harbour – where ships stay" in preview.text
    assert "Line 4: 1999" in preview.text and "already in the list" in preview.text
    await school.restart()
    await press(school, "name the list")
    assert "/race Week 4" in (await school.say(school.teacher, "Week 4")).text
    race = await school.say(school.ana, "/race week 4", school.group)
    word = await school.secret(school.group, "race")
    assert "Week 4" in race.text and f"{word} - {race.text.split('💡 ')[1].splitlines()[0]}" in SEA
    assert not any(each in m.text for m in school.said(school.group) for each in SEA_WORDS)


async def test_a_russian_channel_plays_an_english_list_from_the_picker(school):
    school.teacher.language = "ru"
    assert "сохранён" in (await add_list(school, name="Неделя 4", chat=school.channel)).text
    menu = await school.say(school.teacher, "/settings", school.channel)
    await school.send_tap(school.teacher, menu, "settings:words:ru")
    await school.send_tap(school.teacher, menu, "pick:hangman")
    await school.tap(school.teacher, menu, "Неделя 4")
    assert await school.secret(school.channel) in SEA_WORDS
    hint = await school.tap(school.ana, school.last(school.channel), "💡")
    assert hint.toast.removeprefix("💡 ") in SEA


async def test_each_word_comes_once_even_if_another_list_has_dealt_it(school):
    await add_list(school, "harbour\nisland", "Week 1")
    await add_list(school, "harbour\nisland\nanchor\nsailor\nwhale", "Week 2")
    assert {await deal(school, "week 1") for _ in range(2)} == {"harbour", "island"}
    for _ in range(2):
        assert len({await deal(school, "WEEK 2") for _ in range(5)}) == 5
    school.use_words("tiger")
    assert await deal(school, "easy") == "tiger"


async def test_a_cut_paste_is_read_whole_and_further_ones_add(school):
    rows = [f"a long enough clue for it;{word}" for word in many_words(120)]
    await open_words(school)
    await press(school, "New list")
    await school.say(school.teacher, "\n".join(["clue;word", *rows[:100]]))
    await school.say(school.teacher, "\n".join(rows[100:]))
    assert "123 words" in (await school.say(school.teacher, "cat, dog, fox")).text
    assert "fox – already in the list" in (await school.say(school.teacher, "fox")).text
    await press(school, "Start again")
    assert "1 word:" in (await school.say(school.teacher, "hen")).text


async def test_many_skipped_lines_come_as_a_file(school):
    await open_words(school)
    await press(school, "New list")
    preview = await send_file(school, ("маяк\nостров\n" + "маяк\n" * 40).encode("cp1251"))
    assert "2 words" in preview.text
    assert preview.attachment.data.decode().count("already in the list") == 40
    assert "Type a name" in (await press(school, "✓")).text


async def test_the_longest_list_is_taken_and_no_more(school):
    await open_words(school)
    await press(school, "New list")
    words = many_words(MOST_ENTRIES)
    assert "5,000 words" in (await send_file(school, "\n".join(words).encode())).text
    preview = school.last(school.teacher)
    assert "over 5,000" in (await school.say(school.teacher, "onemore")).text
    await school.tap(school.teacher, preview, "✓")
    await school.say(school.teacher, "All")
    assert await deal(school, "all") in words


async def test_a_failed_or_cancelled_replacement_leaves_the_list_whole(school):
    await add_list(school)
    await press(school, "All lists", "Week 4", "Replace")
    assert "over 2 MB" in (await send_file(school, b"a" * (LARGEST_FILE + 1))).text
    assert "Nothing has changed" in (await send_file(school, b"%PDF-1.7\0\0", "a.pdf")).text
    await school.say(school.teacher, "whale")
    assert "Cancelled" in (await school.say(school.teacher, "/stop")).text
    file = await press(school, "All lists", "Week 4", "Download")
    assert file.attachment.data.decode() == SEA.replace(" - ", "\t") + "\n"


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("Animals", "level or a category"),
        ("легкий", "level or a category"),
        ("hard food", "level or a category"),
        ("week-4", "already has"),
        ("x" * 31, "at most 30"),
        ("!!!", "letter or a digit"),
        ("shit", "not fit"),
        ("Animals 2", "saved"),
        ("Hard <b>words", "saved"),
    ],
)
async def test_names(school, name, answer):
    await add_list(school)
    assert answer in (await add_list(school, "whale", name)).text
    if answer == "saved":
        assert await deal(school, name) == "whale"


async def test_a_class_has_only_so_many_lists(school, monkeypatch):
    monkeypatch.setattr(names, "MOST_LISTS", 1)
    await add_list(school)
    assert "Delete one" in (await school.tap(school.teacher, await open_words(school), "➕")).toast


async def test_a_list_is_never_taken_for_a_guess(school):
    board = await school.say(school.teacher, "/hangman")
    await open_words(school)
    await press(school, "New list")
    await school.tap(school.teacher, board, "e")
    await school.say(school.teacher, "whale")
    assert "1 word" in (await press(school, "Word list")).text
    assert (await school.state(school.teacher, "round"))["round"]["guessed"] == "e"


async def test_changes_reach_the_classes_that_the_author_still_runs(school):
    old = school.world.add_group("Old", school.pupils, [school.teacher, school.ana])
    await add_list(school, "whale")
    for chat in (school.channel, old):
        await open_words(school, chat)
        await press(school, "another class", "Week 4")
    old.admins.remove(school.teacher.id)
    await school.say(school.teacher, "/words")
    await press(school, "Class 5B", "Week 4", "Replace")
    await school.say(school.teacher, "shark")
    await press(school, "✓")
    assert await deal(school, "week 4", school.channel) == "shark"
    await press(school, "All lists", "Week 4", "Delete", "all my classes (2)")
    school.use_words("tiger")
    assert await deal(school, chat=school.channel) == "tiger"
    assert "Week 4" not in school.last(school.channel).text
    assert await deal(school, "week 4", old) == "whale"


async def test_another_administrator_may_read_and_delete_but_not_replace(school):
    await add_list(school)
    replace = find_button(await press(school, "All lists", "Week 4"), "Replace")["callback_data"]
    school.group.admins.add(school.ana.id)
    await open_words(school, teacher=school.ana)
    shown = await press(school, "Week 4", person=school.ana)
    assert "harbour" in shown.text and "Replace" not in labels(shown)
    for data in (replace, replace.replace("replace", "delete-all")):
        assert "Another teacher" in (await school.send_tap(school.ana, shown, data)).toast
    assert "no lists" in (await press(school, "Delete", "this class", person=school.ana)).text


async def test_pupils_and_other_teachers_are_refused_everything(school):
    await add_list(school)
    link, here = school.last(school.group), school.group.id
    show = find_button(await press(school, "All lists"), "Week 4")["callback_data"]
    list_id = show.rpartition(":")[2]
    assert "administrator" in (await school.say(school.ana, "/words", school.group)).text
    other = school.world.add_group("6A", [], [school.ben])
    await open_words(school, other, school.ben)
    on_list = ["show", "file", "replace", "bring", "delete", "delete-here", "delete-all"]
    actions = ["", ":new", ":bring", ":ban", ":bans:0", ":lift:0:a"]
    for person in (school.ana, school.ben):
        message = await school.follow(person, link, "Open")
        assert "administrator" in message.text
        for action in [*actions, *(f":{each}:{list_id}" for each in on_list)]:
            tap = await school.send_tap(person, message, f"words:{here}{action}")
            assert "administrator" in tap.toast
    for action in on_list:
        await school.send_tap(school.ben, message, f"words:{other.id}:{action}:{list_id}")
    assert school.last(school.ben) is message and "administrator" in message.text
    assert "private" in (await school.send_tap(school.teacher, link, show)).toast
    assert await deal(school, "week 4") in SEA_WORDS


async def test_rights_are_checked_again_when_the_list_is_saved(school):
    await open_words(school)
    await press(school, "New list")
    await school.say(school.teacher, SEA)
    await press(school, "✓")
    school.group.admins.clear()
    await school.say(school.teacher, "Week 4")
    assert "do not know" in (await school.say(school.ana, "/race week 4", school.group)).text


async def test_a_banned_word_is_not_dealt_until_the_ban_is_lifted(school):
    await add_list(school, "café\nisland\nanchor")
    page = await ban(school, "Cafe, ISLAND")
    assert {await deal(school, "week 4") for _ in range(3)} == {"anchor"}
    await school.tap(school.teacher, page, "island")
    assert {await deal(school) for _ in range(3)} == {"anchor", "island"}
    school.use_words("anchor")
    await ban(school, "anchor\nisland")
    assert await deal(school) not in {"café", "island", "anchor"}


async def test_a_banned_word_is_no_secret_for_a_duel(school):
    await ban(school, "tiger")
    await school.follow(school.ana, await school.say(school.ana, "/duel", school.group), "Write")
    assert "banned" in (await school.say(school.ana, "Tiger")).text
    assert "on the board" in (await school.say(school.ana, "zebra")).text


async def test_bans_are_limited_and_paged(school):
    assert "can ban 200" in (await ban(school, ",".join(many_words(201)))).text
    assert "fewer than 2" in (await school.say(school.teacher, "x")).text
    page = await school.say(school.teacher, ",".join(many_words(21)))
    assert len(labels(page)) == 23
    assert len(labels(await press(school, "›"))) == 4


async def test_a_downloaded_list_can_be_sent_back(school):
    await add_list(school, 'island\nice cream - cold, sweet; a "treat"\nёж - колючий')
    data = (await press(school, "All lists", "Week 4", "Download")).attachment.data
    await open_words(school)
    await press(school, "Week 4", "Replace")
    assert "3 words" in (await send_file(school, data)).text
    again = await press(school, "✓", "All lists", "Week 4", "Download")
    assert again.attachment.data == data
