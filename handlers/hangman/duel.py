"""The state that both duels share: one writes a word, another guesses, the winner scores.

INVITING → WRITING ⇄ GUESSING, and any of them → OVER
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Self

from engine.hangman.game import Game
from engine.hangman.round import Ending
from handlers.chat import old_states
from runtime.context import Json
from runtime.incoming import Person


class Stage(StrEnum):
    INVITING = auto()
    """Between friends only. The first word may be written meanwhile."""
    WRITING = auto()
    GUESSING = auto()
    OVER = auto()


@dataclass(frozen=True, kw_only=True)
class Duel:
    stage: Stage
    link: str
    setter: Person
    """Who wrote the word in play, or else who writes the next."""
    game: Game | None = None
    points: dict[int, int] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.game.id if self.game else ""

    @property
    def in_play(self) -> Game | None:
        return self.game if self.stage is Stage.GUESSING else None

    @property
    def running(self) -> bool:
        return self.stage is not Stage.OVER

    def with_word(self, game: Game, setter: Person) -> Self:
        stage = Stage.GUESSING if self.stage is Stage.WRITING else self.stage
        return replace(self, stage=stage, game=game, setter=setter)

    def after(self, game: Game, guesser: Person) -> Self:
        """The duel after a guess. If the word has ended, its winner scores and writes the next."""
        if not game.round.ending:
            return replace(self, game=game)
        winner = guesser if game.round.ending is Ending.WON else self.setter
        return replace(self._won_by(winner), stage=Stage.WRITING, game=game, setter=winner)

    def stopped(self, given_up: bool = False) -> Self:
        duel = self._won_by(self.setter) if given_up else self
        return replace(duel, stage=Stage.OVER, game=self.game and self.game.stop())

    def without(self, who: int, nobody: Person) -> Self:
        return replace(
            self,
            setter=nobody if self.setter.id == who else self.setter,
            game=self.game and self.game.without(who),
            points={each: points for each, points in self.points.items() if each != who},
            names={each: name for each, name in self.names.items() if each != who},
        )

    def _won_by(self, winner: Person) -> Self:
        points = self.points | {winner.id: self.points.get(winner.id, 0) + 1}
        return replace(self, points=points, names=self.names | {winner.id: winner.name})


def from_0009(old: Json) -> Json:
    game = old_states.game(old["game"])
    stage = Stage.GUESSING if game and not game["round"]["ending"] else Stage.WRITING
    return old | {"game": game, "stage": Stage.OVER if old["over"] else stage}
