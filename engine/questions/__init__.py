"""Things to ask about a word. A race or homework runs any kind, and names none."""

from engine.questions.question import Move, Need, Question, Result

__all__ = ["Move", "Need", "Question", "Result"]
