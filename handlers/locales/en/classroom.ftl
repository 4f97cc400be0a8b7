command-words = Teachers: your own word lists
command-homework = Teachers: set a list as homework
activity-draft = Word list
activity-banning = Words to ban
activity-homework = Homework
pick-or-list = Or play one of the class's lists.
teacher-again = Try again, or send /stop.

## The class's lists

words-in-private = 📝 Teachers manage the word lists in private, so that the class does not see them.
words-from-class = Word lists belong to a class. Add me to its group or channel, and send /words there.
words-which-class = Which class? For another one, send /words in its group or channel.
words-of = 📝 <b>Words for { $chat }</b>
words-none = There are no lists yet. Tap New list to add one.
words-some = Tap a list to see or change it.
words-all = ‹ All lists
lists-full = A class can have { $limit } lists. Delete one first.
list-new = ➕ New list
list-bring = Use my list from another class
list-bring-which = Which of your lists shall <b>{ $chat }</b> have too?
list-heading = 📝 <b>{ $name }</b> · { $count } { $count ->
        [one] word
       *[other] words
    }
list-more = …and { $count } more
list-how =
    Send one of these in the class (tap to copy):
    <code>/race { $name }</code>
    <code>/hangman { $name }</code>
    <code>/homework { $name }</code>
list-replace = Replace
list-download = Download
list-delete = Delete
list-delete-sure = Delete <b>{ $name }</b> from { $chat }? Its homework links stop working. Results are kept.
list-delete-here = Delete from this class
list-delete-all = Delete from all my classes ({ $count })
list-gone = That list has been deleted.
list-not-yours = Another teacher made this list, and only they can replace it.
list-name-long = A name can have at most { $limit } characters.
list-name-empty = A name needs a letter or a digit, and no invisible characters.
list-name-unfit = That name is not fit for a classroom.
list-name-built-in = “{ $name }” already means a level or a category. Add a number or a word to it.
list-name-taken = This class already has a list called “{ $name }”.

## Sending a list

draft-new = 📝 <b>New list for { $chat }</b>
draft-replacing = 📝 <b>New words for { $name }</b>, in each of your classes that has it. The old ones stay until you confirm.
draft-how =
    Paste the words, one a line, with clues if you like:

    <code>harbour - where ships stay
    island
    lighthouse: it warns ships</code>

    Or send a file: text, CSV, Excel, or an export from Quizlet or Anki. Up to 5,000 words and 2 MB. /stop cancels.
draft-read = 📝 I read <b>{ $count } { $count ->
        [one] word
       *[other] words
    }</b>:
draft-more = Is that right? Anything more that you send now is added.
draft-refused = Nothing has changed. Send it again, or /stop.
draft-accept = ✓ Yes, name the list
draft-replace = ✓ Yes, replace the list
draft-clear = Start again
draft-cancel = Cancel
draft-back = { back }
draft-name = ✏️ <b>Type a name for the list</b>, such as <i>Week 4</i>. The class will see it.
draft-saved = ✅ <b>{ $name }</b> is saved for { $chat }.
skipped-line = Line
skipped = ⚠️ <b>Skipped: { $count }</b>
skipped-in-file = ⚠️ <b>Skipped: { $count }.</b> The file gives each line and the reason.

## Bans

bans-button = 🚫 Banned words · { $count }
bans-of = 🚫 <b>Banned in { $chat }: { $count }</b>
bans-none = A banned word is never given to this class.
bans-some = Tap a word to allow it again.
bans-full = A class can ban { $limit } words, and these would make more.
ban-button = Ban a word
ban-which = ✏️ <b>Type the words to ban in { $chat }</b>, with commas between them.
ban-refused = Nothing was banned. “{ $word }” is never played anyway: { $reason }.
ban-lifted = The ban is lifted.
flaw-banned = it is banned in this class

## Homework

homework-no-lists = Homework needs a list of your own. Add one with /words.
homework-unknown = This class has no list of that name.
homework-which = 🏠 Which list is the homework?
homework-all-banned = Every word of that list is banned in this class.
homework-set =
    🏠 <b>Homework: { $name }</b>
    { $count } { $count ->
        [one] word
       *[other] words
    }, in private and at your own pace. The link works for { $weeks } weeks.
homework-open = Do the homework
homework-not-yours = That homework is for the members of its class.
homework-gone = That homework has been withdrawn. Ask your teacher.
homework-progress = <b>Done: { $done } of { $total }</b>
homework-paused = Paused. Your letters are kept.
homework-continue = Continue
homework-done = 🎓 <b>Homework done!</b> You solved { $solved } of { $total }.
