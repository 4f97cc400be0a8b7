activity-draft = Список слів
activity-banning = Заборона слів
activity-homework = Домашнє завдання
pick-or-list = Або зіграй зі списком класу.
teacher-again = Спробуйте ще раз або надішліть /stop.

## The class's lists

words-in-private = 📝 Учитель керує списками слів в особистому чаті, щоб клас їх не бачив.
words-from-class = Щоб відкрити списки класу, надішліть /words у його групі чи каналі.
words-of = 📝 <b>Слова для «{ $chat }»</b>
words-none = Списків ще немає. Натисніть «Новий список».
words-some = Натисніть список, щоб переглянути чи змінити його.
words-all = ‹ Усі списки
lists-full = Списків у класі може бути щонайбільше { $limit }. Спершу видаліть один.
list-new = ➕ Новий список
list-bring = Узяти мій список з іншого класу
list-bring-which = Який із ваших списків додати до «<b>{ $chat }</b>»?
list-heading = 📝 <b>{ $name }</b> · { $count } { $count ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }
list-more = …і ще { $count }
list-how =
    Надішліть у класі одну з команд (натисніть, щоб скопіювати):
    <code>/race { $name }</code>
    <code>/hangman { $name }</code>
    <code>/study { $name }</code>
    <code>/homework { $name }</code>
    <code>/test { $name }</code>
list-replace = Замінити
list-download = Завантажити
list-delete = Видалити
list-delete-sure = Видалити <b>{ $name }</b> з «{ $chat }»? Завдання за ним триватимуть, усі оцінки залишаться.
list-delete-here = Видалити з цього класу
list-delete-sure-own = Видалити <b>{ $name }</b> з ваших списків?
list-delete-here-own = Так, видалити
list-delete-all = Видалити з усіх моїх класів ({ $count })
list-gone = Цей список видалено.
list-not-yours = Цей список склав інший учитель, і лише він може його змінити.
list-name-long = Назва може мати щонайбільше { $limit } { $limit ->
        [one] символ
        [few] символи
        [many] символів
       *[other] символу
    }.
list-name-empty = У назві має бути літера чи цифра й не має бути невидимих символів.
list-name-unfit = Така назва недоречна в класі.
list-name-built-in = «{ $name }» уже означає рівень або категорію. Додайте до назви число чи слово.
list-name-taken = У цьому класі вже є список «{ $name }».

## Sending a list

draft-new = 📝 <b>Новий список для «{ $chat }»</b>
draft-replacing = 📝 <b>Нові слова для «{ $name }»</b> в усіх ваших класах із цим списком. Старі залишаться, доки ви не підтвердите.
draft-how =
    Вставте слова, по одному в рядку, за бажання з підказками:

    <code>гавань - де стоять кораблі
    острів
    der Hund - собака</code>

    Або надішліть файл: текст, CSV, Excel, Word, експорт із Quizlet чи Anki. До 5000 слів і 2 МБ.
draft-read = 📝 Я прочитав <b>{ $count } { $count ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }</b>:
draft-more = Усе правильно? Якщо надішлете ще слова, я їх додам.
draft-refused = Нічого не змінилося. Надішліть список ще раз або /stop.
draft-accept = ✓ Так, дати назву
draft-replace = ✓ Так, замінити список
draft-clear = Спочатку
draft-cancel = Скасувати
draft-back = { back }
draft-name = ✏️ <b>Напишіть назву списку</b>, наприклад <i>Тиждень 4</i>. Клас її бачитиме.
draft-saved = ✅ <b>{ $name }</b> збережено в «{ $chat }».
skipped-line = Рядок
skipped = ⚠️ <b>Пропущено: { $count }</b>
skipped-in-file = ⚠️ <b>Пропущено: { $count }.</b> У файлі є кожен рядок і причина.

## Bans

bans-button = 🚫 Заборонені слова · { $count }
bans-of = 🚫 <b>Заборонено в «{ $chat }»: { $count }</b>
bans-none = Заборонене слово ніколи не трапиться цьому класу.
bans-some = Натисніть слово, щоб знову його дозволити.
bans-full = Клас може заборонити щонайбільше { $limit } { $limit ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }, а з цими буде більше.
ban-button = Заборонити слово
ban-which = ✏️ <b>Напишіть через кому слова, які треба заборонити в «{ $chat }».</b>
ban-refused = Нічого не заборонено. Слово «{ $word }» і так не потрапляє в гру: { $reason }.
ban-lifted = Заборону знято.
flaw-banned = його заборонено в цьому класі

## Homework

