oddwords-usage =
    Я перевертаю кожне друге слово речення, до першої крапки.

    <code>/oddwords кіт ловить мишу</code>
    дає: кіт ьтивол мишу.

    Щоб перетворити повідомлення, дай на нього відповідь командою /oddwords.
oddwords-no-text = У тому повідомленні немає тексту. Дай відповідь на інше або спробуй <code>/oddwords один два три</code>

oddwords-no-words = Напиши хоча б одне слово до першої крапки.
oddwords-not-a-letter = Символ <code>{ $typed }</code> на місці { $position } — не літера. Потрібні лише літери, пробіли й крапка.
oddwords-word-too-long = У слові { $number }, <code>{ $beginning }…</code>, понад { $limit } літер. Скороти або розділи його.
