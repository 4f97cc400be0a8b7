command-hangman = Играть в «Виселицу»
command-run = Играть на рекорд
command-duel = Загадать слово другу
command-daily = Слово дня

activity-round = Виселица
activity-run = Игра на очки
activity-daily = Слово дня
activity-duel = Дуэль
activity-class_duel = Дуэль
activity-writing = Тайное слово для класса

other-words = Другие слова
hint = 💡 Подсказка
no-hint = На подсказку не хватает попыток.
play-again = Ещё раз
board-left = Ещё { $count } { $count ->
        [one] попытка
        [few] попытки
       *[other] попыток
    }
board-hint = 💡 Подсказка стоит одно ❤️
board-everyone = 👥 Играть могут все!
board-whole-word = Слово пиши в ответ на это.
guesses-left = У тебя { $count ->
        [one] осталась { $count } попытка
        [few] осталось { $count } попытки
       *[other] осталось { $count } попыток
    }.
wrong-letters = Промахи: { $letters }
board-found = Нашли:
board-out = Выбыли:
solved-by = Последний ход: { $name }.

outcome-hit = Есть буква { $sign }!
outcome-miss = Нет буквы { $sign }
outcome-repeated = Уже называли: { $sign }
outcome-not_a_letter = «{ $sign }» — не буква.
outcome-other_alphabet = «{ $sign }» не из алфавита { $first }–{ $last }.
outcome-wrong_length = В слове { $count } { $count ->
        [one] буква
        [few] буквы
       *[other] букв
    }.
outcome-wrong_word = Не то слово. Ты вне игры.
outcome-out = В этом раунде ты вне игры.
outcome-must_wait = После промаха жди 10 с.
outcome-over = Этот раунд окончен.
wait-seconds = Подожди { $count } с или дай сходить другому.

ending-won = 🎉 Поздравляю, победа! Это было слово <b>{ $word }</b>.
ending-out_of_guesses = Увы, попытки кончились. Это было слово <b>{ $word }</b>.
ending-wrong_word = Увы, не то слово. Это было слово <b>{ $word }</b>.
ending-stopped = Раунд остановлен. Это было слово <b>{ $word }</b>.

round-is-on = Раунд уже идёт.
choice-waits = Раунд уже идёт, поэтому твой выбор вступит в силу со следующего. Закончить этот: /stop.
letters-only = Я понимаю только текст. Нажми на букву на доске или напиши одну букву или всё слово.

## Levels and categories

level-easy = Лёгкий
level-medium = Средний
level-hard = Трудный
level-any = Вперемешку
category-any = Любая
category-animals = Животные
category-body = Тело
category-clothes = Одежда
category-countries = Страны
category-food = Еда
category-home = Дом
category-jobs = Профессии
category-music = Музыка
category-nature = Природа
category-plants = Растения
category-school = Школа
category-sports = Спорт
category-town = Город
category-transport = Транспорт
word-kind = { $kind ->
        [animal] Животное
        [body] Тело
        [clothes] Одежда
        [colour] Цвет
        [drink] Напиток
        [family] Семья
        [feeling] Чувство
        [food] Еда
        [home] Дом
        [job] Профессия
        [music] Музыка
        [nature] Природа
        [number] Число
        [person] Человек
        [place] Место
        [plant] Растение
        [school] Школа
        [sport] Спорт
        [time] Время
        [toy] Игрушка
        [transport] Транспорт
        [weather] Погода
        [idea] Понятие
        [action] Действие
        [quality] Признак
       *[thing] Предмет
    }
translations-on = Подсказки к лёгким словам и темам — переводы. Их написала нейросеть, возможны ошибки.
translations-off = Английские слова с переводом: /settings → Слова → English.
pick-level-hangman = <b>Виселица</b>: выбери уровень.
pick-level-run =
    <b>Игра на очки</b>
    Очко за каждую найденную букву и шесть промахов на слово. Первое проигранное слово заканчивает игру.

    Выбери уровень.
