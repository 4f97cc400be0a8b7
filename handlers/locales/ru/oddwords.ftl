oddwords-usage =
    Я переворачиваю каждое второе слово предложения, до первой точки.

    <code>/oddwords мама мыла раму</code>
    даёт: мама алым раму.

    Чтобы обработать сообщение, ответь на него командой /oddwords.
oddwords-no-text = В том сообщении нет текста. Ответь на другое или попробуй <code>/oddwords раз два три</code>

oddwords-no-words = Напиши хотя бы одно слово до первой точки.
oddwords-not-a-letter = Символ <code>{ $typed }</code> на месте { $position } — не буква. Нужны только буквы, пробелы и точка.
oddwords-word-too-long = В слове { $number }, <code>{ $beginning }…</code>, больше { $limit } букв. Сократи или раздели его.
