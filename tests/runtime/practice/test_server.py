"""The practice server, as python-telegram-bot sees it over HTTP."""

import asyncio
import io
import random
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from telegram import (
    Bot,
    BotCommandScopeAllGroupChats,
    BotCommandScopeChat,
    BotCommandScopeChatAdministrators,
    ChatAdministratorRights,
    CopyTextButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InlineQueryResultCachedVoice,
    InlineQueryResultsButton,
    InputMediaPhoto,
    InputTextMessageContent,
    ReplyParameters,
    WebAppInfo,
)
from telegram import InlineKeyboardButton as Button
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TimedOut,
)
from telegram.request import HTTPXRequest

from runtime.practice.api import api_routes
from runtime.practice.world import Attachment, Refused, World
from tests.runtime.practice.clips import GIF, clip

MEGABYTE = 10**6
DAY = 24 * 60 * 60


@pytest.fixture
def clock():
    return SimpleNamespace(now=1_800_000_000.0)


@pytest.fixture
def world(clock):
    return World(now=lambda: clock.now, flood_limits=False)


@pytest.fixture
async def root(world):
    app = web.Application()
    app.add_routes(api_routes(world))
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    world.close()
    await runner.cleanup()


def connect(root, token):
    # Plain HTTP on loopback needs no proxy and no certificates, which are slow to load.
    request = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    return Bot(
        token, f"{root}/bot", f"{root}/file/bot", request=request, get_updates_request=request
    )


@pytest.fixture
async def bot(world, root):
    async with connect(root, world.token) as bot:
        yield bot


@pytest.fixture
def ana(world):
    return world.add_person("Ana", language="ru")


@pytest.fixture
def teacher(world):
    return world.add_person("Vera")


@pytest.fixture
def private(world, ana):
    world.send(ana, world.private(ana), "/start")
    world.updates.clear()
    return world.private(ana)


@pytest.fixture
def group(world, ana, teacher):
    return world.add_group("5B", [ana], [teacher])


async def receive(bot):
    """Every waiting update, confirmed."""
    updates = await bot.get_updates()
    if updates:
        await bot.get_updates(offset=updates[-1].update_id + 1)
    return updates


async def start_poll(world, bot):
    """A long poll that is known to have reached the server: it has confirmed a marker."""
    marker = world.push({})
    poll = asyncio.create_task(bot.get_updates(offset=marker["update_id"] + 1, timeout=60))
    async with asyncio.timeout(10):
        while world.updates:
            await asyncio.sleep(0.001)
    return poll


def keys(*buttons):
    return InlineKeyboardMarkup([buttons])


def refused(reason, error=BadRequest):
    return pytest.raises(error, match=f"(?i){reason}")


# The protocol


async def test_only_the_right_token_and_known_methods_are_served(bot, root):
    assert bot.username == "chalk_practice_bot"
    stranger = connect(root, "1:wrong")
    with refused("unauthorized", InvalidToken):
        await stranger.get_me()
    await stranger.request.shutdown()
    with refused("not found", InvalidToken):
        await bot.send_dice(1)


async def test_json_and_forms_give_the_same_call(world, bot, root, private):
    await bot.send_message(private.id, "42", reply_markup=keys(Button("a", callback_data="1")))
    from_form = world.calls[-1]
    async with aiohttp.ClientSession() as http:
        await http.post(f"{root}/bot{world.token}/sendmessage", json=from_form.params)
    assert world.calls[-1] is not from_form
    assert world.calls[-1] == from_form
    assert (from_form.method, from_form.chat_id, from_form.status) == (
        "sendMessage",
        private.id,
        200,
    )
    assert private.messages[-1].text == "42"
    assert private.messages[-1].keyboard == [[{"text": "a", "callback_data": "1"}]]


@pytest.mark.parametrize(
    "body",
    [
        "{",
        "[]",
        '{"chat_id": [1], "text": "x"}',
        '{"chat_id": ID, "text": "\\ud800"}',
        '{"chat_id": ID, "text": "x", "entities": [1]}',
        '{"chat_id": ID, "text": "x", "reply_markup": "{"}',
        '{"chat_id": ID, "text": "x", "reply_markup": {"inline_keyboard": [1]}}',
    ],
)
async def test_a_malformed_call_is_a_bad_request(world, root, private, body):
    async with aiohttp.ClientSession(headers={"Content-Type": "application/json"}) as http:
        url = f"{root}/bot{world.token}/sendMessage"
        response = await http.post(url, data=body.replace("ID", str(private.id)))
        assert (await response.json())["error_code"] == response.status == 400


