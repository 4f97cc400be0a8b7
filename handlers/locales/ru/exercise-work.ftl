option-draw = 🎲 Вопросов каждому
option-draw-value = { $value ->
        [0] все
       *[other] { $value } наугад
    }
study-under-test = Эти вопросы входят в открытый тест. Учить их можно будет, когда его закроют.

## Twins of the messages that speak of words

homework-size-exercises =
    { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }, в личном чате и в своём темпе.
race-next-exercises = Следующий вопрос ›
homework-paused-exercises = Пауза. Твои ответы сохранены.
homework-done-exercises = 🎓 <b>Задание выполнено!</b> Верно: { $solved } из { $total }.
homework-mark-exercises = Твоя оценка: <b>{ $mark }</b>.
question-left-out-exercises = ⚠️ Не удалось отправить картинку или запись к вопросу. Он пропущен и не входит в оценку.
media-refused-exercises = ⚠️ Telegram не отправил картинку или запись в задании <b>{ $title }</b> ({ $chat }). У тех, кто её не получил, этот вопрос не входит в оценку.
mark-changed-exercises = ✏️ Учитель изменил вопрос в задании <b>{ $title }</b>. Теперь твоя оценка — <b>{ $mark }</b>.
study-post-exercises =
    📚 <b>{ $name }</b> · { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }
    Учи их в личном чате, по пять минут.
study-left-exercises = ещё { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }
study-over-exercises = 🎉 Верных ответов: <b>{ $count }</b>. С первого раза: { $clean }.
study-handed-in-exercises = Задание выполнено! Оценка: <b>{ $mark }</b>. Описка стоит десятую часть балла за вопрос, неверный ответ — три десятых.
test-size-exercises =
    { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }, в личном чате и за один раз.
test-coming-exercises =
    { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }. Ответь на каждый или пропусти. Попытка одна, изменить ответ нельзя. Оценку объявит учитель.
test-stop-exercises = Сдать сейчас? Вернуться будет нельзя, а оставшиеся вопросы ({ $count }) будут считаться ошибками.
test-corrections-exercises = Твои ответы и верные:
test-tap-a-name-exercises = Нажмите на имя, чтобы увидеть ответы.
test-overrule-exercises = Нажмите на номер, чтобы изменить отметку.
test-slips-exercises = Засчитать другой ответ
series-list-exercises = Ошибки в вопросах { $date }
