menu-screen = 📽 Проєктор
screen-in-private = 📽 Посилання для проєктора я дам в особистому чаті.
screen-which = 📽 Для якого класу проєктор?
screen-no-class = 📽 Надішліть /screen у групі чи каналі класу, і я дам тут посилання.
screen-link =
    📽 <b>{ $chat }</b>: відкрийте цю адресу на комп’ютері з проєктором.

    <code>{ $address }</code>

    Вона діє { $hours } { $hours ->
        [one] годину
        [few] години
        [many] годин
       *[other] години
    }. Кожен, хто її має, бачить гру, імена учнів і запрошення до класу.
screen-local = Вона відкривається лише на комп’ютері, де працює бот. Для інших задайте PUBLIC_URL.
screen-no-code = ⚠️ На екрані не буде QR-коду: я не можу запрошувати до цього класу. Зробіть мене там адміністратором із правом запрошувати учасників (у каналі — додавати підписників) і знову надішліть /screen.
screen-no-port = Не можу відкрити сторінку на порту { $port }. Закрийте програму, яка його займає, або задайте інший PORT і спробуйте знову.
screen-open = Відкрити екран
screen-withdraw = Відкликати посилання
screen-withdrawn = 📽 <b>{ $chat }</b>: посилання для проєктора більше не діють. Нове дасть /screen.

screen-answered = Відповіли: { $count }
screen-finished = { $playing ->
        [0] Завершили: 0
       *[other] Завершили: { $count } з { $playing }
    }
screen-guesses = Залишилося спроб: { $count }
screen-find-team = Натисніть у чаті «{ team-mine }»
screen-choose-team = Виберіть команду в чаті

screen-page-name = Проєктор
screen-page-scan = Скануйте, щоб приєднатися
screen-page-open-chat = Відкрийте чат класу в Telegram
screen-page-waiting = Тут з’явиться гра
screen-page-code = QR-код чату класу
screen-page-picture = Зображення до цього слова
screen-page-blank = пропуск
screen-page-time = Залишилося часу
screen-page-page = Стор.
screen-page-nobody-yet = Поки нікого
screen-page-paused = Пауза
screen-page-right = Правильна відповідь
screen-page-leaders = Попереду
screen-page-teams = Команди
screen-page-podium = Переможці
screen-page-nobody = Ніхто не набрав балів
screen-page-wrong = Промахи
screen-page-gallows = Шибениця
screen-page-snowman = Сніговик, що тане
screen-page-play = Відтворити
screen-page-no-sound = Звук не відтворився. Спробуйте ще раз
screen-page-full = На весь екран
screen-page-offline = Немає з’єднання. Пробую знову…
screen-page-gone = Це посилання більше не діє
screen-page-gone-how = Надішліть /screen у класі, щоб отримати нове