async def test_command_menus_are_kept_by_scope_and_language(world, bot):
    await bot.set_my_commands([("stop", "Стоп")], BotCommandScopeAllGroupChats(), "ru")
    with refused("BOT_COMMAND_INVALID"):
        await bot.set_my_commands([("Stop", "Stop")])
    menu = [{"command": "stop", "description": "Стоп"}]
    assert world.commands == {("all_group_chats", "ru"): menu}


async def test_the_narrowest_menu_wins_then_the_language(world, bot, ana, teacher, group, private):
    def menus():
        seats = (ana, private), (ana, group), (teacher, group)
        return [world.menu(*seat)[0]["command"] for seat in seats]

    await bot.set_my_commands([("any", "a")])
    await bot.set_my_commands([("ru", "a")], language_code="ru")
    assert menus() == ["ru", "ru", "any"]
    await bot.set_my_commands([("own", "a")], BotCommandScopeChat(group.id))
    await bot.set_my_commands([("admin", "a")], BotCommandScopeChatAdministrators(group.id))
    assert menus() == ["ru", "own", "admin"]
    await bot.delete_my_commands(BotCommandScopeChat(group.id))
    assert menus() == ["ru", "ru", "admin"]
    channel = world.add_channel("News", [], [teacher])
    assert world.menu(teacher, channel) == []
    for scope in BotCommandScopeChat(channel.id), BotCommandScopeChatAdministrators(private.id):
        with refused("can't"):
            await bot.set_my_commands([("a", "a")], scope)


# Polling


async def test_ids_start_anew_after_an_idle_week(world, bot, clock, ana, private, monkeypatch):
    offset = world.last_update["update_id"] + 1
    monkeypatch.setattr(random, "randrange", min)
    clock.now += 7 * DAY + 1
    world.send(ana, private, "a")
    [update] = await bot.get_updates(offset=offset)
    assert update.update_id < offset


async def test_a_message_waits_a_day_and_keeps_its_date(world, bot, clock, ana, private):
    sent = world.send(ana, private, "a")
    clock.now += DAY
    [update] = await bot.get_updates()
    assert update.message.date.timestamp() == sent.date == clock.now - DAY
    clock.now += 1
    assert not await bot.get_updates()


async def test_updates_stay_until_an_offset_confirms_them(world, bot, ana, private):
    for text in "abc":
        world.send(ana, private, text)
    first, second = await bot.get_updates(limit=2)
    assert await bot.get_updates(limit=1) == (first,)
    rest = await bot.get_updates(offset=second.update_id + 1)
    assert [update.message.text for update in rest] == ["c"]
    assert list(world.updates) == [world.last_update]
    await bot.delete_webhook(drop_pending_updates=True)
    assert not world.updates


async def test_a_redelivery_gets_past_the_offset_once(world, bot, ana, private):
    world.send(ana, private, "a")
    (update,) = await receive(bot)
    world.redeliver(world.last_update)
    assert await bot.get_updates(offset=update.update_id + 1) == (update,)
    assert await bot.get_updates(offset=update.update_id + 1) == ()


async def test_allowed_updates_are_remembered(world, bot, ana, private):
    await bot.get_updates(allowed_updates=["message"])
    await bot.get_updates()
    world.edit(world.send(ana, private, "a"), "b")
    assert [update.message.text for update in await receive(bot)] == ["a"]


async def test_a_second_poller_displaces_the_first(world, bot, ana, private):
    older = await start_poll(world, bot)
    newer = asyncio.create_task(bot.get_updates(timeout=60))
    with refused("terminated by other getUpdates", Conflict):
        await older
    world.send(ana, private, "a")
    assert [update.message.text for update in await newer] == ["a"]


async def test_an_abandoned_poll_loses_nothing(world, bot, ana, private):
    poll = await start_poll(world, bot)
    poll.cancel()
    await asyncio.wait([poll])
    world.send(ana, private, "a")
    assert [update.message.text for update in await bot.get_updates(timeout=60)] == ["a"]


async def test_closing_the_world_ends_a_long_poll(world, bot):
    poll = await start_poll(world, bot)
    world.close()
    assert await asyncio.wait_for(poll, 10) == ()


async def test_taps_are_dropped_long_before_messages(world, bot, clock, ana, private):
    world.tap(ana, world.send(ana, private, "a"), "x")
    clock.now += 150
    assert len(await bot.get_updates()) == 2
    clock.now += 1
    assert [update.message.text for update in await bot.get_updates()] == ["a"]


# What phones do


async def test_a_voice_note_is_never_edited_into_other_media_nor_the_reverse(bot, private):
    for send in (bot.send_voice, bot.send_document):
        voice = await send(private.id, b"OggS")
        with pytest.raises(BadRequest, match="media can't be edited"):
            await voice.edit_media(InputMediaPhoto(b"png"))
    photo = await bot.send_photo(private.id, b"png")
    media = {"type": "voice", "media": voice.voice.file_id}
    with pytest.raises(BadRequest, match="type is unsupported"):
        await bot.do_api_request(
            "editMessageMedia", {"chat_id": private.id, "message_id": photo.id, "media": media}
        )


