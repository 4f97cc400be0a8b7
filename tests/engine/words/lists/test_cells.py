import pytest

from engine.words.lists.cells import plain


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('<img alt="a > b" src="c.png">cat', "cat"),
        ("<DIV>a</DIV><div>small<br/>p<b>e</b>t</div>", "a small pet"),
        ("<i>salt</i> &amp; pepper &lt;b&gt;", "salt & pepper <b>"),
    ],
)
def test_tags_are_taken_off(cell, text):
    assert plain(cell) == text


@pytest.mark.parametrize("cell", ["run <Verb>", "x<y", "1 < 2, R&D", "<3 this&nothing", "<![x]>"])
def test_what_only_looks_like_html_stays(cell):
    assert plain(cell) == cell
