"""Options that refer to the others, such as "both B and C" or "all of the above".

A false alarm only keeps the teacher's order, while a miss makes nonsense, so these lean to alarm.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

LATIN, CYRILLIC, DIGITS = "ABCDEFGH", "АБВГДЕЖЗ", "12345678"

_LETTER = r"(?<![\w'’ʻ‘-])[a-hа-зс](?![\w'’ʻ‘-])"
_AND = r"(?:[,&/+]|\b(?:and|n?or|и|или|і|й|та|або|чи|va|hamda|yoki|ва|ҳамда|ёки)\b)"
_ANSWER = r"(?:answer|option|choice|ответ|вариант|відповід|варіант|javob|variant|жавоб)\w*"
_LETTERS = re.compile(
    rf"{_LETTER}\W*?{_AND}\W*{_LETTER}|\b(?:{_ANSWER}|only|только|тільки|лише|faqat|фақат)\W+{_LETTER}\W*$"
    rf"|^\W*{_LETTER}\W+only\W*$",
    re.IGNORECASE,
)
_NUMBERS = re.compile(rf"\b{_ANSWER}\W+[1-8]\b|\b[1-8]\W*{_AND}\W*[1-8]\W+{_ANSWER}", re.IGNORECASE)
_PHRASES = re.compile(
    "|".join(
        [
            r"\b(?:all|none|both|neither|either|any|each)\b.*\b(?:above|below|these|them|those"
            r"|listed|mentioned|previous|answers?|options?|choices?|correct|right|true|wrong)\b",
            r"^\W*(?:all|none|both|neither)\W*$|\bthe above\b|\bno (?:correct|right) ",
            r"\b(?:выше|ниже|вище|нижче)?(?:перечисл|перерах|переліч)|\b(?:выше|вище)(?:указ|назв|зазнач)",
            r"\b(?:вс[её]|вс[іи]|ус[іе]|об[ае]|обидв[аі]|нет|немає?|ни|жод\w+)\b.*"
            r"(?:ответ|вариант|відповід|варіант|верн|вірн|правильн|указан|назван|зазначен|наведен)",
            r"\b(?:ответа|відповіді)\b.*\b(?:нет|немає?)\b|\bни (?:один|одно|то)\b|\bжод(?:ен|н)",
            r"^\W*(?:вс[её]|вс[іи]|ус[іе]|об[ае]|обидв[аі])\W*$",
            r"\b(?:barchasi|hammasi|ikkalasi|yuqorida|hech (?:biri|qaysi)|барчаси|[ҳх]аммаси"
            r"|иккаласи|ю[қк]орида|[ҳх]еч (?:бири|[қк]айси))",
            r"\b(?:barcha|hamma|ikkala|барча|[ҳх]амма|иккала) (?:javob|variant|жавоб|вариант)",
            r"\b(?:javob\w* (?:yo\W?ʻ?q|berilmagan)|жавоб\w* (?:й[ўу][қк]|берилмаган))",
        ]
    ),
    re.IGNORECASE,
)


@lru_cache(256)
def refer_to_each_other(options: tuple[str, ...]) -> bool:
    return any(each.search(text) for text in options for each in (_LETTERS, _NUMBERS, _PHRASES))


@lru_cache(256)
def letters_for(options: tuple[str, ...]) -> Sequence[str]:
    """Their names on the screen, which are of the sort that they call one another by."""
    naming = [text[found.start() :] for text in options if (found := _LETTERS.search(text))]
    named = {it.upper() for text in naming for it in re.findall(_LETTER, text, re.IGNORECASE)}
    # "В и С" is B and C, typed on a Cyrillic keyboard.
    if named and named <= set(CYRILLIC):
        return CYRILLIC
    return DIGITS if not named and any(map(_NUMBERS.search, options)) else LATIN
