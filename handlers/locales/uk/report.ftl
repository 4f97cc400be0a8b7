report-everything = Усе

report-page = Сторінка { $page } з { $pages }
report-next = Далі ›

report-race-figures = { $solved }/{ $played }
report-homework-figures = { $solved }/{ $played }
report-test-figures = { $solved }/{ $played }
report-shared-figures = { $solved }/{ $played }
report-learn-figures = вивчено { $learnt } { $learnt ->
        [one] знак
        [few] знаки
        [many] знаків
       *[other] знака
    }, правильно { $accuracy }%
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

report-race-begun = У «{ $title }» почалися перегони.
