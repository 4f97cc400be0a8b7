# The practice chat's page. These messages are plain text and take no placeables.

## The class

practice-teacher = Пані Олена
practice-pupil-1 = Анна
practice-pupil-2 = Богдан
practice-pupil-3 = Христя
practice-pupil-4 = Данило
practice-group = 7-Б
practice-channel = Оголошення 7-Б
practice-comments = Коментарі
practice-topic-1 = Англійська
practice-topic-2 = Гурток Морзе

## The sample class. The clues follow the order of the words in handlers/sample.py.

practice-sample = Вигаданий клас для прикладу
sample-about =
    🧪 <b>Ці учні та їхні результати вигадані.</b>
    Як учитель спробуйте /class і /marks.
    Четверо учнів угорі ще не заходили. Станьте кимось із них і виконайте завдання вище.
sample-pupils = Амір, Віра, Гнат, Злата, Ірина, Левко, Марко, Назар, Оксана, Соломія
sample-clues-de = собака, кішка, кінь, птах, миша, ведмідь, лев, черепаха
sample-clues-es = будинок, кухня, ванна кімната, сад, вікно, двері, ключ, кімната

## Around the chats

practice-title = Тренувальний чат
practice-about = Це справжній бот у несправжньому месенджері. Звідси нічого не потрапляє в Telegram. Виберіть ім’я вгорі, щоб діяти за цю людину, або відкрийте другу вкладку, щоб грати за двох одразу.
practice-go-live = Готові до справжнього класу? Натисніть Ctrl-C у терміналі, де запущено бота, і виконайте цю команду. Вона підкаже решту (англійською).
practice-language = Мова
practice-language-name = Українська
practice-you-are = Ви
practice-role-teacher = учитель
practice-role-pupil = учень
practice-chats = Чати
practice-back = Назад до чатів
practice-unread = Непрочитані повідомлення
practice-no-messages = Повідомлень ще немає
practice-you = Ви
practice-about-private = бот
practice-about-channel = канал
practice-typing = пише…
practice-general = Загальне
practice-stopped = Бот зупинився. Запустіть його знову, і сторінка під’єднається сама.

## A group's settings

practice-conditions = Налаштування групи
practice-bot-admin = Бот — адміністратор
practice-teacher-only = Пише лише вчитель
practice-anonymous = Учитель пише анонімно
practice-topics = Гілки

## An empty chat. A /command in a tip can be tapped.

practice-start = Почати
practice-tip-private =
    Це ваш особистий чат із ботом. Натисніть «Почати», щоб відкрити меню, або виберіть команду:

    /hangman – відгадати слово
    /seeker – запрограмувати героя
    /learn – вивчити азбуку Морзе на слух
    /beep – послухати текст азбукою Морзе
    /oddwords – головоломка зі словами
    /class – для вчителя: клас для прикладу
practice-tip-group =
    Тут грає весь клас. Натисніть /race, потім виберіть угорі учня й натисніть літеру.

    Для вчителя:
    /words – власні списки слів
    /homework – задати список додому
    /marks – хто як упорався
practice-tip-channel = Тут пише лише вчитель. Надішліть /race, потім виберіть угорі учня й натисніть літеру.
practice-tip-subscriber = Дописів ще немає. Виберіть угорі вчителя, щоб почати гру.
practice-read-only = Тут пише лише вчитель. Ви можете натискати кнопки.

## Messages

practice-messages = Повідомлення
practice-newest = До найновішого повідомлення
practice-edited = змінено
practice-only-you = Це бачите лише ви
practice-silent = Надіслано без звуку
practice-reply = Відповісти
practice-earlier = Давніше повідомлення
practice-spoiler = Показати прихований текст
practice-photo = Зображення
practice-sticker = Наліпка
practice-voice = Голосове повідомлення
practice-audio = Звук
practice-document = Файл
practice-animation = Анімація
practice-via = через
practice-play = Відтворити
practice-pause = Пауза
practice-position = Місце в записі
practice-unplayable = Не вдається відтворити

## Writing

practice-message = Повідомлення
practice-send = Надіслати
practice-commands = Команди
practice-attach = Прикріпити файл
practice-cancel-reply = Скасувати відповідь
practice-cancel-file = Прибрати файл
practice-file-too-large = Цей файл має понад 20 МБ, а більшого бот не може отримати. Виберіть менший.
practice-file-empty = Цей файл порожній. Виберіть інший.
practice-text-too-long = Повідомлення вміщує до 4096 символів, а з файлом — до 1024. Скоротіть його й надішліть знову.
practice-refused = Не вдалося надіслати:
practice-record = Записати голосове повідомлення
practice-recording = Запис
practice-cancel-recording = Видалити запис
practice-recording-full = Запис може тривати до 5 хвилин, тому його зупинено. Його ще можна надіслати.
practice-microphone-refused = Браузер не дав доступу до мікрофона. Надайте його в адресному рядку або прикріпіть звуковий файл, натиснувши скріпку.
practice-microphone-missing = Справного мікрофона не знайдено. Під’єднайте його або прикріпіть звуковий файл, натиснувши скріпку.
practice-inline-results = Пропозиції бота
practice-inline-waiting = Запитую бота…
practice-inline-nothing = Бот не має що запропонувати.
practice-inline-no-answer = Бот не відповів.
practice-inline-cut = Бот бачить лише перші 256 символів.

## Pop-ups

practice-ok = Гаразд
practice-mini-app = мінізастосунок
practice-close = Закрити
practice-copy = Копіювати
practice-copied = Скопійовано
practice-copy-by-hand = Браузер не дозволив копіювання. Виділіть текст і скопіюйте його:
practice-no-answer = Бот не відповів на це натискання.
practice-share = У Telegram ви б зараз вибрали чат, куди це надіслати:
practice-share-with-class = Надіслати до групи класу
practice-outside-link = Тренувальний чат не відкриває зовнішніх посилань. Це посилання веде сюди:
practice-telegram-only = Ця кнопка працює лише в Telegram.
