"""The picture that changes with each miss: gallows that fill, or a snowman that melts."""

from functools import cache

from engine.hangman import Round
from engine.hangman.round import Ending

# Each sign on the left comes (or goes) at the stage that stands in its place on the right.
# A round of six misses starts at stage 2, so that its misses are the six parts of the body.
GALLOWS = r"""
 +----+   | 000000
 |/   |   | 01   2
 |    O   | 0    3
 |   /|\  | 0   546
=|== / \  |0000 7 8
"""
SNOWMAN = r"""
  _[_]_   |  12221
  (o.o)   |  65556
\(  :  )/ |377777774
(   :   ) |888888888
~~~~~~~~~ |999999999
"""
WON = {
    "gallows": r"""
 *  .  *
.  \O/  .
    |
   / \
=========
""",
    "snowman": r"""
* _[_]_ *
\ (^.^) /
 (  :  )
(   :   )
~~~~~~~~~
""",
}
LAST_STAGE = 8
WIDTH = 10


def drawing(name: str, round: Round) -> list[str]:
    """Five rows, each `WIDTH` signs wide."""
    if round.ending is Ending.WON:
        return [row.ljust(WIDTH) for row in WON[name].strip("\n").splitlines()]
    return _drawing(name, str(LAST_STAGE - round.guesses_left))


@cache
def _drawing(name: str, stage: str) -> list[str]:
    melts = name == "snowman"
    picture = []
    for line in (SNOWMAN if melts else GALLOWS).strip("\n").splitlines():
        pairs = zip(line[:WIDTH], line[WIDTH + 1 :].ljust(WIDTH), strict=True)
        picture.append("".join(sign if (at <= stage) != melts else " " for sign, at in pairs))
    return picture
