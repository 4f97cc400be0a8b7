report-ask-in-class = Надішліть /report у групі чи каналі класу. Результати надійдуть сюди.
menu-class-report = 📊 Звіт
report-no-list = У цьому класі немає списку з такою назвою. Який звіт вам потрібен?
report-everything = Усе
report-sent = Я надіслав звіт в особистий чат.
report-waits = Адміністратор може відкрити звіт в особистому чаті зі мною.
report-open = 📊 Відкрити звіт
report-old-link = Це посилання вже не діє. Надішліть /report у класі ще раз.
report-empty = У «<b>{ $title }</b>» ще немає результатів. Надішліть там /race або /homework: слово враховується, коли його дограно до кінця.

report-title = 📊 <b>{ $title }</b> · { $count } { $count ->
        [one] гравець
        [few] гравці
        [many] гравців
       *[other] гравця
    }
report-key = <i>4/5 — це 4 відгадані з 5 зіграних.</i>
report-nothing-yet = ще нічого не завершено
report-page = Сторінка { $page } з { $pages }
report-previous = ‹ Назад
report-next = Далі ›

report-race = Перегони
report-race-figures = { $solved }/{ $played }
report-homework = Домашні завдання
report-homework-figures = { $solved }/{ $played }
report-test = Тести
report-test-figures = { $solved }/{ $played }
report-shared = Спільні дошки
report-shared-figures = { $solved }/{ $played }
report-learn = Уроки Морзе
report-learn-figures = вивчено { $learnt } { $learnt ->
        [one] знак
        [few] знаки
        [many] знаків
       *[other] знака
    }, правильно { $accuracy }%
report-seeker = Шукач алмазів
report-seeker-figures = пройдено { $passed } { $passed ->
        [one] мапу
        [few] мапи
        [many] мап
       *[other] мапи
    }, { $stars } ⭐{ $hinted ->
        [0] { "" }
       *[other] , з підказками: { $hinted }
    }
menu-charts = 💎 Блок-схеми учнів

report-chart = Найважчі слова
report-bar = { $times } з { $tries }
report-missed =
    <b>Найважчі:</b> { $words }.
    Смужка показує, скільки учнів не відгадали слова з останньої спроби.
report-none-missed = Невідгаданих слів немає.
report-race-begun = У «{ $title }» почалися перегони.

report-spreadsheet = <b>{ $title }</b>: результати всіх учнів для Excel.
report-column-name = Ім’я
report-column-id = Telegram ID
report-column-played = зіграно
report-column-solved = відгадано
report-column-learnt = вивчено знаків
report-column-tried = відповідей на знаки
report-column-accuracy = % правильних
report-column-passed = пройдено мап
report-column-stars = зірки
report-column-hinted = мап із підказкою
report-column-misses = промахи
