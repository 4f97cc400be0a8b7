answer-right = ✅ Верно!
answer-wrong = ❌ Не в этот раз

choice-which = Какое это слово?
choice-heard = 🎧 Какое слово звучит?
choice-tap = Нажмите на одно из слов.
choice-taken = 📨 Ответ принят.
choice-made = Вы уже ответили.
choice-yours = Ваш ответ: { $answer }
