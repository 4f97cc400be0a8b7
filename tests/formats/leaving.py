"""Writes down what a lesson leaves outside the database, for `returning.py` to bring back."""

import json

from runtime.screen import BLANK
from tests.dumps import dump


def _buttons(message):
    keys = [key for row in message.keyboard for key in row if key["text"] != BLANK]
    return {
        key["text"]: key.get("callback_data") or key.get("url") or key["web_app"]["url"]
        for key in keys
    }


def _chat(chat):
    return {
        "id": chat.id,
        "kind": chat.kind,
        "title": chat.title,
        "members": sorted(chat.members),
        "admins": sorted(chat.admins),
        "topics": chat.topics,
        "messages": [
            {
                "id": message.id,
                "topic": message.topic,
                "media": message.attachment and message.attachment.kind,
                "text": message.text,
                "buttons": _buttons(message),
            }
            for message in chat.messages
            if message.from_bot
        ],
    }


def _answers(school, sessions):
    """What each game is asking, as "Chat/activity", so that no scene has to know the deal."""
    for row in sessions:
        state = json.loads(row.state)
        asked = state.get("game") or state.get("question") or state
        word = asked.get("item") or asked.get("word")
        if answer := word.get("text") if isinstance(word, dict) else asked.get("text"):
            yield f"{school.world.chats[row.chat_id].title}/{row.activity}", answer


async def record(school, file):
    world, tables = school.world, await dump(school)
    people = [person for person in world.people.values() if not person.is_bot]
    stored = str([tuple(row) for rows in tables.values() for row in rows])
    left = {
        "time": school.clock.time,
        "public_url": school.settings.public_url,
        "people": {person.id: person.name for person in people},
        "languages": {person.id: person.language for person in people if person.language != "en"},
        "files": {id: each.kind for id, each in world.files.items() if id in stored},
        "answers": dict(_answers(school, tables["sessions"])),
        "chats": [_chat(chat) for chat in world.chats.values()],
    }
    file.write_text(json.dumps(left, ensure_ascii=False, indent=1) + "\n", "utf-8")
