command-start = Меню
command-help = Як грати
command-settings = Мова, малюнок і звук
command-stop = Завершити гру

welcome =
    👋 <b>Я Chalkbot.</b>
    Зіграй у «Шибеницю», спробуй азбуку Морзе або вивчи слова цього тижня.

    <b>Учителю:</b> я проводжу перегони, даю домашні завдання й тести за вашими словами та надсилаю вам оцінки. Додайте мене до <a href="{ $group }">групи</a> чи <a href="{ $channel }">каналу</a> класу.
welcome-class =
    👋 <b>Я Chalkbot.</b>
    Відгадуйте слово разом, наввипередки або загадайте своє.
    Учителю: усе потрібне — у /class.
help =
    <b>Що я вмію</b>
    /hangman – відгадати слово
    /daily, /run, /duel – ще шибениця
    /race, /quiz – усі разом
    /top, /stats, /name – рекорди
    /morse, /beep, /learn – морзянка
    /seeker, /map – шукач алмазів
    /oddwords – слова навпаки
    /study, /homework, /test – уроки
    /privacy, /forget – ваші дані
    /start, /settings, /guess, /stop
    Учителю: /class, /words, /marks, /report, /teams, /screen, /mute
    <code>/hangman складний тварини</code>
help-guessing-private = Натискай літери або напиши все слово: на нього одна спроба.
help-guessing-class = Тисніть літери або дайте відповідь словом: одна спроба.

menu = ☰ Меню
back = ‹ Назад
menu-hangman = ▶️ Шибениця
menu-choose = 🗂 Вибрати слова
menu-run = 🏃 Забіг
menu-duel = ⚔️ Дуель
menu-daily = 📅 Слово дня
menu-top = 🏆 Рекорди
menu-stats = 👤 Мої успіхи
menu-morse = 📡 Морзе
menu-oddwords = 🔁 Перевертні
menu-words = 📝 Списки слів
menu-homework = 🏠 Завдання
menu-report = 📊 Звіт
menu-settings = ⚙️ Налаштування
menu-help = ❓ Довідка

settings = <b>Налаштування</b> цього чату. Натисни, щоб змінити.
settings-choose = <b>{ $option }</b>
settings-saved = Збережено.
option-language = Мова
option-language-value = Автоматично
option-words = Слова
option-words-value = Тією самою мовою
option-drawing = Малюнок
option-drawing-value = { $value ->
        [snowman] Сніговик, що тане
       *[gallows] Шибениця
    }

no-round = Зараз раунду немає. Почнемо?
which-typed = Для чого це повідомлення?
which-typed-late = Час на відповідь минув, але повідомлення збережено. Для чого воно?
which-stop = Що зупинити?
sent-to = Надіслано: { $activity }.
reply-to-the-board = Дай відповідь на дошку потрібної гри або натискай її літери.
text-only = Тут я розумію лише текст.
taps-only = У цій грі треба натискати кнопки під її повідомленням.
stopped = Зупинено.
cancelled = Скасовано.
admins-only = Це може лише адміністратор класу.
class-only = Це для всього класу. Додай мене до групи чи каналу й надішли команду там.
private-only = Це можна зробити в особистому чаті зі мною.
open-private = Відкрити особистий чат
link-expired = Це посилання вже не діє. Попроси нове.
link-used = Це посилання вже використано. Попроси нове.
link-not-yours = Це чуже посилання. Його може відкрити лише { $name }.
not-understood = Я не зрозумів. Вибери гру або зазирни в /help.
nothing-to-stop = Зараз тут немає гри. Почни з /hangman.
nothing-to-stop-class = Зараз тут немає гри. Почніть із /race або /hangman.
guess-in-channel = Гра триває в каналі. Натискай кнопки під її дописом.
stop-in-channel = Гра триває в каналі. Адміністратор може надіслати /stop там.
help-is-private = Триває гра, тож довідка — в особистому чаті.
stop-refused = Зупинити гру може той, хто її почав, або адміністратор. Після { $minutes } хв без ходів — будь-хто.
result-in-file = Результат задовгий для повідомлення, тому він у цьому файлі.
unfit-here = У результаті є слово, якого я не показую в класі.
someone = Гравець
and-more = { $names } і ще { $count }

# The runtime's own messages.
old-round = Цей раунд завершено. Грай на новій дошці.
old-button = Ця кнопка вже не діє. Надішли /start.
went-wrong = Сталася помилка, нічого не змінилося. Спробуй ще раз.
no-files-here = Тут мені не можна надсилати файли. Попроси мене в особистому чаті.
slow-down = Я не встигаю стільки надсилати. Трохи зачекай і попроси знову.
add-to-group = ➕ Додати до групи класу
add-to-channel = ➕ Додати до каналу класу
cancel = Скасувати
file-failed = Не вдалося створити звук чи зображення. Попроси ще раз.
rights-unknown = Це для адміністраторів класу, а Telegram не каже мені, чи ви серед них. Призначте мене адміністратором чату (і його каналу, якщо він є) та спробуйте знову.
cannot-post = Я не можу писати там, де ви просили, у чаті «<b>{ $chat }</b>», тож клас нічого не побачив. Якщо чат лише для читання або гілку закрито, призначте мене адміністратором і спробуйте знову.
was-away = Вибач, мене якийсь час не було. Зараз відповім на твої повідомлення.
was-away-class = Вибачте, мене якийсь час не було. Усе, що надіслано понад 10 хвилин тому, я пропустив: якщо треба, надішліть ще раз.
file-gone = Зображення чи запису вже немає в Telegram.
menu-group-race = 🏁 Перегони
menu-group-more = 🎲 Ще
menu-more = 🎲 Інші ігри
more = Що робитимемо?
