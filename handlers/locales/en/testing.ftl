activity-test = The test
task-test = Test
task-test-title = Test: { $name }
option-minutes = Time limit
option-minutes-value = { $value ->
        [0] none
       *[other] { $value } min
    }
option-forgive = Forgive near misses
option-forgive-value = { $value ->
        [0] no
       *[other] yes
    }

## Setting one

test-minute-words = min mins minute minutes
test-bad-limit = A time limit is from 1 to { $limit } minutes.
test-no-clues = A test needs clues, and no word of “{ $name }” has one. Add a clue, a picture or your voice under /words.
test-set = ✍️ <b>{ $name }</b>
test-size =
    { $count } { $count ->
        [one] word
       *[other] words
    }, in private and in one sitting.
test-left-out = Left out for having no clue: { $count }.
test-open = Open the test

## Sitting it

test-mine = ✍️ <b>Your tests</b>
test-none =
    ✍️ You have no tests. They show here once you have played in your class or opened one of its links.
    Teachers send /test in their class, or set one under /class.
test-heading = ✍️ <b>Test: { $name }</b>
test-coming =
    { $count } { $count ->
        [one] clue
       *[other] clues
    }. Type the word for each, or pass. You get one go at the test, and cannot change an answer. Your mark comes from your teacher.
test-limit = ⏱ You have <b>{ $minutes } min</b> from when you tap Begin.
test-idle = There is no time limit, but after { $minutes } min without an answer the test is handed in.
test-begin = Begin
test-number = { $number } of { $total }
test-left = ⏱ { $minutes } min left
test-last = Your last answer: <code>{ $answer }</code>
test-type = Type the word.
test-type-heard = Type the word that you hear.
test-pass = Pass (no mark)
test-too-soon = ⚠️ <code>{ $answer }</code> came before the clue did, so it was not counted.
test-too-long = An answer can have { $limit } characters. That one was not counted, so type it again.
test-too-late = ⏱ The time had run out, so that was not counted.
test-one-at-a-time = Finish this test first.
test-stop = Hand in now? You cannot come back, and the words that are left ({ $count }) count as wrong.
test-go-on = Go on
test-finish = Hand in
test-time-up = ⏱ The time has run out.
test-handed-in = Handed in. You get your mark here once your teacher has released the marks.
test-not-marked = You have handed in this test. Your teacher has not released the marks yet.
test-mark = Your mark: <b>{ $right }/{ $total }</b>
test-corrections = The right spelling, then yours:
test-passed = <i>passed</i>
test-unreached = <i>no answer</i>

## Marking it

test-review = ✍️ Answers and marks
test-unreleased = Pupils see no marks until you release them.
test-released = The marks are released. A pupil whose mark you change is told.
test-nobody = Nobody has begun yet.
test-tap-a-name = Tap a name to see what they typed.
test-pupil-done = { $name } · <b>{ $right }/{ $total }</b>
test-pupil-late = { $name } · <b>{ $right }/{ $total }</b> · late
test-pupil-writing = { $name } · writing, { $done } of { $total } answered
test-overrule = Your word, then what they typed. Tap a number to change that mark.
test-next-pupil = Next pupil ›
test-slips = Wrong answers by word
test-accept = Tap an answer to accept it for everyone, also for those who sit the test later. Tap again to take that back.
test-no-slips = Nobody has typed a wrong answer.
test-release = 📣 Release the marks
test-release-ask = Release the marks for <b>{ $name }</b>? { $done } of { $total } have handed in.
test-release-closed = Each gets their own mark and the right answers.
test-release-open = The test is still open. Until it is closed, pupils get their mark alone, so that latecomers are not handed the answers.
test-release-yes = 📣 Release
test-sending = Released. I am sending the marks.
test-sending-morning = Released. I will send them in the morning.
test-is-marked = That test is closed. Send /test for your mark.
test-media-refused = <i>not counted: its picture or recording could not be sent</i>
test-corrections-wait = You get the corrections when the test is closed.
test-release-close = 🔒 Close and release
test-release-only = 📣 Release only

## Work that is set by ear

option-wpm = 🎧 Morse by ear
option-wpm-value = { $value ->
        [0] off
       *[other] { $value } WPM
    }
by-ear-bad-speed = A Morse speed is from { $least } to { $most } words a minute.
copying-unfit = Morse code cannot send any word of “{ $name }”.
copying-left-out = Left out, as Morse code cannot send them: { $count }.
