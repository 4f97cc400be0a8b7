menu-screen = 📽 Projector
screen-in-private = 📽 I will give you the projector's link in private.
screen-which = 📽 Which class is the projector for?
screen-no-class = 📽 Send /screen in your class's group or channel, and I will give you its link here.
screen-link =
    📽 <b>{ $chat }</b>: open this address on the computer with the projector.

    <code>{ $address }</code>

    It works for { $hours } hours. Whoever has it can see the game, the pupils' names and the class's invitation.
screen-local = It opens only on the computer that runs the bot. For any other, set PUBLIC_URL.
screen-no-code = ⚠️ The screen will have no QR code, as I may not invite people to this class. Make me an administrator there, with the right to invite users (Add Subscribers in a channel), then send /screen again.
screen-no-port = I cannot serve the page on port { $port }. Close the program that uses it, or set another PORT, and try again.
screen-open = Open the screen
screen-withdraw = Withdraw the links
screen-withdrawn = 📽 <b>{ $chat }</b>: its projector's links no longer work. /screen gives a new one.

screen-answered = Answered: { $count }
screen-finished = { $playing ->
        [0] Finished: 0
       *[other] Finished: { $count } of { $playing }
    }
screen-guesses = Guesses left: { $count }
screen-find-team = Tap “{ team-mine }” in the chat
screen-choose-team = Choose your team in the chat

screen-page-name = Projector
screen-page-scan = Scan to join the class
screen-page-open-chat = Open the class's chat in Telegram
screen-page-waiting = The game will appear here
screen-page-code = The QR code of the class's chat
screen-page-picture = The picture for this word
screen-page-blank = blank
screen-page-time = Time left
screen-page-page = Page
screen-page-nobody-yet = Nobody yet
screen-page-paused = Paused
screen-page-right = Right answer
screen-page-leaders = Ahead
screen-page-teams = Teams
screen-page-podium = Winners
screen-page-nobody = Nobody scored
screen-page-wrong = Wrong letters
screen-page-gallows = The gallows
screen-page-snowman = The melting snowman
screen-page-play = Play aloud
screen-page-no-sound = The sound did not play. Try again
screen-page-full = Full screen
screen-page-offline = No connection. Trying again…
screen-page-gone = This link no longer works
screen-page-gone-how = Send /screen in the class for a new one
