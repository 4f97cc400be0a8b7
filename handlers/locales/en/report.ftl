report-everything = Everything

report-page = Page { $page } of { $pages }
report-next = Next ›

report-race = Races
report-race-figures = { $solved }/{ $played }
report-homework = Homework
report-homework-figures = { $solved }/{ $played }
report-test = Tests
report-test-figures = { $solved }/{ $played }
report-shared = Shared boards
report-shared-figures = { $solved }/{ $played }
report-learn = Morse lessons
report-learn-figures = { $learnt } { $learnt ->
        [one] sign
       *[other] signs
    } learnt, { $accuracy }% right
report-seeker = Diamond Seeker
report-seeker-figures = { $passed } { $passed ->
        [one] map
       *[other] maps
    } passed, { $stars } ⭐{ $hinted ->
        [0] { "" }
       *[other] , hints on { $hinted }
    }
menu-charts = 💎 Pupils' charts

report-race-begun = The race has begun in { $title }.
