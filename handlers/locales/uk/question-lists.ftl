list-heading-questions = 📝 <b>{ $name }</b> · { $count } { $count ->
        [one] запитання
        [few] запитання
       *[other] запитань
    }
list-how-questions =
    Надішліть у класі одну з команд (натисніть, щоб скопіювати):
    <code>/quiz { $name }</code>
    <code>/study { $name }</code>
    <code>/homework { $name }</code>
    <code>/test { $name }</code>
list-how-own-questions = Спробувати тут: <code>/study { $name }</code>. Щоб дати список класу, натисніть у ньому «Поділитися».
list-language-questions = Мова: { $name }
list-name-and-language-questions = Назва й мова
list-edit-questions = ✏️ Змінити
list-too-long-questions = Нічого не додано: список уміщує до { $limit } запитань.
share-link-text-questions =
    Кожен, хто відкриє це посилання протягом { $days } днів, отримає копію списку <b>{ $name }</b> з відповідями. Не показуйте його учням.
    { $link }
draft-or-questions =
    <b>Або власні запитання</b>, зі знаком * біля правильної відповіді:

    <code>Столиця Перу?
    Кіто
    {"*"}Ліма
    Богота</code>

    Підійде й опитування-вікторина, і файл із тестом. До 2000 запитань.
draft-how-questions =
    Напишіть запитання, під ним варіанти, а біля правильного поставте *:

    <code>Столиця Перу?
    Кіто
    {"*"}Ліма
    Богота</code>

    Або надішліть опитування-вікторину чи файл. До 2000 запитань і 2 МБ.
draft-adding-questions = 📝 <b>Ще запитання для «{ $name }»</b>
draft-replacing-questions = 📝 <b>Нові запитання для «{ $name }»</b> в усіх ваших класах із цим списком. Старі залишаться, доки ви не підтвердите.
draft-read-questions = 📝 Я прочитав <b>{ $count } { $count ->
        [one] запитання
        [few] запитання
       *[other] запитань
    }</b>:
draft-more-questions = Усе правильно? Якщо надішлете ще запитання, я їх додам.
draft-merge-questions = { draft-merge }
draft-removes-questions = ⚠️ <b>Заміна вилучить запитань: { $count }</b> ({ $words }) тут: { $classes }.
draft-in-place-of-questions = ⚠️ Це замінить запитання <b>{ $word }</b>
draft-ask-language-questions = Якою мовою запитання?
draft-ask-sheet-questions = На якому аркуші запитання?
draft-mixed = Це запитання, а в цьому списку слова. Разом їх зберігати не можна: надішліть запитання новим списком через /words.
draft-mixed-questions = Це схоже на слова, а в цьому списку запитання. Разом їх зберігати не можна: надішліть слова новим списком через /words.
draft-too-many-parts = За один раз я приймаю до { $limit } повідомлень. Збережіть список, а решту додайте, змінюючи його.
draft-poll-options = Запитання має містити від { $fewest } до { $most } варіантів, а в цьому опитуванні не так.
draft-doubt-questions = ⚠️ <b>{ $number } з { $count }</b> · запитання { $line }
draft-doubts-questions = ⚠️ Сумнівні запитання ({ $count })
skipped-question = Запитання
draft-keyless = 🔑 <b>Не позначено правильну відповідь: { $count } { $count ->
        [one] запитання
        [few] запитання
       *[other] запитань
    }.</b>
draft-keys = Вибрати правильні відповіді
draft-keys-again = Змінити вибрані відповіді
draft-first = Правильна завжди перша
draft-numbers = Числа — номери правильних
draft-key = 🔑 { $number } з { $count } · Яка відповідь правильна?
draft-key-several = 🔑 { $number } з { $count } · Позначте всі правильні.
draft-several = Їх кілька
draft-ticked = ✓ Готово
draft-previous = ‹ Попереднє
draft-tick-first = Спершу позначте правильні відповіді.
word-gone-questions = Цього запитання вже немає в списку.
edit-how-questions = Натисніть запитання або напишіть його номер чи кілька слів із нього. Щоб додати нове, напишіть його з варіантами та * біля правильного або надішліть опитування-вікторину.
edit-word-questions = Щоб змінити текст чи правильну відповідь, скопіюйте запитання дотиком, виправте й надішліть. Або надішліть до нього фото чи голосове повідомлення.
edit-word-first-questions = Не збережено: запитання не вибрано. Натисніть запитання, а потім надішліть фото чи голосове повідомлення.
edit-drop-word-questions = Вилучити запитання
edit-next-questions = Наступне ›
edit-last-word-questions = У списку має бути хоча б одне запитання. Видаліть натомість сам список.
edit-explain = 💡 Пояснення
edit-drop-meaning = ✕ Пояснення
edit-explain-how =
    <b>{ $question }</b>
    💡 Напишіть пояснення. Учні побачать його лише разом із правильною відповіддю.
edit-explain-long = ⚠️ Не збережено: пояснення вміщує до { $limit } символів.
photos-saved-questions = ✅ Збережено фото: { $count }. Вони дісталися цим запитанням, по порядку. Натисніть запитання, щоб переглянути чи замінити зображення.
photos-unused-questions = ⚠️ Не збережено: { $count }. Відео не може бути зображенням, а для фото потрібне запитання без зображення далі в списку. Натисніть запитання й надішліть його фото.
