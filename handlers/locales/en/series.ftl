command-quiz = A quiz: four answers, 20 seconds
menu-quiz = ❓ Quiz
menu-mute = 🔇 Mute
activity-quiz = Quiz
activity-teams = Teams
pick-level-quiz = <b>Quiz</b>: choose a level.
question-sign = morse
sign-which = 🎧 Which letter do you hear?
series-place = { $number } of { $total }
series-too-long = A series has 1 to { $limit } words.
series-paused = ⏸ <b>Paused.</b> ▶️ goes on.
series-waits = The game is paused.
series-goes-on = The game goes on.
series-no-sound = I cannot send the sound here, so the game is paused. Allow me voice messages and tap ▶️, or skip this word with ⏭.
series-words-gone = Those words have been deleted, banned or set as a test.
series-is-set = They are set as homework.
series-closed = This word is closed. The next is coming.
series-mine = 👤 Me
series-mine-all = 👤 My place
series-pause = ⏸
series-resume = ▶️
series-skip = ⏭
series-end = ⏹
series-leaders = <b>Ahead:</b> { $scores }
series-over = 🏆 <b>That is all!</b> Words played: { $count }.
series-place-line = { $medal } <b>{ $name }</b> · { $points }
series-nobody = Nobody scored.
series-your-place = Your place: { $place } · points: { $points }
series-missed = <b>Missed:</b> { $words }
series-again = 🏁 Race the missed words
series-homework = 🏠 Set them as homework
series-list = Missed { $date }
quiz-go = Tap your answer. The first tap counts.
quiz-is-on = A quiz is already on. Its starter or an administrator can end it.
quiz-is-over = This quiz is over.
quiz-not-yours = That is for whoever started the quiz, or an administrator.
quiz-no-clues = A quiz needs clues, pictures or a voice, and “{ $name }” has none. Add them under /words, or send /race.
quiz-status = ⏱ { $seconds } s · answered: { $count }
quiz-right = ✅ <b>{ $choice }</b> · { $count } { $bar }
quiz-wrong = ▫️ { $choice } · { $count } { $bar }
list-under-test = A test on this list's words is open, so only an administrator can play it here. Choose other words, such as /race any.
teams-how =
    <b>How many teams?</b>
    🎲 I deal everyone evenly.
    ✋ Pupils choose.
teams-choose-word = choose
teams-off = No teams
teams-none = Everyone plays for themselves.
teams-dealt = <b>Teams for this lesson.</b> Whoever is in none yet joins the smallest. A team scores its members' mean, so you can share a phone.
teams-choose = <b>Choose your team for this lesson.</b> A team scores its members' mean, so you can share a phone.
team-line = <b>{ $team }</b> { $names }
team-mine = Which is my team?
team-yours = Your team: { $team }
teams-fixed = Teams stay as they are once play has begun.
team-0 = Red
team-1 = Blue
team-2 = Green
team-3 = Yellow
team-4 = Purple
team-5 = Orange
option-starters = Who starts games
option-starters-value =
    { $value ->
        [admins] Administrators
       *[everyone] Everyone
    }
kept-for-admins = Here, only administrators start things.
muted = Your teacher has muted you here.
mute-on = 🔇 I will ignore this pupil in this chat. /mute again undoes it.
mute-off = 🔈 This pupil can play again.
muted-there = Your teacher has muted you in <b>{ $chat }</b>.
mute-how = Send /mute in reply to a pupil's message, or choose a pupil in private under /class.
mute-nobody = 🔇 <b>{ $chat }</b>: no pupil has played yet. To mute one now, reply to their message in the class with /mute.
mute-which = 🔇 <b>{ $chat }</b>: tap a pupil to mute or unmute. I ignore a muted pupil in the class's chat; homework still works.
mute-since = 🔇 Muted on { $date }
mute-nameless = A date stands for someone who is not on this list, such as a pupil who erased their data. Tap it to unmute them.
