report-ask-in-class = Отправьте /report в группе или канале своего класса. Результаты придут сюда.
menu-class-report = 📊 Отчёт
report-no-list = В этом классе нет списка с таким названием. Какой отчёт прислать?
report-everything = По всему
report-sent = Отчёт отправлен в личный чат.
report-waits = Администратор может открыть отчёт в личном чате со мной.
report-open = 📊 Открыть отчёт
report-old-link = Эта ссылка устарела. Отправьте /report в классе ещё раз.
report-empty = В классе <b>{ $title }</b> пока нет результатов. Отправьте там /race или /homework: слово попадает в отчёт, когда оно доиграно.

report-title = 📊 <b>{ $title }</b> · { $count } { $count ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }
report-key = <i>4/5 – отгадано 4 из 5.</i>
report-nothing-yet = пока ничего не доиграно
report-page = Страница { $page } из { $pages }
report-previous = ‹ Назад
report-next = Дальше ›

report-race = Гонки
report-race-figures = { $solved }/{ $played }
report-homework = Домашнее задание
report-homework-figures = { $solved }/{ $played }
report-test = Тесты
report-test-figures = { $solved }/{ $played }
report-shared = Общая доска
report-shared-figures = { $solved }/{ $played }
report-learn = Уроки Морзе
report-learn-figures = знаков выучено: { $learnt }, верно { $accuracy }%
report-seeker = Алмазоискатель
report-seeker-figures = карт пройдено: { $passed }, звёзд: { $stars }{ $hinted ->
        [0] { "" }
       *[other] , карт с подсказкой: { $hinted }
    }
menu-charts = 💎 Схемы учеников

report-chart = Самые трудные слова
report-bar = { $times } из { $tries }
report-missed =
    <b>Самые трудные:</b> { $words }.
    Полоса показывает, сколько игроков не отгадали слово при последней попытке.
report-none-missed = Неотгаданных слов нет.
report-race-begun = Гонка началась: { $title }.

report-spreadsheet = <b>{ $title }</b>: результаты всех игроков, для Excel.
report-column-name = Имя
report-column-id = Telegram ID
report-column-played = сыграно
report-column-solved = отгадано
report-column-learnt = выучено знаков
report-column-tried = дано ответов
report-column-accuracy = % верных
report-column-passed = карт пройдено
report-column-stars = звёзд
report-column-hinted = карт с подсказкой
report-column-misses = ошибок
