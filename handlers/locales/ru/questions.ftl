answer-right = ✅ Верно!
answer-wrong = ❌ Не в этот раз
answer-almost = 🤏 Почти!

choice-which = Какое это слово?
choice-heard = 🎧 Какое слово звучит?
choice-tap = Нажмите на одно из слов.
choice-taken = 📨 Ответ принят.
choice-made = Вы уже ответили.
choice-yours = Ваш ответ: { $answer }

card-how = Запомните и нажмите 👍.
typing-how = ✍️ Напишите слово или нажмите 🤷, чтобы его увидеть.
typing-almost =
    🤏 Почти! Вы написали <i>{ $typed }</i>.
    Посмотрите, где ошибка, и напишите снова: <code>{ $slipped }</code>
dictation-listen = 🎧 Послушайте слово.
