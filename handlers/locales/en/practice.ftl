# The practice chat's page. These messages are plain text and take no placeables.

## The class

practice-teacher = Ms Rivera
practice-pupil-1 = Ana
practice-pupil-2 = Ben
practice-pupil-3 = Chloe
practice-pupil-4 = Dev
practice-group = Class 7B
practice-channel = 7B Noticeboard
practice-comments = Comments
practice-topic-1 = English
practice-topic-2 = Morse club

## The sample class. The clues follow the order of the words in handlers/sample.py.

practice-sample = Made-up sample class
sample-about =
    🧪 <b>These pupils and their results are made up.</b>
    As the teacher, try /class and /marks.
    The four pupils at the top have never come. Be one, and do the homework above.
sample-pupils = Amir, Bea, Elif, Finn, Grace, Hugo, Iris, Kofi, Mei, Olena
sample-clues-de = dog, cat, horse, bird, mouse, bear, lion, tortoise
sample-clues-es = house, kitchen, bathroom, garden, window, door, key, room

## Around the chats

practice-title = Practice chat
practice-about = This is the real bot in a pretend messenger. Nothing here reaches Telegram. Choose a name at the top to take their turn, or open a second tab to be two people at once.
practice-go-live = Ready for a real class? Press Ctrl-C in the terminal where you started the bot, and run this. It leads you through the rest.
practice-language = Language
practice-language-name = English
practice-you-are = You are
practice-role-teacher = teacher
practice-role-pupil = pupil
practice-chats = Chats
practice-back = Back to the chats
practice-unread = Unread messages
practice-no-messages = No messages yet
practice-you = You
practice-about-private = bot
practice-about-channel = channel
practice-typing = typing…
practice-general = General
practice-stopped = The bot has stopped. Start it again and this page will reconnect.

## A group's settings

practice-conditions = Group settings
practice-bot-admin = The bot is an administrator
practice-teacher-only = Only the teacher writes
practice-anonymous = The teacher is anonymous
practice-topics = Topics

## An empty chat. A /command in a tip can be tapped.

practice-start = Start
practice-tip-private =
    This is your own chat with the bot. Press Start for the menu, or tap a command:

    /hangman – guess a word
    /seeker – program a hero
    /learn – learn Morse by ear
    /beep – hear a text in Morse
    /oddwords – a word puzzle
    /class – for the teacher: a sample class
practice-tip-group =
    The whole class plays here. Tap /race, then choose a pupil at the top and tap a letter.

    For the teacher:
    /words – your own word lists
    /homework – set a list to learn
    /marks – how everyone did
practice-tip-channel = Only the teacher posts here. Post /race to begin, then choose a pupil at the top and tap a letter.
practice-tip-subscriber = Nothing has been posted yet. Choose the teacher at the top to post a game.
practice-read-only = Only the teacher posts here. You can tap buttons.

## Messages

practice-messages = Messages
practice-newest = Go to the newest message
practice-edited = edited
practice-only-you = Only you can see this
practice-silent = Sent without a sound
practice-reply = Reply
practice-earlier = An earlier message
practice-spoiler = Show the hidden text
practice-photo = Picture
practice-sticker = Sticker
practice-voice = Voice message
practice-audio = Sound
practice-document = File
practice-animation = Animation
practice-via = via
practice-play = Play
practice-pause = Pause
practice-position = Position in the sound
practice-unplayable = Cannot be played

## Writing

practice-message = Message
practice-send = Send
practice-commands = Commands
practice-attach = Attach a file
practice-cancel-reply = Cancel the reply
practice-cancel-file = Remove the file
practice-file-too-large = That file is over 20 MB, the most that a bot can receive. Choose a smaller one.
practice-file-empty = That file is empty. Choose another one.
practice-text-too-long = A message holds up to 4,096 characters, or 1,024 with a file. Shorten it and send it again.
practice-refused = That did not go through:
practice-record = Record a voice message
practice-recording = Recording
practice-cancel-recording = Discard the recording
practice-recording-full = A recording can last 5 minutes, so this one has stopped. You can still send it.
practice-microphone-refused = The browser did not allow the microphone. Allow it in the address bar, or attach a sound file with the paperclip.
practice-microphone-missing = No working microphone was found. Connect one, or attach a sound file with the paperclip.
practice-inline-results = The bot's suggestions
practice-inline-waiting = Asking the bot…
practice-inline-nothing = The bot has nothing to offer for this.
practice-inline-no-answer = The bot did not answer.
practice-inline-cut = The bot sees only the first 256 characters.

## Pop-ups

practice-ok = OK
practice-mini-app = mini app
practice-close = Close
practice-copy = Copy
practice-copied = Copied
practice-copy-by-hand = The browser did not allow copying. Select the text to copy it:
practice-no-answer = The bot did not answer that tap.
practice-share = In Telegram you would now choose a chat to send this to:
practice-share-with-class = Send to the class group
practice-outside-link = The practice chat does not open outside links. This one leads to:
practice-telegram-only = This button works only in Telegram.
