"""Short ways to draw a map, and random maps and programs, for Diamond Seeker's tests."""

from hypothesis import strategies as st

from engine.seeker.chart import Command
from engine.seeker.language import ACTIONS, QUESTIONS
from engine.seeker.program import Do, If, Repeat, While

SOLID = "+---+---+---+---+---+---+"
OPEN = "+   +   +   +   +   +   +"
EMPTY = "|                       |"


def drawn(*lowest):
    """A map's text from its lowest lines, without the bottom border."""
    above = [SOLID, *[EMPTY, OPEN] * 6][: 12 - len(lowest)]
    return "\n".join([*above, *lowest, SOLID]) + "\n"


EXAMPLE = drawn(
    "|                 *   L |",
    "+   +   +   +   +---+---+",
    "|               |       |",
    "+   +   +   +   +   +   +",
    "| >   S     I   |       |",
)
SOLUTION = "jump 2; kick; jump; jump 2; take; walk"


def _statements(inner):
    body = st.lists(inner, max_size=3).map(tuple)
    question = st.sampled_from(QUESTIONS)
    return (
        st.builds(If, question, st.booleans(), body, body)
        | st.builds(While, question, st.booleans(), body)
        | st.builds(Repeat, _counts, body)
    )


_counts = st.integers(1, 3) | st.integers(1, 99)
_actions = st.builds(
    lambda command, count: Do(command, count if command.counted else 1),
    # Jumps and turns are seldom refused, so more of them make longer runs.
    st.sampled_from([Command.JUMP, Command.TURN] * 4 + ACTIONS),
    _counts,
)
programs = st.lists(st.recursive(_actions, _statements, max_leaves=6), max_size=8).map(tuple)


@st.composite
def maps(draw):
    rng = draw(st.randoms(use_true_random=True))
    floors = [(x, y) for x in range(6) for y in range(6) if y == 5 or rng.random() < 0.35]
    start, lift = rng.choice(floors), rng.choice(floors)
    lines = [SOLID]
    for y in range(6):
        cells = ""
        for x in range(6):
            cells += rng.choice("      ||I?") if x else "|"
            cells += rng.choice("<>") if (x, y) == start else " "
            cells += rng.choice("      *SXF") if (x, y) in floors else " "
            cells += "L" if (x, y) == lift else " "
        lines += [
            cells + "|",
            "".join("+---" if (x, y) in floors else "+   " for x in range(6)) + "+",
        ]
    return "\n".join(lines)
