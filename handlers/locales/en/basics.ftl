command-start = The menu
command-help = How to play
command-settings = Language, drawing and sound
command-stop = End the game

welcome =
    👋 <b>I am Chalkbot.</b>
    Play Hangman, try Morse code, or learn this week's words.

    <b>Teachers:</b> I run races, homework and tests on your own words, and give you the marks. Add me to your class's <a href="{ $group }">group</a> or <a href="{ $channel }">channel</a>.
welcome-class =
    👋 <b>I am Chalkbot.</b>
    Guess a word together, race each other, or write a word for the rest.
    Teachers: /class has your tools.
help =
    <b>What I can do</b>
    /hangman – guess the word
    /daily, /run, /duel – more Hangman
    /race, /quiz – everyone at once
    /top, /stats, /name – scores
    /morse, /beep, /learn – Morse code
    /seeker, /map – program a hero
    /oddwords – turn words around
    /study, /homework, /test – school
    /privacy, /forget – your data
    /start, /settings, /guess, /stop
    Teachers: /class, /words, /marks, /teams, /screen, /mute
    Try <code>/hangman hard animals</code>
help-guessing-private = Tap letters, or type the whole word: that gets one try.
help-guessing-class = Tap letters, or reply with the whole word: that gets one try.

menu = ☰ Menu
back = ‹ Back
menu-hangman = ▶️ Hangman
menu-choose = 🗂 Choose words
menu-run = 🏃 Scored run
menu-duel = ⚔️ Duel
menu-daily = 📅 Daily word
menu-top = 🏆 High scores
menu-stats = 👤 My stats
menu-morse = 📡 Morse
menu-oddwords = 🔁 Odd words
menu-words = 📝 Word lists
menu-homework = 🏠 Homework
menu-settings = ⚙️ Settings
menu-help = ❓ Help

settings = <b>Settings</b> for this chat. Tap one to change it.
settings-choose = <b>{ $option }</b>
settings-saved = Saved.
option-language = Language
option-language-value = Automatic
option-words = Words
option-words-value = Same language
option-drawing = Drawing
option-drawing-value = { $value ->
        [snowman] Melting snowman
       *[gallows] Gallows
    }

no-round = No round is running. Shall we start one?
which-typed = What is that message for?
which-typed-late = I had stopped waiting for an answer, but I have kept your message. What is it for?
which-stop = Which one shall I stop?
sent-to = That went to: { $activity }.
reply-to-the-board = Reply to the board of the game that you mean, or tap its letters.
text-only = I can only read text here.
taps-only = In this game you tap the buttons under its message.
stopped = Stopped.
cancelled = Cancelled.
admins-only = Only an administrator of the class can do that.
class-only = That is for a whole class. Add me to a group or a channel, and send it there.
private-only = That is done in a private chat with me.
open-private = Open the private chat
link-expired = That link has expired. Ask for a new one.
link-used = That link has already been used. Ask for a new one.
link-not-yours = That link is someone else's: it is for { $name }.
not-understood = I did not understand that. Pick a game, or see /help.
nothing-to-stop = No game is running here. Start one with /hangman.
nothing-to-stop-class = No game is running here. Start one with /race or /hangman.
guess-in-channel = The game is in the channel. Tap the buttons under its post.
stop-in-channel = The game is in the channel. An administrator can post /stop there.
help-is-private = A game is on, so read it in private.
stop-refused = Only whoever started this game or an administrator can stop it. After { $minutes } idle minutes, anyone can.
result-in-file = The result is too long for a message, so it is in this file.
unfit-here = The result has a word that I do not show in class.
someone = Player
and-more = { $names } and { $count } more

# The runtime's own messages.
old-round = That round is over. Use the newest board.
old-button = This button no longer works. Send /start.
went-wrong = Something went wrong, and nothing has changed. Please try again.
no-files-here = I am not allowed to send files here. Ask me in a private chat.
slow-down = That is more than I can send here so quickly. Wait a little, then ask again.
add-to-group = ➕ Add to my class's group
add-to-channel = ➕ Add to my class's channel
cancel = Cancel
file-failed = I could not make the file. Please ask again.
rights-unknown = That is for the class's administrators, and Telegram does not tell me whether you are one. Make me an administrator there (and of its channel, if it has one), then try again.
cannot-post = I cannot post where you asked me to in <b>{ $chat }</b>, so the class saw nothing. If it is read-only or the topic is closed, make me an administrator there, then ask again.
was-away = Sorry, I was away for a while. I am answering your messages now.
was-away-class = Sorry, I was away for a while. I have skipped what was sent over 10 minutes ago: send it again if you still want it.
file-gone = Its picture or recording is no longer at Telegram.
menu-group-more = 🎲 More
menu-more = 🎲 More games
more = What shall we do?
