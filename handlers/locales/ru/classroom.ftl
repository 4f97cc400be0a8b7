activity-draft = Список слов
activity-banning = Запрет слов
activity-homework = Домашнее задание
pick-or-list = Или сыграй по списку класса.
teacher-again = Попробуйте ещё раз или отправьте /stop.

## The class's lists

words-in-private = 📝 Учитель работает со списками в личном чате, чтобы класс их не видел.
words-from-class = Для списков класса отправьте /words в его группе или канале.
words-of = 📝 <b>Слова для «{ $chat }»</b>
words-none = Списков пока нет. Нажмите «Новый список».
words-some = Нажмите на список, чтобы посмотреть или изменить его.
words-all = ‹ Все списки
lists-full = У класса может быть до { $limit } списков. Сначала удалите один.
list-new = ➕ Новый список
list-bring = Взять мой список из другого класса
list-bring-which = Какой из ваших списков добавить в <b>{ $chat }</b>?
list-heading = 📝 <b>{ $name }</b> · { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }
list-more = …и ещё { $count }
list-how =
    Отправьте в классе одну из команд (нажмите, чтобы скопировать):
    <code>/race { $name }</code>
    <code>/hangman { $name }</code>
    <code>/study { $name }</code>
    <code>/homework { $name }</code>
    <code>/test { $name }</code>
list-replace = Заменить
list-download = Скачать
list-delete = Удалить
list-delete-sure = Удалить <b>{ $name }</b> из «{ $chat }»? Задания по нему продолжатся, все оценки сохранятся.
list-delete-here = Удалить из этого класса
list-delete-sure-own = Удалить <b>{ $name }</b> из ваших списков?
list-delete-here-own = Да, удалить
list-delete-all = Удалить из всех моих классов ({ $count })
list-gone = Этот список удалён.
list-not-yours = Этот список составил другой учитель, и менять его может только он.
list-name-long = В названии может быть до { $limit } знаков.
list-name-empty = В названии нужна буква или цифра и не должно быть невидимых знаков.
list-name-unfit = Такое название не годится для класса.
list-name-built-in = «{ $name }» уже означает уровень или тему. Добавьте число или слово.
list-name-taken = В этом классе уже есть список «{ $name }».

## Sending a list

draft-new = 📝 <b>Новый список для «{ $chat }»</b>
draft-replacing = 📝 <b>Новые слова для «{ $name }»</b> во всех ваших классах с этим списком. Прежние останутся, пока вы не подтвердите.
draft-how =
    Вставьте слова, по одному в строке, можно с подсказками:

    <code>гавань - там стоят корабли
    остров
    der Hund - собака</code>

    Или пришлите файл: текст, CSV, Excel, Word, экспорт из Quizlet или Anki. До 5000 слов и 2 МБ.
draft-read = 📝 В списке <b>{ $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }</b>:
draft-more = Всё верно? Если пришлёте ещё слова, я их добавлю.
draft-refused = Ничего не изменилось. Пришлите ещё раз или отправьте /stop.
draft-accept = ✓ Да, дать название
draft-replace = ✓ Да, заменить список
draft-clear = Заново
draft-cancel = Отмена
draft-back = { back }
draft-name = ✏️ <b>Напишите название списка</b>, например <i>Неделя 4</i>. Класс его увидит.
draft-saved = ✅ Список <b>{ $name }</b> сохранён в «{ $chat }».
skipped-line = Строка
skipped = ⚠️ <b>Пропущено: { $count }</b>
skipped-in-file = ⚠️ <b>Пропущено: { $count }.</b> Все строки и причины указаны в файле.

## Bans

bans-button = 🚫 Запрещённые слова · { $count }
bans-of = 🚫 <b>Запрещено в «{ $chat }»: { $count }</b>
bans-none = Запрещённое слово этому классу не попадётся.
bans-some = Нажмите на слово, чтобы снять запрет.
bans-full = В классе можно запретить до { $limit } слов, а с этими выйдет больше.
ban-button = Запретить слово
ban-which = ✏️ <b>Напишите через запятую слова, которые нужно запретить в чате «{ $chat }».</b>
ban-refused = Запрет не добавлен. «{ $word }» и так не попадётся: { $reason }.
ban-lifted = Запрет снят.
flaw-banned = в этом классе оно запрещено

## Homework

