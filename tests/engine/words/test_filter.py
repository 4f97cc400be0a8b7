import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.words import filter as word_filter
from engine.words.filter import WordFilter, is_fit, unfit_word


@pytest.mark.parametrize(
    "text",
    [
        *["fuck", "bitches", "whoring", "faggots", "cocaine", "suicidal", "masturbated"],
        *["you are an ass", "kill yourself", "self-harm", "xXfuckerXx", "BigDick", "ass123"],
        *["SHIT", "sHiT", "shït", "ｓｈｉｔ", "𝐬𝐡𝐢𝐭", "sh\u200bit", "fuсk", "рenis"],
        *["s h i t", "s.h.i.t", "a_s_s", "sh it", "pe-nis", "d i c k!", "oh s h 1 t"],
        *["sh1t", "sh1t!", "$h!t", "a55", "@ss", "s1ut", "p0rn", "f*ck", "f**k", "c0ca1ne"],
        *["fuuuuck", "asssss", "diiick", "b00000bs", "s e e e x"],
        *["Scunthorpe shit", "the pen is a penis", "Maine Coon coon"],
    ],
)
def test_unfit_text_is_refused(text):
    assert not is_fit(text)


@pytest.mark.parametrize(
    "text",
    [
        *["Scunthorpe", "classic", "assassin", "analysis", "assess", "rapper", "grapes", "Essex"],
        *["Dickens", "Cassandra", "Hancock", "Harshita", "Randy", "Fanny", "Peter", "Ana L."],
        *["black", "queen", "gay", "lesbian", "taco", "Niger", "Shiite", "therapist"],
        *["the pen is red", "a hero in town", "an all-time high", "this hit", "who're you"],
        *["Maine Coon", "Homo sapiens", "sperm whale", "c l a s s", "g.l.a.s.s", "such as 5"],
        *["", "455", "Class 5B", "Ana <3", "José", "Маша", "李明", "🙂"],
    ],
)
def test_innocent_text_passes(text):
    assert is_fit(text)


@pytest.mark.parametrize(
    "text",
    [
        *["хуй", "нахуя", "охуенный", "распиздяй", "заебал", "съебаться", "долбоёб", "блядью"],
        *["суки", "мудаком", "говнюк", "пидоры", "жиды", "порнуха", "героином", "убей себя"],
        *[
            "xyй",
            "cyкa",
            "пи3да",
            "6лять",
            "х*й",
            "бл*дь",
            "с у к а",
            "су-ка",
            "бляяяя",
            "ВасяСука",
        ],
        *["cyka", "blyat", "pizdec", "nahuy", "zaebal", "самоубийство", "секстинг"],
        *["жопа", "хитрожопый", "голожопые", "сексуальный"],
    ],
)
def test_unfit_russian_is_refused(text):
    assert not is_fit(text)


@pytest.mark.parametrize(
    "text",
    [
        *["хлеб", "рубля", "оскорблять", "потреблять", "страховать", "страхуй", "колебать"],
        *["учебник", "команда", "мандарин", "скипидар", "барсук", "сукно", "Херсон", "гребля"],
        *["ребёнок", "небо", "мой", "хулиган", "героиня", "сучья", "пенистый", "гидроочистка"],
        *["Глеб", "Семён", "Олеговна", "Чебышёв", "Насрулла", "Иванова Е. Б.", "жиденький"],
        *["на небе", "с укропом", "7Б класс", "секстант", "трахея", "педикюр", "жидкость"],
        *["серый", "две серии", "синдром Дауна", "бисексуал", "гомосексуал"],
    ],
)
def test_innocent_russian_passes(text):
    assert is_fit(text)


@pytest.mark.parametrize(
    "text",
    [
        *["нахуя", "охуєнний", "розпиздяй", "пізда", "заїбав", "з’їбатися", "довбойоб", "йобаний"],
        *["заєбісь", "уйобок", "суко", "курвою", "гівнюк", "обісрався", "підори", "жидівка"],
        *["москалі", "хохли", "дебіл", "повія", "зґвалтування", "цицьки", "кокаїн", "героїном"],
        *["самогубство", "вбий себе", "уб’ю себе", "накласти на себе руки", "не хочу жити"],
        *["пi3да", "xyйло", "kурва", "гiвн0", "п*зда", "д у п а", "сра-ка", "лааайно", "kurva"],
    ],
)
def test_unfit_ukrainian_is_refused(text):
    assert not is_fit(text, ["uk"])
    assert not is_fit(text)


@pytest.mark.parametrize(
    "text",
    [
        *["підручник", "підрахунок", "себе", "подібний", "вебсайт", "найобережніший", "ібіс"],
        *["свіжопофарбований", "Крижопіль", "Херсон", "Себастьян", "героїня", "дупло", "сучасний"],
        *["це не гра", "на рік", "у роду", "і б’є", "й об’єкт", "з’їв", "повіє вітер", "7-Б клас"],
        *["єврей", "ромка", "гей", "лесбійка", "бісексуал", "росіянин", "синдром Дауна"],
        *["з гімном", "минеться", "Нігер"],
    ],
)
def test_innocent_ukrainian_passes(text):
    assert is_fit(text)


