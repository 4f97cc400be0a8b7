answer-right = ✅ Right!
answer-wrong = ❌ Not this time
answer-almost = 🤏 Almost!

choice-which = Which word is it?
choice-heard = 🎧 Which word do you hear?
choice-tap = Tap one of the answers.
choice-taken = 📨 Your answer is in.
choice-made = You have already answered.
choice-yours = Your answer: { $answer }

card-how = Remember it, then tap 👍.
typing-how = ✍️ Type the word, or tap 🤷 to see it.
typing-almost =
    🤏 Almost! You typed <i>{ $typed }</i>.
    Look here and type it again: <code>{ $slipped }</code>
dictation-listen = 🎧 Listen to the word.
copying-how = 🎧 Play the sound and type what you hear.

exercise-answer = Right answer: <b>{ $answer }</b>
exercise-listen = 🎧 Listen to the question.
exercise-look = 🖼 The picture for this question.
options-how = ☑️ Tick all the right ones, then tap Done.
options-done = Done
options-ticked = ☑️ { $letters } · then Done
options-none = Nothing is ticked yet.
short-how = ✍️ Type your answer.
number-how = 🔢 Type only a number, such as 12 or 3.5.
