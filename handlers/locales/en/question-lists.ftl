# Bringing in and editing a teacher's own questions. An id that ends in -questions is the twin of
# a message about words.

list-heading-questions = 📝 <b>{ $name }</b> · { $count } { $count ->
        [one] question
       *[other] questions
    }
list-how-questions =
    Send one of these in the class (tap to copy):
    <code>/quiz { $name }</code>
    <code>/study { $name }</code>
    <code>/homework { $name }</code>
    <code>/test { $name }</code>
list-how-own-questions = Try it here with <code>/study { $name }</code>, or tap Share in the list to give it to a class.
list-language-questions = Language: { $name }
list-name-and-language-questions = Name and language
list-edit-questions = ✏️ Edit questions
list-too-long-questions = Nothing was added: a list holds at most { $limit } questions.
share-link-text-questions =
    Whoever opens this link within { $days } days gets a copy of <b>{ $name }</b>, with its right answers. Keep it from pupils.
    { $link }
draft-or-questions =
    <b>Or your own questions</b>, with * on the right option:

    <code>What is the capital of Peru?
    Quito
    {"*"}Lima
    Bogotá</code>

    A quiz poll or a test file will do too. Up to 2,000 questions.
draft-how-questions =
    Write a question, its options below it and * on the right one:

    <code>What is the capital of Peru?
    Quito
    {"*"}Lima
    Bogotá</code>

    Or send a quiz poll or a file. Up to 2,000 questions and 2 MB.
draft-adding-questions = 📝 <b>More questions for { $name }</b>
draft-replacing-questions = 📝 <b>New questions for { $name }</b>, in each of your classes that has it. The old ones stay until you confirm.
draft-read-questions = 📝 I read <b>{ $count } { $count ->
        [one] question
       *[other] questions
    }</b>:
draft-more-questions = { draft-more }
draft-merge-questions = Add to the old questions instead
draft-removes-questions = ⚠️ <b>Replacing removes { $count }</b> ({ $words }) in: { $classes }.
draft-in-place-of-questions = ⚠️ This takes the place of <b>{ $word }</b>
draft-ask-language-questions = Which language are the questions in?
draft-ask-sheet-questions = Which sheet has the questions?
draft-mixed = These are questions, and this list is of words. One list cannot hold both, so send them as a new list under /words.
draft-mixed-questions = That reads as words, and this list is of questions. One list cannot hold both, so send words as a new list under /words.
draft-too-many-parts = I take { $limit } messages at a time. Save these, then add more by editing the list.
draft-poll-options = A question has { $fewest } to { $most } options, and this poll does not.
draft-doubt-questions = ⚠️ <b>{ $number } of { $count }</b> · question { $line }
draft-doubts-questions = ⚠️ Check doubtful questions ({ $count })
skipped-question = Question
draft-keyless = 🔑 <b>No right answer is marked in { $count } { $count ->
        [one] question
       *[other] questions
    }.</b>
draft-keys = Choose the right answers
draft-keys-again = Change the answers that I chose
draft-first = The first is always right
draft-numbers = The numbers are the right options
draft-key = 🔑 { $number } of { $count } · Tap the right option.
draft-key-several = 🔑 { $number } of { $count } · Tap each right option.
draft-several = Several are right
draft-ticked = ✓ Done
draft-previous = ‹ Previous
draft-tick-first = Tap the right options first.
word-gone-questions = That question is no longer in the list.
edit-how-questions = Tap a question, or type its number or a few of its words. To add one, write it with its options and * on the right one, or send a quiz poll.
edit-word-questions = To change its text or its right answer, tap it to copy, mend it and send it. Or send a photo or a voice note for it.
edit-word-first-questions = That is not saved, as no question is open. Tap its question, then send a photo or a voice note.
edit-drop-word-questions = Remove the question
edit-next-questions = Next ›
edit-last-word-questions = A list needs one question at least. Delete the list instead.
edit-explain = 💡 Explanation
edit-drop-meaning = ✕ Explanation
edit-explain-how =
    <b>{ $question }</b>
    💡 Type the explanation. Pupils see it with the right answer, and never before.
edit-explain-long = ⚠️ Not saved: an explanation holds at most { $limit } characters.
photos-saved-questions = ✅ Photos saved: { $count }. They went to these questions, in this order. Tap one to see or change its picture.
photos-unused-questions = ⚠️ Not saved: { $count }. A video cannot be a picture, and a photo needs a question further down the list that has none. Tap a question, then send its photo.
