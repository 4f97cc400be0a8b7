command-homework = Homework: set it, or see your own
command-class = Teachers: your classes
menu-teach = 🏫 For teachers
menu-class = ‹ Class
menu-zone = 🕒 Time zone
menu-set-list = 🏠 Set as homework
menu-plan = More choices…
menu-new-assignment = ➕ Set work
activity-plan = The deadline
activity-deadline = The new deadline
activity-zone = The time zone
classes =
    🏫 <b>Your classes</b>
    If one is missing, send /class in its group or channel.
classes-none =
    🏫 <b>Your week in one place:</b> paste your words, race on them in class, set homework and a test, and get the marks.

    Add me to your class. If I am there already, send /class in it.
class-home =
    🏫 <b>{ $chat }</b>
    Pupils: { $pupils } · open assignments: { $open }
class-clock = The class's clock says { $time } ({ $zone }).
class-lacks-manage-chat = ⚠️ I am not an administrator there, so I cannot always tell who is in the class.
class-lacks-invite-users = ⚠️ I lack the right to invite people, so the projector may have no QR code.
class-lacks-manage-topics = ⚠️ I lack the right to manage topics, so I cannot post in a closed one.
class-lacks-post-messages = ⚠️ I lack the right to post, so the class sees nothing from me.
class-grant-how = Tap 🔑 below, and choose this class.
class-grant = 🔑 Give me the rights
date-long = EEEE d MMMM
date-short = d MMM
date-key = EEE d
date-days = today tomorrow
date-fillers = by on at due for until next this the of st nd rd th
date-no_date = I cannot read that deadline. Write it like <i>Friday</i>, <i>tomorrow 9:00</i> or <i>15 March</i>.
date-past = That time has passed.
date-too_far = That date has just passed, or is over 300 days away.
date-two_readings = That date can be read in two ways. Write the month's name, like <i>4 May</i>.
due-on = 📅 Due <b>{ $date }</b>
due-never = 📅 No deadline
due-none = None
due-moved = The deadline has changed.
task-hangman = Hangman
task-hangman-title = { $name }
homework-which = Which list?
homework-no-lists = This needs a list of your own. Add one with /words.
homework-set = 🏠 <b>Homework: { $name }</b>
homework-size =
    { $count } { $count ->
        [one] word
       *[other] words
    }, in private and at your own pace.
homework-lasts = The link works for { $weeks } weeks.
homework-open = Do the homework
homework-closed = That has been closed or withdrawn. Ask your teacher.
homework-repeated = That is set already.
homework-too-many = A class can have { $limit } open assignments. Close some under /class.
homework-mark = Your mark: <b>{ $mark }</b>. Each wrong letter costs a tenth of its word.
homework-all-done = 🎓 You have done all of that homework.
homework-mine = 🏠 <b>Your homework</b>
homework-none =
    🏠 You have no homework. It shows here once you have played in your class or opened one of its links.
    Teachers set it under /class.
homework-line = <b>{ $title }</b> · { $chat }
work-done = ✅ Done: { $mark }
work-handed-in = ✅ Handed in
work-begun = ✏️ { $done } of { $total }
reminder = ⏰ <b>{ $title }</b> for { $chat } is still to do.
reminder-go = Do it now
summary = 📅 <b>{ $title }</b> was due in { $chat }.
summary-counts = Done: { $done } · begun: { $begun } · not begun: { $idle }
summary-mean = Mean mark: { $mark }
summary-open = See who
plan = 📋 <b>{ $title }</b> · { $chat }
plan-what = What shall <b>{ $chat }</b> do?
plan-first = { $task }: from which?
plan-last = { $task }: up to which?
plan-how = Tap a day, or type a date and time. The class's clock says { $now }.
plan-set = ✓ Set it
plan-done = ✅ Set in <b>{ $chat }</b>.
plan-failed = ⚠️ Not set in <b>{ $chat }</b>. { $why }
assignments-older = Older ›
assignment-closed = 🔒 Closed. A new deadline opens it again.
assignment-nobody = No pupil has come yet. With a register you also see those who never do.
assignment-nudge = ⏰ Nudge those behind
assignment-move = 📅 Deadline
assignment-close = 🔒 Close
assignment-when = Tap the new deadline, or type a date and time. The class is told.
pupil-done = ✅ { $name } · { $mark }
pupil-late = ✅ { $name } · { $mark } · late
pupil-begun = ✏️ { $name } · { $done }/{ $total }
pupil-idle = ▫️ { $name }
nudge-now = I will remind { $count } in private. 📵 will mark anyone whom I cannot reach.
nudge-morning = It is night for the class, so I will remind { $count } in the morning.
nudge-lately = They are being reminded, or were in the last { $hours } hours.
summary-unreached = 📵 Could not be reminded: { $count }
unreached-key = 📵 I could not write to them. They will get the message when they next open my chat.
media-refused = ⚠️ Telegram would not send a picture or recording in <b>{ $title }</b> ({ $chat }). That word does not count for any pupil who missed it.
question-left-out = ⚠️ I could not send a word's picture or recording, so it is skipped and does not count.
mark-changed = ✏️ Your teacher changed a word in <b>{ $title }</b>. Your mark is now <b>{ $mark }</b>.
