"""The words of the text language. Every spelling is read; the first is the one written."""

from enum import StrEnum, auto

from engine.seeker.chart import Command


class Word(StrEnum):
    """The words that are not blocks of their own."""

    IF = auto()
    ELSE = auto()
    WHILE = auto()
    NOT = auto()
    THEN = auto()
    TIMES = auto()


Keyword = Command | Word

KEYWORDS: dict[str, dict[Keyword, tuple[str, ...]]] = {
    "en": {
        Command.WALK: ("walk", "walk forward"),
        Command.JUMP: ("jump",),
        Command.CRAWL: ("crawl",),
        Command.TAKE: ("take", "take diamond", "take the diamond"),
        Command.WAIT: ("wait",),
        Command.LIE: ("lie", "lie down"),
        Command.STAND: ("stand", "stand up"),
        Command.TURN: ("turn", "turn around", "turn round"),
        Command.KICK: ("kick",),
        Command.SPEED: ("speed", "input speed"),
        Command.RESULT: ("result", "output result"),
        Command.WALL: ("wall", "wall ahead"),
        Command.FIRE: ("fire", "fire ahead"),
        Command.REPEATED: ("repeat", "repeated"),
        Command.START: ("start", "begin"),
        Command.END: ("end",),
        Word.IF: ("if",),
        Word.ELSE: ("else",),
        Word.WHILE: ("while",),
        Word.NOT: ("not", "no"),
        Word.THEN: ("then", "do"),
        Word.TIMES: ("times", "time"),
    },
    "ru": {
        Command.WALK: ("идти", "иди", "вперёд", "идти вперёд", "иди вперёд"),
        Command.JUMP: ("прыжок", "прыгнуть", "прыгни"),
        Command.CRAWL: ("ползти", "ползи"),
        Command.TAKE: ("взять", "взять алмаз", "возьми", "возьми алмаз"),
        Command.WAIT: ("ждать", "жди"),
        Command.LIE: ("лечь", "ляг"),
        Command.STAND: ("встать", "встань"),
        Command.TURN: ("развернуться", "развернись", "разворот"),
        Command.KICK: ("удар", "ударить", "ударь"),
        Command.SPEED: ("скорость", "ввод скорость", "ввод скорости"),
        Command.RESULT: (
            "результат",
            "результ",
            "вывод результ",
            "вывод результат",
            "вывод результата",
        ),
        Command.WALL: ("стена", "впереди стена", "стена впереди"),
        Command.FIRE: ("огонь", "впереди огонь", "огонь впереди"),
        Command.REPEATED: ("повторить", "повтори", "повторено"),
        Command.START: ("начало",),
        Command.END: ("конец",),
        Word.IF: ("если",),
        Word.ELSE: ("иначе",),
        Word.WHILE: ("пока",),
        Word.NOT: ("не",),
        Word.THEN: ("то",),
        Word.TIMES: ("раз", "раза"),
    },
}