homework-unknown = У цьому класі немає списку з такою назвою.
homework-all-banned = Усі слова цього списку заборонено в цьому класі.
members-only = Це лише для учнів класу. Натисни кнопку в чаті свого класу.
homework-gone = Це завдання скасовано. Запитай учителя.
homework-progress = <b>Виконано: { $done } з { $total }</b>
homework-paused = Пауза. Твої літери збережено.
homework-continue = Продовжити
homework-done = 🎓 <b>Завдання виконано!</b> Відгадано { $solved } з { $total }.
activity-list_editing = Змінити чи додати слово
activity-list_renaming = Назва списку
words-own = 📝 <b>Ваші списки</b> для /hangman і вивчення
words-mine = Ваші списки
list-how-own = Зіграти тут: <code>/hangman { $name }</code> або <code>/study { $name }</code>
list-unplayable = Жодне слово зі списку «{ $name }» не годиться для цієї гри. Перевірте мову списку в /words.
list-edit = ✏️ Змінити слова
list-share = Поділитися
list-name-and-language = Назва й мови
list-rename = Перейменувати
list-language = Слова: { $name }
list-clue_language = Підказки: { $name }
list-no-language = не вказано
list-other-language = Інша
list-undo = ↩️ Повернути
list-undone = Список знову такий, як був.
list-done = Готово
list-changed-since = Список відтоді змінився, тож повернути не вийде.
word-gone = Цього слова вже немає в списку.
edit-how = Натисніть або напишіть слово, щоб змінити його чи додати зображення або свій голос. Щоб додати нове, напишіть <code>слово - підказка</code>.
edit-word = Напишіть, як має бути: успіхи учнів збережуться. Або надішліть фото чи голосове повідомлення, у якому ви вимовляєте це слово.
edit-photo-or-voice = Це не фото й не голосове повідомлення. Надішліть зображення як фото, а не як файл.
edit-word-first = Не збережено: слово не вибрано. Натисніть на слово, а потім надішліть фото чи голосове повідомлення.
activity-photos = Фото
photos-saved = ✅ Збережено фото: { $count }. Вони дісталися цим словам, по порядку. Натисніть на слово, щоб переглянути чи замінити зображення.
photos-unused = ⚠️ Не збережено: { $count }. Відео не може бути зображенням, а для фото потрібне слово без зображення далі в списку. Натисніть на слово й надішліть його фото.
edit-see-picture = 🖼 Переглянути
edit-drop-picture = ✕ Фото
edit-see-voice = 🔊 Послухати
edit-drop-voice = ✕ Голос
edit-drop-word = Вилучити слово
mend-offer = 🩹 Змінено у списку: { $words }.
    Залишилося по-старому: { $work }. Якщо виправити й там, відповіді буде перевірено знову. Ваші рішення збережуться.
mend-button = 🩹 Виправити й там
mend-done = Виправлено й перевірено знову.
edit-saved = ✅ Збережено.
edit-removed = ✅ Вилучено: <b>{ $word }</b>
edit-last-word = У списку має бути хоча б одне слово. Видаліть натомість сам список.
share-how = <b>{ $name }</b> залишається одним списком у всіх ваших класах: зміни діють у кожному. Клас з’явиться тут, коли ви надішлете в ньому /words.
share-all = ➕ Усі інші класи ({ $count })
share-link = 🔗 Посилання для колеги
share-failed = ⚠️ { $chat }: { $why }
share-link-text =
    Кожен, хто відкриє це посилання протягом { $days } { $days ->
        [one] дня
        [few] днів
        [many] днів
       *[other] дня
    }, отримає копію списку <b>{ $name }</b> з підказками. Не показуйте його учням.
    { $link }
share-copied = Ця копія ваша. Натисніть «Поділитися», щоб додати її до своїх класів.
draft-adding = 📝 <b>Ще слова для «{ $name }»</b>
draft-add = ✓ Так, зберегти
draft-merge = Натомість додати до старих
draft-removes = ⚠️ <b>Заміна вилучить { $count } { $count ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }</b> ({ $words }) тут: { $classes }.
draft-unplayable = Не для «Шибениці», але годяться для вивчення й тестів: { $count }.
draft-no-separator = ⚠️ Я не бачу, де закінчується слово й починається підказка: Telegram замінює табуляцію пробілами. Виберіть нижче або надішліть файл: у ньому стовпці зберігаються.
draft-split-first_word = Слово — перше в рядку
draft-split-whole_lines = Слово — увесь рядок
draft-swap = ⇄ Навпаки
draft-columns = Стовпці
draft-sheet = Аркуш
draft-no-clues = Без підказок
draft-ask-language = Якою мовою слова?
draft-ask-clue_language = Якою мовою підказки?
draft-ask-sheet = На якому аркуші слова?
draft-ask-word_column = У якому стовпці слова?
draft-ask-clue_column = У якому стовпці підказки?
draft-doubts = ⚠️ Сумнівні рядки ({ $count })
draft-doubt = ⚠️ <b>{ $number } з { $count }</b> · рядок { $line }
draft-doubt-line = ⚠️ <i>{ $text }</i> ({ $fate }): { $why }
fate-keep = залишено
fate-join = приєднано
fate-drop = вилучено
draft-keep = Лишити
draft-join = Приєднати
draft-drop = Вилучити
draft-all-keep = Лишити всі такі ({ $count })
draft-all-join = Приєднати всі такі ({ $count })
draft-all-drop = Вилучити всі такі ({ $count })
ban-unknown =
    ⚠️ Немає ні в списках класу, ні серед вбудованих слів, тож заборонено лише в дуелях: <b>{ $words }</b>. Перевірте написання.

draft-language = 🌐 Мова слів: <b>{ $name }</b>. Якщо ні, змініть її нижче.
draft-in-place-of = ⚠️ Це замінить слово <b>{ $word }</b>.
list-too-long = Нічого не додано: список уміщує щонайбільше { $limit } { $limit ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }.
edit-next = Наступне ›
draft-capitals = Лишити великі літери
menu-lists = 📝 Списки слів
list-locked = У тебе триває тест із цього матеріалу. Спершу заверши його: /homework
