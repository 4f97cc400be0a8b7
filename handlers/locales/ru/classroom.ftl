command-words = Учителю: свои списки слов
command-homework = Учителю: задать список на дом
activity-draft = Список слов
activity-banning = Запрет слов
activity-homework = Домашнее задание
pick-or-list = Или сыграй по списку класса.
teacher-again = Попробуйте ещё раз или отправьте /stop.

## The class's lists

words-in-private = 📝 Учитель работает со списками в личном чате, чтобы класс их не видел.
words-from-class = Списки слов относятся к классу. Добавьте меня в его группу или канал и отправьте /words там.
words-which-class = Какой класс? Если нужен другой, отправьте /words в его группе или канале.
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
    <code>/homework { $name }</code>
list-replace = Заменить
list-download = Скачать
list-delete = Удалить
list-delete-sure = Удалить <b>{ $name }</b> из «{ $chat }»? Ссылки на задание по нему перестанут работать. Результаты сохранятся.
list-delete-here = Удалить из этого класса
list-delete-all = Удалить из всех моих классов ({ $count })
list-gone = Этот список удалён.
list-not-yours = Этот список составил другой учитель, и заменить его может только он.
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
    маяк: светит кораблям</code>

    Или пришлите файл: текст, CSV, Excel, экспорт из Quizlet или Anki. До 5000 слов и 2 МБ. Отмена: /stop.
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
draft-saved = ✅ Список <b>{ $name }</b> сохранён для «{ $chat }».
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

homework-no-lists = Для задания нужен свой список. Добавьте его командой /words.
homework-unknown = В этом классе нет списка с таким названием.
homework-which = 🏠 Какой список задать на дом?
homework-all-banned = Все слова этого списка запрещены в классе.
homework-set =
    🏠 <b>Домашнее задание: { $name }</b>
    { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }, в личном чате и в своём темпе. Ссылка действует { $weeks } нед.
homework-open = Выполнить задание
homework-not-yours = Это задание только для участников класса.
homework-gone = Это задание отменено. Спроси учителя.
homework-progress = <b>Пройдено: { $done } из { $total }</b>
homework-paused = Пауза. Твои буквы сохранены.
homework-continue = Продолжить
homework-done = 🎓 <b>Задание выполнено!</b> Отгадано: { $solved } из { $total }.
