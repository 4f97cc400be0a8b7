"""The tables: which sign stands for which character."""

from enum import StrEnum


class Alphabet(StrEnum):
    """The alphabets share their signs, so decoding has to be told which is meant."""

    LATIN = "latin"
    RUSSIAN = "russian"

    @property
    def other(self) -> "Alphabet":
        return Alphabet.RUSSIAN if self is Alphabet.LATIN else Alphabet.LATIN


def _table(pairs: str) -> dict[str, str]:
    cells = pairs.split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


# ITU-R M.1677-1.
_LATIN = _table("""
    A .-     B -...   C -.-.   D -..    E .      F ..-.   G --.    H ....   I ..
    J .---   K -.-    L .-..   M --     N -.     O ---    P .--.   Q --.-   R .-.
    S ...    T -      U ..-    V ...-   W .--    X -..-   Y -.--   Z --..   É ..-..
""")

_RUSSIAN = _table("""
    А .-     Б -...   В .--    Г --.    Д -..    Е .      Ж ...-   З --..
    И ..     Й .---   К -.-    Л .-..   М --     Н -.     О ---    П .--.
    Р .-.    С ...    Т -      У ..-    Ф ..-.   Х ....   Ц -.-.   Ч ---.
    Ш ----   Щ --.-   Ъ --.--  Ы -.--   Ь -..-   Э ..-..  Ю ..--   Я .-.-
""")

# ITU-R M.1677-1, except the last row, which is common usage.
_DIGITS_AND_PUNCTUATION = _table("""
    0 -----    1 .----    2 ..---    3 ...--    4 ....-
    5 .....    6 -....    7 --...    8 ---..    9 ----.
    . .-.-.-   , --..--   : ---...   ? ..--..   ' .----.   - -....-   / -..-.
    ( -.--.    ) -.--.-   " .-..-.   = -...-    + .-.-.    @ .--.-.
    ! -.-.--   & .-...    ; -.-.-.   _ ..--.-   $ ...-..-
""")

# Procedural signs: letters run together, which have no character of their own.
_PROCEDURAL = _table("<SOS> ...---...   <SK> ...-.-   <KA> -.-.-   <SN> ...-.   <HH> ........")
# These have one, and come back as +, = and (.
_ALIASES = _table("<AR> .-.-.   <BT> -...-   <KN> -.--.")

_SHARED = _DIGITS_AND_PUNCTUATION | _PROCEDURAL

SIGNS = _LATIN | _RUSSIAN | _SHARED | _ALIASES

CHARACTERS = {
    alphabet: {sign: character for character, sign in (letters | _SHARED).items()}
    for alphabet, letters in {Alphabet.LATIN: _LATIN, Alphabet.RUSSIAN: _RUSSIAN}.items()
}
