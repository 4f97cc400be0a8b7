option-draw = 🎲 Questions each
option-draw-value = { $value ->
        [0] all
       *[other] { $value } at random
    }
study-under-test = These questions are in an open test. You can study them once it is closed.

## Twins of the messages that speak of words

homework-size-exercises =
    { $count } { $count ->
        [one] question
       *[other] questions
    }, in private and at your own pace.
race-next-exercises = Next question ›
homework-paused-exercises = Paused. Your answers are kept.
homework-done-exercises = 🎓 <b>Homework done!</b> Right: { $solved } of { $total }.
homework-mark-exercises = Your mark: <b>{ $mark }</b>.
question-left-out-exercises = ⚠️ I could not send a question's picture or recording, so it is skipped and does not count.
media-refused-exercises = ⚠️ Telegram would not send a picture or recording in <b>{ $title }</b> ({ $chat }). That question does not count for any pupil who missed it.
mark-changed-exercises = ✏️ Your teacher changed a question in <b>{ $title }</b>. Your mark is now <b>{ $mark }</b>.
study-post-exercises =
    📚 <b>{ $name }</b> · { $count } { $count ->
        [one] question
       *[other] questions
    }
    Learn them in private, five minutes at a time.
study-left-exercises = { $count } { $count ->
        [one] question
       *[other] questions
    } to go
study-over-exercises = 🎉 Answered right: <b>{ $count }</b>. At the first try: { $clean }.
study-handed-in-exercises = Homework done! Your mark: <b>{ $mark }</b>. A slip costs a tenth of its question, and a wrong answer three tenths.
test-size-exercises =
    { $count } { $count ->
        [one] question
       *[other] questions
    }, in private and in one sitting.
test-coming-exercises =
    { $count } { $count ->
        [one] question
       *[other] questions
    }. Answer each, or pass. You get one go at the test, and cannot change an answer. Your mark comes from your teacher.
test-stop-exercises = Hand in now? You cannot come back, and the questions that are left ({ $count }) count as wrong.
test-corrections-exercises = Your answers, and the right ones:
test-tap-a-name-exercises = Tap a name to see their answers.
test-overrule-exercises = Tap a number to change that mark.
test-slips-exercises = Accept a wrong answer
series-list-exercises = Missed questions { $date }
