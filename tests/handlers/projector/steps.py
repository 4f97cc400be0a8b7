import re

import aiohttp


async def open_screen(school, chat=None, **options):
    """The address that the teacher gets for a class."""
    invitation = await school.say(school.teacher, "/screen", chat or school.group, **options)
    return address_in(await school.follow(school.teacher, invitation, ""))


def address_in(message):
    return re.search(r"http\S+", message.text)[0]


async def get(address):
    async with aiohttp.ClientSession() as client, client.get(address) as answer:
        await answer.read()
        return answer


async def seen(address):
    return await (await get(address + "state")).json()
