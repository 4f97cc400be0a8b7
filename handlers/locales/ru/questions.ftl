answer-right = ✅ Верно!
answer-wrong = ❌ Не в этот раз
answer-almost = 🤏 Почти!

choice-which = Какое это слово?
choice-heard = 🎧 Какое слово звучит?
choice-tap = Нажми на одно из слов.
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
