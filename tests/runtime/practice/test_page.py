"""The practice page in Chromium. The tests play the bot, through the Bot API over HTTP."""

import asyncio
import base64
import io
import math
import re
import wave
from array import array
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote

import aiohttp
import pytest
from aiohttp import web
from fluent.runtime import FluentBundle, FluentResource
from playwright.async_api import expect

from runtime.practice.api import api_routes
from runtime.practice.page import MAX_BODY, MAX_FILE, STATIC, page_routes
from runtime.practice.scene import set_scene
from runtime.practice.world import World
from tests.browser import find_chromium
from tests.runtime.practice.clips import clip

CATALOGUE = Path(__file__).parents[3] / "handlers/locales/en/practice.ftl"
DESKTOP = {"width": 1280, "height": 800}
BLANK = "\u2800"
COMMANDS = [
    {"command": "hangman", "description": "Play Hangman"},
    {"command": "race", "description": "Race"},
    {"command": "help", "description": "What I can do"},
    {"command": "morse", "description": "Convert Morse code"},
]
# Every block of samples from the audio thread arrives as several seconds.
HASTY_MICROPHONE = """
const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
Object.defineProperty(MessagePort.prototype, "onmessage", {
  set(handler) { set.call(this, handler && (() => handler({ data: new Int16Array(70001) }))); },
});
"""


def english():
    resource, bundle = FluentResource(CATALOGUE.read_text("utf-8")), FluentBundle(["en"])
    bundle.add_resource(resource)
    ids = [entry.id.name for entry in resource.body if hasattr(entry, "id")]
    return {name: bundle.format_pattern(bundle.get_message(name).value)[0] for name in ids}


class Stage:
    """A running practice server, and the bot's end of it."""

    def __init__(self, http):
        self.http = http
        self.words = {"en": english()}

    async def start(self, port=0):
        self.world = world = World(flood_limits=False)
        set_scene(world, self.words)
        self.private, *_, self.group, self.channel, self.comments = world.chats.values()
        self.teacher, self.ana, *_ = world.people.values()
        self.offset = 0
        app = web.Application()
        app.add_routes([*api_routes(world), *page_routes(world, self.words)])
        self.runner = web.AppRunner(app, shutdown_timeout=600)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", port).start()
        self.port = self.runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"
        await self.call("setMyCommands", commands=COMMANDS)

    async def stop(self):
        self.world.close()
        await asyncio.wait_for(self.runner.cleanup(), 30)

    async def call(self, method, **params):
        url = f"{self.url}/bot{self.world.token}/{method}"
        answer = await (await self.http.post(url, json=params)).json()
        assert answer["ok"], answer
        return answer["result"]

    async def heard(self):
        """The message, post or tap in the bot's next update."""
        [update] = await self.call("getUpdates", offset=self.offset, limit=1, timeout=15)
        self.offset = update.pop("update_id") + 1
        return update.popitem()[1]

    async def say(self, chat, text, rows=(), edit=None):
        params = {"chat_id": chat.id, "text": text, "parse_mode": "HTML"}
        params["reply_markup"] = {"inline_keyboard": list(rows)}
        if edit:
            return await self.call("editMessageText", message_id=edit["message_id"], **params)
        return await self.call("sendMessage", **params)

    async def answer(self, **params):
        tap = await self.heard()
        await self.call("answerCallbackQuery", callback_query_id=tap["id"], **params)
        return tap

    async def post(self, action, headers=None, **body):
        body = {"person": self.teacher.id, "chat": self.private.id, "text": "hi", **body}
        return await self.http.post(f"{self.url}/practice/{action}", json=body, headers=headers)


@pytest.fixture
async def stage():
    async with aiohttp.ClientSession() as http:
        stage = Stage(http)
        await stage.start()
        yield stage
        await stage.stop()


def letters(alphabet="abcdefghijklmnopqrstuvwxyz"):
    buttons = [{"text": letter, "callback_data": letter} for letter in alphabet]
    return [buttons[start : start + 8] for start in range(0, len(buttons), 8)]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def composer(page):
    return page.get_by_role("textbox", name="Message")


