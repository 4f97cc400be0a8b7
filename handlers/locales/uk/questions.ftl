answer-right = ✅ Правильно!
answer-wrong = ❌ Не цього разу
answer-almost = 🤏 Майже!

choice-which = Яке це слово?
choice-heard = 🎧 Яке слово звучить?
choice-tap = Натисни одне зі слів.
choice-taken = 📨 Відповідь прийнято.
choice-made = Твою відповідь уже записано.
choice-yours = Твоя відповідь: { $answer }

card-how = Запам’ятай і натисни 👍.
typing-how = ✍️ Напиши слово або натисни 🤷, щоб його побачити.
typing-almost =
    🤏 Майже! У тебе вийшло <i>{ $typed }</i>.
    Подивися, де помилка, і напиши ще раз: <code>{ $slipped }</code>
dictation-listen = 🎧 Послухай слово.
copying-how = 🎧 Увімкни звук і напиши, що чуєш.
