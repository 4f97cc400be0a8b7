menu-learn = 🎧 Уроки Морзе
activity-learn = Урок Морзе
learn-in-private = 🎧 <b>Азбука Морзе</b> знак за знаком, на слух або очима. Кожен має власні уроки в особистому чаті зі мною, а вчитель бачить успіхи в /marks.

learn-title = 📡 <b>Морзе: урок { $lesson } з { $last }</b>
learn-title-finished = 🎓 <b>Морзе: тренування</b>
learn-enrolled = Учитель класу <b>{ $title }</b> бачитиме твої успіхи в азбуці Морзе.
learn-meet = Увімкни звук: кожен знак лунає { $times } { $times ->
        [one] раз
        [few] рази
       *[other] разів
    }. Запам’ятай ритм і натисни «Тренуватися».
learn-meet-sight = Запам’ятай крапки й тире, а тоді натисни «Тренуватися».
learn-listen = Увімкни звук і запиши почуте одним повідомленням: { $count } { $count ->
        [one] знак
        [few] знаки
       *[other] знаків
    }{ $alphabet ->
        [russian] , російськими літерами
        [ukrainian] , українськими літерами
        [latin] , латиницею
       *[other] {""}
    }. Замість пропущеного став дефіс.
learn-signs = Твої знаки: <code>{ $signs }</code>
learn-words = 💬 Увімкни звук і запиши почуте одним повідомленням: { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слів
    }. Замість пропущеної літери став дефіс.
learn-words-sight = 💬 Прочитай { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слів
    } і запиши одним повідомленням.
learn-restart = Почати знову з уроку 1? У домашніх завданнях і звіті вчителя пройдені уроки залишаться.
learn-key =
    Вистукай цей знак: <code>{ $sign }</code>

    У тебе: <b>{ $code }</b>
learn-keyed-nothing = поки нічого
learn-so-far = Правильно: { $right } з останніх { $count }.
learn-goal = Щоб пройти урок, потрібно { $right } з { $count }.

learn-score = <b>Правильно { $right } з { $count }</b>
learn-sent = Було
learn-typed = Ти
learn-extra = Зайві знаки, це теж помилки: { $count }
learn-missed = Помилки:
learn-right = ✅ Правильно!
learn-wrong = ❌ Не { $code }
learn-passed = 🎉 <b>Урок пройдено!</b> Вивчено знаків: { $count } з { $all }.
learn-finished = 🎓 <b>Ти знаєш усі знаки: { $count }!</b> Це весь курс. Тренуйся далі або скороти паузи в /settings.
learn-stopped = Урок закінчено, успіхи збережено. Вивчено знаків: { $count } з { $all }.

learn-send = 🎙 Передай <b>{ $word }</b>
learn-send-peek = Якщо треба підглянути, торкнися коду.
learn-send-how = Затисни кнопку мікрофона й просвисти або пропищи слово: крапку коротко, тире втричі довше, після кожної літери пауза. Відеоповідомлення теж підійде.
learn-send-right = ✅ Я прочитав <b>{ $read }</b>. Правильно!
learn-send-wrong = ❌ Я прочитав <b>{ $read }</b>, а не <b>{ $word }</b>.
learn-send-again = Щоб спробувати ще раз, надішли новий запис.
learn-send-recording = Просвисти або пропищи слово в голосовому повідомленні. /stop закінчує урок.
learn-send-forwarded = Це пересланий запис. Просвисти або пропищи слово самостійно.
learn-send-machine = Такий точний ритм буває лише в програми. Просвисти або пропищи слово самостійно.
learn-send-long = Я почув забагато знаків: понад { $limit }. Передай саме слово, один раз.
learn-even = Наскільки рівно вийшло:
learn-even-dots = { $bar } крапки { $percent }%
learn-even-dashes = { $bar } тире { $percent }%
learn-even-gaps = { $bar } паузи { $percent }%
learn-advice-follow-code = 💡 Не поспішай і стеж за кодом, літера за літерою.
learn-advice-longer-pauses = 💡 Довше чекай між літерами: лічи до трьох.
learn-advice-shorter-gaps = 💡 Паузи всередині літери мають бути короткі, як крапка.
learn-advice-longer-dashes = 💡 Тягни тире довше: як три крапки.
learn-advice-shorter-dashes = 💡 Скороти тире: досить довжини трьох крапок.
learn-advice-shorter-dots = 💡 Скороти крапки: лише швидке «пі».
learn-advice-even-dots = 💡 Усі крапки мають бути однакової довжини.
learn-advice-even-dashes = 💡 Усі тире мають бути однакової довжини: на кожному лічи до трьох.
learn-advice-even-gaps = 💡 Тримай рівний ритм усередині літери.
learn-advice-clearer = 💡 Я не певен щодо підкреслених літер. Тримай одну чисту ноту, ближче до телефона.
learn-advice-none = 🌟 Гарний, рівний ритм!

