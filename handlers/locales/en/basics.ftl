command-start = The menu
command-help = How to play
command-stop = End the game

welcome =
    👋 <b>I am Chalkbot.</b>
    Play Hangman with me, or try Morse code. Add me to a group or a channel to play as a class.
welcome-class =
    👋 <b>I am Chalkbot.</b>
    Send /hangman and everyone guesses one word by tapping its letters.
    /help tells the rest.
help =
    <b>What I can do</b>
    /hangman – guess a word before 8 misses
    /stop – end the game
    /morse <i>text or code</i> – convert either way
    /oddwords <i>text</i> – reverse every second word
help-private = Tap a letter or type it. You can type the whole word too, but you get only one try.
help-class = Tap a letter, reply to the board or send /guess <i>x</i>. After a miss, let someone else move. A wrong whole word puts you out of the round.

menu = ☰ Menu
menu-help = ❓ Help
menu-morse = 📡 Morse
menu-oddwords = 🔁 Odd words

not-understood = I did not understand that. Pick a game, or see /help.
nothing-to-stop = No game is running here. Start one with /hangman.
stop-refused = Only whoever started this game or an administrator can stop it. After { $minutes } idle minutes, anyone can.
result-in-file = The result is too long for a message, so it is in this file.
unfit-here = The result has a word that I do not show in class.
someone = Player
and-more = { $names } and { $count } more

# The runtime's own messages.
old-button = This button no longer works. Send /start for the menu.
went-wrong = Something went wrong, and nothing has changed. Please try again.
no-files-here = I am not allowed to send files here. Ask me in a private chat.
