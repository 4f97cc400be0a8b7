"""A round as a chat plays it: alone, or as a team on one board."""

from dataclasses import dataclass, field, replace

from engine.hangman import Outcome, Round
from engine.hangman.crowd import Crowd
from engine.words.letters import key_for, normal
from engine.words.word import Word
from handlers.people import NOBODY
from runtime.turn import Person


@dataclass(frozen=True)
class Move:
    outcome: Outcome
    sign: str
    """The letter, or the sign that was refused. Never a whole word: it might be unfit to show."""
    player: int


@dataclass(frozen=True)
class Game:
    id: str
    word: Word
    round: Round
    starter: int
    played_at: float
    team: Crowd | None = None
    names: dict[int, str] = field(default_factory=dict)
    last: Move | None = None
    label: str = ""
    """The level and category, as the board's title names them."""

    def stop(self) -> "Game":
        return replace(self, round=self.round.stop())

    def without(self, player: int) -> "Game":
        """The letters that the player opened stay open."""
        return replace(
            self,
            starter=NOBODY if self.starter == player else self.starter,
            team=self.team and self.team.without(player),
            names={each: name for each, name in self.names.items() if each != player},
            last=None if self.last and self.last.player == player else self.last,
        )

    def guess(self, person: Person, text: str, now: float) -> tuple["Game", Move]:
        if self.team:
            team, round, outcome = self.team.guess(self.round, person.id, text, now)
            names = self.names | {person.id: person.name}
            game = replace(self, round=round, team=team, names=names)
        else:
            round, outcome = self.round.guess(text)
            game = replace(self, round=round)
        move = Move(outcome, _sign(normal(text), round), person.id)
        return replace(game, last=move, played_at=now if outcome.is_move else self.played_at), move


def _sign(text: str, round: Round) -> str:
    strangers = (sign for sign in text if key_for(sign, round.alphabet) not in round.alphabet)
    sign = next(strangers, text[:1])
    # An emoji may be rude, and an invisible sign may turn the board's text around.
    return "␣" if sign == " " else sign if sign.isalnum() or "!" <= sign <= "~" else "□"