homework-unknown = В этом классе нет списка с таким названием.
homework-all-banned = Все слова этого списка запрещены в классе.
members-only = Это только для участников класса. Нажми кнопку в чате своего класса.
homework-gone = Это задание отменено. Спроси учителя.
homework-progress = <b>Пройдено: { $done } из { $total }</b>
homework-paused = Пауза. Твои буквы сохранены.
homework-continue = Продолжить
homework-done = 🎓 <b>Задание выполнено!</b> Отгадано: { $solved } из { $total }.
activity-list_editing = Изменить или добавить слово
activity-list_renaming = Название списка
words-own = 📝 <b>Ваши списки</b> для /hangman и заучивания
words-mine = Ваши списки
list-how-own = Сыграть здесь: <code>/hangman { $name }</code> или <code>/study { $name }</code>
list-unplayable = Ни одно слово из «{ $name }» так сыграть нельзя. Проверьте язык списка в /words.
list-edit = ✏️ Править слова
list-share = Поделиться
list-name-and-language = Название и языки
list-rename = Переименовать
list-language = Слова: { $name }
list-clue_language = Подсказки: { $name }
list-no-language = не выбран
list-other-language = Другой
list-undo = ↩️ Отменить
list-undone = Список снова прежний.
list-done = Готово
list-changed-since = С тех пор список изменился, поэтому отменить это уже нельзя.
word-gone = Этого слова уже нет в списке.
edit-how = Нажмите на слово или напишите его, чтобы изменить или добавить картинку и голос. Чтобы добавить слово, напишите <code>слово - подсказка</code>.
edit-word = Напишите, как правильно: успехи учеников сохранятся. Или пришлите фото либо голосовое сообщение, где вы его произносите.
edit-photo-or-voice = Это не фото и не голосовое сообщение. Пришлите картинку как фото, а не как файл.
edit-word-first = Не сохранено: слово не выбрано. Нажмите на слово, затем пришлите фото или голосовое сообщение.
activity-photos = Фото
photos-saved = ✅ Сохранено фото: { $count }. Они достались этим словам, по порядку. Нажмите на слово, чтобы посмотреть или заменить картинку.
photos-unused = ⚠️ Не сохранено: { $count }. Видео не может быть картинкой, а для фото нужно слово без картинки дальше по списку. Нажмите на слово и пришлите его фото.
edit-see-picture = 🖼 Посмотреть
edit-drop-picture = ✕ Картинка
edit-see-voice = 🔊 Послушать
edit-drop-voice = ✕ Голос
edit-drop-word = Убрать слово
mend-offer = 🩹 Изменено в списке: { $words }.
    Осталось по-старому: { $work }. Если исправить и там, ответы будут проверены заново. Ваши решения сохранятся.
mend-button = 🩹 Исправить и там
mend-done = Исправлено и проверено заново.
edit-saved = ✅ Сохранено.
edit-removed = ✅ Убрано: <b>{ $word }</b>
edit-last-word = В списке нужно хотя бы одно слово. Удалите сам список.
share-how = <b>{ $name }</b> остаётся одним списком во всех ваших классах: изменения дойдут до каждого. Класс появится здесь, когда вы отправите в нём /words.
share-all = ➕ Во все остальные классы ({ $count })
share-link = 🔗 Ссылка для коллеги
share-failed = ⚠️ { $chat }: { $why }
share-link-text =
    Кто откроет эту ссылку в течение { $days } дней, получит копию списка <b>{ $name }</b> с подсказками. Не давайте её ученикам.
    { $link }
share-copied = Эта копия ваша. Нажмите «Поделиться», чтобы добавить её своим классам.
draft-adding = 📝 <b>Ещё слова для «{ $name }»</b>
draft-add = ✓ Да, сохранить
draft-merge = Добавить к прежним
draft-removes = ⚠️ <b>Замена уберёт слов: { $count }</b> ({ $words }). Где: { $classes }.
draft-unplayable = Не для «Виселицы», но годятся для заучивания и тестов: { $count }.
draft-no-separator = ⚠️ Я не вижу, где кончается слово и начинается подсказка: Telegram заменяет табуляцию пробелом. Выберите ниже или пришлите файл: в нём столбцы сохраняются.
draft-split-first_word = Слово — первое в строке
draft-split-whole_lines = Слово — вся строка
draft-swap = ⇄ Поменять
draft-columns = Столбцы
draft-sheet = Лист
draft-no-clues = Без подсказок
draft-ask-language = На каком языке слова?
draft-ask-clue_language = На каком языке подсказки?
draft-ask-sheet = На каком листе слова?
draft-ask-word_column = В каком столбце слова?
draft-ask-clue_column = В каком столбце подсказки?
draft-doubts = ⚠️ Проверить строки ({ $count })
draft-doubt = ⚠️ <b>{ $number } из { $count }</b> · строка { $line }
draft-doubt-line = ⚠️ <i>{ $text }</i> ({ $fate }): { $why }
fate-keep = оставлена
fate-join = присоединена
fate-drop = убрана
draft-keep = Оставить
draft-join = К строке выше
draft-drop = Убрать
draft-all-keep = Оставить все такие ({ $count })
draft-all-join = Присоединить все такие ({ $count })
draft-all-drop = Убрать все такие ({ $count })
ban-unknown =
    ⚠️ Этого нет ни в списках класса, ни во встроенных словах, так что запрет действует только в дуэлях: <b>{ $words }</b>. Проверьте написание.

draft-language = 🌐 Язык слов: <b>{ $name }</b>. Если нет, смените его ниже.
draft-in-place-of = ⚠️ Это заменит слово <b>{ $word }</b>.
list-too-long = Ничего не добавлено: в списке может быть до { $limit } слов.
edit-next = Следующее ›
draft-capitals = Оставить заглавные
menu-lists = 📝 Списки слов
list-locked = У тебя идёт тест по этому материалу. Сначала закончи его: /homework
