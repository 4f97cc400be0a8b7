command-learn = Учить азбуку Морзе, знак за знаком
menu-learn = 🎧 Учить Морзе
activity-learn = Урок Морзе
learn-in-private = 🎧 <b>Азбука Морзе</b> знак за знаком, на слух или без звука. Каждый учится в личном чате со мной, а учитель видит успехи в /report.

learn-title = 📡 <b>Морзе: урок { $lesson } из { $last }</b>
learn-title-finished = 🎓 <b>Морзе: тренировка</b>
learn-enrolled = Учитель класса <b>{ $title }</b> увидит твои успехи в азбуке Морзе.
learn-meet = Включи звук: каждый знак звучит { $times } раза. Запомни его ритм и нажми «Тренироваться».
learn-meet-sight = Запомни точки и тире и нажми «Тренироваться».
learn-listen =
    Включи звук и напиши все { $count } знаков одним сообщением, латиницей. Вместо пропущенного ставь <code>-</code>.
    Твои знаки: <code>{ $signs }</code>
learn-key =
    Набери этот знак: <code>{ $sign }</code>

    Набрано: <b>{ $code }</b>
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

learn-button-practise = ▶️ Тренироваться
learn-button-next = ▶️ Дальше
learn-button-new = ▶️ Новый знак
learn-button-review = 🔊 Послушать эти знаки
learn-button-sight = 👁 Учить без звука
learn-button-sound = 🔊 Учить на слух
learn-button-dot = • Точка
learn-button-dash = — Тире
learn-button-erase = ⌫ Стереть
learn-button-check = ✅ Проверить

learn-unmarked-long = В ответе может быть не больше { $limit } символов.
learn-unmarked-short = Слишком коротко. Отправь все { $count } знаков одним сообщением, а вместо пропущенных ставь <code>-</code>.
learn-unmarked-cyrillic = В ответе русские буквы, а эти знаки латинские, даже если похожи. Переключись на английскую клавиатуру.
learn-unmarked-code = Пиши буквы, которые слышишь, а не их точки и тире.
learn-unmarked-untaught = <code>{ $character }</code> нет среди твоих знаков: <code>{ $signs }</code>. Если телефон исправляет текст, ставь пробел после каждого знака.
learn-try-again = Этот ответ не засчитан. Отправь его ещё раз.
learn-old-exercise = Это старая запись. Ответь на последнюю.
learn-use-buttons = Сейчас на уроке Морзе писать не нужно: нажми одну из кнопок. Закончить — /stop.
learn-code-empty = Ничего не набрано. Нажми «Точка» или «Тире».
learn-code-long = Можно набрать не больше { $limit }. Нажми «Стереть» или «Проверить».
task-lessons = 📡 Уроки Морзе
task-lessons-title = Уроки Морзе с { $first } по { $last }
task-lessons-words = уроки морзе, урок морзе, морзе, уроки, уроки морзе с, уроки с
