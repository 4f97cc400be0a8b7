menu-learn = 🎧 Learn Morse
activity-learn = Morse lesson
learn-in-private = 🎧 <b>Learn Morse</b> one sign at a time, by ear or by sight. Everyone has their own lessons in a private chat with me, and the teacher sees their progress in /marks.

learn-title = 📡 <b>Morse lesson { $lesson } of { $last }</b>
learn-title-finished = 🎓 <b>Morse practice</b>
learn-enrolled = The teacher of <b>{ $title }</b> will see your Morse progress.
learn-meet = Play the sound: each sign comes { $times } times. Learn its rhythm, then tap Practise.
learn-meet-sight = Remember the dots and dashes, then tap Practise.
learn-listen = Play the sound and type the { $count } signs that you hear, in one message{ $alphabet ->
        [russian] , in Russian letters
        [ukrainian] , in Ukrainian letters
       *[other] {""}
    }. Put <code>-</code> for one that you miss.
learn-signs = Your signs: <code>{ $signs }</code>
learn-words = 💬 Play the sound and type the { $count } words that you hear, in one message. Put <code>-</code> for a letter that you miss.
learn-words-sight = 💬 Read these { $count } words, and type them in one message.
learn-restart = Start again from lesson 1? Your homework and your teacher's report keep the lessons that you have passed.
learn-key =
    Key this sign: <code>{ $sign }</code>

    You keyed: <b>{ $code }</b>
learn-keyed-nothing = nothing yet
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

learn-send = 🎙 Send <b>{ $word }</b>
learn-send-peek = Tap the code if you need it.
learn-send-how = Hold the microphone button and whistle or beep it: short for a dot, three times as long for a dash, with a pause after each letter. A video note works too.
learn-send-right = ✅ I read <b>{ $read }</b>. Right!
learn-send-wrong = ❌ I read <b>{ $read }</b>, not <b>{ $word }</b>.
learn-send-again = To try again, send another recording.
learn-send-recording = Whistle or beep the word into a voice note. /stop ends the lesson.
learn-send-forwarded = That recording was forwarded. Whistle or beep the word yourself.
learn-send-machine = That is timed so exactly that a program must have made it. Whistle or beep the word yourself.
learn-send-long = I heard more than { $limit } signs. Send just the word, once.
learn-even = How even you were:
learn-even-dots = { $bar } dots { $percent }%
learn-even-dashes = { $bar } dashes { $percent }%
learn-even-gaps = { $bar } gaps { $percent }%
learn-advice-follow-code = 💡 Go slowly, and follow the code one letter at a time.
learn-advice-longer-pauses = 💡 Wait longer between letters: count to three.
learn-advice-shorter-gaps = 💡 Keep the gaps inside a letter as short as a dot.
learn-advice-longer-dashes = 💡 Hold each dash longer: as long as three dots.
learn-advice-shorter-dashes = 💡 Make your dashes shorter: three dots long is enough.
learn-advice-shorter-dots = 💡 Make your dots shorter: just a quick pip.
learn-advice-even-dots = 💡 Make every dot the same length.
learn-advice-even-dashes = 💡 Make every dash the same length: count to three in each.
learn-advice-even-gaps = 💡 Keep a steady beat inside each letter.
learn-advice-clearer = 💡 I was not sure of the underlined letters. Hold one clear note, close to the phone.
learn-advice-none = 🌟 A good, steady rhythm!

learn-button-practise = ▶️ Practise
learn-button-next = ▶️ Next
learn-button-new = ▶️ Next sign
learn-button-review = 🔊 Hear what I missed
learn-button-sight = 👁 No sound? Learn by sight
learn-button-sound = 🔊 Learn by ear
learn-button-words = 💬 Words
learn-button-more-words = 💬 More words
learn-button-send = 🎙 Sending
learn-button-another = 🎙 Next word
learn-button-lesson = 📡 To the lesson
learn-button-more = ⚙️ More
learn-button-alphabet = 🔤 { $alphabet ->
        [latin] Latin alphabet
        [russian] Russian alphabet
        [ukrainian] Ukrainian alphabet
       *[other] { $name }
    }
learn-button-back = ⏪ Back to lesson { $lesson }
learn-button-forward = ⏩ On to lesson { $lesson }
learn-button-forward-practice = ⏩ On to practice
learn-button-restart = 🔄 Start again
learn-button-first = Yes, start again
learn-button-stay = No
learn-button-dot = • Dot
learn-button-dash = — Dash
learn-button-erase = ⌫ Erase
learn-button-check = ✅ Check

learn-unmarked-long = An answer can have at most { $limit } characters.
learn-unmarked-short = That is too short. Send all { $count } signs in one message, with <code>-</code> for each that you missed.
learn-unmarked-cyrillic = That has Cyrillic letters, and these signs are Latin, even those that look alike. Switch to the English keyboard.
learn-unmarked-latin = That has Latin letters, and these signs are not Latin, even those that look alike. Switch your keyboard.
learn-unmarked-code = Type the letters, not their dots and dashes.
learn-unmarked-untaught = <code>{ $character }</code> is not one of your signs: <code>{ $signs }</code>
    If your phone changes what you type, put a space after each sign.
learn-try-again = Nothing was counted. Send your answer again.
learn-old-exercise = That sound is an earlier one. Answer the newest.
learn-use-buttons = The Morse lesson needs no typing now: tap one of its buttons. /stop ends it.
learn-code-empty = Nothing is keyed. Tap Dot or Dash.
learn-code-long = You can key at most { $limit }. Tap Erase or Check.
task-lessons = 📡 Morse lessons
task-lessons-title = Morse lessons { $first } to { $last }
task-lessons-words = morse lessons, morse lesson, morse, lessons

learn-know-some = Know some Morse already? Look under More.
learn-no-such-lesson = The lessons go from 1 to { $last }. Try <code>/learn 20</code>
learn-placing = 🧭 <b>Find my lesson: part { $part } of { $parts }</b>
learn-placed = 🧭 Start at <b>lesson { $lesson }</b>. A lesson that you skip does not count as passed.
learn-placed-all = 🧭 <b>You know the signs!</b> Now work on your speed. A lesson that you skip does not count as passed.
learn-speeds =
    ⚡ <b>Speed</b>
    Type what you hear. It gets faster after a right answer, and slower after a wrong one.
learn-speed-title = <b>{ $name }</b>, { $wpm } words a minute
learn-speed-next = Next speed: <b>{ $wpm }</b>
learn-speed-best = 🏆 Best: <b>{ $wpm }</b> words a minute
learn-weakest = Weakest signs: <code>{ $signs }</code>
learn-button-place = 🧭 Find my lesson
learn-button-unknown = 🤷 Don't know
learn-button-speeds = ⚡ Speed
learn-button-callsigns = 📻 Callsigns
learn-button-numbers = 🔢 Numbers
learn-button-text = 📝 Text
question-callsigns = callsigns
question-numbers = numbers
question-text = text
callsigns-which = 🎧 Which callsign do you hear?
numbers-which = 🎧 Which number do you hear?
text-which = 🎧 Which sentence do you hear?

# Not shown: the file in engine/morse/data whose course a newcomer starts.
learn-first-alphabet = latin