async def test_a_gif_comes_back_as_an_mp4(bot, private):
    sent = await bot.send_animation(private.id, GIF, filename="run.gif")
    assert sent.animation.mime_type == "video/mp4"


async def test_typing_loses_tabs_and_double_underscores(world, bot, ana, private):
    file = Attachment("document", b"a\tb")
    world.send(ana, private, "😀\t\t.__ __. _", attachment=file)
    message = (await receive(bot))[0].message
    assert message.caption_html == "😀  .<i> </i>. _"
    assert await (await message.document.get_file()).download_as_bytearray() == b"a\tb"
    world.open_link(ana, f"{bot.link}?start=a__b__c")
    assert private.messages[-1].text == "/start a__b__c"


async def test_a_message_rings_unless_told_not_to(bot, group):
    for silent in None, False, True:
        await bot.send_message(group.id, "a", disable_notification=silent)
    assert [message.silent for message in group.messages] == [False, False, True]


@pytest.mark.parametrize(
    ("text", "alert", "shown"),
    [
        ("a\n" + "b" * 43, False, "a " + "b" * 43),
        ("b" * 46, False, "b" * 44 + "…"),
        ("a\n" * 30, True, "a\n" * 30),
    ],
)
async def test_android_shows_one_line_of_a_toast(world, bot, ana, private, text, alert, shown):
    tap = world.tap(ana, private.messages[0], "a")
    await bot.answer_callback_query(tap.id, text, alert)
    assert tap.shown == shown


async def test_a_stranger_has_no_language_and_cannot_be_written_to(world, bot, ana, group):
    with refused("can't initiate", Forbidden):
        await bot.send_message(ana.id, "hi")
    world.send(ana, group, "/a")
    world.private(ana)
    world.send(ana, group, "/a")
    assert [each.effective_user.language_code for each in await receive(bot)] == [None, "ru"]


async def test_a_chat_action_is_free_but_checked(world, bot, teacher, private):
    world.flood_limits = True
    for _ in range(10):
        await bot.send_chat_action(private.id, "typing")
    assert (world.calls[-1].method, world.calls[-1].chat_id) == ("sendChatAction", private.id)
    with refused("wrong parameter action"):
        await bot.send_chat_action(private.id, "thinking")
    with refused("channel"):
        await bot.send_chat_action(world.add_channel("News", [], [teacher]).id, "typing")


# Text and keyboards


async def test_markup_becomes_entities_in_utf16(bot, private):
    html = ' <b>😀 <i>Ana &lt;3</i></b> &x <a href="https://a.example/?a&amp;b">go</a> /help\n'
    sent = await bot.send_message(private.id, html + "<code>/no</code>\n", parse_mode="HTML")
    assert private.messages[-1].text == "😀 Ana <3 &x go /help\n/no"
    assert [(entity.type, text) for entity, text in sent.parse_entities().items()] == [
        ("bold", "😀 Ana <3"),
        ("italic", "Ana <3"),
        ("text_link", "go"),
        ("bot_command", "/help"),
        ("code", "/no"),
    ]
    assert sent.entities[2].url == "https://a.example/?a&b"


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("Аня <3", 'unsupported start tag "3" at byte offset 7'),
        ("a < b", 'unsupported start tag ""'),
        ("a<br>b", 'unsupported start tag "br"'),
        ("a<b", "unclosed start tag"),
        ("<b>a", "can't find end tag"),
        ("a</b>", "unexpected end tag"),
        ("<b><i>a</b></i>", "unmatched end tag"),
        ("<span>a</span>", "must have class"),
        ("<b> </b>", "message text is empty"),
        pytest.param("x" * 4097, "message is too long", id="long"),
    ],
)
async def test_bad_text_is_refused(bot, private, html, reason):
    with refused(reason):
        await bot.send_message(private.id, html, parse_mode="HTML")
    assert len(private.messages) == 1


async def test_lengths_count_code_points_after_parsing(bot, private):
    await bot.send_message(private.id, f"<b>{'😀' * 4095}&lt;</b>", parse_mode="HTML")
    await bot.send_photo(private.id, b"png", caption="😀" * 1024)
    with refused("caption is too long"):
        await bot.send_photo(private.id, b"png", caption="x" * 1025)


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[Button("a", callback_data="я" * 33)]], "BUTTON_DATA_INVALID"),
        ([[Button("a", callback_data="a")] * 9], "reply markup is too long"),
        ([[Button("a", callback_data="a")]] * 101, "reply markup is too long"),
        ([[Button("a")]], "text buttons are unallowed"),
        ([[Button("", callback_data="a")]], "can't parse inline keyboard button"),
        ([[Button("a", url="nowhere")]], "BUTTON_URL_INVALID"),
        ([[Button("a", copy_text=CopyTextButton("x" * 257))]], "BUTTON_COPY_TEXT_INVALID"),
        ([[Button("a", web_app=WebAppInfo("https://a.example"))]], "BUTTON_TYPE_INVALID"),
    ],
)
async def test_bad_keyboards_are_refused(bot, group, rows, reason):
    with refused(reason):
        await bot.send_message(group.id, "a", reply_markup=InlineKeyboardMarkup(rows))


