answer-right = ✅ Верно!
answer-wrong = ❌ Не в этот раз
answer-almost = 🤏 Почти!

choice-which = Какое это слово?
choice-heard = 🎧 Какое слово звучит?
choice-tap = Нажми на один из ответов.
choice-taken = 📨 Ответ принят.
choice-made = Твой ответ уже записан.
choice-yours = Твой ответ: { $answer }

card-how = Запомни и нажми 👍.
typing-how = ✍️ Напиши слово или нажми 🤷, чтобы его увидеть.
typing-almost =
    🤏 Почти! У тебя получилось <i>{ $typed }</i>.
    Посмотри, где ошибка, и напиши снова: <code>{ $slipped }</code>
dictation-listen = 🎧 Послушай слово.
copying-how = 🎧 Включи звук и напиши, что слышишь.

exercise-answer = Правильный ответ: <b>{ $answer }</b>
exercise-listen = 🎧 Послушай вопрос.
exercise-look = 🖼 Картинка к этому вопросу.
options-how = ☑️ Отметь все верные и нажми «Готово».
options-done = Готово
options-ticked = ☑️ { $letters } · затем «Готово»
options-none = Пока ничего не отмечено.
short-how = ✍️ Напиши ответ.
number-how = 🔢 Напиши только число, например 12 или 3,5.
