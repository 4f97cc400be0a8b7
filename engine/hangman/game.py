"""A round as a chat plays it: alone, or as a crowd on one board."""

from dataclasses import dataclass, field, replace

from engine.hangman.crowd import LAST_CALL_SECONDS, Crowd
from engine.hangman.round import Ending, Outcome, Round
from engine.words.letters import key_for
from engine.words.word import Word


@dataclass(frozen=True)
class Guess:
    outcome: Outcome
    sign: str
    player: int = 0


@dataclass(frozen=True)
class Game:
    id: str
    word: Word
    round: Round
    starter: int = 0
    """0 once they have been forgotten."""
    played_at: float = 0
    crowd: Crowd | None = None
    names: dict[int, str] = field(default_factory=dict)
    last: Guess | None = None
    label: str = ""
    """The level and category, as the board's title names them."""

    hinted_by: int = 0
    despite_test: bool = False
    """Whether a teacher began it while a test was open, so that it may show the test's word."""

    @property
    def closes_at(self) -> float | None:
        """When a shared round in which everyone is out is lost, unless someone else moves."""
        all_out = self.crowd and self.crowd.all_out and not self.round.ending
        return self.played_at + LAST_CALL_SECONDS if all_out else None

    def close(self) -> "Game":
        return replace(self, round=replace(self.round, ending=Ending.WRONG_WORD))

    def no_later_than(self, now: float) -> "Game":
        """For a clock that has been set back."""
        return replace(self, played_at=min(self.played_at, now))

    def is_won_by(self, player: int, text: str) -> bool:
        """Whether this is the word, from someone who may still guess it."""
        is_out = self.crowd and player in self.crowd.out
        return not (self.round.ending or is_out) and self.round.is_answer(text)

    def hint(self, player: int, name: str, now: float) -> "Game":
        if not self.round.may_hint:
            return self
        names = self.names | {player: name} if self.crowd else self.names
        return replace(self, round=self.round.hint(), names=names, hinted_by=player, played_at=now)

    def stop(self) -> "Game":
        return replace(self, round=self.round.stop())

    def without(self, player: int) -> "Game":
        """The letters that the player opened stay open."""
        return replace(
            self,
            starter=0 if self.starter == player else self.starter,
            hinted_by=0 if self.hinted_by == player else self.hinted_by,
            crowd=self.crowd and self.crowd.without(player),
            names={each: name for each, name in self.names.items() if each != player},
            last=None if self.last and self.last.player == player else self.last,
        )

    def guess(self, player: int, name: str, text: str, now: float) -> tuple["Game", Guess]:
        if self.crowd:
            crowd, round, outcome = self.crowd.guess(self.round, player, text, now)
            game = replace(self, round=round, crowd=crowd, names=self.names | {player: name})
        else:
            round, outcome = self.round.guess(text)
            game = replace(self, round=round)
        last = Guess(outcome, sign_of(text, round), player)
        return replace(game, last=last, played_at=now if outcome.is_move else self.played_at), last


def sign_of(text: str, round: Round) -> str:
    """The letter, or the sign that was refused. Never a whole word: it might be unfit to show."""
    text = round.fold(text)
    strangers = (sign for sign in text if key_for(sign, round.alphabet) not in round.alphabet)
    sign = next(strangers, text[:1])
    if sign in round.alphabet:
        return round.spelling.label(sign) or "□"
    # An emoji may be rude, and an invisible sign may turn the board's text around.
    return "␣" if sign == " " else sign if sign.isalnum() or "!" <= sign <= "~" else "□"
