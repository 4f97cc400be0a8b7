command-race = Everyone races on the same word
menu-race = 🏁 Race
menu-choose-race = 🗂 Race words
activity-race = Race
pick-level-race = <b>Race</b>: choose a level.
option-race = Race time
option-race-value = { $value } min

race-status = ⏱ { $time } left · { $count } playing
race-how = Tap letters here, or open <b>My board</b> to see your word.
race-finished = Finished:
race-mine = My result
race-board = My board
race-end = End the race
race-next = Next word ›
race-next-signal = Next ›
race-word = The word was <b>{ $word }</b>.
race-place = { $medal } <b>{ $name }</b> · { $misses } { $misses ->
        [one] miss
       *[other] misses
    } · +{ $points }
race-solved-by = Solved by { $solved } of { $count }.
race-lesson = <b>Points this lesson:</b> { $scores }

race-you-solved = 🎉 You solved it!
race-your-points = Points for this word: { $points }
race-signal-points = Points this time: { $points }
race-is-on = A race is already on. Its starter or an administrator can end it.
race-is-over = This race is over.
race-not-yours = That is for whoever started the race, or an administrator.

menu-morse-race = 🎧 Morse race
race-listen = 🎧 This is the word, in Morse code.
race-spell = 🎧 Spell what you hear in the voice note.
race-go = Tap letters. Your word shows up here.
race-solved = Solved!
race-out = No guesses left
race-interrupted = I was away for a part of this race, so it counts against nobody.
race-no-sound = I cannot send the sound here, so the game has not started. Allow me voice messages, or send /race.
question-morse = morse
word-hidden = 🔒 Hidden while a test is open.
race-staff = Teachers score no points and join no team.

activity-racer = My race board
own-board-coming = Get ready.
own-board-wait = Wait for the others.
own-board-letters = In a race, send one letter at a time.
own-board-closed = This board is closed. To open another, tap <b>My board</b> under a race in your class.