async def enter(page, stage, chat):
    await page.goto(stage.url)
    await page.locator("#chats").get_by_text(chat, exact=True).click()


async def become(page, name):
    await page.get_by_role("group", name="You are").get_by_text(name).click()


async def write(page, text):
    await composer(page).fill(text)
    await composer(page).press("Enter")


async def test_start_then_a_conversation_with_replies(stage, page):
    await enter(page, stage, "Chalkbot")
    await button(page, "Start").click()
    assert (await stage.heard())["text"] == "/start"
    hello = await stage.say(stage.private, "Hello <tg-spoiler>you</tg-spoiler>")

    await page.get_by_role("article", name="Chalkbot").get_by_label("Reply").click()
    await expect(page.locator("#replying")).to_contain_text("Hello ░░░")
    await page.keyboard.type("<b>one</b>")
    await page.keyboard.press("Shift+Enter")
    await page.keyboard.type("two\n")
    reply = await stage.heard()
    assert reply["text"] == "<b>one</b>\ntwo"
    assert reply["reply_to_message"]["message_id"] == hello["message_id"]
    bubble = page.get_by_role("article").last
    await expect(bubble).to_contain_text("<b>one</b>")
    await expect(bubble.locator(".quote")).to_contain_text("Hello")
    await expect(page.locator("#replying")).to_be_hidden()

    await write(page, "x" * 4097)
    await expect(page.get_by_role("alertdialog")).to_contain_text("4,096")
    await button(page, "OK").click()
    await expect(composer(page)).to_have_value("x" * 4097)


async def test_entities_and_links(stage, page):
    await enter(page, stage, "Class 7B")
    bot = stage.world.bot.username
    await stage.say(
        stage.group,
        "🎉 <b>bold <i>both</i></b> <code>.- -...</code> <tg-spoiler>secret</tg-spoiler> /help\n"
        '<blockquote>quoted</blockquote><a href="https://example.org/">outside</a>',
        [
            [{"text": "Take", "copy_text": {"text": "taken"}}],
            [{"text": "Share", "url": "https://t.me/share/url?url=here&text=Beat%20me"}],
            [{"text": "Go", "url": f"https://t.me/{bot}?start=class-7"}],
        ],
    )
    await expect(page.locator("article strong > em")).to_have_text("both")
    await expect(page.locator("article blockquote")).to_have_text("quoted")
    await button(page, "Show the hidden text").click()
    await expect(page.locator(".spoiler")).to_have_count(0)
    for name, copied in [(".- -...", ".- -..."), ("Take", "taken")]:
        await button(page, name).click()
        await expect(page.get_by_role("status")).to_have_text("Copied")
        assert await page.evaluate("navigator.clipboard.readText()") == copied
    for name, shown in [("outside", "https://example.org/"), ("Share", "here\nBeat me")]:
        await page.get_by_role("log").get_by_text(name).click()
        await expect(page.locator("dialog blockquote")).to_have_text(shown)
        await button(page, "OK").click()
    await button(page, "/help").click()
    assert (await stage.heard())["text"] == f"/help@{bot}"
    await button(page, "Go").click()
    assert (await stage.heard())["text"] == "/start class-7"
    await expect(page.locator("#heading h2")).to_have_text("Chalkbot")


async def test_taps_get_a_spinner_then_a_toast_an_alert_or_a_link(stage, page):
    await stage.say(stage.group, "Board", letters())
    await enter(page, stage, "Class 7B")
    await become(page, "Ana")
    first, eighth = [await button(page, letter).bounding_box() for letter in "ah"]
    assert first["y"] == eighth["y"]
    assert eighth["width"] >= 36 and eighth["x"] + eighth["width"] <= 390

    await button(page, "e").click()
    await expect(button(page, "e")).to_have_attribute("aria-busy", "true")
    tap = await stage.answer(text="Good guess")
    assert (tap["from"]["id"], tap["data"]) == (stage.ana.id, "e")
    await expect(page.get_by_role("status")).to_have_text("Good guess")
    await expect(page.locator("[aria-busy]")).to_have_count(0)

    await button(page, "f").click()
    await stage.answer(text="One\nTwo", show_alert=True)
    await expect(page.get_by_role("alertdialog")).to_be_visible()
    assert await page.locator("#popup-text").inner_text() == "One\nTwo"
    await button(page, "OK").click()

    await button(page, "g").click()
    await stage.answer(url=f"t.me/{stage.world.bot.username}?start=mine")
    started = await stage.heard()
    assert (started["chat"]["id"], started["text"]) == (stage.ana.id, "/start mine")
    await expect(page.locator("#heading h2")).to_have_text("Chalkbot")


