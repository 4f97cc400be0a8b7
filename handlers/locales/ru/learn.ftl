menu-learn = 🎧 Учить Морзе
activity-learn = Урок Морзе
learn-in-private = 🎧 <b>Азбука Морзе</b> знак за знаком, на слух или без звука. Каждый учится в личном чате со мной, а учитель видит успехи в /marks.

learn-title = 📡 <b>Морзе: урок { $lesson } из { $last }</b>
learn-title-finished = 🎓 <b>Морзе: тренировка</b>
learn-enrolled = Учитель класса <b>{ $title }</b> увидит твои успехи в азбуке Морзе.
learn-meet = Включи звук: каждый знак звучит { $times } раза. Запомни его ритм и нажми «Тренироваться».
learn-meet-sight = Запомни точки и тире и нажми «Тренироваться».
learn-listen = Включи звук и напиши все { $count } знаков одним сообщением, { $alphabet ->
        [russian] русскими буквами
        [ukrainian] украинскими буквами
        [latin] латиницей
       *[other] буквами своего курса
    }. Вместо пропущенного ставь дефис.
learn-signs = Твои знаки: <code>{ $signs }</code>
learn-words = 💬 Включи звук и напиши { $count } слова одним сообщением. Вместо пропущенной буквы ставь дефис.
learn-words-sight = 💬 Прочитай эти { $count } слова и напиши их одним сообщением.
learn-restart = Начать заново с урока 1? Пройденные уроки останутся в домашнем задании и в отчёте учителя.
learn-key =
    Набери этот знак: <code>{ $sign }</code>

    Набрано: <b>{ $code }</b>
learn-keyed-nothing = пока ничего
learn-so-far = Последние ответы: верно { $right } из { $count }.
learn-goal = Для зачёта нужно { $right } из { $count }.

learn-score = <b>Верно { $right } из { $count }</b>
learn-sent = Было
learn-typed = Ответ
learn-extra = Лишних знаков (это тоже ошибки): { $count }
learn-missed = Ошибки в знаках:
learn-right = ✅ Верно!
learn-wrong = ❌ Не { $code }
learn-passed = 🎉 <b>Урок пройден!</b> Выучено знаков: { $count } из { $all }.
learn-finished = 🎓 <b>Выучены все знаки: { $count }!</b> Курс пройден. Тренируйся дальше или сократи паузы в /settings.
learn-stopped = Урок окончен, успехи сохранены. Выучено знаков: { $count } из { $all }.

learn-send = 🎙 Передай <b>{ $word }</b>
learn-send-peek = Нажми на код, если нужна подсказка.
learn-send-how = Зажми кнопку микрофона и просвисти или пропищи: точку коротко, тире втрое дольше, после каждой буквы пауза. Можно и кружком.
learn-send-right = ✅ Я прочитал <b>{ $read }</b>. Верно!
learn-send-wrong = ❌ Я прочитал <b>{ $read }</b>, а не <b>{ $word }</b>.
learn-send-again = Чтобы повторить, отправь новую запись.
learn-send-recording = Просвисти или пропищи слово в голосовое сообщение. Закончить урок: /stop.
learn-send-forwarded = Это пересланная запись. Нужна твоя: просвисти или пропищи слово.
learn-send-machine = Так ровно передаёт только программа. Нужна твоя запись: просвисти или пропищи слово.
learn-send-long = Я услышал больше { $limit } знаков. Передай только слово, один раз.
learn-even = Насколько ровно:
learn-even-dots = { $bar } точки { $percent }%
learn-even-dashes = { $bar } тире { $percent }%
learn-even-gaps = { $bar } паузы { $percent }%
learn-advice-follow-code = 💡 Не спеши и передавай по коду, букву за буквой.
learn-advice-longer-pauses = 💡 Жди дольше между буквами: считай до трёх.
learn-advice-shorter-gaps = 💡 Паузы внутри буквы делай короткими, как точка.
learn-advice-longer-dashes = 💡 Тяни тире дольше: как три точки.
learn-advice-shorter-dashes = 💡 Делай тире короче: хватит длины трёх точек.
learn-advice-shorter-dots = 💡 Делай точки короче: просто быстрое «пи».
learn-advice-even-dots = 💡 Делай все точки одной длины.
learn-advice-even-dashes = 💡 Делай все тире одной длины: считай до трёх на каждом.
learn-advice-even-gaps = 💡 Держи ровный ритм внутри каждой буквы.
learn-advice-clearer = 💡 В подчёркнутых буквах я не уверен. Держи одну чистую ноту, поближе к телефону.
learn-advice-none = 🌟 Хороший, ровный ритм!