async def test_the_largest_keyboard_passes(bot, private):
    app = Button("a", web_app=WebAppInfo("https://a.example"))
    markup = InlineKeyboardMarkup([[Button("a", callback_data="я" * 32)] * 8] * 12 + [[app] * 4])
    assert (await bot.send_message(private.id, "a", reply_markup=markup)).reply_markup == markup


async def test_edits_change_a_message_in_place(world, bot, clock, private):
    markup = keys(Button("a", callback_data="a"))
    sent = await bot.send_message(private.id, "one", reply_markup=markup)
    board, heard = private.messages[-1], []
    world.listeners.append(heard.append)
    with refused("message is not modified"):
        await sent.edit_text("one\n", reply_markup=markup)
    await sent.edit_text("two")
    assert (board.text, board.keyboard, board.edited_at) == ("two", [], clock.now)
    await sent.edit_reply_markup(markup)
    assert (board.text, board.keyboard) == ("two", [[{"text": "a", "callback_data": "a"}]])
    await sent.delete()
    assert heard == [private] * 3
    with refused("message to edit not found"):
        await sent.edit_text("three")
    with refused("message to delete not found"):
        await sent.delete()


async def test_other_peoples_messages_are_not_the_bots_to_change(world, bot, ana, group):
    hers = world.send(ana, group, "hi")
    with refused("can't be edited"):
        await bot.edit_message_text("bye", group.id, hers.id)
    with refused("can't be deleted"):
        await bot.delete_message(group.id, hers.id)


async def test_a_reply_needs_its_target_unless_told_otherwise(world, bot, private):
    (target,) = private.messages
    await bot.send_message(private.id, "a", reply_to_message_id=target.id)
    assert private.messages[-1].reply_to is target
    world.delete(target)
    with refused("message to be replied not found"):
        await bot.send_message(private.id, "a", reply_to_message_id=target.id)
    anyway = ReplyParameters(target.id, allow_sending_without_reply=True)
    await bot.send_message(private.id, "a", reply_parameters=anyway)
    assert private.messages[-1].reply_to is None


# Taps and links


async def test_a_tap_is_answered_once(world, bot, ana, private):
    tap = world.tap(ana, private.messages[0], "forged", inaccessible=True)
    query = (await receive(bot))[0].callback_query
    assert (query.data, query.from_user.language_code) == ("forged", "ru")
    assert not query.message.is_accessible
    with refused("MESSAGE_TOO_LONG"):
        await query.answer("x" * 201)
    for url in "https://t.me/another_bot?start=a", bot.link, f"{bot.link}?startgroup=a":
        with refused("URL_INVALID"):
            await query.answer(url=url)
    assert not tap.answered.is_set()
    await query.answer("x" * 200, show_alert=True, url=f"{bot.link}?start=a")
    assert tap.answered.is_set()
    assert (tap.toast, tap.alert, tap.url) == ("x" * 200, True, f"{bot.link}?start=a")
    with refused("query is too old"):
        await query.answer()


async def test_a_tap_expires(world, bot, clock, ana, private):
    in_time, late = (world.tap(ana, private.messages[0], "a") for _ in range(2))
    clock.now += 15
    await bot.answer_callback_query(in_time.id)
    assert in_time.answered_at - in_time.made_at == 15
    clock.now += 1
    with refused("query is too old"):
        await bot.answer_callback_query(late.id)


async def test_a_deep_link_lets_the_bot_speak(world, bot, ana):
    with refused("can't initiate", Forbidden):
        await bot.send_message(ana.id, "hi")
    for payload in ("a b", "x" * 65):
        with pytest.raises(Refused):
            world.open_link(ana, f"{bot.link}?start={payload}")
    chat = world.open_link(ana, f"{bot.link}?start=join-5B")
    await bot.send_message(ana.id, "hi")
    assert [message.text for message in chat.messages] == ["/start join-5B", "hi"]


# Files


