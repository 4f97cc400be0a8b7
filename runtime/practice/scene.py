"""The class that the practice chat opens with."""

from typing import Literal

from runtime.practice.world import Chat, Refused, World

# Language code -> message id -> plain text: the catalogue's practice-* messages.
Words = dict[str, dict[str, str]]

PEOPLE = ("practice-teacher", *(f"practice-pupil-{n}" for n in range(1, 5)))
NAMES = (*PEOPLE, "practice-group", "practice-channel", "practice-comments", "practice-sample")
TOPICS = ("practice-topic-1", "practice-topic-2")
Condition = Literal["bot_admin", "read_only", "anonymous", "forum"]


def set_scene(world: World, words: Words) -> None:
    """Add a teacher and four pupils, their private chats, a group, and a channel with comments."""
    names = words["en"]
    everyone = [world.add_person(names[key]) for key in PEOPLE]
    teacher = everyone[0]
    for person in everyone:
        world.private(person)
    world.add_group(names["practice-group"], everyone, [teacher])
    channel = world.add_channel(names["practice-channel"], everyone, [teacher])
    world.link(channel, world.add_group(names["practice-comments"], everyone, [teacher]))


def add_sample_class(world: World, words: Words) -> Chat:
    """One more group of the same people, for the bot to fill with made-up work."""
    teacher, *pupils = world.people.values()
    return world.add_group(words["en"]["practice-sample"], pupils, [teacher], bot_admin=True)


def set_condition(world: World, words: Words, chat: Chat, name: Condition, on: bool) -> None:
    """Change one of a group's settings, as its teacher."""
    if chat.kind != "supergroup":
        raise Refused("Only a group has these settings.")
    teacher = world.people[min(chat.admins)]
    match name:
        case "bot_admin":
            world.promote_bot(chat, teacher, on)
        case "read_only":
            chat.read_only = on
        case "anonymous":
            chat.anonymous = set(chat.admins) if on else set()
        case "forum" if on and not chat.forum and not chat.linked:
            chat.forum = True
            for key in TOPICS:
                world.add_topic(chat, (words["en"] | words[teacher.language])[key])
    world.changed(chat)


def translate_scene(world: World, words: Words, language: str) -> None:
    """Make everyone speak `language`, and give them and their chats its names."""
    wanted = words["en"] | words[language]
    renamed = {old[key]: wanted[key] for old in words.values() for key in NAMES if key in old}
    for person in world.people.values():
        person.name, person.language = renamed.get(person.name, person.name), language
    for chat in world.chats.values():
        chat.title = renamed.get(chat.title, chat.title)
        world.changed(chat)
    world.visited.set()
