"""Mini Apps in the practice chat: the signed data, the sheet, and the real editor inside it."""

import hashlib
import hmac
import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.async_api import expect

from runtime.practice.content import read_keyboard
from runtime.practice.errors import BadRequest
from runtime.practice.world import World
from tools.processes import chalkbot, first_line


def test_init_data_names_the_person_and_is_signed_with_the_token():
    world = World(now=lambda: 1_800_000_000.5)
    person = world.add_person("Аня & Co=+", "ru")
    fields = dict(parse_qsl(world.init_data(person), strict_parsing=True))

    signed = ("auth_date", "query_id", "signature", "user")
    key = hmac.new(b"WebAppData", world.token.encode(), hashlib.sha256).digest()
    lines = "\n".join(f"{name}={fields[name]}" for name in signed)
    assert fields.keys() == {*signed, "hash"}
    assert fields["hash"] == hmac.new(key, lines.encode(), hashlib.sha256).hexdigest()
    assert fields["auth_date"] == "1800000000"
    assert json.loads(fields["user"]) == {
        "id": person.id,
        "first_name": "Аня & Co=+",
        "language_code": "ru",
        "allows_write_to_pm": True,
    }


def keyboard(url):
    world = World()
    rows = [[{"text": "Open", "web_app": {"url": url}}]]
    chat = world.private(world.add_person("Ana"))
    return read_keyboard({"reply_markup": {"inline_keyboard": rows}}, chat)


@pytest.mark.parametrize("url", ["https://a.example/x", "http://127.0.0.1:8080/seeker/?map=1"])
def test_a_mini_app_is_on_https_or_in_the_practice_chat(url):
    assert keyboard(url)[0][0]["web_app"] == {"url": url}


@pytest.mark.parametrize("url", ["http://a.example/", "http://127.0.0.1.example/", "/seeker/"])
def test_any_other_address_is_refused(url):
    with pytest.raises(BadRequest, match="Only HTTPS"):
        keyboard(url)


async def test_seeker_opens_its_editor_for_whoever_is_playing(tmp_path, page):
    async with chalkbot(tmp_path, PORT="0") as bot:
        address = re.search(r"http://\S+", await first_line(bot))[0]
        await page.emulate_media(color_scheme="dark")
        # The button names 127.0.0.1, so this is another origin, as a forwarded port would be.
        await page.goto(address.replace("127.0.0.1", "localhost"))
        await page.locator("#people").get_by_text("Ben").click()
        await page.locator("#chats").get_by_text("Chalkbot", exact=True).click()
        await page.locator("#tip").get_by_text("/seeker").click()
        opener = page.locator(".keyboard button:has(use[href$='#app'])")
        async with page.expect_response("**/seeker/api/open") as opened:
            await opener.click()
        assert (await opened.value).status == 200

        frame = page.get_by_role("dialog", name="Chalkbot").locator("iframe")
        await expect(frame).to_be_focused()
        await expect(frame.content_frame.locator("html")).to_have_attribute("data-theme", "dark")
        assert (await frame.bounding_box())["width"] == page.viewport_size["width"]
        launch = dict(parse_qsl(urlsplit(await frame.get_attribute("src")).fragment))
        assert json.loads(dict(parse_qsl(launch["tgWebAppData"]))["user"])["first_name"] == "Ben"
        assert json.loads(launch["tgWebAppThemeParams"])["bg_color"] == "#17212b"

        await page.click("#app-close")
        await expect(page.locator("iframe")).to_have_count(0)
        await expect(opener).to_be_focused()
        await page.goto("about:blank")
