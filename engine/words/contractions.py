"""English contractions, written out."""

import re
from itertools import islice, product

_MOST = 16
_IRREGULAR = {"can't": "can not", "won't": "will not", "shan't": "shall not", "let's": "let us"}
_ENDINGS = {
    "n't": ["not"],
    "'m": ["am"],
    "'re": ["are"],
    "'ve": ["have"],
    "'ll": ["will", "shall"],
    "'d": ["would", "had"],
    "'s": ["is", "has"],
}
# After a noun, 's may be a possessive. And "yes, I am" cannot be shortened.
_CONTRACTION = re.compile(
    r"""\b( let's | [a-z]+n't
    | ^[a-z]+'(?:m|re|ve|ll|d) | [a-z]+'(?:m|re|ve|ll|d)(?=\ \w)
    | ^{0}'s | {0}'s(?=\ \w) )\b""".format("(?:s?he|it|that|t?here|what|where|when|who|why|how)"),
    re.VERBOSE,
)


def written_out(folded: str) -> list[str]:
    """Each way to read it: `he's` is `he is` or `he has`."""
    pieces = enumerate(_CONTRACTION.split(folded))
    choices = (_full_forms(piece) if at % 2 else [piece] for at, piece in pieces)
    return ["".join(each) for each in islice(product(*choices), _MOST)]


def _full_forms(contraction: str) -> list[str]:
    if contraction in _IRREGULAR:
        return [_IRREGULAR[contraction]]
    ending = next(filter(contraction.endswith, _ENDINGS))
    return [f"{contraction.removesuffix(ending)} {full}" for full in _ENDINGS[ending]]
