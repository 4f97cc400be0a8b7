"""Takes markup off a piece of text, and judges what it looks like."""

import html
import re
import unicodedata
from collections.abc import Iterable
from html.parser import HTMLParser

from engine.words.entries import is_code
from engine.words.slots import is_slot

_LONGEST_SHORT = 30
DASHES = "-‐‑‒–—―−"
BULLET = re.compile(
    rf"""\s*(?:
        (?: \(?\d{{1,4}}(?:\.\d{{1,2}})?(?:\)|\.\)?(?!\d)) | \(?[a-zа-я]\)\s | [a-z]\.\s(?![a-z]\.)
          | [{DASHES}*+>]+\s | [•◦▪▫■□●○‣⁃·∙➢➤►▶✓✔☐\uf0a7\uf0b7] | [{DASHES}](?=\w\w) )
        \s*(?:\[[ xX]\]\s)?
    )\s*""",
    re.VERBOSE,
)
# Terminal colours count too. The joiner inside an emoji does not.
_INVISIBLE = re.compile(
    r"[\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\x1b\[[\d;]*m"
    r"|\u200d(?![\u2600-\u27bf\U0001f300-\U0001faff])"
)
_BLANK = re.compile(r"[^\S\t\n ]|[\x00-\x08\x0e-\x1f\x7f-\x9f]")
# What each tag leaves behind. Any other, such as <noun>, is the teacher's own text.
_BREAKS = "br div p li ul ol hr td tr table h1 h2 h3 h4 h5 h6"
_STYLES = "a b i u s em strong span font img sub sup code mark small audio ruby samp"
_TAGS = dict.fromkeys(_BREAKS.split(), " ") | dict.fromkeys(_STYLES.split(), "")
_NOT_A_TAG = re.compile(r"&|<(?!/?[a-zA-Z])")
_MARKUP = re.compile(r"\[sound:[^][]*\]|\*\*|`", re.I)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});")
_QUOTED = re.compile(r"""["“«„]([^"“”«»]*)["”»“]|'([^']*)'|\*([^*]+)\*|_+([^_]+)_+""")
_TRANSCRIPTION = re.compile(r"(?<=[\w)]) ?\[[^][]{1,40}\]|(?<=[\w)]) /[^/ ][^/]{0,40}/")
# Whose accent it is, or for which part of speech.
_LABEL = r"(?:UK|US|BrE|N?AmE|[英美][式音国]?|брит|амер|n|v[it]?|adj|adv)[.:]?"
SOUNDS = re.compile(rf"(?:(?:{_LABEL})? ?(?:\[[^][]{{1,40}}\]|/[^/ ][^/]{{0,40}}/)[ ,;]*){{1,3}}")
"""A transcription that stands alone."""
_LEADING_SOUNDS = re.compile(rf"{SOUNDS.pattern}(?:[{DASHES}] |$)")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_CYRILLIC = re.compile("[Ѐ-ӿ]")
_TITLE = re.compile(
    r"#|//|(?:unit|lesson|week|chapter|module|grade|year"
    r"|урок|неделя|глава|раздел|модуль|тиждень|розділ) ?№? ?\d"
    r"|(?:topic|title|тема):|список сл[оі]в"
    r"|(?:словарные|словникові) слова|слова (?:к|до|для|по|на) "
    r"|.{0,40}\b(?:(?:word|vocabulary|vocab|spelling) list|(?:spelling|vocabulary) words)\b",
    re.I,
)


class _Untagger(HTMLParser):
    def untag(self, cell: str) -> str:
        self._pieces: list[str] = []
        self.feed(_NOT_A_TAG.sub(lambda sign: html.escape(sign[0]), cell))
        # Closing the parser would drop what only looks like the start of a tag: x<y.
        return "".join(self._pieces) + html.unescape(self.rawdata)

    def handle_data(self, data: str) -> None:
        self._pieces.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._pieces.append(_TAGS.get(tag, html.unescape(self.get_starttag_text() or "")))

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag: str) -> None:
        self._pieces.append(_TAGS.get(tag, f"</{tag}>"))


def visible(text: str) -> str:
    """Without invisible characters, and with plain spaces. Tabs and line feeds stay."""
    return _BLANK.sub(" ", _INVISIBLE.sub("", text))


def plain(cell: str) -> str:
    """The cell's text on one line, without HTML, Markdown or Anki's tags."""
    if not cell:
        return cell
    cell = _MARKUP.sub("", _CLOZE.sub(r"\1", cell))
    if "<" in cell:
        cell = _Untagger().untag(cell)
    cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    return unicodedata.normalize("NFC", " ".join(visible(cell).split()))


def unbulleted(text: str) -> str:
    bullet = BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return "".join(quoted.groups("")).strip() if quoted else text


def without_transcription(text: str) -> str:
    for found in _TRANSCRIPTION.finditer(text):
        before, inside, after = text[: found.start()], found[0].strip(), text[found.end() :]
        if not (inside[0] == "[" and is_slot(before[-100:], inside[1:-1], after)):
            return before + after
    return text


def without_leading_sounds(clue: str) -> str:
    sounds = _LEADING_SOUNDS.match(clue)
    return clue[sounds.end() :] if sounds else clue


def bare_word(text: str) -> str:
    """Without its bullet, its transcription, and the punctuation of the list around it."""
    text = unquoted(without_transcription(unbulleted(text)).rstrip(",;: "))
    if text.count(".") == 1 and text.count(" ") < 2:  # but "a.m.", and a sentence, keep theirs
        text = text.removesuffix(".")
    return _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def clipped(text: str, longest: int = 40) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def is_short(text: str) -> bool:
    """Whether it looks more like a word than like a clue."""
    pieces = text.lower().split()
    described = len(pieces) > 1 and pieces[0] in ("a", "an", "to")
    return len(text) <= _LONGEST_SHORT and len(pieces) <= 2 and not described


def is_cyrillic(text: str) -> bool:
    return bool(_CYRILLIC.search(text))


def are_alike(cells: list[str]) -> bool:
    """Whether all could be words of one list, with no clue or translation among them."""
    described = sum(not is_short(cell) for cell in cells)
    return described <= len(cells) / 5 and len(set(map(is_cyrillic, cells))) <= 1


def codes_among(texts: list[str]) -> set[str]:
    """Beside many codes, CQ and RST are codes too. In a list typed with Caps Lock they are few."""
    codes = set(filter(is_code, texts))
    are_many = 4 * len(codes) >= len(texts)
    return {it for it in texts if it.isupper() and it.isascii()} if are_many else codes


def looks_like_title(text: str, beside: str) -> bool:
    """Whether a line with no clue looks like a title, given that the word `beside` has one."""
    stands_out = " " in text or beside[:1].islower() or not beside[:1].isalnum()
    return text[:1].isupper() and stands_out and not is_code(text)


def is_title(text: str) -> bool:
    return bool(_TITLE.match(text))


def most(signs: Iterable[object], share: float = 0.8) -> bool:
    """Whether more than this share of them are true."""
    found = list(map(bool, signs))
    return sum(found) > share * len(found)