pick-category = Выбери тему.
unknown-choice = Я не знаю такого уровня или темы.
unknown-level = Уровни: Лёгкий, Средний и Трудный. Можно также A1, A2, B1 и B2.
categories-are = Темы: { $names }.

## Scored run and daily word

score = <b>Счёт: { $score }</b>
run-solved = 🎉 Слово <b>{ $word }</b> отгадано.
run-over = Игра окончена.
run-best = 🏆 Игра окончена, и это твой рекорд на этом уровне!
run-is-on = Игра на очки уже идёт. /stop закончит её и запишет счёт.
run-in-private = 🏃 <b>Игра на очки</b>: слово за словом, до первого проигрыша. Каждый играет в личном чате со мной, а рекорды видны в /top.
daily-in-private = 📅 <b>Слово дня</b>: одно на всех, и сыграть можно один раз. Оно ждёт в личном чате со мной, чтобы никто не подсмотрел.
daily-done = Дней подряд: { $streak }. Новое слово будет завтра.
daily-share =
    Слово дня в Chalkbot, { $day }
    { $hearts }
    Дней подряд: { $streak }
share = Поделиться

## Duels

duel-invite = Отправь другу эту ссылку: { $link }
duel-send = Отправить приглашение
duel-invitation = Вызываю тебя на дуэль в «Виселицу»!
duel-write = ✏️ <b>Напиши своё тайное слово.</b>
duel-word-kept = Слово записано. Игра начнётся, когда друг откроет ссылку.
duel-writing = { $name } загадывает тебе слово.
word-length = В слове { $count } { $count ->
        [one] буква
        [few] буквы
       *[other] букв
    }.
duel-guessing = { $name } отгадывает твоё слово.
duel-guess = Загадывает { $name }, отгадываешь ты.
duel-tally = { $me } <b>{ $mine } : { $theirs }</b> { $friend }
duel-over = Дуэль окончена.
duel-again = Новая дуэль
duel-wait = Сейчас в дуэли ход друга. Чтобы пока сыграть в другое, отправь /hangman.
duel-own-link = Это твоё собственное приглашение. Отправь его другу.
duel-busy = У тебя идёт другая дуэль. Закончи её (/duel, затем /stop) и открой ссылку снова.
duel-points = Очки: { $scores }
duel-next = ✏️ Следующее слово загадывает { $name }, в личном чате.
duel-next-admin = ✏️ Следующее слово загадывает администратор, в личном чате.
duel-write-button = Загадать слово
duel-write-class = ✏️ <b>Напиши тайное слово для чата «{ $chat }».</b>
duel-word-sent = Твоё слово на доске в чате «{ $chat }».
duel-guess-class = Загадывает { $name }, отгадывают все остальные.
duel-own-word = Это твоё слово: пусть отгадывают другие.
watch-won = { $name } побеждает. Это было слово <b>{ $word }</b>.
watch-out_of_guesses = { $name }: попытки кончились. Это было слово <b>{ $word }</b>.
watch-wrong_word = { $name } называет не то слово. Это было слово <b>{ $word }</b>.
watch-stopped = { ending-stopped }

secret-refused = Такое слово загадать нельзя: { $reason }.
secret-again = Напиши другое или отправь /stop.
flaw-sign = «{ $sign }» — не буква
flaw-too_short = в нём меньше 2 букв
flaw-too_long = в нём больше { $limit } знаков
flaw-no_keyboard = ни на одной моей клавиатуре нет всех его букв
flaw-unfit = оно не подходит для класса
new-word = Новое слово. Букв: { $count }
toast-won = 🎉 Победа: { $word }
toast-lost = ❌ Это слово { $word }
no-guess = Это не ход, и попытка не тратится. Напиши одну букву или всё слово.
duel-end = Закончить дуэль
duel-left = { $name } больше не получает мои сообщения, поэтому дуэль окончена.
run-no-lists = Игра на очки идёт на встроенных словах. Для своего списка есть /hangman.
hinted-by = Подсказку берёт { $name }.