@pytest.mark.parametrize("kind", ["photo", "sticker", "voice", "audio", "document", "animation"])
async def test_what_people_attach_can_be_downloaded(world, bot, ana, private, kind):
    world.send(ana, private, "/morse", attachment=Attachment(kind, b"\0data"))
    message = (await receive(bot))[0].message
    assert (message.text, message.caption) == (None, "/morse")
    media = message.photo[-1] if kind == "photo" else message[kind]
    assert await (await media.get_file()).download_as_bytearray() == b"\0data"


@pytest.mark.parametrize("kind", ["photo", "voice", "document"])
async def test_an_upload_can_be_sent_again_by_id(bot, private, kind):
    send = getattr(bot, f"send_{kind}")
    sent = await send(private.id, b"data", filename="слова.txt")
    await send(private.id, (sent.photo[-1] if kind == "photo" else sent[kind]).file_id)
    attachment = private.messages[-1].attachment
    assert (attachment.kind, attachment.data, attachment.name) == (kind, b"data", "слова.txt")
    with refused("wrong file identifier"):
        await send(private.id, "unknown")


@pytest.mark.parametrize(
    ("name", "codecs", "kind"),
    [
        ("run.mp4", ["h264"], "animation"),
        ("run.gif", [], "animation"),
        ("run.mp4", ["h264", "aac"], "document"),
        ("run.mp4", ["mpeg4"], "document"),
        ("run.gif", ["h264"], "document"),
        ("run.mp4", [], "document"),
    ],
)
async def test_only_a_gif_or_silent_h264_is_an_animation(bot, private, name, codecs, kind):
    sent = await bot.send_animation(private.id, clip(*codecs) if codecs else GIF, filename=name)
    assert bool(sent.animation) == (kind == "animation")
    await getattr(bot, f"send_{kind}")(private.id, sent.document.file_id)
    assert private.messages[-1].attachment.kind == kind


@pytest.mark.parametrize("kind", ["photo", "voice"])
async def test_what_a_person_sent_can_be_sent_on_by_id(world, bot, ana, private, group, kind):
    world.send(ana, private, attachment=Attachment(kind, b"data"))
    message = (await receive(bot))[0].message
    media = message.photo[-1] if kind == "photo" else message.voice
    await getattr(bot, f"send_{kind}")(group.id, media.file_id)
    assert group.messages[-1].attachment.data == b"data"


async def test_a_forbidden_voice_note_passes_only_as_an_undetected_file(bot, group):
    group.forbidden, group.voice_refusal = {"voice"}, "CHAT_SEND_VOICES_FORBIDDEN"
    for send in bot.send_voice, bot.send_document:
        with refused(group.voice_refusal):
            await send(group.id, b"OggS")
    await bot.send_document(group.id, b"OggS", disable_content_type_detection=True)


async def test_media_has_a_caption_and_no_text(bot, private):
    sent = await bot.send_photo(private.id, b"one")
    with refused("no text in the message"):
        await sent.edit_text("a")
    await sent.edit_media(InputMediaPhoto(b"two", "<b>a</b>", parse_mode="HTML"))
    assert private.messages[-1].text == "a"
    await sent.edit_caption("b")
    assert (private.messages[-1].attachment.data, private.messages[-1].text) == (b"two", "b")


async def test_files_have_size_limits(world, bot, root, private):
    sent = await bot.send_document(private.id, bytes(20 * MEGABYTE + 1))
    with refused("file is too big"):
        await sent.document.get_file()
    async with aiohttp.ClientSession() as http:
        form = {"chat_id": str(private.id), "document": io.BytesIO(bytes(50 * MEGABYTE + 1))}
        response = await http.post(f"{root}/bot{world.token}/sendDocument", data=form)
    assert response.status == 413


async def test_a_chat_can_forbid_kinds_of_message(bot, private, group):
    private.forbidden.add("voice")
    group.forbidden.add("photo")
    with refused("VOICE_MESSAGES_FORBIDDEN"):
        await bot.send_voice(private.id, b"ogg")
    with refused("not enough rights to send photos"):
        await bot.send_photo(group.id, b"png")
    await bot.send_document(group.id, b"png")


# Groups, topics and channels


async def test_privacy_mode_passes_only_what_is_for_the_bot(world, bot, ana, group):
    async def heard(text, **how):
        world.send(ana, group, text, **how)
        return bool(await receive(bot))

    assert not await heard("chatter about /stop")
    assert not await heard("/stop@another_bot")
    group.other_bot_posted_last = True
    assert not await heard("/stop")
    assert await heard("/stop@Chalk_Practice_Bot now")
    await bot.send_message(group.id, "board")
    assert await heard("e", reply_to=group.messages[-1])
    assert await heard("/stop")
    group.bot_admin = True
    assert await heard("chatter")


