activity-test = Тест
task-test = Тест
task-test-title = Тест: { $name }
option-minutes = Время
option-minutes-value = { $value ->
        [0] без ограничения
       *[other] { $value } мин
    }
option-forgive = Прощать описки
option-forgive-value = { $value ->
        [0] нет
       *[other] да
    }

## Setting one

test-minute-words = мин минута минуты минут минуту
test-bad-limit = На тест можно дать от 1 до { $limit } минут.
test-no-clues = Для теста нужны подсказки, а в списке «{ $name }» их нет. Добавьте подсказки, картинки или свой голос в /words.
test-set = ✍️ <b>{ $name }</b>
test-size =
    { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }, в личном чате и за один раз.
test-left-out = Не вошли слова без подсказки: { $count }.
test-open = Открыть тест

## Sitting it

test-mine = ✍️ <b>Твои тесты</b>
test-none =
    ✍️ Тестов нет. Они появятся здесь, когда ты сыграешь в классе или откроешь его ссылку.
    Учитель задаёт их командой /test в классе или в /class.
test-heading = ✍️ <b>Тест: { $name }</b>
test-coming =
    { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }. На каждый напиши слово или пропусти его. Попытка одна, изменить ответ нельзя. Оценку объявит учитель.
test-limit = ⏱ У тебя будет <b>{ $minutes } мин</b> после нажатия «Начать».
test-idle = Время не ограничено, но после { $minutes } мин без ответа тест будет сдан.
test-begin = Начать
test-number = { $number } из { $total }
test-left = ⏱ осталось { $minutes } мин
test-last = Твой прошлый ответ: <code>{ $answer }</code>
test-type = Напиши слово.
test-type-heard = Напиши слово, которое слышишь.
test-pass = Пропустить (без балла)
test-too-soon = ⚠️ Ответ <code>{ $answer }</code> пришёл раньше вопроса и не учтён.
test-too-long = В ответе может быть до { $limit } знаков. Этот не учтён, напиши ещё раз.
test-too-late = ⏱ Время уже вышло, этот ответ не учтён.
test-one-at-a-time = Сначала закончи этот тест.
test-stop = Сдать сейчас? Вернуться будет нельзя, а оставшиеся слова ({ $count }) будут считаться ошибками.
test-go-on = Продолжить
test-finish = Сдать
test-time-up = ⏱ Время вышло.
test-handed-in = Тест сдан. Оценка придёт сюда, когда учитель объявит оценки.
test-not-marked = Этот тест у тебя сдан. Учитель ещё не объявил оценки.
test-mark = Твоя оценка: <b>{ $right }/{ $total }</b>
test-corrections = Как правильно и как у тебя:
test-passed = <i>пропущено</i>
test-unreached = <i>нет ответа</i>

## Marking it

test-review = ✍️ Ответы и оценки
test-unreleased = Ученики не видят оценок, пока вы их не объявите.
test-released = Оценки объявлены. Если вы измените оценку, я сообщу ученику.
test-nobody = Пока никто не начал.
test-tap-a-name = Нажмите на имя, чтобы увидеть ответы.
test-pupil-done = { $name } · <b>{ $right }/{ $total }</b>
test-pupil-late = { $name } · <b>{ $right }/{ $total }</b> · с опозданием
test-pupil-writing = { $name } · пишет, ответов: { $done } из { $total }
test-overrule = Ваше слово и ответ ученика. Нажмите на номер, чтобы изменить отметку.
test-next-pupil = Следующий ›
test-slips = Ошибки по словам
test-accept = Нажмите на ответ, чтобы засчитать его всем, и тем, кто напишет тест позже. Второе нажатие отменяет это.
test-no-slips = Неверных ответов никто не написал.
test-release = 📣 Объявить оценки
test-release-ask = Объявить оценки за <b>{ $name }</b>? Сдали: { $done } из { $total }.
test-release-closed = Каждый получит свою оценку и верные ответы.
test-release-open = Тест ещё открыт. Пока он не закрыт, ученики получат только оценку, чтобы опоздавшие не узнали ответы.
test-release-yes = 📣 Объявить
test-sending = Оценки объявлены. Рассылаю.
test-sending-morning = Оценки объявлены. Разошлю утром.
test-is-marked = Этот тест закрыт. Свою оценку можно посмотреть в /test.
test-media-refused = <i>не считается: картинка или запись не дошла</i>
test-corrections-wait = Исправления придут, когда тест закроют.
test-release-close = 🔒 Закрыть и объявить
test-release-only = 📣 Только объявить

## Work that is set by ear

option-wpm = 🎧 Морзе на слух
option-wpm-value = { $value ->
        [0] нет
       *[other] { $value } сл/мин
    }
by-ear-bad-speed = Скорость морзянки — от { $least } до { $most } слов в минуту.
copying-unfit = Ни одно слово из «{ $name }» нельзя передать азбукой Морзе.
copying-left-out = Не вошли слова, которые нельзя передать азбукой Морзе: { $count }.