learn-button-practise = ▶️ Тренуватися
learn-button-next = ▶️ Далі
learn-button-new = ▶️ Новий знак
learn-button-review = 🔊 Послухати помилки
learn-button-sight = 👁 Вчитися без звуку
learn-button-sound = 🔊 Вчитися на слух
learn-button-words = 💬 Слова
learn-button-more-words = 💬 Ще слова
learn-button-send = 🎙 Передача
learn-button-another = 🎙 Інше слово
learn-button-lesson = 📡 До уроку
learn-button-more = ⚙️ Ще
learn-button-alphabet = 🔤 { $alphabet ->
        [latin] Латинська абетка
        [russian] Російська абетка
        [ukrainian] Українська абетка
       *[other] { $name }
    }
learn-button-back = ⏪ Назад до уроку { $lesson }
learn-button-forward = ⏩ Далі до уроку { $lesson }
learn-button-forward-practice = ⏩ До тренування
learn-button-restart = 🔄 Почати знову
learn-button-first = Так, почати знову
learn-button-stay = Ні
learn-button-dot = • Крапка
learn-button-dash = — Тире
learn-button-erase = ⌫ Стерти
learn-button-check = ✅ Готово

learn-unmarked-long = У відповіді може бути до { $limit } символів.
learn-unmarked-short = Це закоротко. Надішли одним повідомленням усі знаки ({ $count }), а замість пропущених став дефіс.
learn-unmarked-cyrillic = Тут є кириличні літери, а ці знаки латинські, навіть схожі на вигляд. Перемкнися на англійську клавіатуру.
learn-unmarked-latin = Тут є латинські літери, а ці знаки не латинські, навіть схожі на вигляд. Перемкни клавіатуру.
learn-unmarked-code = Пиши літери, а не їхні крапки й тире.
learn-unmarked-untaught = <code>{ $character }</code> немає серед твоїх знаків: <code>{ $signs }</code>
    Якщо телефон виправляє текст, став пробіл після кожного знака.
learn-try-again = Нічого не зараховано. Надішли відповідь ще раз.
learn-old-exercise = Це попередній звук. Дай відповідь на останній.
learn-use-buttons = Зараз на уроці Морзе писати не треба: натисни одну з кнопок. /stop закінчує урок.
learn-code-empty = Поки порожньо. Натисни «Крапка» чи «Тире».
learn-code-long = Не більше ніж { $limit }. Зітри або тисни «Готово».
task-lessons = 📡 Уроки Морзе
task-lessons-title = Уроки Морзе з { $first } до { $last }
task-lessons-words = уроки морзе, урок морзе, морзе, уроки, уроки морзе з, уроки з

learn-know-some = Уже знаєш частину знаків? Зазирни в «Ще».
learn-no-such-lesson = Є уроки з 1 до { $last }. Наприклад, <code>/learn 20</code>
learn-placing = 🧭 <b>Добираємо урок: частина { $part } з { $parts }</b>
learn-placed = 🧭 Почни з <b>уроку { $lesson }</b>. Пропущені уроки не вважаються пройденими.
learn-placed-all = 🧭 <b>Ти знаєш знаки!</b> Тепер набирай швидкість. Пропущені уроки не вважаються пройденими.
learn-speeds =
    ⚡ <b>Швидкість</b>
    Пиши, що чуєш. Після правильної відповіді буде швидше, після помилки повільніше.
learn-speed-title = <b>{ $name }</b>, { $wpm } сл/хв
learn-speed-next = Наступна швидкість: <b>{ $wpm }</b>
learn-speed-best = 🏆 Рекорд: <b>{ $wpm }</b> сл/хв
learn-weakest = Важкі знаки: <code>{ $signs }</code>
learn-button-place = 🧭 Знайти урок
learn-button-unknown = 🤷 Не знаю
learn-button-speeds = ⚡ Швидкість
learn-button-callsigns = 📻 Позивні
learn-button-numbers = 🔢 Числа
learn-button-text = 📝 Текст
question-callsigns = позивні
question-numbers = числа
question-text = текст
callsigns-which = 🎧 Який позивний звучить?
numbers-which = 🎧 Яке число звучить?
text-which = 🎧 Яка фраза звучить?

# Not shown: the file in engine/morse/data whose course a newcomer starts.
learn-first-alphabet = ukrainian