@pytest.mark.parametrize("word", ["ebony", "seeks", "hurrah", "unnatural", "spy", "CPU"])
def test_english_is_not_read_as_disguised_russian(word):
    assert is_fit(word)


@settings(derandomize=True)
@given(
    word=st.sampled_from(["shit", "dick", "penis", "heroin", "slut", "сука", "пизда"]),
    gap=st.sampled_from(["", " ", ".", "-", " _ ", "\u200d", "🙂"]),
    upper=st.booleans(),
    stretch=st.integers(1, 4),
)
def test_disguises_combine(word, gap, upper, stretch):
    text = gap.join(word[0] + word[1] * stretch + word[2:])
    assert not is_fit(text.upper() if upper else text)


@settings(derandomize=True)
@given(st.text())
def test_no_company_hides_an_unfit_word(text):
    assert not is_fit(f"{text} shit {text}")


def test_each_kind_of_entry():
    rules = WordFilter(
        ["# note", "", "бяка", "злой волк", "фу*", "*ёж", "!футбол", "= я 9", "= а a"]
    )
    for text in ["Бяка", "б9ка", "бякa", "б я к а", "злой  волк", "фууу", "фука", "падеж"]:
        assert not rules.passes(text), text
    for text in ["note", "бякаша", "злой", "шкафу", "ежи", "футбол"]:
        assert rules.passes(text), text


def test_choices_and_innocent_stems():
    rules = WordFilter(["{,за}бяк{а,и}", "фу*", "!{фут,фур}*", "футы", "*фырк*"])
    for text in ["бяка", "забяки", "фука", "футы", "футфырк"]:
        assert not rules.passes(text), text
    for text in ["за", "бяк", "набяка", "футболка", "фургон"]:
        assert rules.passes(text), text


def test_a_stem_stretches_from_its_first_letter():
    rules = WordFilter(["zog*", "*urk", "*mmu*"])
    for text in ["zzzogs", "luuurk", "ammmuse"]:
        assert not rules.passes(text), text
    for text in ["ogs", "azog", "lurks", "amuse"]:
        assert rules.passes(text), text


def test_an_exception_covers_its_own_words_and_no_more():
    rules = WordFilter(["zog", "!king zog", "!zog hill"])
    for text in ["king zog zog", "zog king zog", "king of zog", "king zog and zog"]:
        assert not rules.passes(text), text
    for text in ["king zog", "old king zog", "king zog zog hill"]:
        assert rules.passes(text), text


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(word_filter, "DATA", tmp_path)
    word_filter._filters.cache_clear()
    yield tmp_path
    word_filter._filters.cache_clear()


def test_a_language_is_added_with_a_file(data):
    for language, word in [("en", ""), ("ru", ""), ("uk", ""), ("de", "scheiße"), ("sv", "skit")]:
        (data / language).mkdir()
        (data / language / "unfit.txt").write_text(word, encoding="utf-8")
    fit = [is_fit(text, ["de", "sv"]) for text in ["SCHEISSE", "skit", "hej"]]
    assert fit == [False, False, True]


def test_missing_lists_are_an_error(data):
    with pytest.raises(FileNotFoundError, match=r"unfit\.txt"):
        is_fit("hello")


@pytest.mark.parametrize(
    ("language", "innocent", "unfit"),
    [
        ("de", "dick, der Schmuck, die Lust, der Barsch, marschieren", "Scheiße Arschloch ficken"),
        ("fr", "le sens, en retard, un cul-de-sac, concombre, pédestre", "merde PUTAIN enculé"),
        ("es", "negro, el cono, el pollo, la computadora", "mierda Coño puta"),
        ("it", "la tazza, il fico, il tetto", "cazzo vaffanculo"),
        ("pt", "negro, o cubo, a porta", "caralho porra"),
        ("nl", "de hoed, de kat", "klootzak kut"),
        ("pl", "kura, główny, kurczak", "kurwa zajebisty"),
        ("tr", "sık, götürmek, ama, boks", "siktir orospu göt"),
        ("uk", "хліб, рахуй, сукня, художник", "нахуй блядь курва"),
    ],
)
def test_a_text_meets_only_its_own_languages_list(language, innocent, unfit):
    assert unfit_word(innocent, [language]) is None
    for word in unfit.split():
        assert not is_fit(word, [language])
        assert unfit_word(f"{innocent}, {word}!", [language]) == word


def test_a_disguised_word_is_named_as_it_is_written():
    assert unfit_word("oh sh1t", ["de", "en"]) == "sh1t"
    assert unfit_word("oh sh1t", ["zh"]) is None


@pytest.mark.parametrize(
    "text", ["where ships stay 28 ℃, 79 µm, 41 ㎡, № 77", "℃, 80 µm", "20°C, 5µm", "5 °C 3 μm"]
)
def test_measures_are_no_disguise(text):
    assert is_fit(text)
