menu-screen = 📽 Проектор
screen-in-private = 📽 Ссылку для проектора я дам в личном чате.
screen-which = 📽 Для какого класса нужен проектор?
screen-no-class = 📽 Отправьте /screen в группе или канале класса, и я дам ссылку здесь.
screen-link =
    📽 <b>{ $chat }</b>: откройте этот адрес на компьютере с проектором.

    <code>{ $address }</code>

    Он работает { $hours } ч. Любой, у кого он есть, увидит игру, имена учеников и приглашение в класс.
screen-local = Он откроется только на компьютере, где запущен бот. Для остальных задайте PUBLIC_URL.
screen-no-code = ⚠️ На экране не будет QR-кода: я не могу приглашать в этот класс. Сделайте меня там администратором с правом приглашать участников (в канале — добавлять подписчиков) и снова отправьте /screen.
screen-no-port = Не могу открыть страницу на порту { $port }. Закройте программу, которая его заняла, или задайте другой PORT и повторите.
screen-open = Открыть экран
screen-withdraw = Отозвать ссылки
screen-withdrawn = 📽 <b>{ $chat }</b>: ссылки для проектора больше не работают. Новую даст /screen.

screen-answered = Ответили: { $count }
screen-finished = { $playing ->
        [0] Закончили: 0
       *[other] Закончили: { $count } из { $playing }
    }
screen-guesses = Осталось попыток: { $count }
screen-find-team = Нажми в чате «{ team-mine }»
screen-choose-team = Выбери команду в чате

screen-page-name = Проектор
screen-page-scan = Наведи камеру, чтобы войти в класс
screen-page-open-chat = Открой чат класса в Telegram
screen-page-waiting = Здесь появится игра
screen-page-code = QR-код чата класса
screen-page-picture = Картинка к этому слову
screen-page-blank = пропуск
screen-page-time = Осталось времени
screen-page-page = Стр.
screen-page-nobody-yet = Пока никого
screen-page-paused = Пауза
screen-page-right = Верный ответ
screen-page-leaders = Впереди
screen-page-teams = Команды
screen-page-podium = Победители
screen-page-nobody = Очков никто не набрал
screen-page-wrong = Неверные буквы
screen-page-gallows = Виселица
screen-page-snowman = Тающий снеговик
screen-page-play = Включить звук
screen-page-no-sound = Звук не включился. Повторить
screen-page-full = Во весь экран
screen-page-offline = Нет связи. Пробую снова…
screen-page-gone = Эта ссылка больше не работает
screen-page-gone-how = Отправьте /screen в классе, чтобы получить новую
