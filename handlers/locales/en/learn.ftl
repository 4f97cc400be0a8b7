command-learn = Learn Morse code, sign by sign
menu-learn = 🎧 Learn Morse
activity-learn = Morse lesson
learn-in-private = 🎧 <b>Learn Morse</b> one sign at a time, by ear or by sight. Everyone has their own lessons in a private chat with me, and the teacher sees their progress in /report.

learn-title = 📡 <b>Morse lesson { $lesson } of { $last }</b>
learn-title-finished = 🎓 <b>Morse practice</b>
learn-enrolled = The teacher of <b>{ $title }</b> will see your Morse progress.
learn-meet = Play the sound: each sign comes { $times } times. Learn its rhythm, then tap Practise.
learn-meet-sight = Remember the dots and dashes, then tap Practise.
learn-listen =
    Play the sound and type the { $count } signs that you hear, in one message. Put <code>-</code> for one that you miss.
    Your signs: <code>{ $signs }</code>
learn-key =
    Key this sign: <code>{ $sign }</code>

    You keyed: <b>{ $code }</b>
learn-so-far = Right: { $right } of your last { $count }.
learn-goal = To pass, get { $right } of { $count }.

learn-score = <b>{ $right } of { $count } right</b>
learn-sent = Sent
learn-typed = You
learn-extra = Extra signs, which count as mistakes: { $count }
learn-missed = You missed:
learn-right = ✅ Right!
learn-wrong = ❌ Not { $code }
learn-passed = 🎉 <b>Lesson passed!</b> You know { $count } of the { $all } signs.
learn-finished = 🎓 <b>You have learnt all { $count } signs!</b> That is the whole course. Keep practising, or shorten the gaps in /settings.
learn-stopped = The lesson is over, and your progress is kept. Signs learnt: { $count } of { $all }.

learn-button-practise = ▶️ Practise
learn-button-next = ▶️ Next
learn-button-new = ▶️ Next sign
learn-button-review = 🔊 Hear what I missed
learn-button-sight = 👁 No sound? Learn by sight
learn-button-sound = 🔊 Learn by ear
learn-button-dot = • Dot
learn-button-dash = — Dash
learn-button-erase = ⌫ Erase
learn-button-check = ✅ Check

learn-unmarked-long = An answer can have at most { $limit } characters.
learn-unmarked-short = That is too short. Send all { $count } signs in one message, with <code>-</code> for each that you missed.
learn-unmarked-cyrillic = That has Russian letters, and these signs are Latin, even those that look alike. Switch to the English keyboard.
learn-unmarked-code = Type the letters that you hear, not their dots and dashes.
learn-unmarked-untaught = <code>{ $character }</code> is not one of your signs: <code>{ $signs }</code>. If your phone changes what you type, put a space after each sign.
learn-try-again = Nothing was counted. Send your answer again.
learn-old-exercise = That sound is an earlier one. Answer the newest.
learn-use-buttons = The Morse lesson needs no typing now: tap one of its buttons. /stop ends it.
learn-code-empty = Nothing is keyed. Tap Dot or Dash.
learn-code-long = You can key at most { $limit }. Tap Erase or Check.
task-lessons = 📡 Morse lessons
task-lessons-title = Morse lessons { $first } to { $last }
task-lessons-words = morse lessons, morse lesson, morse, lessons
