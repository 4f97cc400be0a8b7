report-everything = По всему

report-page = Страница { $page } из { $pages }
report-next = Дальше ›

report-race-figures = { $solved }/{ $played }
report-homework-figures = { $solved }/{ $played }
report-test-figures = { $solved }/{ $played }
report-shared-figures = { $solved }/{ $played }
report-learn-figures = знаков выучено: { $learnt }, верно { $accuracy }%
report-seeker-figures = карт пройдено: { $passed }, звёзд: { $stars }{ $hinted ->
        [0] { "" }
       *[other] , карт с подсказкой: { $hinted }
    }
menu-charts = 💎 Схемы учеников

report-race-begun = Гонка началась: { $title }.
