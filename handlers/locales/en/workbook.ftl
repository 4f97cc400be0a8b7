book =
    📒 <b>{ $chat }</b>{ $term ->
        [0] { "" }
       *[other] , term { $term }
    }
    An empty cell has no mark yet. A blue mark was given by hand. A mean counts finished work, late or not.
book-coming = 📒 The workbook is on its way.
book-empty = There are no marks or games to put in a workbook yet.
book-term-mean = Mean, term { $number }
book-grade = Grade
book-excused = excused
book-left-out = (not in the mean)
book-games = Games
book-date-form = d MMM y
book-pupil = Pupil
book-mean = Mean
book-late = late
book-unfinished = unfinished
book-answers = Answers
book-assignment = Assignment
book-date = Date
book-word = Word or question
book-right = Pupils right
book-key = ✓ right, ✗ wrong, then what was typed, and slips in brackets. Empty: not answered.
book-weeks = Weeks
book-week = Week beginning
book-mean-mark = Mean mark
book-finished = Work finished

book-game-race = Races
book-game-homework = Homework
book-game-test = Tests
book-game-shared = Shared boards
book-game-learn = Morse lessons
book-game-seeker = Diamond Seeker
book-id = Telegram ID
book-figure-played = played
book-figure-solved = solved
book-figure-learnt = signs learnt
book-figure-tried = signs answered
book-figure-accuracy = % right
book-figure-passed = maps passed
book-figure-stars = stars
book-figure-hinted = maps with a hint
book-figure-misses = slips
