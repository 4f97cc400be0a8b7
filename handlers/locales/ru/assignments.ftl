command-homework = Домашние задания
command-class = Учителю: ваши классы
menu-teach = 🏫 Учителю
menu-class = ‹ Класс
menu-zone = 🕒 Часовой пояс
menu-set-list = 🏠 Задать на дом
menu-plan = Другие варианты…
menu-new-assignment = ➕ Задать
activity-plan = Срок
activity-deadline = Новый срок
activity-zone = Часовой пояс
classes =
    🏫 <b>Ваши классы</b>
    Если какого-то нет, отправьте /class в его группе или канале.
classes-none =
    🏫 <b>Вся неделя в одном месте:</b> вставьте слова, проведите гонку, задайте домашнее задание и тест, получите оценки.

    Добавьте меня в свой класс. Если я уже там, отправьте в нём /class.
class-home =
    🏫 <b>{ $chat }</b>
    Учеников: { $pupils } · открытых заданий: { $open }
class-clock = На часах класса { $time } ({ $zone }).
class-lacks-manage-chat = ⚠️ Я там не администратор, поэтому не всегда знаю, кто состоит в классе.
class-lacks-invite-users = ⚠️ У меня нет права приглашать людей, поэтому на проекторе может не быть QR-кода.
class-lacks-manage-topics = ⚠️ У меня нет права управлять темами, поэтому я не могу писать в закрытой теме.
class-lacks-post-messages = ⚠️ У меня нет права публиковать сообщения, поэтому класс ничего от меня не видит.
class-grant-how = Нажмите 🔑 внизу и выберите этот класс.
class-grant = 🔑 Дать мне права
date-long = EEEE, d MMMM
date-short = d MMM
date-key = EEE d
date-days = сегодня завтра послезавтра
date-fillers = до к ко в во на г года го
date-no_date = Я не понял срок. Напишите, например, <i>пятница</i>, <i>завтра 9:00</i> или <i>15 марта</i>.
date-past = Это время уже прошло.
date-too_far = Эта дата только что прошла, или до неё больше 300 дней.
date-two_readings = Эту дату можно понять двояко. Напишите месяц словом, например <i>4 мая</i>.
due-on = 📅 Срок: <b>{ $date }</b>
due-never = 📅 Без срока
due-none = Нет
due-moved = Срок изменился.
task-hangman = Виселица
task-hangman-title = { $name }
homework-which = Какой список?
homework-no-lists = Для этого нужен свой список. Добавьте его через /words.
homework-set = 🏠 <b>Домашнее задание: { $name }</b>
homework-size =
    { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }, в личном чате и в своём темпе.
homework-lasts = Ссылка работает { $weeks } недель.
homework-open = Сделать задание
homework-closed = Это задание закрыто или отозвано. Спроси учителя.
homework-repeated = Это уже задано.
homework-too-many = У класса может быть до { $limit } открытых заданий. Закройте лишние в /class.
homework-mark = Твоя оценка: <b>{ $mark }</b>. Каждый промах стоит десятую часть слова.
homework-all-done = 🎓 Это задание у тебя сделано.
homework-mine = 🏠 <b>Твои задания</b>
homework-none =
    🏠 Заданий нет. Они появятся здесь, когда ты сыграешь в классе или откроешь его ссылку.
    Учитель задаёт их в /class.
homework-line = <b>{ $title }</b> · { $chat }
work-done = ✅ Сделано: { $mark }
work-handed-in = ✅ Сдано
work-begun = ✏️ { $done } из { $total }
reminder = ⏰ Осталось сделать <b>{ $title }</b> для «{ $chat }».
reminder-go = Сделать сейчас
summary = 📅 Срок задания <b>{ $title }</b> в «{ $chat }» истёк.
summary-counts = Сделали: { $done } · начали: { $begun } · не начали: { $idle }
summary-mean = Средняя оценка: { $mark }
summary-open = Посмотреть, кто
plan = 📋 <b>{ $title }</b> · { $chat }
plan-what = Что задать классу <b>{ $chat }</b>?
plan-first = { $task }: с какого номера?
plan-last = { $task }: по какой номер?
plan-how = Выберите день или напишите дату и время. На часах класса { $now }.
plan-set = ✓ Задать
plan-done = ✅ Задано в «<b>{ $chat }</b>».
plan-failed = ⚠️ Не задано в «<b>{ $chat }</b>». { $why }
assignments-older = Раньше ›
assignment-closed = 🔒 Закрыто. Новый срок откроет его снова.
assignment-nobody = Пока никто не пришёл. С журналом видно и тех, кто не приходит.
assignment-nudge = ⏰ Напомнить отстающим
assignment-move = 📅 Срок
assignment-close = 🔒 Закрыть
assignment-when = Выберите новый срок или напишите дату и время. Класс об этом узнает.
pupil-done = ✅ { $name } · { $mark }
pupil-late = ✅ { $name } · { $mark } · с опозданием
pupil-begun = ✏️ { $name } · { $done }/{ $total }
pupil-idle = ▫️ { $name }
nudge-now = Напомню в личном чате ученикам: { $count }. Кому не смогу написать, отмечу знаком 📵.
nudge-morning = У класса ночь, поэтому напомню утром. Учеников: { $count }.
nudge-lately = Им уже напоминают или напомнили за последние { $hours } часов.
summary-unreached = 📵 Не удалось напомнить: { $count }
unreached-key = 📵 Мне не удалось им написать. Сообщение придёт, когда они откроют мой чат.
media-refused = ⚠️ Telegram не отправил картинку или запись в задании <b>{ $title }</b> ({ $chat }). У тех, кто её не получил, это слово не входит в оценку.
question-left-out = ⚠️ Не удалось отправить картинку или запись к слову. Оно пропущено и не входит в оценку.
mark-changed = ✏️ Учитель изменил слово в задании <b>{ $title }</b>. Теперь твоя оценка — <b>{ $mark }</b>.
