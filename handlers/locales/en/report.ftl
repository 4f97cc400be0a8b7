report-everything = Everything

report-page = Page { $page } of { $pages }
report-next = Next ›

report-race-figures = { $solved }/{ $played }
report-homework-figures = { $solved }/{ $played }
report-test-figures = { $solved }/{ $played }
report-shared-figures = { $solved }/{ $played }
report-learn-figures = { $learnt } { $learnt ->
        [one] sign
       *[other] signs
    } learnt, { $accuracy }% right
report-seeker-figures = { $passed } { $passed ->
        [one] map
       *[other] maps
    } passed, { $stars } ⭐{ $hinted ->
        [0] { "" }
       *[other] , hints on { $hinted }
    }
menu-charts = 💎 Pupils' charts

report-race-begun = The race has begun in { $title }.
