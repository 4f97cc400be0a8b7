command-start = Меню
command-help = Как играть
command-guess = Назвать букву или слово
command-settings = Настройки
command-stop = Закончить игру

welcome =
    👋 <b>Я Chalkbot.</b>
    Сыграй в «Виселицу», попробуй азбуку Морзе или выучи слова этой недели.

    <b>Учителю:</b> я провожу гонки, домашние задания и тесты по вашим словам и выдаю оценки. Добавьте меня в <a href="{ $group }">группу</a> или <a href="{ $channel }">канал</a> класса.
welcome-class =
    👋 <b>Я Chalkbot.</b> Отправьте /race, и все наперегонки отгадают одно слово.
    /hangman — одна доска на весь класс.
    Учителю: /words добавит ваши слова, остальное — в /help.
help = <b>Что я умею</b>
help-hangman-private = /hangman – отгадай слово до 8 промахов; попробуй <code>/hangman трудный животные</code>
help-hangman-class = /hangman – одна доска на всех; попробуйте <code>/hangman трудный животные</code>
help-run-private = /run – слово за словом, на рекорд
help-duel-private = /duel – загадывай слова другу
help-duel-class = /duel – один загадывает, остальные отгадывают
help-daily-private = /daily – слово дня
help-top-private = /top, /stats, /name – рекорды и твоё имя в них
help-top-class = /top – рекорды этого чата
help-seeker = /seeker – программа для алмазоискателя; /map – своя карта для него
help-morse = /morse <i>текст или код</i> – перевод в обе стороны
help-beep = /beep <i>текст</i> – послушать; /learn – выучить на слух
help-oddwords = /oddwords <i>текст</i> – каждое второе слово наоборот
help-privacy = /privacy, /forget – что я храню и как это удалить
help-settings = /settings, /stop
help-race-class = /race – у каждого своя копия одного слова; <code>/race 10</code> – десять слов, <code>/race морзе</code> – на слух
help-words-class = /class, /words, /homework, /marks, /report – для учителя
help-guessing-private = Нажми на букву или напиши её. Можно написать и всё слово, но попытка только одна.
help-guessing-class = Нажмите на букву, ответьте на доску или отправьте /guess <i>а</i>. После промаха дайте сходить другому. Кто назвал неверное слово, выбывает из раунда.

menu = ☰ Меню
back = ‹ Назад
menu-hangman = ▶️ Виселица
menu-choose = 🗂 Выбрать слова
menu-run = 🏃 На очки
menu-duel = ⚔️ Дуэль
menu-daily = 📅 Слово дня
menu-top = 🏆 Рекорды
menu-stats = 👤 Мои успехи
menu-morse = 📡 Морзе
menu-oddwords = 🔁 Перевёртыши
menu-words = 📝 Списки слов
menu-homework = 🏠 Задание
menu-report = 📊 Отчёт
menu-settings = ⚙️ Настройки
menu-help = ❓ Помощь

settings = <b>Настройки</b> этого чата. Нажми, чтобы изменить.
settings-choose = <b>{ $option }</b>
settings-saved = Сохранено.
option-language = Язык
option-language-value = Автоматически
option-words = Слова
option-words-value = На том же языке
option-drawing = Рисунок
option-drawing-value = { $value ->
        [snowman] Тающий снеговик
       *[gallows] Виселица
    }

no-round = Сейчас раунд не идёт. Начнём?
which-typed = Для чего это сообщение?
which-typed-late = Время на ответ вышло, но сообщение сохранено. Для чего оно?
which-stop = Что остановить?
sent-to = Отправлено: { $activity }.
reply-to-the-board = Ответь на доску нужной игры или нажимай на её буквы.
text-only = Здесь я понимаю только текст.
taps-only = В этой игре нужно нажимать на кнопки под её сообщением.
stopped = Остановлено.
cancelled = Отменено.
admins-only = Это может только администратор класса.
class-only = Это для всего класса. Добавь меня в группу или канал и отправь команду там.
private-only = Это делается в личном чате со мной.
open-private = Открыть личный чат
link-expired = Срок этой ссылки истёк. Попроси новую.
link-used = Этой ссылкой уже воспользовались. Попроси новую.
link-not-yours = Это чужая ссылка. Её может открыть только { $name }.
not-understood = Я не понял. Выбери игру или загляни в /help.
nothing-to-stop = Здесь не идёт ни одна игра. Начни с /hangman.
nothing-to-stop-class = Здесь не идёт ни одна игра. Начните с /race или /hangman.
guess-in-channel = Игра идёт в канале. Нажимай на кнопки под её постом.
stop-in-channel = Игра идёт в канале. Администратор может отправить /stop там.
help-is-private = Идёт игра, поэтому справка – в личном чате.
stop-refused = Остановить игру может тот, кто её начал, или администратор. После { $minutes } мин без ходов — любой.
result-in-file = Результат не помещается в сообщение, поэтому он в этом файле.
unfit-here = В результате есть слово, которое я не показываю в классе.
someone = Игрок
and-more = { $names } и ещё { $count }

# The runtime's own messages.
old-round = Этот раунд окончен. Играй на новой доске.
old-button = Эта кнопка устарела. Отправь /start.
went-wrong = Что-то пошло не так, и ничего не изменилось. Попробуй ещё раз.
no-files-here = Здесь мне нельзя отправлять файлы. Попроси меня в личном чате.
slow-down = Я не успеваю столько отправлять. Подожди немного и попроси снова.
add-to-group = ➕ Добавить в группу класса
add-to-channel = ➕ Добавить в канал класса
cancel = Отмена
file-failed = У меня не получилось сделать звук или картинку. Попроси ещё раз.
rights-unknown = Это для администраторов класса, а Telegram не говорит мне, администратор ли вы. Сделайте меня администратором чата (и его канала, если он есть) и повторите.
cannot-post = Я не могу писать там, где вы меня попросили в чате «<b>{ $chat }</b>», и класс ничего не увидел. Если чат только для чтения или тема закрыта, сделайте меня администратором и повторите.
was-away = Прости, меня какое-то время не было. Сейчас отвечу на твои сообщения.
was-away-class = Простите, меня какое-то время не было. Всё, что отправлено больше 10 минут назад, я пропустил: если нужно, отправьте ещё раз.
file-gone = Картинки или записи больше нет в Telegram.
menu-more = 🎲 Ещё игры
more = Чем займёмся?
help-homework-private = /homework – что тебе задано
help-class-private = /class, /marks – для учителя; /words – свои списки слов
