report-everything = По всему

report-page = Страница { $page } из { $pages }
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

report-race-begun = Гонка началась: { $title }.
