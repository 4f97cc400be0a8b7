"""The steps that a teacher takes in many of these conversations."""

from runtime.practice.model import Attachment

SEA = "harbour - where ships stay\nisland - land in the sea\nanchor - holds a ship"
SEA_WORDS = {"harbour", "island", "anchor"}


async def open_words(school, chat=None, teacher=None, **options):
    teacher = teacher or school.teacher
    link = await school.say(teacher, "/words", chat or school.group, **options)
    return await school.follow(teacher, link, "")


async def press(school, *labels, person=None):
    """Taps each in turn on the newest private message, and returns the one after."""
    person = person or school.teacher
    for label in labels:
        await school.tap(person, school.last(person), label)
    return school.last(person)


async def home(school, *steps, chat=None, person=None):
    person = person or school.teacher
    await school.follow(person, await school.say(person, "/class", chat or school.group), "")
    return await press(school, *steps, person=person)


async def add_list(school, text=SEA, name="Week 4", chat=None, **options):
    await open_words(school, chat, **options)
    await press(school, "➕")
    await school.say(school.teacher, text)
    await press(school, "✓")
    return await school.say(school.teacher, name)


async def send_file(school, data, name="words.txt"):
    return await school.say(school.teacher, "", attachment=Attachment("document", data, name))


async def ban(school, text):
    await open_words(school)
    await press(school, "🚫", "Ban a word")
    return await school.say(school.teacher, text)


async def deal(school, arguments="", chat=None):
    """The word of one round, which is then stopped."""
    chat = chat or school.group
    await school.say(school.teacher, f"/hangman {arguments}", chat)
    await school.say(school.teacher, "/stop", chat)
    return await school.secret(chat)


def many_words(count):
    return [
        "ta" + "".join("bdlmnprvzo"[int(digit)] + "e" for digit in f"{number:04}")
        for number in range(count)
    ]
