from random import Random

import pytest

from engine.alphabetical import alphabetical


@pytest.mark.parametrize(
    "names",
    [
        "Галина, Гнат, Ґанна, Дарина, Едуард, Євген, Жанна, Зоя, Ирина, Іван, Їжак, Йосип, Ярина",
        "Мар'яна, Марянко, Маряся",
        "Егор, Ёлкин, Ефим, Жанна, Семен Б, Семён В, Семенов, Эдуард, Юля",
        "Ёлкин, Євген, Іван, Щукин, Эдуард, Ярина",
        "Айгерім, Әлия, Бақыт, Ғалым, Дәурен, Қайрат, Нұрлан, Өмір, Үміт, Шыңғыс, Ілияс, Эльмира",
        "adam, Eli, Émile, Emma, Eva, Øyvind, Paul, Zoe",
        "Ärne, Axel, Oke, Ömer, Otto, Strauß, Strauta",
        "Nuria, Ñandú, Olga, Óscar, Otilia, Ramón, Ramos",
        "Lucyna, Łukasz, Marek, Szymon, Śliwa, Zofia, Żaneta",
        "Cem, Çağla, Doğan, Işık, İbrahim, Onur, Ömer, Pınar, Suna, Şule, Uğur, Ümit",
        "Άννα, Βασίλης, Έλλη, Ζωή",
        "Ann Zed, Ann-Zoe, Anna, 🌸 Bea, Oakes, O'Brien, Ogden, Zoe, Ζωή, Аня, 明",
    ],
)
def test_names_come_in_the_order_of_their_alphabet(names):
    ordered = names.split(", ")
    assert alphabetical(Random(1).sample(ordered, len(ordered))) == ordered


def test_namesakes_keep_their_order():
    people = [("ana", 3), ("Ben", 2), ("Ana", 1), ("", 4)]
    assert [number for _, number in alphabetical(people, lambda it: it[0])] == [4, 3, 1, 2]
