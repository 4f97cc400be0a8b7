command-quiz = Викторина: четыре ответа, 20 секунд
command-teams = Учителю: игра по командам
command-mute = Учителю: отстранить ученика
help-quiz-class = /quiz – десять вопросов с четырьмя ответами; /teams – по командам
menu-quiz = ❓ Викторина
menu-mute = 🔇 Отстранить
activity-quiz = Викторина
activity-teams = Команды
pick-level-quiz = <b>Викторина</b>: выбери уровень.
question-sign = морзе
sign-which = 🎧 Какая буква звучит?
series-place = { $number } из { $total }
series-too-long = В серии может быть от 1 до { $limit } слов.
series-paused = ⏸ <b>Пауза.</b> ▶️ продолжит.
series-waits = Игра на паузе.
series-goes-on = Игра продолжается.
series-no-sound = Я не могу отправить сюда звук, поэтому игра на паузе. Разрешите мне голосовые сообщения и нажмите ▶️ или пропустите слово: ⏭.
series-words-gone = Эти слова удалены или запрещены.
series-is-set = Слова заданы на дом.
series-closed = Это слово закрыто. Скоро следующее.
series-mine = 👤 Я
series-mine-all = 👤 Моё место
series-pause = ⏸
series-resume = ▶️
series-skip = ⏭
series-end = ⏹
series-leaders = <b>Впереди:</b> { $scores }
series-over = 🏆 <b>Вот и всё!</b> Сыграно слов: { $count }.
series-place-line = { $medal } <b>{ $name }</b> · { $points }
series-nobody = Очков никто не набрал.
series-your-place = Твоё место: { $place } · очки: { $points }
series-missed = <b>Не далось:</b> { $words }
series-again = 🏁 Повторить эти слова
series-homework = 🏠 Задать их на дом
series-list = Ошибки { $date }
quiz-go = Выбери ответ. Считается первое нажатие.
quiz-is-on = Викторина уже идёт. Закончить её может тот, кто начал, или администратор.
quiz-is-over = Эта викторина окончена.
quiz-not-yours = Это может сделать только тот, кто начал викторину, или администратор.
quiz-no-clues = Для викторины нужны подсказки, картинки или голос, а в списке «{ $name }» их нет. Добавьте их в /words или отправьте /race.
quiz-status = ⏱ { $seconds } с · ответили: { $count }
quiz-right = ✅ <b>{ $choice }</b> · { $count } { $bar }
quiz-wrong = ▫️ { $choice } · { $count } { $bar }
list-under-test = По этому списку идёт тест, поэтому здесь его может запустить только администратор. Выбери другие слова, например /race любая.
teams-how =
    <b>Сколько команд?</b>
    🎲 Я поделю всех поровну.
    ✋ Ученики выберут сами.
teams-choose-word = выбор
teams-off = Без команд
teams-none = Каждый играет за себя.
teams-dealt = <b>Команды на этот урок.</b> Кто ещё без команды, попадёт в самую маленькую. Команда получает средний балл, так что можно играть с одного телефона.
teams-choose = <b>Выбери команду на этот урок.</b> Команда получает средний балл, так что можно играть с одного телефона.
team-line = <b>{ $team }</b> { $names }
team-mine = В какой я команде?
team-yours = Твоя команда: { $team }
teams-fixed = После начала игры команду не меняют.
team-0 = Красные
team-1 = Синие
team-2 = Зелёные
team-3 = Жёлтые
team-4 = Фиолетовые
team-5 = Оранжевые
option-starters = Кто начинает игры
option-starters-value =
    { $value ->
        [admins] Администраторы
       *[everyone] Все
    }
kept-for-admins = Здесь это запускают только администраторы.
muted = Учитель отстранил тебя от игр здесь.
mute-on = 🔇 В этом чате я не буду отвечать этому ученику. Повторный /mute это отменит.
mute-off = 🔈 Этот ученик снова может играть.
mute-how = Отправьте /mute в ответ на сообщение ученика или выберите его в личном чате в /class.
mute-nobody = 🔇 <b>{ $chat }</b>: ученики ещё не играли. Чтобы отстранить кого-то сейчас, ответьте на его сообщение в классе командой /mute.
mute-which = 🔇 <b>{ $chat }</b>: нажмите на ученика, чтобы отстранить или вернуть. В чате класса я ему не отвечаю, а домашние задания работают.