async def test_a_toast_is_one_cut_line_for_three_seconds(stage, page):
    await stage.say(stage.group, "Board", letters())
    await page.clock.install()
    await enter(page, stage, "Class 7B")
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))
    await button(page, "a").click()
    await stage.answer(text="One\n" + "W" * 60)
    toast = page.locator("#toast")
    await expect(toast).to_have_text("One " + "W" * 40 + "…")
    assert (await toast.bounding_box())["height"] < 50
    await page.clock.run_for(2990)
    await expect(toast).not_to_be_empty()
    await page.clock.run_for(20)
    await expect(toast).to_be_empty()


async def test_a_blank_key_keeps_its_place(stage, page):
    board = await stage.say(stage.group, "Board", letters())
    await enter(page, stage, "Class 7B")
    await expect(button(page, "z")).to_be_visible()
    keys = page.locator(".keyboard button")
    before = [await key.bounding_box() for key in await keys.all()]
    blanked = letters(BLANK * 9 + "jklmnopqrstuvwx" + BLANK + "z")
    await stage.say(stage.group, "Board", blanked, edit=board)
    await expect(keys.first).to_have_text(BLANK)
    assert [await key.bounding_box() for key in await keys.all()] == before


async def test_a_pasted_tab_becomes_a_space(stage, page):
    await enter(page, stage, "Class 7B")
    await write(page, "/list cat\tкот")
    assert (await stage.heard())["text"] == "/list cat кот"


async def test_silent_messages_are_marked_and_counted_in_grey(stage, page):
    await stage.call("sendMessage", chat_id=stage.group.id, text="a", disable_notification=True)
    await page.goto(stage.url)
    badge = page.locator("#chats .badge")
    await expect(badge).to_have_class("badge quiet")
    await stage.say(stage.group, "b")
    await expect(badge).to_have_class("badge")
    await badge.click()
    for index, marks in enumerate([1, 0]):
        article = page.get_by_role("article").nth(index)
        await expect(article.get_by_role("img", name="without a sound")).to_have_count(marks)


async def test_typing_shows_until_a_message_comes_or_five_seconds_pass(stage, page):
    await page.clock.install()
    await enter(page, stage, "Class 7B")
    for end in lambda: stage.say(stage.group, "Done"), lambda: page.clock.run_for(5000):
        await stage.call("sendChatAction", chat_id=stage.group.id, action="typing")
        await expect(page.locator("#heading")).to_contain_text("typing…")
        await end()
        await expect(page.locator("#heading")).to_contain_text("Ana", timeout=2000)


async def test_a_teacher_adds_the_bot_by_a_link(stage, page):
    link = f"https://t.me/{stage.world.bot.username}?startgroup&admin=delete_messages"
    await stage.say(stage.channel, "Hello", [[{"text": "Add", "url": link}]])
    await enter(page, stage, "7B Noticeboard")
    await button(page, "Add").click()
    assert (await stage.heard())["new_chat_member"]["can_delete_messages"]
    await expect(page.locator("#heading h2")).to_have_text("Class 7B")


async def flip(page, name):
    await page.get_by_label("Group settings").click()
    async with page.expect_response("**/condition"):
        await page.get_by_label(name).click()
    await page.locator("#heading").click()


