activity-test = Тест
task-test = Тест
task-test-title = Тест: { $name }
option-minutes = Час
option-minutes-value = { $value ->
        [0] без обмеження
       *[other] { $value } хв
    }
option-forgive = Пробачати описки
option-forgive-value = { $value ->
        [0] ні
       *[other] так
    }

## Setting one

test-minute-words = хв хвилина хвилини хвилин хвилину
test-bad-limit = На тест можна дати від 1 до { $limit } хв.
test-no-clues = Для тесту потрібні підказки, а в списку «{ $name }» їх немає. Додайте підказки, зображення чи свій голос у /words.
test-set = ✍️ <b>{ $name }</b>
test-size =
    { $count } { $count ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }, в особистому чаті й за один раз.
test-left-out = Не ввійшли слова без підказки: { $count }.
test-open = Відкрити тест

## Sitting it

test-mine = ✍️ <b>Твої тести</b>
test-none =
    ✍️ Тестів немає. Вони з’являться тут, коли ти зіграєш у класі або відкриєш його посилання.
    Учитель задає їх командою /test у класі або через /class.
test-heading = ✍️ <b>Тест: { $name }</b>
test-coming =
    { $count } { $count ->
        [one] запитання
        [few] запитання
        [many] запитань
       *[other] запитання
    }. На кожне напиши слово або пропусти його. Спроба одна, змінити відповідь не можна. Оцінку оголосить учитель.
test-limit = ⏱ У тебе буде <b>{ $minutes } хв</b> після натискання «Почати».
test-idle = Час не обмежено, але після { $minutes } хв без відповіді тест буде здано.
test-begin = Почати
test-number = { $number } з { $total }
test-left = ⏱ залишилося { $minutes } хв
test-last = Твоя попередня відповідь: <code>{ $answer }</code>
test-type = Напиши слово.
test-type-heard = Напиши слово, яке чуєш.
test-pass = Пропустити (0 балів)
test-too-soon = ⚠️ Відповідь <code>{ $answer }</code> надійшла раніше за запитання, тож її не враховано.
test-too-long = Відповідь може мати щонайбільше { $limit } { $limit ->
        [one] символ
        [few] символи
        [many] символів
       *[other] символу
    }. Цю не враховано, напиши ще раз.
test-too-late = ⏱ Час уже минув, відповідь не враховано.
test-one-at-a-time = Спершу заверши цей тест.
test-stop = Здати зараз? Повернутися вже не вийде, а решту слів ({ $count }) буде зараховано як помилки.
test-go-on = Продовжити
test-finish = Здати
test-time-up = ⏱ Час минув.
test-handed-in = Тест здано. Оцінка надійде сюди, коли вчитель оголосить оцінки.
test-not-marked = Цей тест уже здано. Учитель ще не оголосив оцінок.
test-mark = Твоя оцінка: <b>{ $right }/{ $total }</b>
test-corrections = Як правильно і як у тебе:
test-passed = <i>пропущено</i>
test-unreached = <i>немає відповіді</i>

## Marking it

test-review = ✍️ Відповіді й оцінки
test-unreleased = Учні не бачать оцінок, доки ви їх не оголосите.
test-released = Оцінки оголошено. Якщо ви зміните оцінку, я повідомлю учня.
test-nobody = Ще ніхто не почав.
test-tap-a-name = Натисніть ім’я, щоб побачити відповіді.
test-pupil-done = { $name } · <b>{ $right }/{ $total }</b>
test-pupil-late = { $name } · <b>{ $right }/{ $total }</b> · із запізненням
test-pupil-writing = { $name } · пише, відповідей: { $done } з { $total }
test-overrule = Ваше слово, далі відповідь учня. Натисніть номер, щоб змінити бал за нього.
test-next-pupil = Наступний ›
test-slips = Помилки за словами
test-accept = Натисніть відповідь, щоб зарахувати її всім, зокрема тим, хто складатиме тест пізніше. Повторне натискання це скасує.
test-no-slips = Неправильних відповідей ніхто не написав.
test-release = 📣 Оголосити оцінки
test-release-ask = Оголосити оцінки за <b>{ $name }</b>? Здали: { $done } з { $total }.
test-release-closed = Кожен отримає свою оцінку й правильні відповіді.
test-release-open = Тест ще відкритий. Доки його не закрито, учні отримають лише оцінку, щоб ті, хто спізнився, не дізналися відповідей.
test-release-yes = 📣 Оголосити
test-sending = Оцінки оголошено. Розсилаю.
test-sending-morning = Оцінки оголошено. Розішлю вранці.
test-is-marked = Цей тест закрито. Твоя оцінка — у /test.
test-media-refused = <i>не враховується: зображення чи запис не дійшли</i>
test-corrections-wait = Виправлення прийдуть, коли тест закриють.
test-release-close = 🔒 Закрити й оголосити
test-release-only = 📣 Лише оголосити

## Work that is set by ear

option-wpm = 🎧 Морзе на слух
option-wpm-value = { $value ->
        [0] ні
       *[other] { $value } сл/хв
    }
by-ear-bad-speed = Швидкість морзянки — від { $least } до { $most } слів за хвилину.
copying-unfit = Жодне слово зі списку «{ $name }» не можна передати азбукою Морзе.
copying-left-out = Не ввійшли слова, які не можна передати азбукою Морзе: { $count }.
