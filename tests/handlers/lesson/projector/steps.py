import re

import aiohttp

from handlers.lists.lists import word_lists
from runtime.practice import wire
from runtime.practice.model import Attachment
from tests.school import find_button


async def open_screen(school, chat=None, **options):
    """The address that the teacher gets for a class."""
    invitation = await school.say(school.teacher, "/screen", chat or school.group, **options)
    return address_in(await school.follow(school.teacher, invitation, ""))


def address_in(message):
    return re.search(r"http\S+", message.text)[0]


async def get(address):
    async with aiohttp.ClientSession() as client, client.get(address) as answer:
        answer.data = await answer.read()
        return answer


async def seen(address):
    return await (await get(address + "state")).json()


async def reach(school, address, kind):
    """Lets time pass until the screen shows that."""
    for _ in range(100):
        if (scene := await seen(address))["kind"] == kind:
            return scene
        await school.wait(2)
    raise AssertionError(f"No {kind}, but {scene}")


async def choose(school, person, right=True):
    board = school.last(school.group)
    question = (await school.state(school.group, "race"))["question"]
    at = question["choices"].index(question["item"]["text"])
    key = at if right else (at + 1) % len(question["choices"])
    data = find_button(board, question["choices"][key])["callback_data"]
    await school.send_tap(person, board, data)


async def attach(school, kind, data):
    """Gives each word of the class's only list a photo or a voice."""
    file = Attachment(kind, data)
    school.world.files[file.file_id] = file

    def change(db):
        (row,) = db.execute(word_lists.select())
        field = "picture" if kind == "photo" else kind
        words = [word | {field: file.file_id} for word in row.words]
        db.execute(word_lists.update().values(words=words, revision=file.file_id))

    await school.service.store.run(change)


def give_chats(monkeypatch, **fields):
    """What getChat says besides: the practice server's chats have no links of their own."""
    usual = wire.full_chat
    monkeypatch.setattr(wire, "full_chat", lambda chat: usual(chat) | fields)