async def test_senders_that_are_not_people(world, bot, ana, teacher, group):
    channel = world.add_channel("News", [ana], [teacher])
    world.send(teacher, group, "/a", anonymous=True)
    world.link(channel, group)
    world.edit(world.send(teacher, channel, "/a"), "b")
    anonymous, post, copy, edit = await receive(bot)
    assert (anonymous.effective_user.id, anonymous.message.sender_chat.id) == (1087968824, group.id)
    assert (copy.effective_user.id, copy.message.is_automatic_forward) == (777000, True)
    assert (post.channel_post.from_user, edit.edited_channel_post.text) == (None, "b")
    with pytest.raises(Refused):
        world.send(ana, channel, "a")
    with pytest.raises(Refused):
        world.send(ana, group, "a", anonymous=True)


async def test_a_reply_chain_is_a_thread_but_no_topic(world, bot, ana, group):
    first = world.send(ana, group, "a")
    world.send(ana, group, "/c", reply_to=world.send(ana, group, "b", reply_to=first))
    message = (await receive(bot))[0].message
    assert (message.message_thread_id, message.is_topic_message) == (first.id, None)
    assert not (await bot.send_message(group.id, "a", message_thread_id=first.id)).message_thread_id


async def test_topics(world, bot, ana, teacher):
    forum = world.add_group("School", [ana], [teacher], forum=True)
    topic = world.add_topic(forum, "English")
    world.send(ana, forum, "/a", topic=topic)
    world.send(ana, forum, "/b")
    _, inside, general = (update.message for update in await receive(bot))
    assert (inside.message_thread_id, inside.is_topic_message) == (topic, True)
    assert inside.reply_to_message.forum_topic_created.name == "English"
    assert (general.message_thread_id, general.reply_to_message) == (None, None)
    await inside.reply_text("a")
    assert forum.messages[-1].topic == topic
    forum.closed_topics.add(topic)
    with refused("TOPIC_CLOSED"):
        await inside.reply_text("a")
    forum.bot_admin = True
    await inside.reply_text("a")


async def test_an_upgrade_is_told_three_ways(world, bot, ana, teacher):
    old = world.add_group("5B", [ana], [teacher], kind="group", bot_admin=True)
    new = world.upgrade(old)
    left, arrived = (update.message for update in await receive(bot))
    assert (left.chat_id, left.migrate_to_chat_id) == (old.id, new.id)
    assert (arrived.chat_id, arrived.migrate_from_chat_id) == (new.id, old.id)
    with pytest.raises(ChatMigrated) as error:
        await bot.send_message(old.id, "a")
    assert error.value.new_chat_id == new.id
    people = teacher, ana, world.add_person("Stranger")
    statuses = [(await bot.get_chat_member(new.id, person.id)).status for person in people]
    assert statuses == ["administrator", "member", "left"]


async def test_a_removed_bot_is_told_and_silenced(world, bot, ana, private, group):
    for chat, reason in (private, "blocked by the user"), (group, "kicked from the supergroup"):
        world.remove_bot(chat, ana)
        with refused(reason, Forbidden):
            await bot.send_message(chat.id, "a")
        world.add_bot(chat, ana)
        await bot.send_message(chat.id, "a")
        changes = [update.my_chat_member.new_chat_member for update in await receive(bot)]
        assert [change.status for change in changes] == ["kicked", "member"]


async def test_comments_are_replies_to_a_posts_copy(world, bot, ana, teacher):
    channel = world.add_channel("News", [ana], [teacher])
    group = world.add_group("Comments", [], [teacher], bot_admin=True)
    world.link(channel, group)
    assert (await bot.get_chat(group.id)).linked_chat_id == channel.id
    assert (await bot.get_chat(channel.id)).linked_chat_id == group.id
    await bot.send_message(channel.id, "Trip")
    copy = world.copy_of(channel.messages[-1])
    world.send(ana, group, "Hooray", reply_to=copy)
    with pytest.raises(Refused, match="not in this chat"):
        world.send(ana, group, "Outside the thread")
    forward, comment = (update.message for update in await receive(bot))
    assert (forward.sender_chat.id, forward.message_thread_id) == (channel.id, None)
    assert (comment.message_thread_id, comment.is_topic_message) == (copy.id, None)

    await bot.send_message(group.id, "Astray", message_thread_id=copy.id)
    await bot.send_message(group.id, "Board", reply_to_message_id=comment.id)
    assert [message.thread for message in group.messages[-2:]] == [None, copy.id]
    world.tap(ana, group.messages[-1], "a")
    board = (await receive(bot))[0].callback_query.message
    assert (board.message_thread_id, board.reply_to_message.id) == (copy.id, comment.id)


async def test_people_write_as_channels_of_their_own(world, bot, ana, teacher, group):
    hers = world.add_channel("Cats", [teacher], [ana])
    world.send(ana, group, "/a", as_chat=hers)
    message = (await receive(bot))[0].message
    assert (message.from_user.id, message.sender_chat.id) == (136817688, hers.id)
    with pytest.raises(Refused, match="your own"):
        world.send(teacher, group, "/a", as_chat=hers)


