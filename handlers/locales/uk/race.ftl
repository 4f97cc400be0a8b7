command-race = Перегони: у всіх одне слово
menu-race = 🏁 Перегони
menu-choose-race = 🗂 Слова перегонів
activity-race = Перегони
pick-level-race = <b>Перегони</b>: вибери рівень.
option-race = Час перегонів
option-race-value = { $value } хв

race-status = ⏱ { $time } · грають: { $count }
race-how = Натискай літери. Твоє слово — під кнопкою <b>Моя дошка</b>.
race-finished = Завершили:
race-mine = Мій результат
race-board = Моя дошка
race-end = Завершити
race-next = Далі ›
race-next-signal = Далі ›
race-word = Це було слово <b>{ $word }</b>.
race-place = { $medal } <b>{ $name }</b> · { $misses } { $misses ->
        [one] промах
        [few] промахи
        [many] промахів
       *[other] промаху
    } · +{ $points }
race-solved-by = Відгадали: { $solved } з { $count }.
race-lesson = <b>Бали за урок:</b> { $scores }

race-you-solved = 🎉 Слово відгадано!
race-your-points = Бали за це слово: { $points }
race-signal-points = Бали за цей раз: { $points }
race-is-on = Перегони вже тривають. Завершити їх може той, хто почав, або адміністратор.
race-is-over = Ці перегони завершено.
race-not-yours = Це може лише той, хто почав перегони, або адміністратор.

menu-morse-race = 🎧 Перегони Морзе
race-listen = 🎧 Ось слово азбукою Морзе.
race-spell = 🎧 Набери те, що чуєш у голосовому повідомленні.
race-go = Натискай літери. Твоє слово буде тут.
race-solved = Відгадано!
race-out = Спроб немає
race-interrupted = Частину перегонів мене не було, тож поразки нікому не зараховано.
race-no-sound = Я не можу надіслати сюди звук, тож гра не почалася. Дозвольте мені голосові повідомлення або надішліть /race.
question-morse = морзе
word-hidden = 🔒 Приховано, поки триває тест.
race-staff = Учитель грає без балів і без команди.

activity-racer = Моя дошка в перегонах
own-board-coming = Приготуйся.
own-board-wait = Зачекай на інших.
own-board-letters = У перегонах надсилай по одній літері.
own-board-closed = Цю дошку закрито. Щоб відкрити нову, натисни <b>Моя дошка</b> під перегонами в класі.