async def test_a_groups_conditions_can_be_flipped(stage, page):
    await enter(page, stage, "Class 7B")
    await flip(page, "The bot is an administrator")
    assert (await stage.heard())["new_chat_member"]["status"] == "administrator"
    await flip(page, "The teacher is anonymous")
    await write(page, "Guess who")
    assert (await stage.heard())["sender_chat"]["id"] == stage.group.id
    await expect(page.get_by_role("article", name="Class 7B")).to_contain_text("Guess who")
    await flip(page, "Only the teacher writes")
    await become(page, "Ana")
    await expect(composer(page)).to_be_hidden()
    await flip(page, "Only the teacher writes")
    await expect(composer(page)).to_be_visible()


async def test_each_topic_has_its_own_messages(stage, page):
    await stage.say(stage.group, "Everyone")
    await enter(page, stage, "Class 7B")
    await flip(page, "Topics")
    await button(page, "English").click()
    await write(page, "/race")
    *_, asked = [await stage.heard() for _ in range(3)]  # after the two topics' creation
    assert stage.group.topics[asked["message_thread_id"]] == "English"
    await expect(page.get_by_role("article")).to_have_text([re.compile("/race")])
    await button(page, "General").click()
    await expect(page.get_by_role("article")).to_have_text([re.compile("Everyone")])


async def test_a_posts_comments_hold_only_its_thread(stage, page):
    post = stage.world.send(stage.teacher, stage.channel, "Trip on Friday")
    await enter(page, stage, "7B Noticeboard")
    await stage.heard()
    await become(page, "Ana")
    await button(page, "Comments").click()
    await write(page, "/morse")
    asked = await stage.heard()
    assert asked["message_thread_id"] == stage.world.copy_of(post).id
    await stage.say(stage.comments, "Astray")
    reply = {"message_id": asked["message_id"]}
    await stage.call("sendMessage", chat_id=stage.comments.id, text="Here", reply_parameters=reply)
    shown = [re.compile(text) for text in ("Trip on Friday", "/morse", "Here")]
    await expect(page.get_by_role("article")).to_have_text(shown)
    await button(page, "7B Noticeboard").click()
    await expect(button(page, "Comments · 2")).to_be_visible()


async def test_the_menu_is_the_persons_own_and_follows_the_bot(stage, page):
    await enter(page, stage, "Class 7B")
    await button(page, "Commands").click()
    scope = {"type": "chat_administrators", "chat_id": stage.group.id}
    await stage.call("setMyCommands", commands=COMMANDS[:1], scope=scope)
    await expect(page.locator("#commands > *")).to_have_count(1)
    await become(page, "Ana")
    await button(page, "Commands").click()
    await expect(page.locator("#commands > *")).to_have_count(len(COMMANDS))


async def test_edits_and_new_messages_keep_focus_and_scroll(stage, page):
    board = await stage.say(stage.group, "Board", letters())
    for number in range(40):
        stage.world.send(stage.ana, stage.group, f"Chatter {number}")
    await enter(page, stage, "Class 7B")
    await expect(page.get_by_role("log").get_by_text("Chatter 39")).to_be_in_viewport()
    await button(page, "a").focus()
    await expect(button(page, "Go to the newest message")).to_be_visible()
    before = await button(page, "a").bounding_box()

    await stage.say(stage.group, "Moved", letters("abcd"), edit=board)
    stage.world.send(stage.ana, stage.group, "Latest")
    await expect(page.get_by_role("log")).to_contain_text("Latest")
    await expect(page.get_by_role("article").first).to_contain_text("Moved")
    await expect(button(page, "a")).to_be_focused()
    assert (await button(page, "a").bounding_box())["y"] == before["y"]

    await button(page, "Go to the newest message").click()
    await expect(page.get_by_role("log").get_by_text("Latest")).to_be_in_viewport()
    await stage.call("deleteMessage", chat_id=stage.group.id, message_id=board["message_id"])
    await expect(button(page, "a")).to_have_count(0)


