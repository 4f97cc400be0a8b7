"""The picture that grows with each miss."""

from engine.hangman import Round

# Each sign of the picture appears at the stage that stands in its place on the right.
# Stages 3 to 8 are the six parts of the body.
GALLOWS = r"""
  +----+    |  122222
  |    |    |  1    2
  |    O    |  1    3
  |   /|\   |  1   546
  |   / \   |  1   7 8
=========   |000000000
"""
LAST_STAGE = 8
WIDTH = 12


def drawing(round: Round) -> str:
    stage = LAST_STAGE - round.guesses_left
    picture = []
    for line in GALLOWS.strip("\n").splitlines():
        pairs = zip(line[:WIDTH], line[WIDTH + 1 :], strict=False)
        picture.append("".join(sign if at <= str(stage) else " " for sign, at in pairs))
    return "\n".join(picture)
