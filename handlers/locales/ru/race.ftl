command-race = Гонка: у всех одно слово
menu-race = 🏁 Гонка
menu-choose-race = 🗂 Слова для гонки
activity-race = Гонка
pick-level-race = <b>Гонка</b>: выбери уровень.
option-race = Время гонки
option-race-value = { $value } мин

race-status = ⏱ { $time } · играют: { $count }
race-how = Нажимай на буквы. Твоё слово — под кнопкой <b>Моя доска</b>.
race-finished = Закончили:
race-mine = Мой результат
race-board = Моя доска
race-end = Закончить
race-next = Дальше ›
race-next-signal = Дальше ›
race-word = Это было слово <b>{ $word }</b>.
race-place = { $medal } <b>{ $name }</b> · { $misses } { $misses ->
        [one] промах
        [few] промаха
       *[other] промахов
    } · +{ $points }
race-solved-by = Отгадали { $solved } из { $count }.
race-lesson = <b>Очки за урок:</b> { $scores }

race-you-solved = 🎉 Слово отгадано!
race-your-points = Очки за это слово: { $points }
race-signal-points = Очки за этот раз: { $points }
race-is-on = Гонка уже идёт. Закончить её может тот, кто начал, или администратор.
race-is-over = Эта гонка окончена.
race-not-yours = Это может сделать только тот, кто начал гонку, или администратор.

menu-morse-race = 🎧 Гонка на слух
race-listen = 🎧 Вот слово азбукой Морзе.
race-spell = 🎧 Набери то, что слышишь в голосовом сообщении.
race-go = Нажимай на буквы. Твоё слово будет здесь.
race-solved = Отгадано!
race-out = Попыток нет
race-interrupted = Часть гонки меня не было, поэтому она никому не идёт в минус.
race-no-sound = Я не могу отправить сюда звук, поэтому игра не началась. Разрешите мне голосовые сообщения или отправьте /race.
question-morse = морзе
word-hidden = 🔒 Скрыто, пока идёт тест.
race-staff = Учитель играет без очков и без команды.

activity-racer = Моя доска в гонке
own-board-coming = Приготовься.
own-board-wait = Подожди остальных.
own-board-letters = В гонке отправляй по одной букве.
own-board-closed = Эта доска закрыта. Чтобы открыть новую, нажми <b>Моя доска</b> под гонкой в классе.