async def test_commands_name_the_bot_in_the_group(stage, page):
    await enter(page, stage, "Class 7B")
    suffix = f"@{stage.world.bot.username}"
    await button(page, "/race").click()  # in the tip
    assert (await stage.heard())["text"] == f"/race{suffix}"
    await expect(page.locator("#tip")).to_be_hidden()
    await button(page, "Commands").click()
    await page.get_by_role("option", name="What I can do").click()
    assert (await stage.heard())["text"] == f"/help{suffix}"
    for typed, sent in [("/morse sos", f"/morse{suffix} sos"), ("/ha", f"/hangman{suffix}")]:
        await write(page, typed)
        assert (await stage.heard())["text"] == sent
    await write(page, "/weather")
    assert (await stage.heard())["text"] == "/weather"


async def test_two_tabs_are_two_people(stage, page):
    await enter(page, stage, "7B Noticeboard")
    other = await page.context.new_page()
    await other.set_viewport_size(DESKTOP)
    await other.goto(stage.url)
    await become(other, "Ben")
    await write(page, "Homework")
    row = other.locator("#chats button", has_text="Homework")
    await expect(row.locator(".badge")).to_have_text("1")
    await row.click()
    await expect(row.locator(".badge")).to_have_count(0)
    await expect(other.locator("#read-only")).to_be_visible()
    await expect(composer(other)).to_be_hidden()
    for tab, name in [(page, "Ms Rivera"), (other, "Ben")]:
        await tab.reload()
        await expect(tab.get_by_role("button", pressed=True)).to_contain_text(name)


async def test_an_ephemeral_message_is_shown_to_one_person(stage, page):
    stage.group.bot_admin = True
    await stage.say(stage.group, "For all")
    alone = {"ephemeral_message_parameters": {"receiver_user_id": stage.teacher.id}}
    await stage.call("sendMessage", chat_id=stage.group.id, text="For you", **alone)
    await enter(page, stage, "Class 7B")
    await expect(page.locator("article", has_text="For you")).to_contain_text("Only you can see")
    await become(page, "Ben")
    await expect(page.locator("#chats")).to_contain_text("For all")
    await expect(page.get_by_text("For you")).to_have_count(0)


async def test_files_download_show_and_play(stage, page):
    async def attach(name, mime, data):
        await page.locator("#file").set_input_files(
            {"name": name, "mimeType": mime, "buffer": data}
        )
        await button(page, "Send").click()

    await enter(page, stage, "Class 7B")
    html = b"<script>alert(1)</script>"
    await attach("слова.html", "text/html", html)
    async with page.expect_download() as started:
        await page.get_by_role("link", name="слова.html").click()
    download = await started.value
    assert download.suggested_filename == "слова.html"
    assert Path(await download.path()).read_bytes() == html
    served = await stage.http.get(download.url)
    assert served.content_type == "application/octet-stream"
    assert served.headers["Content-Disposition"].startswith("attachment")

    await attach("shot.png", "image/png", await page.screenshot())
    await expect(page.get_by_alt_text("Picture")).to_have_js_property("naturalWidth", 390)

    await attach("beep.wav", "audio/wav", tone(2))
    await expect(page.locator("audio")).to_have_js_property("duration", 2)
    kinds = [message.attachment.kind for message in stage.group.messages]
    assert kinds == ["document", "photo", "audio"]


async def test_inline_results_are_offered_and_sent_via_the_bot(stage, page):
    async def offer(*texts, **extra):
        query = await stage.heard()
        results = [
            {
                "type": "article",
                "id": text,
                "title": text,
                "input_message_content": {"message_text": text},
            }
            for text in texts
        ]
        await stage.call("answerInlineQuery", inline_query_id=query["id"], results=results, **extra)
        return query["query"]

    bot = f"@{stage.world.bot.username}"
    await stage.say(
        stage.group, "Hi", [[{"text": "Try", "switch_inline_query_current_chat": "so"}]]
    )
    await enter(page, stage, "Class 7B")
    await button(page, "Try").click()
    await expect(composer(page)).to_have_value(f"{bot} so")
    assert await offer() == "so"
    await expect(page.locator("#inline")).to_contain_text("nothing to offer")
    await page.keyboard.type("s\n")  # Enter before the answer sends nothing
    assert await offer("first", "<b>second</b>") == "sos"
    await page.get_by_role("option", name="<b>second</b>").click()
    sent = await stage.heard()
    assert (sent["text"], sent["from"]["id"]) == ("<b>second</b>", stage.teacher.id)
    await expect(page.get_by_role("article").last).to_contain_text(f"via {bot}")
    await expect(composer(page)).to_have_value("")

    await write(page, "@ch")  # completes the name
    assert await offer(button={"text": "How?", "start_parameter": "morse"}) == ""
    await button(page, "How?").click()
    assert (await stage.heard())["text"] == "/start morse"


