activity-draft = Word list
activity-banning = Words to ban
activity-homework = Homework
pick-or-list = Or play one of the class's lists.
teacher-again = Try again, or send /stop.

## The class's lists

words-in-private = 📝 Teachers manage the word lists in private, so that the class does not see them.
words-from-class = For a class's lists, send /words in its group or channel.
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
    <code>/study { $name }</code>
    <code>/homework { $name }</code>
    <code>/test { $name }</code>
list-replace = Replace
list-download = Download
list-delete = Delete
list-delete-sure = Delete <b>{ $name }</b> from { $chat }? Work that you have set on it goes on, and every mark stays.
list-delete-here = Delete from this class
list-delete-sure-own = Delete <b>{ $name }</b> from your own lists?
list-delete-here-own = Yes, delete it
list-delete-all = Delete from all my classes ({ $count })
list-gone = That list has been deleted.
list-not-yours = Another teacher made this list, and only they can change it.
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
    der Hund - dog</code>

    Or send a file: text, CSV, Excel, Word, or an export from Quizlet or Anki. Up to 5,000 words and 2 MB.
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
draft-saved = ✅ <b>{ $name }</b> is saved in { $chat }.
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

homework-unknown = This class has no list of that name.
homework-all-banned = Every word of that list is banned in this class.
members-only = That is for the members of its class. Tap the button in your class's chat.
homework-gone = That homework has been withdrawn. Ask your teacher.
homework-progress = <b>Done: { $done } of { $total }</b>
homework-paused = Paused. Your letters are kept.
homework-continue = Continue
homework-done = 🎓 <b>Homework done!</b> You solved { $solved } of { $total }.
activity-list_editing = Word to change or add
activity-list_renaming = The list's name
words-own = 📝 <b>Your own lists</b>, for /hangman and study
words-mine = your own lists
list-how-own = Play it here with <code>/hangman { $name }</code> or <code>/study { $name }</code>
list-unplayable = No word of “{ $name }” can be played this way. Check the list's language under /words.
list-edit = ✏️ Edit words
list-share = Share
list-name-and-language = Name and languages
list-rename = Rename
list-language = Words: { $name }
list-clue_language = Clues: { $name }
list-no-language = not set
list-other-language = Another
list-undo = ↩️ Undo
list-undone = The list is as it was.
list-done = Done
list-changed-since = The list has changed since then, so that cannot be undone.
word-gone = That word is no longer in the list.
edit-how = Tap a word, or type it, to change it or give it a picture or your voice. To add one, type <code>word - clue</code>.
edit-word = Type it as it should be; pupils keep their progress. Or send a photo of it, or a voice note in which you say it.
edit-photo-or-voice = That is neither a photo nor a voice note. Send a picture as a photo, not as a file.
edit-word-first = That is not saved, as no word is open. Tap its word, then send a photo or a voice note.
activity-photos = Photos
photos-saved = ✅ Photos saved: { $count }. They went to these words, in this order. Tap a word to see or change its picture.
photos-unused = ⚠️ Not saved: { $count }. A video cannot be a picture, and a photo needs a word further down the list that has none. Tap a word, then send its photo.
edit-see-picture = 🖼 See the picture
edit-drop-picture = ✕ Picture
edit-see-voice = 🔊 Hear the voice
edit-drop-voice = ✕ Voice
edit-drop-word = Remove the word
mend-offer = 🩹 Changed in the list: { $words }.
    Still as it was in: { $work }. Mending it there marks the answers again. Your own rulings stay.
mend-button = 🩹 Mend it there too
mend-done = Mended, and marked again.
edit-saved = ✅ Saved.
edit-removed = ✅ Removed: <b>{ $word }</b>
edit-last-word = A list needs one word at least. Delete the list instead.
share-how = <b>{ $name }</b> stays one list in all your classes: a change reaches each. A class shows here once you have sent /words in it.
share-all = ➕ All { $count } other classes
share-link = 🔗 Link for a colleague
share-failed = ⚠️ { $chat }: { $why }
share-link-text =
    Whoever opens this link within { $days } days gets a copy of <b>{ $name }</b>, with its clues. Keep it from pupils.
    { $link }
share-copied = This copy is yours. Tap Share to give it to your classes.
draft-adding = 📝 <b>More words for { $name }</b>
draft-add = ✓ Yes, save
draft-merge = Add to the old words instead
draft-removes = ⚠️ <b>Replacing removes { $count }</b> ({ $words }) in: { $classes }.
draft-unplayable = Not for Hangman, but good for study and tests: { $count }.
draft-no-separator = ⚠️ I see nothing between the words and their clues: Telegram turns pasted tabs into spaces. Choose below, or send a file, which keeps its columns.
draft-split-first_word = First word is the word
draft-split-whole_lines = Whole lines are the words
draft-swap = ⇄ Swap
draft-columns = Columns
draft-sheet = Sheet
draft-no-clues = No clues
draft-ask-language = Which language are the words in?
draft-ask-clue_language = Which language are the clues in?
draft-ask-sheet = Which sheet has the words?
draft-ask-word_column = Which column has the words?
draft-ask-clue_column = Which column has the clues?
draft-doubts = ⚠️ Check doubtful lines ({ $count })
draft-doubt = ⚠️ <b>{ $number } of { $count }</b> · line { $line }
draft-doubt-line = ⚠️ <i>{ $text }</i> ({ $fate }): { $why }
fate-keep = kept
fate-join = joined
fate-drop = dropped
draft-keep = Keep
draft-join = Join to above
draft-drop = Drop
draft-all-keep = Keep all { $count } like it
draft-all-join = Join all { $count } like it
draft-all-drop = Drop all { $count } like it
ban-unknown =
    ⚠️ In none of this class's lists or built-in words, so banned only in duels: <b>{ $words }</b>. Check the spelling.

draft-language = 🌐 The words are in <b>{ $name }</b>. If not, change that below.
draft-in-place-of = ⚠️ This takes the place of <b>{ $word }</b>.
list-too-long = Nothing was added: a list holds at most { $limit } words.
edit-next = Next word ›
draft-capitals = Keep the capitals
menu-lists = 📝 Word lists
list-locked = You are in a test on this. Finish it first: /homework