learn-button-practise = ▶️ Тренироваться
learn-button-next = ▶️ Дальше
learn-button-new = ▶️ Новый знак
learn-button-review = 🔊 Послушать эти знаки
learn-button-sight = 👁 Учить без звука
learn-button-sound = 🔊 Учить на слух
learn-button-words = 💬 Слова
learn-button-more-words = 💬 Ещё слова
learn-button-send = 🎙 Передача
learn-button-another = 🎙 Другое слово
learn-button-lesson = 📡 К уроку
learn-button-more = ⚙️ Ещё
learn-button-alphabet = 🔤 { $alphabet ->
        [latin] Латинский алфавит
        [russian] Русский алфавит
        [ukrainian] Украинский алфавит
       *[other] { $name }
    }
learn-button-back = ⏪ Назад к уроку { $lesson }
learn-button-forward = ⏩ Вперёд к уроку { $lesson }
learn-button-forward-practice = ⏩ Вперёд к тренировке
learn-button-restart = 🔄 Начать заново
learn-button-first = Да, заново
learn-button-stay = Нет
learn-button-dot = • Точка
learn-button-dash = — Тире
learn-button-erase = ⌫ Стереть
learn-button-check = ✅ Проверить

learn-unmarked-long = В ответе может быть не больше { $limit } символов.
learn-unmarked-short = Слишком коротко. Отправь все знаки ({ $count }) одним сообщением, а вместо пропущенных ставь дефис.
learn-unmarked-cyrillic = В ответе кириллица, а эти знаки латинские, даже если похожи. Переключись на английскую клавиатуру.
learn-unmarked-latin = В ответе латинские буквы, а эти знаки не латинские, даже если похожи. Переключи клавиатуру.
learn-unmarked-code = Пиши буквы, а не их точки и тире.
learn-unmarked-untaught = <code>{ $character }</code> нет среди твоих знаков: <code>{ $signs }</code>
    Если телефон исправляет текст, ставь пробел после каждого знака.
learn-try-again = Этот ответ не засчитан. Напиши его заново.
learn-old-exercise = Это старая запись. Ответь на последнюю.
learn-use-buttons = Сейчас на уроке Морзе писать не нужно: нажми одну из кнопок. Закончить: /stop.
learn-code-empty = Ничего не набрано. Нажми «Точка» или «Тире».
learn-code-long = Можно набрать не больше { $limit }. Нажми «Стереть» или «Проверить».
task-lessons = 📡 Уроки Морзе
task-lessons-title = Уроки Морзе с { $first } по { $last }
task-lessons-words = уроки морзе, урок морзе, морзе, уроки, уроки морзе с, уроки с

learn-know-some = Уже знаешь часть знаков? Загляни в «Ещё».
learn-no-such-lesson = Есть уроки с 1 по { $last }. Например, <code>/learn 20</code>
learn-placing = 🧭 <b>Подбираем урок: часть { $part } из { $parts }</b>
learn-placed = 🧭 Начни с <b>урока { $lesson }</b>. Пропущенные уроки не считаются пройденными.
learn-placed-all = 🧭 <b>Ты знаешь знаки!</b> Теперь набирай скорость. Пропущенные уроки не считаются пройденными.
learn-speeds =
    ⚡ <b>Скорость</b>
    Пиши, что слышишь. После верного ответа будет быстрее, после ошибки медленнее.
learn-speed-title = <b>{ $name }</b>, { $wpm } сл/мин
learn-speed-next = Следующая скорость: <b>{ $wpm }</b>
learn-speed-best = 🏆 Рекорд: <b>{ $wpm }</b> сл/мин
learn-weakest = Трудные знаки: <code>{ $signs }</code>
learn-button-place = 🧭 Найти урок
learn-button-unknown = 🤷 Не знаю
learn-button-speeds = ⚡ Скорость
learn-button-callsigns = 📻 Позывные
learn-button-numbers = 🔢 Числа
learn-button-text = 📝 Текст
question-callsigns = позывные
question-numbers = числа
question-text = текст
callsigns-which = 🎧 Какой позывной звучит?
numbers-which = 🎧 Какое число звучит?
text-which = 🎧 Какая фраза звучит?

# Not shown: the file in engine/morse/data whose course a newcomer starts.
learn-first-alphabet = latin
