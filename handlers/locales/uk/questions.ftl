answer-right = ✅ Правильно!
answer-wrong = ❌ Не цього разу
answer-almost = 🤏 Майже!

choice-which = Яке це слово?
choice-heard = 🎧 Яке слово звучить?
choice-tap = Натисни одну з відповідей.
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

exercise-answer = Правильна відповідь: <b>{ $answer }</b>
exercise-listen = 🎧 Послухай запитання.
exercise-look = 🖼 Зображення до цього запитання.
options-how = ☑️ Познач усі правильні й натисни «Готово».
options-done = Готово
options-ticked = ☑️ { $letters } · потім «Готово»
options-none = Ще нічого не позначено.
short-how = ✍️ Напиши відповідь.
number-how = 🔢 Напиши лише число, наприклад 12 або 3,5.
