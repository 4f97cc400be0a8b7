"""The class that the practice chat opens with."""

from runtime.practice.world import World

# Language code -> message id -> plain text: the catalogue's practice-* messages.
Words = dict[str, dict[str, str]]

PUPILS = 4


def set_scene(world: World, words: Words) -> None:
    """Add a teacher and four pupils, a private chat for each, a class group and a channel."""
    names = words["en"]
    teacher = world.add_person(names["practice-teacher"])
    pupils = [world.add_person(names[f"practice-pupil-{n}"]) for n in range(1, PUPILS + 1)]
    everyone = [teacher, *pupils]
    for person in everyone:
        world.private(person)
    world.add_group(names["practice-group"], everyone, [teacher])
    world.add_channel(names["practice-channel"], everyone, [teacher])
