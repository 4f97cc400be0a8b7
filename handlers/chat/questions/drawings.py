"""The picture that changes with each miss: gallows that grow, or a snowman that melts."""

from functools import cache

from engine.hangman import Round

# Each sign on the left comes (or goes) at the stage that stands in its place on the right.
# A round of six misses starts at stage 2, so that its misses are the six parts of the body.
GALLOWS = r"""
  +----+    |  122222
  |    |    |  1    2
  |    O    |  1    3
  |   /|\   |  1   546
  |   / \   |  1   7 8
=========   |000000000
"""
SNOWMAN = r"""
     _      |     1
   _|_|_    |   22222
   (o.o)    |   65556
 \(  :  )/  | 377777774
 (   :   )  | 888888888
~~~~~~~~~~~ |99999999999
"""
LAST_STAGE = 8
WIDTH = 12


def drawing(name: str, round: Round) -> str:
    return _drawing(name, str(LAST_STAGE - round.guesses_left))


@cache
def _drawing(name: str, stage: str) -> str:
    melts = name == "snowman"
    picture = []
    for line in (SNOWMAN if melts else GALLOWS).strip("\n").splitlines():
        pairs = zip(line[:WIDTH], line[WIDTH + 1 :], strict=False)
        picture.append("".join(sign if (at <= stage) != melts else " " for sign, at in pairs))
    return "\n".join(picture)