async def test_an_invitation_can_be_shared_with_the_class(stage, page):
    link = f"https://t.me/{stage.world.bot.username}?start=duel-1"
    await stage.post("send")
    await stage.heard()
    share = {"text": "Invite", "url": f"https://t.me/share/url?url={quote(link, '')}&text=Play"}
    await stage.say(stage.private, "Duel", [[share]])
    await enter(page, stage, "Chalkbot")
    await button(page, "Invite").click()
    await button(page, "Send to the class group").click()
    await expect(page.get_by_role("article", name="Ms Rivera")).to_contain_text("Play")
    await become(page, "Ben")
    await page.get_by_role("log").get_by_text(link).click()
    started = await stage.heard()
    assert (started["from"]["first_name"], started["text"]) == ("Ben", "/start duel-1")


def tone(seconds):
    samples = array("h", (round(9000 * math.sin(n * math.tau * 600 / 8000)) for n in range(8000)))
    sound = io.BytesIO()
    with wave.open(sound, "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(samples.tobytes() * seconds)
    return sound.getvalue()


@pytest.mark.parametrize("mime", ["", "audio/x-m4a", "audio/m4a"])
async def test_an_m4a_is_sound_whatever_the_browser_calls_it(stage, mime):
    await stage.post("send", file={"name": "memo.m4a", "mime": mime, "data": "AAAA"})
    [sent] = (each.attachment for each in stage.private.messages)
    assert (sent.kind, sent.mime) == ("audio", "audio/mp4")


async def test_sounds_play_one_at_a_time_and_a_broken_one_says_so(stage, page):
    for name, data in [("a.WAV", tone(20)), ("b.wav", tone(20)), ("c.ogg", b"broken")]:
        file = {"name": name, "mime": "", "data": base64.b64encode(data).decode()}
        await stage.post("send", file=file)
    assert [each.attachment.kind for each in stage.private.messages] == ["audio", "audio", "voice"]
    await enter(page, stage, "Chalkbot")
    first, second, broken = [page.get_by_role("article").nth(n) for n in range(3)]
    await expect(broken).to_contain_text("Cannot be played")
    await button(first, "Play").click()
    await expect(first).to_contain_text(re.compile(r"0:0\d / 0:20"))
    await button(second, "Play").click()
    await expect(first.locator("audio")).to_have_js_property("paused", True)
    await button(second, "Pause").click()
    await second.get_by_role("slider").fill("12")
    await expect(second).to_contain_text("0:12 / 0:20")


@pytest.fixture
async def whistling(page, tmp_path):
    """A tab whose microphone hears 600 Hz."""
    (tmp_path / "tone.wav").write_bytes(tone(5))
    flags = [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-audio-capture={tmp_path / 'tone.wav'}",
    ]
    chromium = page.context.browser.browser_type
    async with await chromium.launch(executable_path=find_chromium(), args=flags) as browser:
        yield await browser.new_page(viewport=page.viewport_size, locale="en-GB")


async def test_the_microphone_sends_a_mono_wav_voice_note(stage, whistling):
    page = whistling
    await enter(page, stage, "Class 7B")
    await button(page, "Record a voice message").click()
    await button(page, "Discard the recording").click()
    await button(page, "Record a voice message").click()
    await expect(page.locator("#recording")).to_contain_text(re.compile("0:0[1-9]"))
    await become(page, "Ana")  # leaving stops the recording, and keeps it
    await expect(page.locator("#recording")).to_be_hidden()
    await become(page, "Ms Rivera")
    await button(page, "Send").click()
    await expect(page.get_by_role("group", name="Voice message")).to_be_visible()

    [note] = [message.attachment for message in stage.group.messages]
    with wave.open(io.BytesIO(note.data)) as sound:
        channels, _, rate, frames, *_ = sound.getparams()
        samples = array("h", sound.readframes(frames))[-rate // 2 :]
    assert (note.kind, channels, note.duration) == ("voice", 1, math.ceil(frames / rate))
    periods = sum(before < 0 <= after for before, after in pairwise(samples))
    assert periods * 2 == pytest.approx(600, rel=0.1)


async def test_a_recording_stops_at_five_minutes(stage, whistling):
    page = whistling
    await page.add_init_script(HASTY_MICROPHONE)
    await enter(page, stage, "Class 7B")
    await button(page, "Record a voice message").click()
    await expect(page.get_by_role("alertdialog")).to_contain_text("5 minutes")
    await button(page, "OK").click()
    await button(page, "Send").click()
    await expect(page.get_by_role("group", name="Voice message")).to_contain_text("5:00")
    with wave.open(io.BytesIO(stage.group.messages[0].attachment.data)) as sound:
        assert sound.getnframes() == 300 * sound.getframerate()


@pytest.mark.parametrize(
    ("error", "line"), [("NotAllowedError", "did not allow"), ("NotFoundError", "No working")]
)
async def test_a_microphone_that_fails_is_explained(stage, page, error, line):
    await page.add_init_script(
        f"navigator.mediaDevices.getUserMedia = () => Promise.reject({{name: '{error}'}})"
    )
    await enter(page, stage, "Class 7B")
    await button(page, "Record a voice message").click()
    await expect(page.get_by_role("alertdialog")).to_contain_text(line)


async def test_a_file_past_the_limit_is_refused(stage, page, tmp_path):
    large = tmp_path / "large.txt"
    large.write_bytes(bytes(MAX_FILE + 1))
    await enter(page, stage, "Class 7B")
    await page.locator("#file").set_input_files(large)
    await expect(page.get_by_role("alertdialog")).to_contain_text("20 MB")
    for size, status in [(MAX_FILE, 200), (MAX_FILE + 1, 400)]:
        file = {"name": "a", "mime": "", "data": base64.b64encode(bytes(size)).decode()}
        assert (await stage.post("send", file=file)).status == status


async def test_the_page_follows_the_browser_language(stage, page):
    await page.goto(stage.url)
    await expect(page.locator("#chats button")).to_have_count(3)
    await expect(page.locator("#language")).to_be_hidden()

    stage.words["ru"] = {"practice-language-name": "Русский", "practice-chats": "Чаты"}
    stage.words["ru"] |= {"practice-pupil-1": "Аня", "practice-group": "Седьмой"}
    await page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['ru-RU']})")
    async with page.expect_response("**/language"):
        await page.reload()
    await expect(page.get_by_role("heading", name="Чаты")).to_be_visible()
    assert (stage.ana.language, stage.ana.name, stage.teacher.name) == ("ru", "Аня", "Ms Rivera")
    await expect(page.locator("#chats")).to_contain_text("Седьмой")
    await expect(page.locator("#people")).to_contain_text("Аня")
    async with page.expect_response("**/language"):
        await page.get_by_label("Language").select_option(label="English")
    await expect(page.get_by_role("heading", name="Chats")).to_be_visible()
    assert (stage.ana.language, stage.ana.name, stage.group.title) == ("en", "Ana", "Class 7B")


