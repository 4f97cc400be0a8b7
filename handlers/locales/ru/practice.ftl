# The practice chat's page. These messages are plain text and take no placeables.

## The class

practice-teacher = Учительница
practice-pupil-1 = Аня
practice-pupil-2 = Боря
practice-pupil-3 = Катя
practice-pupil-4 = Дима
practice-group = 7-Б
practice-channel = Объявления 7-Б
practice-comments = Комментарии
practice-topic-1 = Английский
practice-topic-2 = Морзянка

## The sample class. The clues follow the order of the words in handlers/sample.py.

practice-sample = Выдуманный класс
sample-about =
    🧪 <b>Эти ученики и их результаты выдуманы.</b>
    За учителя попробуйте /class и /marks.
    Четверо учеников наверху ещё не приходили. Станьте одним из них и сделайте задание выше.
sample-pupils = Амир, Вера, Глеб, Ева, Женя, Зоя, Илья, Лев, Мила, Оля
sample-clues-de = собака, кошка, лошадь, птица, мышь, медведь, лев, черепаха
sample-clues-es = дом, кухня, ванная, сад, окно, дверь, ключ, комната

## Around the chats

practice-title = Пробный чат
practice-about = Это настоящий бот в ненастоящем мессенджере. В Telegram отсюда ничего не попадает. Выберите имя наверху, чтобы ходить за этого человека, или откройте вторую вкладку, чтобы играть за двоих.
practice-go-live = Готовы к настоящему классу? Нажмите Ctrl-C в терминале, где запущен бот, и выполните эту команду. Она подскажет остальное (по-английски).
practice-language = Язык
practice-language-name = Русский
practice-you-are = Вы
practice-role-teacher = учитель
practice-role-pupil = ученик
practice-chats = Чаты
practice-back = К списку чатов
practice-unread = Непрочитанные сообщения
practice-no-messages = Сообщений пока нет
practice-you = Вы
practice-about-private = бот
practice-about-channel = канал
practice-typing = печатает…
practice-general = Общая
practice-stopped = Бот остановлен. Запустите его снова, и страница подключится сама.

## A group's settings

practice-conditions = Настройки группы
practice-bot-admin = Бот — администратор
practice-teacher-only = Пишет только учитель
practice-anonymous = Учитель пишет анонимно
practice-topics = Темы

## An empty chat. A /command in a tip can be tapped.

practice-start = Начать
practice-tip-private =
    Это ваш личный чат с ботом. Нажмите «Начать», чтобы открыть меню, или выберите команду:

    /hangman — угадать слово
    /seeker — программа для героя
    /learn — выучить морзянку
    /beep — услышать текст морзянкой
    /oddwords — игра со словами
    /class — учителю: класс для примера
practice-tip-group =
    Здесь весь класс играет вместе. Нажмите /race, затем выберите наверху ученика и нажмите на букву.

    Для учителя:
    /words — свои списки слов
    /homework — домашнее задание
    /marks — успехи класса
practice-tip-channel = Здесь пишет только учитель. Отправьте /race, затем выберите наверху ученика и нажмите на букву.
practice-tip-subscriber = Записей пока нет. Выберите наверху учителя, чтобы начать игру.
practice-read-only = Здесь пишет только учитель. Вы можете нажимать кнопки.

## Messages

practice-messages = Сообщения
practice-newest = К последнему сообщению
practice-edited = изм.
practice-only-you = Это видно только вам
practice-silent = Отправлено без звука
practice-reply = Ответить
practice-earlier = Более раннее сообщение
practice-spoiler = Показать скрытый текст
practice-photo = Картинка
practice-sticker = Стикер
practice-voice = Голосовое сообщение
practice-audio = Звук
practice-document = Файл
practice-animation = Анимация
practice-via = через
practice-play = Слушать
practice-pause = Пауза
practice-position = Место в записи
practice-unplayable = Не воспроизводится

## Writing

practice-message = Сообщение
practice-send = Отправить
practice-commands = Команды
practice-attach = Прикрепить файл
practice-cancel-reply = Отменить ответ
practice-cancel-file = Убрать файл
practice-file-too-large = Файл больше 20 МБ, а больше бот принять не может. Выберите файл поменьше.
practice-file-empty = Этот файл пуст. Выберите другой.
practice-text-too-long = В сообщении может быть до 4096 знаков, а с файлом — до 1024. Сократите его и отправьте снова.
practice-refused = Не получилось:
practice-record = Записать голосовое сообщение
practice-recording = Идёт запись
practice-cancel-recording = Удалить запись
practice-recording-full = Запись может длиться 5 минут, поэтому она остановлена. Её можно отправить.
practice-microphone-refused = Браузер не дал доступа к микрофону. Разрешите его в адресной строке или прикрепите звуковой файл скрепкой.
practice-microphone-missing = Работающий микрофон не найден. Подключите его или прикрепите звуковой файл скрепкой.
practice-inline-results = Варианты от бота
practice-inline-waiting = Спрашиваем бота…
practice-inline-nothing = Боту нечего предложить.
practice-inline-no-answer = Бот не ответил.
practice-inline-cut = Бот видит только первые 256 знаков.

## Pop-ups

practice-ok = ОК
practice-mini-app = мини-приложение
practice-close = Закрыть
practice-copy = Копировать
practice-copied = Скопировано
practice-copy-by-hand = Браузер не разрешил копирование. Выделите текст и скопируйте его:
practice-no-answer = Бот не ответил на нажатие.
practice-share = В Telegram вы бы сейчас выбрали чат, куда отправить это:
practice-share-with-class = Отправить в группу класса
practice-outside-link = Пробный чат не открывает внешние ссылки. Эта ведёт сюда:
practice-telegram-only = Эта кнопка работает только в Telegram.
