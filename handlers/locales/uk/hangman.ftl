command-hangman = Грати в «Шибеницю»
command-run = Забіг на рекорд
command-duel = Загадати слово другові
command-daily = Слово дня

activity-round = Шибениця
activity-run = Забіг
activity-daily = Слово дня
activity-duel = Дуель
activity-class_duel = Дуель
activity-writing = Таємне слово для класу

other-words = Інші слова
hint = 💡 Підказка
no-hint = Підказка не забирає останньої спроби.
play-again = Ще раз
board-left = Ще { $count } { $count ->
        [one] спроба
        [few] спроби
        [many] спроб
       *[other] спроби
    }
board-hint = 💡 Підказка коштує одне ❤️
board-everyone = 👥 Грати можуть усі!
board-whole-word = Слово пиши у відповідь.
guesses-left = У тебе { $count ->
        [one] залишилася { $count } спроба
        [few] залишилося { $count } спроби
        [many] залишилося { $count } спроб
       *[other] залишилося { $count } спроби
    }.
wrong-letters = Промахи: { $letters }
board-found = Знайшли:
board-out = Вибули:
solved-by = Слово відгадує { $name }.

outcome-hit = Є літера { $sign }!
outcome-miss = Немає літери { $sign }
outcome-repeated = Уже називали: { $sign }
outcome-not_a_letter = «{ $sign }» — не літера.
outcome-other_alphabet = «{ $sign }» не з абетки { $first }–{ $last }.
outcome-wrong_length = У слові { $count } { $count ->
        [one] літера
        [few] літери
        [many] літер
       *[other] літери
    }.
outcome-wrong_word = Не те слово. Ти поза грою.
outcome-out = Цей раунд ти поза грою.
outcome-must_wait = Після промаху чекай 10 с.
outcome-over = Цей раунд завершено.
wait-seconds = Зачекай { $count } с або поступися ходом.

ending-won = 🎉 Вітаю, перемога! Це було слово <b>{ $word }</b>.
ending-out_of_guesses = На жаль, спроби скінчилися. Це було слово <b>{ $word }</b>.
ending-wrong_word = На жаль, не вгадано. Це було слово <b>{ $word }</b>.
ending-stopped = Раунд зупинено. Це було слово <b>{ $word }</b>.

round-is-on = Раунд уже триває.
choice-waits = Раунд уже триває, тож твій вибір діятиме з наступного. Завершити цей: /stop.
letters-only = Я розумію лише текст. Натисни літеру на дошці або напиши одну літеру чи ціле слово.

## Levels and categories

level-easy = Легкий
level-medium = Середній
level-hard = Складний
level-any = Упереміш
category-any = Будь-яка
category-animals = Тварини
category-body = Тіло
category-clothes = Одяг
category-countries = Країни
category-food = Їжа
category-home = Дім
category-jobs = Професії
category-music = Музика
category-nature = Природа
category-plants = Рослини
category-school = Школа
category-sports = Спорт
category-town = Місто
category-transport = Транспорт
word-kind = { $kind ->
        [animal] Тварина
        [body] Тіло
        [clothes] Одяг
        [colour] Колір
        [drink] Напій
        [family] Родина
        [feeling] Почуття
        [food] Їжа
        [home] Дім
        [job] Професія
        [music] Музика
        [nature] Природа
        [number] Число
        [person] Людина
        [place] Місце
        [plant] Рослина
        [school] Школа
        [sport] Спорт
        [time] Час
        [toy] Іграшка
        [transport] Транспорт
        [weather] Погода
        [idea] Поняття
        [action] Дія
        [quality] Ознака
       *[thing] Предмет
    }
translations-on = Підказки до легких слів і тем — переклади. Їх написала нейромережа, можливі помилки.
translations-off = Англійські слова з перекладом: /settings → Слова → English.
pick-level-hangman = <b>Шибениця</b>: вибери рівень.
pick-level-run =
    <b>Забіг</b>
    Бал за кожну знайдену літеру й шість промахів на слово. Перше невідгадане слово завершує забіг.

    Вибери рівень.
