"""Reads the sittings of earlier formats, in which each kind of work had a state of its own."""

from handlers.chat import old_states
from runtime.context import Json


def homework_from_0009(old: Json) -> Json:
    game, round = old["game"], old["game"]["round"]
    word = old_states.word(game["word"]) | {"list_id": old["list_id"]}
    played = round["guessed"] + "!" * (round["ending"] == "wrong_word")
    question = {"kind": "hangman", "word": word, "progress": played}
    last = game["last"] and game["last"] | {"counts": True}
    new = {"id": game["id"], "label": game["label"], "question": question, "last": last}
    return old | new | {"assignment_id": old["list_id"]}


def homework_from_0020(old: Json) -> Json:
    stage = "paused" if old.get("paused") else "asking"
    new = {"stage": stage, "move": old["last"], "mark": _mark(old.get("percent"))}
    return {**old_states.with_item(old), **new}


def study_from_0020(old: Json) -> Json:
    summary, last = old["summary"] or {"total": 0, "left": 0, "percent": None}, old["last"]
    return {
        **old_states.with_item(old),
        **old["source"],
        "stage": "over" if old["summary"] else "paused" if old["paused"] else "asking",
        "drill": old["sitting"],
        "previous": last and last | {"item": last["word"]},
        "done": max(0, summary["total"] - summary["left"]),
        "total": summary["total"] or summary["left"],
        "mark": _mark(summary["percent"]),
    }


def test_from_0020(old: Json) -> Json:
    word, typed = old["word"], old["last"]
    previous = {"item": word, "kind": "exam", "right": False, "answer": typed}
    return old | {
        "label": old["title"],
        "stage": {"writing": "asking", "handed_in": "over"}.get(old["stage"], old["stage"]),
        "question": word and {"kind": "exam", "item": word},
        "previous": previous if word and typed else None,
        "timer": old | {"question_id": old["clue_id"]},
    }


def _mark(percent: int | None) -> str | None:
    return None if percent is None else f"{percent}%"
