"""A teacher's own questions, one of each form, and the steps of answering them."""

from engine.exercise import Exercise
from handlers.lists import lists
from runtime import chats
from runtime.context import ChatContext

ONE = Exercise("Is <b>1</b> < 2 & 3?", ("Yes",), ("Yes", "No", "<i>Maybe</i>"), meaning="Count.")
SEVERAL = Exercise("Which are rivers?", ("Nile", "Volga"), ("Nile", "Alps", "Volga", "Gobi"))
SHORT = Exercise("The capital of Portugal is ___.", ("Lisbon", "Lisboa"))
NUMBER = Exercise("What is pi?", ("3.14",), tolerance=0.01)
_LONG = tuple(f"{at} " + "a long option " * 14 + "zz" for at in range(8))
LONGEST = Exercise(
    "A long question. " * 58 + "What is right?", _LONG[:7], _LONG, meaning="So. " * 400
)


async def give(school, *exercises, name="History", chat=None):
    """Stores them as a list of the class's."""
    chat = chat or school.group
    await school.say(school.teacher, "/class", chat)

    def save(db):
        group = ChatContext(school.service.shared, db, chats.find(db, chat.id))
        found = lists.WordList(chat.id, f"list-{name.lower()}", school.teacher.id, name)
        lists.save(group, found, exercises)

    await school.service.store.run(save)


async def tick(school, person, *texts, chat=None, activity="race"):
    """Taps these options, whatever their buttons say. Returns the last tap."""
    chat = chat or school.group
    choices = (await school.state(chat, activity))["question"]["choices"]
    for text in texts:
        board = school.last(chat)
        keys = [key for row in board.keyboard for key in row]
        tap = await school.send_tap(person, board, keys[choices.index(text)]["callback_data"])
    return tap
