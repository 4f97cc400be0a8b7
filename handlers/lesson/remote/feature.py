"""Starting a remote: which list, as questions or as Hangman, and for how many teams."""

from handlers.chat.menu import class_button
from handlers.classes.people import classes_taught
from handlers.lesson.race import feature as race
from handlers.lesson.race.dealing import own_words
from handlers.lesson.race.teaming import COUNTS
from handlers.lesson.remote import dealing, playing, scene
from handlers.lesson.remote.state import HOST, Remote, Source, Stage, Venue
from handlers.lists import choice, lists
from handlers.lists.choice import Choice
from handlers.work import secrecy
from runtime.feature import Feature
from runtime.payload import NUMBER, field, one_of
from runtime.screen import Screen, button, lines, rows
from runtime.turn import Turn

WORDS = HOST / field(r"[\w-]+", str)
WAY = WORDS / one_of("quiz", "hangman")
START = WAY / NUMBER

feature = Feature(playing.REMOTE, playing.HOSTED, scene.SCENE)


def offer_lists(turn: Turn, venue: Venue, note: str | None = None) -> None:
    """The built-in categories are offered only where there is no list."""
    if not (home := playing.enter(turn, venue)):
        return
    t, own = turn.t, lists.of_class(home)
    names = {each.id: f"📝 {each.label}" for each in own} or choice.categories(home)
    keyboard = rows([button(name, WORDS(venue, key)) for key, name in names.items()], 2)
    if home.chat.private:
        taught = (each.chat for each in classes_taught(turn))
        keyboard[:0] = [[button(f"🏫 {it.title}", HOST(Venue(it.chat_id)))] for it in taught]
    else:
        keyboard.append([class_button(t, home.chat.chat_id)])
    text = t("remote-try") if venue.alone else t("remote-which", chat=home.chat.title)
    turn.present(Screen(lines([note, text]), keyboard))


feature.tap(HOST)(offer_lists)


@feature.tap(WORDS)
def offer_ways(turn: Turn, venue: Venue, category: str) -> None:
    if not (home := playing.enter(turn, venue)):
        return
    if not dealing.pool(home, _source(category, "hangman")):
        offer_teams(turn, venue, category, "quiz")
        return
    t, name = turn.t, choice.categories(home).get(category, "")
    ways = [button(t(f"remote-as-{it}"), WAY(venue, category, it)) for it in ("quiz", "hangman")]
    turn.present(Screen(t("remote-how", name=name), [ways, [button(t("back"), HOST(venue))]]))


@feature.tap(WAY)
def offer_teams(turn: Turn, venue: Venue, category: str, way: str) -> None:
    if venue.alone:
        start_from_button(turn, venue, category, way, 0)
    elif home := playing.enter(turn, venue):
        t, items = turn.t, dealing.pool(home, _source(category, way))
        keyboard = [
            [button(str(count), START(venue, category, way, count)) for count in COUNTS],
            [button(t("teams-off"), START(venue, category, way, 0))],
            [button(t("remote-alone"), WAY(Venue(venue.chat_id), category, way))],
            [button(t("back"), HOST(venue))],
        ]
        tested = t("remote-tested") if secrecy.from_class(home).has_any(items) else None
        turn.present(Screen(lines([t("remote-teams"), tested]), keyboard))


@feature.tap(START)
def start_from_button(turn: Turn, venue: Venue, category: str, way: str, teams: int) -> None:
    if teams in (0, *COUNTS):
        _start(turn, venue, _source(category, way), teams)


@feature.command("quiz")
def quiz(turn: Turn) -> None:
    """In private it is tried alone, on the sender's own lists or those of her classes."""
    if not turn.chat.private:
        race.quiz(turn)
    elif turn.text:
        _try_quiz(turn)
    else:
        offer_lists(turn, Venue(turn.chat.chat_id))


def _try_quiz(turn: Turn) -> None:
    homes = [turn, *classes_taught(turn)]
    if not (asked := race.read_arguments(turn, race.QUIZZES, homes)):
        return
    home = next((each for each in homes if choice.names_a_list(each, asked.words)), turn)
    venue = Venue(home.chat.chat_id)
    if not (chosen := choice.parse(home, asked.words, Choice())):
        offer_lists(turn, venue, turn.t("remote-unknown"))
        return
    is_list = bool(lists.find(home, chosen.category)) and not own_words(home, asked.kinds)
    source = Source(chosen, is_list, named_kind=asked.kinds.named)
    _start(turn, venue, source, total=asked.total or 0)


def _source(category: str, way: str) -> Source:
    return Source(Choice(category=category), category.startswith("list-"), way == "hangman")


def _start(turn: Turn, venue: Venue, source: Source, teams: int = 0, total: int = 0) -> None:
    """A list is asked to its end, unless a `total` is given."""
    if not (home := playing.enter(turn, venue)):
        return
    me = turn.person.id
    if source.is_list and secrecy.is_locked(turn, dealing.pool(home, source)):
        return
    if not (question := dealing.question(home, source, me)):
        turn.tell(turn.t("series-words-gone"))
        return
    if source.is_list:
        size = dealing.size(home, source, me)
        label, total = choice.categories(home)[source.choice.category], min(total or size, size)
    else:
        label = "" if source.named_kind else choice.label(home, source.choice, source.kinds)
    stage = Stage.ASKING if venue.alone else Stage.READY
    total = total or race.USUAL_SERIES
    playing.begin(
        turn, home, Remote(turn.new_id(), venue, source, label, total, teams, stage, question)
    )