# A bot with no rights


async def test_only_people_seen_lately_can_be_looked_up(world, bot, clock, ana, teacher, group):
    world.tap(teacher, world.send(ana, group, "hi"), "a")
    clock.now += DAY
    for person in ana, teacher:
        await bot.get_chat_member(group.id, person.id)
    clock.now += 1
    with refused("PARTICIPANT_ID_INVALID"):
        await bot.get_chat_member(group.id, ana.id)
    world.send(ana, group, "hi")
    group.members_hidden = True
    with refused("CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(group.id, ana.id)
    group.bot_admin = True
    assert (await bot.get_chat_member(group.id, teacher.id)).status == "administrator"


async def test_an_anonymous_administrator_is_not_listed(world, bot, teacher, group):
    group.bot_admin = True
    world.send(teacher, group, "hi", anonymous=True)
    assert [each.user.id for each in await bot.get_chat_administrators(group.id)] == [bot.id]
    assert (await bot.get_chat_member(group.id, teacher.id)).is_anonymous


async def test_a_read_only_group_takes_taps_and_administrators(world, bot, ana, teacher, group):
    group.read_only = True
    with pytest.raises(Refused, match="Only administrators"):
        world.send(ana, group, "hi")
    with refused("not enough rights to send text messages"):
        await bot.send_message(group.id, "a")
    await bot.answer_callback_query(world.tap(ana, world.send(teacher, group, "hi"), "a").id)
    group.bot_admin = True
    await bot.send_message(group.id, "a")


async def test_a_link_grants_the_rights_that_it_names(world, bot, ana, teacher, group):
    link = f"{bot.link}?startgroup=class&admin=pin_messages+manage_topics"
    for person, url in (ana, link), (teacher, link + "+fly"), (teacher, f"{bot.link}?startchannel"):
        with pytest.raises(Refused):
            world.add_by_link(person, url, group)
    world.remove_bot(group, teacher)
    world.add_by_link(teacher, link, group)
    _, promoted, joined, started = await receive(bot)
    rights = promoted.my_chat_member.new_chat_member
    assert (rights.can_manage_topics, rights.can_delete_messages) == (True, False)
    assert joined.message.new_chat_members[0].id == bot.id
    assert started.message.text == f"/start@{bot.username} class"
    with refused("can't be deleted"):
        await started.message.delete()


async def test_a_channel_needs_the_right_to_post(world, bot, teacher):
    channel = world.add_group("News", [], [teacher], kind="channel")
    world.add_by_link(teacher, f"{bot.link}?startchannel&admin=edit_messages", channel)
    with refused("need administrator rights"):
        await bot.send_message(channel.id, "a")
    world.add_by_link(teacher, f"{bot.link}?startchannel&admin=post_messages", channel)
    await bot.send_message(channel.id, "a")


async def test_default_rights_are_kept_for_groups_and_channels(world, bot):
    await bot.set_my_default_administrator_rights(ChatAdministratorRights.no_rights())
    await bot.set_my_default_administrator_rights(ChatAdministratorRights.all_rights(), True)
    kept = {key: rights["can_delete_messages"] for key, rights in world.default_rights.items()}
    assert kept == {False: False, True: True}


# Flood limits and faults


async def test_a_held_send_is_made_after_the_bot_hangs_up(world, bot, group):
    posted = asyncio.Event()
    world.hold("sendMessage", chat=group, seconds=60)
    with pytest.raises(TimedOut):
        await bot.send_message(group.id, "held", read_timeout=0.2)
    await bot.send_message(group.id, "next")
    world.listeners.append(lambda chat: posted.set())
    world.close()  # cuts the hold short
    await asyncio.wait_for(posted.wait(), 10)
    assert [message.text for message in group.messages] == ["next", "held"]


async def test_a_group_takes_twenty_sends_and_edits_a_minute(world, bot, clock, ana, group):
    world.flood_limits = True
    sent = await bot.send_message(group.id, "start")
    clock.now += 10
    for number in range(19):
        await sent.edit_text(str(number))
    with pytest.raises(RetryAfter):
        await sent.edit_text("more")
    assert world.calls[-1].description == "Too Many Requests: retry after 50"
    await bot.answer_callback_query(world.tap(ana, group.messages[0], "a").id)
    await sent.delete()
    clock.now += 50
    await bot.send_message(group.id, "a")
    with pytest.raises(RetryAfter):
        await bot.send_message(group.id, "a")


async def test_a_private_chat_takes_a_burst_then_one_a_second(world, bot, clock, private):
    world.flood_limits = True
    for allowed in 5, 1, 1:
        for _ in range(allowed):
            await bot.send_message(private.id, "a")
        with pytest.raises(RetryAfter):
            await bot.send_message(private.id, "a")
        clock.now += 1


async def test_all_chats_share_thirty_a_second(world, bot, clock, group):
    world.flood_limits = True
    for _ in range(30):
        await bot.send_message(world.add_group("Another", [], []).id, "a")
    with pytest.raises(RetryAfter):
        await bot.send_message(group.id, "a")
    clock.now += 1
    await bot.send_message(group.id, "a")


async def test_a_fault_hits_only_what_it_names(world, bot, private, group):
    world.fail("sendMessage", chat=group, times=2)
    await bot.send_message(private.id, "a")
    await bot.send_photo(group.id, b"png")
    for _ in range(2):
        with refused("bad gateway", NetworkError):
            await bot.send_message(group.id, "lost")
    await bot.send_message(group.id, "kept")
    assert [message.text for message in group.messages] == ["", "kept"]


async def test_a_lasting_fault_spares_polling_and_heals(world, bot):
    world.fail(times=None, retry_after=7)
    for _ in range(3):
        with refused("retry in (0:00:0)?7", RetryAfter):
            await bot.get_me()
    assert await bot.get_updates() == ()
    world.heal()
    await bot.get_me()


async def test_a_call_can_take_effect_and_still_time_out(world, bot, group):
    posted = asyncio.Event()
    world.listeners.append(lambda chat: posted.set())
    world.fail(hang=60, applied=True)
    with pytest.raises(TimedOut):
        await bot.send_message(group.id, "a", read_timeout=0.05)
    await asyncio.wait_for(posted.wait(), 10)
    assert [message.text for message in group.messages] == ["a"]


async def test_latency_delays_every_call(world, bot):
    world.latency = 60
    with pytest.raises(TimedOut):
        await bot.get_me(read_timeout=0.05)


def article(result_id="1", title="Morse", text="<code>...</code>"):
    content = InputTextMessageContent(text, parse_mode="HTML")
    return InlineQueryResultArticle(result_id, title, content)


async def test_an_inline_result_is_sent_by_the_person_via_the_bot(world, bot, ana, group):
    query = world.ask_inline(ana, "s" * 257, group)
    [update] = await receive(bot)
    asked = update.inline_query
    assert (asked.from_user.id, asked.query, asked.chat_type) == (ana.id, "s" * 256, "supergroup")
    await asked.answer([article()], button=InlineQueryResultsButton("Help", start_parameter="m"))
    assert query.answered.is_set()
    assert query.results[0]["input_message_content"]["message_text"] == "<code>...</code>"
    assert query.button == {"text": "Help", "start_parameter": "m"}

    assert world.choose_inline(ana, group, query, 0).sender is ana
    [update] = await receive(bot)  # privacy mode lets it through
    assert (update.message.text_html, update.message.via_bot.id) == ("<code>...</code>", bot.id)
    world.tap(ana, group.messages[-1], "data")
    [update] = await receive(bot)
    assert update.callback_query.inline_message_id and not update.callback_query.message
    with pytest.raises(Refused, match="no such result"):
        world.choose_inline(ana, group, query, 1)


async def test_an_inline_query_is_answered_once_and_within_30_seconds(world, bot, ana, clock):
    first, second = world.ask_inline(ana, "a"), world.ask_inline(ana, "b")
    clock.now += 30
    assert len(world.updates) == 2
    await bot.answer_inline_query(first.id, [])
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_inline_query(first.id, [])
    clock.now += 1
    assert not await receive(bot)
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_inline_query(second.id, [])


async def test_bad_inline_answers_are_refused_and_leave_the_query_open(world, bot, ana):
    query = world.ask_inline(ana, "sos")
    for results, cause in [
        ([article(str(n)) for n in range(51)], "results_too_much"),
        ([article(), article()], "result_id_duplicate"),
        ([article("я" * 33)], "result_id_invalid"),
        ([article(title=" ")], "article_title_empty"),
        ([article(text="<3")], "can't parse entities"),
        ([article(text=" ")], "empty"),
        ([article(text="x" * 4097)], "too long"),
        ([InlineQueryResultCachedVoice("1", "file", "Morse")], "article"),
    ]:
        with pytest.raises(BadRequest, match=f"(?i){cause}"):
            await bot.answer_inline_query(query.id, results)
    spaced = InlineQueryResultsButton("Help", start_parameter="a b")
    with pytest.raises(BadRequest, match=r"(?i)start_param_invalid"):
        await bot.answer_inline_query(query.id, [], button=spaced)
    await bot.answer_inline_query(query.id, [article(f"{n:064}") for n in range(50)])
    assert len(query.results) == 50
