"""A draft's board while its clues are looked through: a page of them, or one word's senses."""

from collections.abc import Callable

from markupsafe import Markup

from engine.words.clues.offers import Clue, Source
from engine.words.language_names import name_of
from engine.words.spelling import spelling_of
from handlers.chat.views import ticked
from handlers.list_editor.review import Review
from runtime.catalogue import Translator
from runtime.screen import Button, Screen, clip, lines, rows

SIGNS = {Source.MODEL: "🤖", Source.DICTIONARY: "📖", Source.OWN: "✏️"}
LONGEST_SHOWN = 200
"""Only a clue that she typed can be longer."""

Key = Callable[[str, str], Button]
"""Makes a button of a label and an action."""


def board(t: Translator, review: Review, key: Key) -> Screen:
    return _page(t, review, key) if review.opened is None else _word(t, review, review.opened, key)


def _page(t: Translator, review: Review, key: Key) -> Screen:
    entries, first, last = review.entries, min(review.entries), max(review.entries)
    clues = {number: review.clue(number) for number in entries}
    text = [
        t("clues-heading", first=first, last=last, total=review.total),
        "",
        *(
            Markup("{}. <b>{}</b> {}").format(number, clip(it.word.text, 40), _shown(t, clue))
            for (number, it), clue in zip(entries.items(), clues.values(), strict=True)
        ),
        "",
        *_sources(t, list(clues.values())),
        t("clues-how"),
    ]
    own = entries[first].word.language
    others = spelling_of(own).translations
    codes = [own, *others] if others and not review.page else []
    names = {it: name_of(it, t.language) for it in codes}
    more, count = last < review.total, sum(map(bool, review.chosen.values()))
    save = [key(t("clues-use-so-far" if more else "clues-use", count=count), "clues:use")]
    keyboard = [
        *rows([key(str(number), f"clues:word:{number}") for number in entries], 5),
        [key(ticked(name, it == review.language), f"clues:in:{it}") for it, name in names.items()],
        [
            *([key(t("clues-earlier"), f"clues:page:{review.page - 1}")] if review.page else []),
            *([key(t("clues-next"), f"clues:page:{review.page + 1}")] if more else []),
        ],
        save,
        [key(t("clues-leave"), "clues:leave")],
    ]
    return Screen(lines(text), keyboard)


def _word(t: Translator, review: Review, number: int, key: Key) -> Screen:
    entry, chosen = review.entries[number], review.clue(number)
    own = [chosen] if chosen and chosen not in entry.offers else []
    text = [
        Markup("💡 <b>{}</b>").format(entry.word.text),
        "",
        *(f"{at}. {_shown(t, clue)}" for at, clue in enumerate(entry.offers, 1)),
        *(_shown(t, clue) for clue in own),
        "" if entry.offers or own else None,
        *_sources(t, [*entry.offers, *own]),
        t("clues-choose" if entry.offers else "clues-type"),
    ]
    senses = [
        key(ticked(str(at + 1), clue == chosen), f"clues:take:{number}:{at}")
        for at, clue in enumerate(entry.offers)
    ]
    last_row = [
        key(t("back"), f"clues:page:{review.page}"),
        key(t("clues-empty"), f"clues:empty:{number}"),
    ]
    return Screen(lines(text), [senses, last_row])


def _shown(t: Translator, clue: Clue | None) -> str:
    if not clue:
        return t.plain("clues-none")
    return f"{SIGNS[clue.source]} {clip(clue.text, LONGEST_SHOWN)}"


def _sources(t: Translator, clues: list[Clue | None]) -> list[Markup]:
    used = {clue.source for clue in clues if clue}
    return [t(f"clues-source-{it}", sign=sign) for it, sign in SIGNS.items() if it in used]
