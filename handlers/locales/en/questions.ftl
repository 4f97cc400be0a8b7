answer-right = ✅ Right!
answer-wrong = ❌ Not this time

choice-which = Which word is it?
choice-heard = 🎧 Which word do you hear?
choice-tap = Tap one of the words.
choice-taken = 📨 Your answer is in.
choice-made = You have already answered.
choice-yours = Your answer: { $answer }
