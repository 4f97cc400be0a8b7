command-homework = Домашні завдання: задати чи переглянути свої
command-class = Учителю: ваші класи
menu-teach = 🏫 Учителю
menu-class = ‹ Клас
menu-zone = 🕒 Часовий пояс
menu-set-list = 🏠 Задати додому
menu-plan = Інші варіанти…
menu-new-assignment = ➕ Задати
activity-plan = Термін
activity-deadline = Новий термін
activity-zone = Часовий пояс
classes =
    🏫 <b>Ваші класи</b>
    Якщо якогось бракує, надішліть /class у його групі чи каналі.
classes-none =
    🏫 <b>Увесь тиждень в одному місці:</b> вставте свої слова, проведіть перегони, дайте домашнє завдання й тест і отримайте оцінки.

    Додайте мене до свого класу. Якщо я вже там, надішліть у ньому /class.
class-home =
    🏫 <b>{ $chat }</b>
    Учнів: { $pupils } · відкритих завдань: { $open }
class-clock = На годиннику класу { $time } ({ $zone }).
class-lacks-manage-chat = ⚠️ Я там не адміністратор, тому не завжди знаю, хто є в класі.
class-lacks-invite-users = ⚠️ Я не маю права запрошувати людей, тому на проєкторі може не бути QR-коду.
class-lacks-manage-topics = ⚠️ Я не маю права керувати гілками, тому не можу писати в закритій гілці.
class-lacks-post-messages = ⚠️ Я не маю права публікувати повідомлення, тому клас нічого від мене не бачить.
class-grant-how = Натисніть 🔑 унизу й виберіть цей клас.
class-grant = 🔑 Надати мені права
date-long = EEEE, d MMMM
date-short = d MMM
date-key = EEE d
date-days = сьогодні завтра післязавтра
date-fillers = до у в на о об р року го год
date-no_date = Не можу розібрати термін. Напишіть, наприклад, <i>середа</i>, <i>завтра 9:00</i> або <i>15 березня</i>.
date-past = Цей час уже минув.
date-too_far = Ця дата щойно минула або до неї понад 300 днів.
date-two_readings = Цю дату можна зрозуміти по-різному. Напишіть місяць словом, наприклад <i>4 травня</i>.
due-on = 📅 Термін: <b>{ $date }</b>
due-never = 📅 Без терміну
due-none = Немає
due-moved = Термін змінився.
task-hangman = Шибениця
task-hangman-title = { $name }
homework-which = Який список?
homework-no-lists = Для цього потрібен власний список. Додайте його через /words.
homework-set = 🏠 <b>Домашнє завдання: { $name }</b>
homework-size =
    { $count } { $count ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }, в особистому чаті й у своєму темпі.
homework-lasts = Посилання діє { $weeks } { $weeks ->
        [one] тиждень
        [few] тижні
        [many] тижнів
       *[other] тижня
    }.
homework-open = Виконати завдання
homework-closed = Це завдання закрито або скасовано. Запитай учителя.
homework-repeated = Це вже задано.
homework-too-many = Відкритих завдань у класі може бути щонайбільше { $limit }. Закрийте зайві в /class.
homework-mark = Твоя оцінка: <b>{ $mark }</b>. Кожен промах забирає десяту частину бала за слово.
homework-all-done = 🎓 Це завдання вже повністю виконано.
homework-mine = 🏠 <b>Твої завдання</b>
homework-none =
    🏠 Завдань немає. Вони з’являться тут, коли ти зіграєш у класі або відкриєш його посилання.
    Учитель задає їх у /class.
homework-line = <b>{ $title }</b> · { $chat }
work-done = ✅ Виконано: { $mark }
work-handed-in = ✅ Здано
work-begun = ✏️ { $done } з { $total }
reminder = ⏰ Ще треба виконати <b>{ $title }</b> для «{ $chat }».
reminder-go = Виконати зараз
summary = 📅 Термін завдання <b>{ $title }</b> у «{ $chat }» минув.
summary-counts = Виконали: { $done } · почали: { $begun } · не почали: { $idle }
summary-mean = Середня оцінка: { $mark }
summary-open = Хто саме
plan = 📋 <b>{ $title }</b> · { $chat }
plan-what = Що задати класу <b>{ $chat }</b>?
plan-first = { $task }: з якого номера?
plan-last = { $task }: до якого номера?
plan-how = Виберіть день або напишіть дату й час. На годиннику класу { $now }.
plan-set = ✓ Задати
plan-done = ✅ Задано в «<b>{ $chat }</b>».
plan-failed = ⚠️ Не задано в «<b>{ $chat }</b>». { $why }
assignments-older = Давніші ›
assignment-closed = 🔒 Закрито. Новий термін відкриє його знову.
assignment-nobody = Ще ніхто не заходив. Із журналом видно й тих, хто не заходить зовсім.
assignment-nudge = ⏰ Нагадати решті
assignment-move = 📅 Термін
assignment-close = 🔒 Закрити
assignment-when = Виберіть новий термін або напишіть дату й час. Я повідомлю клас.
pupil-done = ✅ { $name } · { $mark }
pupil-late = ✅ { $name } · { $mark } · із запізненням
pupil-begun = ✏️ { $name } · { $done }/{ $total }
pupil-idle = ▫️ { $name }
nudge-now = Нагадаю в особистому чаті учням: { $count }. Кому не зможу написати, позначу знаком 📵.
nudge-morning = У класу зараз ніч, тож нагадаю { $count } { $count ->
        [one] учневі
        [few] учням
        [many] учням
       *[other] учням
    } уранці.
nudge-lately = Я вже нагадую їм або нагадував за останні { $hours } год.
summary-unreached = 📵 Не вдалося нагадати: { $count }
unreached-key = 📵 Мені не вдалося їм написати. Повідомлення прийде, коли вони відкриють мій чат.
media-refused = ⚠️ Telegram не надіслав зображення чи запис у завданні <b>{ $title }</b> ({ $chat }). У тих, хто їх не отримав, це слово не входить в оцінку.
question-left-out = ⚠️ Не вдалося надіслати зображення чи запис до слова. Його пропущено, і воно не входить в оцінку.
mark-changed = ✏️ Учитель змінив слово в завданні <b>{ $title }</b>. Тепер твоя оцінка — <b>{ $mark }</b>.
