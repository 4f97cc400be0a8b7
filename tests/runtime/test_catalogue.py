import pytest

from runtime.catalogue import Catalogue

FILES = {
    "en": "page-hello = Hello, <b>{ $name }</b>\nweb-yes = Yes\nweb-no = No\n",
    "ru": "# web-old = Старое\nweb-yes = Да\n",
}


@pytest.fixture
def t(tmp_path):
    for language, text in FILES.items():
        (tmp_path / language).mkdir()
        (tmp_path / language / "main.ftl").write_text(text, "utf-8")
    return Catalogue(tmp_path).translator("ru-RU")


def test_a_message_that_is_not_translated_comes_in_english(t):
    assert t("page-hello", name="<Ana>") == "Hello, <b>&lt;Ana&gt;</b>"
    assert t.section("web-") == {"web-yes": "Да", "web-no": "No"}


def test_has_tells_which_messages_can_be_asked_for(t):
    assert [t.has(name) for name in ("web-yes", "web-no", "web-old")] == [True, True, False]


@pytest.mark.parametrize(("message_id", "cause"), [("web-old", "web-old"), ("page-hello", "name")])
def test_a_missing_message_or_variable_is_an_error(t, message_id, cause):
    with pytest.raises(LookupError, match=cause):
        t(message_id)
