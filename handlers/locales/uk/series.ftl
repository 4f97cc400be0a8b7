command-quiz = Вікторина: чотири відповіді, 20 секунд
command-teams = Учителю: гра в командах
command-mute = Учителю: відсторонити учня
help-quiz-class = /quiz – десять запитань із чотирма відповідями; /teams – у командах
menu-quiz = ❓ Вікторина
menu-mute = 🔇 Відсторонити
activity-quiz = Вікторина
activity-teams = Команди
pick-level-quiz = <b>Вікторина</b>: вибери рівень.
question-sign = морзе
sign-which = 🎧 Яка літера звучить?
series-place = { $number } з { $total }
series-too-long = У серії може бути від 1 до { $limit } { $limit ->
        [one] слова
        [few] слів
        [many] слів
       *[other] слова
    }.
series-paused = ⏸ <b>Пауза.</b> ▶️ продовжить гру.
series-waits = Гру призупинено.
series-goes-on = Гра триває.
series-no-sound = Я не можу надіслати сюди звук, тож гру призупинено. Дозвольте мені голосові повідомлення й натисніть ▶️ або пропустіть це слово: ⏭.
series-words-gone = Ці слова видалено або заборонено.
series-is-set = Слова задано додому.
series-closed = Це слово закрито. Зараз буде наступне.
series-mine = 👤 Я
series-mine-all = 👤 Моє місце
series-pause = ⏸
series-resume = ▶️
series-skip = ⏭
series-end = ⏹
series-leaders = <b>Попереду:</b> { $scores }
series-over = 🏆 <b>Ось і все!</b> Зіграно слів: { $count }.
series-place-line = { $medal } <b>{ $name }</b> · { $points }
series-nobody = Ніхто не набрав балів.
series-your-place = Твоє місце: { $place } · бали: { $points }
series-missed = <b>Не далися:</b> { $words }
series-again = 🏁 Повторити ці слова
series-homework = 🏠 Задати їх додому
series-list = Помилки { $date }
quiz-go = Вибери відповідь. Спроба лише одна.
quiz-is-on = Вікторина вже триває. Завершити її може той, хто почав, або адміністратор.
quiz-is-over = Цю вікторину завершено.
quiz-not-yours = Це може лише той, хто почав вікторину, або адміністратор.
quiz-no-clues = Для вікторини потрібні підказки, зображення чи голос, а в списку «{ $name }» їх немає. Додайте їх у /words або надішліть /race.
quiz-status = ⏱ { $seconds } с · відповіли: { $count }
quiz-right = ✅ <b>{ $choice }</b> · { $count } { $bar }
quiz-wrong = ▫️ { $choice } · { $count } { $bar }
list-under-test = За цим списком триває тест, тож запустити його тут може лише адміністратор. Вибери інші слова, наприклад /race будь-яка.
teams-how =
    <b>Скільки команд?</b>
    🎲 Я поділю всіх порівну.
    ✋ Учні виберуть самі.
teams-choose-word = вибір
teams-off = Без команд
teams-none = Кожен грає за себе.
teams-dealt = <b>Команди на цей урок.</b> Хто ще без команди, потрапить до найменшої. Команда отримує середній бал учасників, тож можна грати з одного телефона.
teams-choose = <b>Вибери команду на цей урок.</b> Команда отримує середній бал учасників, тож можна грати з одного телефона.
team-line = <b>{ $team }</b> { $names }
team-mine = У якій я команді?
team-yours = Твоя команда: { $team }
teams-fixed = Після початку гри команд не змінюють.
team-0 = Червоні
team-1 = Сині
team-2 = Зелені
team-3 = Жовті
team-4 = Фіолетові
team-5 = Помаранчеві
option-starters = Хто починає ігри
option-starters-value =
    { $value ->
        [admins] Адміністратори
       *[everyone] Усі
    }
kept-for-admins = Тут це запускають лише адміністратори.
muted = Учитель відсторонив тебе від ігор тут.
mute-on = 🔇 У цьому чаті я не зважатиму на цього учня. Щоб скасувати, надішліть /mute ще раз.
mute-off = 🔈 Цей учень знову може грати.
mute-how = Надішліть /mute у відповідь на повідомлення учня або виберіть учня в особистому чаті через /class.
mute-nobody = 🔇 <b>{ $chat }</b>: учні ще не грали. Щоб відсторонити когось зараз, надішліть /mute у відповідь на його повідомлення в класі.
mute-which = 🔇 <b>{ $chat }</b>: виберіть учня, щоб відсторонити чи повернути. У чаті класу я на нього не зважатиму, а домашні завдання працюватимуть.
