"""The class that the practice chat opens with."""

from runtime.practice.world import World

# Language code -> message id -> plain text: the catalogue's practice-* messages.
Words = dict[str, dict[str, str]]

PEOPLE = ("practice-teacher", *(f"practice-pupil-{n}" for n in range(1, 5)))
NAMES = (*PEOPLE, "practice-group", "practice-channel")


def set_scene(world: World, words: Words) -> None:
    """Add a teacher and four pupils, a private chat for each, a class group and a channel."""
    names = words["en"]
    everyone = [world.add_person(names[key]) for key in PEOPLE]
    teacher = everyone[0]
    for person in everyone:
        world.private(person)
    world.add_group(names["practice-group"], everyone, [teacher])
    world.add_channel(names["practice-channel"], everyone, [teacher])


def translate_scene(world: World, words: Words, language: str) -> None:
    """Make everyone speak `language`, and give them and their chats its names."""
    wanted = words["en"] | words[language]
    renamed = {old[key]: wanted[key] for old in words.values() for key in NAMES if key in old}
    for person in world.people.values():
        person.name, person.language = renamed.get(person.name, person.name), language
    for chat in world.chats.values():
        chat.title = renamed.get(chat.title, chat.title)
        world.changed(chat)
