"""The word that one player writes for others to guess."""

import unicodedata

from engine.words.flaws import LONGEST_WORD, find_flaw
from engine.words.languages import ENGLISH, language_of
from engine.words.word import Word
from handlers.chat.options import languages_of
from runtime.context import ChatContext
from runtime.screen import lines, visible
from runtime.turn import Turn

JOINERS = " -'’‘`"


def read_secret(turn: Turn, played_at: ChatContext) -> Word | None:
    """The typed word, if it can be played. If not, its writer is told why."""
    t, languages = turn.t, languages_of(played_at)
    text = " ".join(unicodedata.normalize("NFC", turn.text).split())
    stranger = next((sign for sign in text if not sign.isalpha() and sign not in JOINERS), None)
    if stranger and len(text) <= LONGEST_WORD:
        reason = t("flaw-sign", sign=visible(stranger))
    elif flaw := find_flaw(text, languages):
        reason = t(f"flaw-{flaw}", limit=LONGEST_WORD)
    else:
        # The friend may be sitting at the same desk.
        turn.tidy()
        language = language_of(text, languages) or ENGLISH
        # A phone capitalises the first letter, and Turkish has its own small I.
        return language.look_up(language.spelling.label(language.spelling.fold(text)))
    turn.reply(lines([t("secret-refused", reason=reason), t("secret-again")]))
    return None
