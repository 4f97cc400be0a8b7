report-ask-in-class = Send /report in your class's group or channel. Its results then come here.
menu-class-report = 📊 Report
report-no-list = This class has no list by that name. Which report would you like?
report-everything = Everything
report-sent = I've sent you the report privately.
report-waits = An administrator can open the report in a private chat with me.
report-open = 📊 Open the report
report-old-link = This link has expired. Send /report in the class again.
report-empty = <b>{ $title }</b> has no results yet. Send /race or /homework there: a word counts once it has been played to its end.

report-title = 📊 <b>{ $title }</b> · { $count } { $count ->
        [one] player
       *[other] players
    }
report-key = <i>4/5 is 4 solved of 5 played.</i>
report-nothing-yet = nothing finished yet
report-page = Page { $page } of { $pages }
report-previous = ‹ Previous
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

report-chart = Most-missed words
report-bar = { $times } of { $tries }
report-missed =
    <b>Most missed:</b> { $words }.
    A bar shows how many left the word unsolved at their latest try.
report-none-missed = No word is left unsolved.
report-race-begun = The race has begun in { $title }.

report-spreadsheet = <b>{ $title }</b>: everyone's results, for Excel.
report-column-name = Name
report-column-id = Telegram ID
report-column-played = played
report-column-solved = solved
report-column-learnt = signs learnt
report-column-tried = signs answered
report-column-accuracy = % right
report-column-passed = maps passed
report-column-stars = stars
report-column-hinted = maps with a hint
report-column-misses = slips
