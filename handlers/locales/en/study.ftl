command-study = Learn words, five minutes at a time
menu-study = 📚 Study
activity-study = Study
task-study = Study
task-study-title = Study { $name }

study-menu =
    📚 <b>Study</b>
    See a word, pick it out, then type it. It takes about five minutes.
study-no-lists = To get your class's lists here, send /study in its group and open the link.
study-unknown = I know no list or topic of that name.
study-which = 📚 Which words?
study-lists = All lists
study-older = Older ›
study-topics = 🗂 Topics
study-level = Level: { $level }
study-resume = ▶️ Continue { $name }
study-review = Review
study-review-key = 🔁 Review · { $count }
study-post =
    📚 <b>{ $name }</b> · { $count } { $count ->
        [one] word
       *[other] words
    }
    Learn them in private, five minutes at a time.
study-start = 📚 Start
study-gone = Those words are no longer there.

study-left = { $count } { $count ->
        [one] word
       *[other] words
    } to go
study-right = ✅ { $word }
study-not = ❌ Not <i>{ $answer }</i>. Here it is:
study-pause = ⏸ Pause
study-paused = Paused. Come back when you like.
study-continue = ▶️ Continue
study-other = 📚 Other words
study-over = 🎉 Words typed right: <b>{ $count }</b>. Without a slip: { $clean }.
study-of-list = You have learnt { $done } of { $total }. They will come back for review in /study.
study-of-homework = Homework: { $done } of { $total } done.
study-handed-in = Homework done! Your mark: <b>{ $mark }</b>. A slip costs a tenth of its word, and a wrong answer three tenths.
study-due = Still to review: { $count }.
study-none-due = There is nothing to review today.
study-more = ▶️ Five more minutes

study-remind = 🔔 Remind me
study-quiet = 🔕 No reminders
study-reminding = 🔔 I will remind you at about { $time }, on days when there is something to review.
study-quieted = 🔕 No more study reminders.
study-reminder = 📚 You have { $count } waiting for review.
study-last-reminder = You have not needed these lately, so this is the last reminder.