async def test_a_stopped_bot_is_shown_and_a_draft_outlives_it(stage, page):
    await stage.say(stage.group, "Old board", letters())
    await enter(page, stage, "Class 7B")
    await button(page, "a").click()
    await stage.heard()  # neither this unanswered tap nor the open page may hold up the stop
    await stage.stop()
    await expect(page.get_by_role("alert")).to_contain_text("The bot has stopped")
    await write(page, "Still here")
    await button(page, "OK").click()
    await expect(composer(page)).to_have_value("Still here")

    await stage.start(stage.port)
    await expect(page.get_by_role("alert")).to_be_hidden(timeout=15_000)
    await expect(page.get_by_role("article")).to_have_count(0)
    await composer(page).press("Enter")
    await expect(page.get_by_role("article")).to_contain_text("Still here")
    assert all(re.search("WebSocket|ERR_CONNECTION", error) for error in page.errors), page.errors
    page.errors.clear()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "a:b"},
        {"Origin": "http://example.org"},
        {"Origin": "null"},
    ],
)
async def test_other_sites_are_refused(stage, headers):
    assert (await stage.post("send", headers)).status == 403
    for path in ["/", "/practice/live"]:
        assert (await stage.http.get(stage.url + path, headers=headers)).status == 403
    assert not stage.private.messages