pick-category = Вибери категорію.
unknown-choice = Я не знаю такого рівня чи категорії.
unknown-level = Рівні: Легкий, Середній і Складний. Можна також A1, A2, B1 і B2.
categories-are = Категорії: { $names }.

## Scored run and daily word

score = <b>Рахунок: { $score }</b>
run-solved = 🎉 Слово <b>{ $word }</b> відгадано.
run-over = Забіг завершено.
run-best = 🏆 Забіг завершено, і це твій рекорд на цьому рівні!
run-is-on = Забіг уже триває. /stop завершить його й запише рахунок.
run-in-private = 🏃 <b>Забіг</b>: слово за словом, до першої поразки. Кожен грає в особистому чаті зі мною, а рекорди показує /top.
daily-in-private = 📅 <b>Слово дня</b>: одне на всіх, і зіграти можна лише раз. Воно чекає в особистому чаті зі мною, щоб ніхто його не виказав.
daily-done = Днів поспіль: { $streak }. Нове слово буде завтра.
daily-share =
    Слово дня в Chalkbot, { $day }
    { $hearts }
    Днів поспіль: { $streak }
share = Поділитися

## Duels

duel-invite = Надішли другові це посилання: { $link }
duel-send = Надіслати запрошення
duel-invitation = Викликаю тебе на дуель у «Шибеницю»!
duel-write = ✏️ <b>Напиши своє таємне слово.</b>
duel-word-kept = Слово записано. Гра почнеться, коли друг відкриє посилання.
duel-writing = { $name } загадує тобі слово.
word-length = У слові { $count } { $count ->
        [one] літера
        [few] літери
        [many] літер
       *[other] літери
    }.
duel-guessing = { $name } відгадує твоє слово.
duel-guess = Загадує { $name }, відгадуєш ти.
duel-tally = { $me } <b>{ $mine } : { $theirs }</b> { $friend }
duel-over = Дуель завершено.
duel-again = Нова дуель
duel-wait = Зараз у дуелі хід друга. Щоб тим часом пограти в щось інше, надішли /hangman.
duel-own-link = Це твоє власне запрошення. Надішли його другові.
duel-busy = У тебе триває інша дуель. Заверши її (/duel, потім /stop) і відкрий це посилання знову.
duel-points = Бали: { $scores }
duel-next = ✏️ Наступне слово загадує { $name }, в особистому чаті.
duel-next-admin = ✏️ Наступне слово загадує адміністратор, в особистому чаті.
duel-write-button = Загадати слово
duel-write-class = ✏️ <b>Напиши таємне слово для чату «{ $chat }».</b>
duel-word-sent = Твоє слово вже на дошці в чаті «{ $chat }».
duel-guess-class = Загадує { $name }, відгадують усі інші.
duel-own-word = Це твоє слово: нехай відгадують інші.
watch-won = { $name } перемагає. Це було слово <b>{ $word }</b>.
watch-out_of_guesses = { $name }: спроби скінчилися. Це було слово <b>{ $word }</b>.
watch-wrong_word = { $name } називає не те слово. Це було слово <b>{ $word }</b>.
watch-stopped = { ending-stopped }

secret-refused = Таке слово загадати не можна: { $reason }.
secret-again = Напиши інше або надішли /stop.
flaw-sign = «{ $sign }» — не літера
flaw-too_short = у ньому менше ніж 2 літери
flaw-too_long = у ньому понад { $limit } { $limit ->
        [one] символ
        [few] символи
        [many] символів
       *[other] символу
    }
flaw-no_keyboard = на жодній моїй клавіатурі немає всіх його літер
flaw-unfit = воно недоречне в класі
new-word = Нове слово. Літер: { $count }
toast-won = 🎉 Перемога: { $word }
toast-lost = ❌ Це слово { $word }
no-guess = Це не хід, тож спробу не втрачено. Напиши одну літеру або ціле слово.
duel-end = Завершити дуель
duel-left = { $name } більше не отримує моїх повідомлень, тож дуель завершено.
run-no-lists = У забігу лише вбудовані слова. Для власного списку є /hangman.
hinted-by = Підказку бере { $name }.