async def test_bad_requests_are_told_the_cause(stage):
    for action, body, status, cause in [
        ("send", {"person": stage.ana.id, "chat": stage.channel.id}, 400, "administrators"),
        ("send", {"person": "Ana"}, 400, "person"),
        ("send", {"chat": 5}, 404, "chat"),
        ("tap", {"message": 9, "data": "a"}, 404, "message"),
        ("choose", {"query": "1", "index": 0}, 404, "query"),
        ("open", {"url": "x" * MAX_BODY}, 413, "size"),
        ("condition", {"name": "read_only", "on": True}, 400, "group"),
        ("launch", {"person": 9}, 404, "person"),
        ("language", {"language": "xx"}, 404, "language"),
    ]:
        response = await stage.post(action, **body)
        assert response.status == status
        assert cause in await response.text()
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("width", [390, 1280])
async def test_a_whole_class_scrolls_in_the_row_of_people(stage, page, width):
    for number in range(30):
        stage.world.private(stage.world.add_person(f"Pupil {number}"))
    await page.set_viewport_size({"width": width, "height": 800})
    await page.goto(stage.url)
    await become(page, "Pupil 29")
    await expect(page.locator("#people [aria-pressed=true]")).to_contain_text("Pupil 29")
    squeezed = "nodes => nodes.filter(node => node.scrollWidth > node.clientWidth).length"
    assert await page.locator("#people button, #people strong").evaluate_all(squeezed) == 0


async def test_an_outside_mini_app_is_named_but_not_opened(stage, page):
    app = {"text": "Open", "web_app": {"url": "https://a.example/"}}
    stage.world.send(stage.teacher, stage.private, "/start")
    await stage.say(stage.private, "An app", [[app]])
    await enter(page, stage, "Chalkbot")
    await button(page, "Open").click()
    await expect(page.get_by_role("alertdialog")).to_contain_text("https://a.example/")
    await expect(page.locator("iframe")).to_have_count(0)


async def test_an_animation_plays_by_itself_over_and_over(stage, page):
    stage.world.send(stage.teacher, stage.private, "/start")
    form = aiohttp.FormData({"chat_id": str(stage.private.id)})
    form.add_field("animation", clip("h264"), filename="run.mp4", content_type="video/mp4")
    await stage.http.post(f"{stage.url}/bot{stage.world.token}/sendAnimation", data=form)
    await enter(page, stage, "Chalkbot")
    video = page.locator("video")
    await expect(video).to_have_js_property("videoWidth", 64)
    await video.evaluate("video => new Promise(again => video.onseeked = again)")
    await expect(video).to_have_js_property("paused", False)
    answer = await stage.http.get(await video.evaluate("video => video.src"))
    assert answer.content_type == "video/mp4"


def test_every_word_that_the_page_names_is_in_the_catalogue():
    source = "".join(path.read_text("utf-8") for path in STATIC.iterdir())
    named = re.findall(r'(?:word\(|data-text=|data-label=)"([\w-]+)"', source)
    assert named
    assert {f"practice-{name}" for name in named} <= english().keys()
