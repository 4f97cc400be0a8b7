command-morse = Перекласти азбукою Морзе й навпаки

# Not shown: the file in engine/morse/data that this language's readers start from.
morse-alphabet = ukrainian

morse-usage =
    📡 <b>Напиши будь-що</b>, і я перекладу це азбукою Морзе.

    Код я теж читаю, навіть свист у голосовому. Натисни, щоб скопіювати, і надішли:
    <code>.--. .-. -.-- .-- .. -</code>
morse-usage-class =
    📡 <b>Дай відповідь на це повідомлення</b> будь-яким текстом, і я перекладу його азбукою Морзе. Код я теж читаю.

    Або спробуй <code>/morse Привіт</code>
morse-spacing = Між літерами став пробіл, а між словами /
morse-table = 🔤 Усі знаки
morse-stopped = Більше не перекладаю. Що далі?
activity-morse = Азбука Морзе
morse-no-text = У тому повідомленні немає тексту. Дай відповідь на інше або спробуй <code>/morse Pryvit</code>

morse-unknown-character = У моїй азбуці Морзе немає знака для <code>{ $typed }</code> (символ { $position }).
morse-unknown-sign = Знака <code>{ $typed }</code> (№ { $position }) в азбуці Морзе немає.
morse-unknown-more = І ще { $count }.
morse-known-letters = Для цих літер у мене немає таблиці.
morse-check-spaces = Перевір, чи є пробіл після кожного знака.
morse-partial = Ось решта, з { $gap } на місці пропусків:
morse-other-reading = Іншою абеткою це читається так:
morse-in = { $alphabet ->
        [latin] Латиницею
        [russian] Російською
        [ukrainian] Українською
       *[other] { $name }
    }
morse-fallbacks = Свого знака немає, тому замінено: { $list }
morse-send-again = Те повідомлення задовге або застаре. Надішли текст чи його частину з командою /beep або /morse.

## Sound

beep-usage = Напиши після /beep текст або код, і я його озвучу: <code>/beep SOS</code>
beep-coming = 🎧 Зараз надішлю.
beep-too-long = Це понад 5 хвилин звуку. На швидкості { $wpm } сл/хв уміщається { $count } { $count ->
        [one] знак
        [few] знаки
       *[other] знаків
    }. Надішли менше або збільш швидкість у /settings.
morse-listen = 🔊 Послухати
morse-speed = { $wpm } сл/хв, { $pitch } Гц
morse-silent = Азбуки Морзе не чути: у записі тиша. Перевір, чи ніщо не затуляє мікрофон, і спробуй ще раз.
morse-no-tone = Азбуки Морзе не чути: звук є, а чистого тону немає. Свисти або пищи ближче до телефона, у тихому місці. Вимовлене «ті-та» я не розбираю.
morse-no-morse = Азбуки Морзе не чути: тон є, а крапок і тире немає. Тягни тире втричі довше за крапку й роби паузи між літерами.
morse-no-sound = У цьому відео немає звуку. Надішли його зі звуком або запиши голосове повідомлення.
morse-unreadable = Не можу відкрити запис: він пошкоджений або в невідомому мені форматі. Надішли голосове чи відеоповідомлення або файл OGG, MP3, M4A чи WAV.
morse-too-long = Запис довший за 5 хвилин. Надішли коротший.
morse-too-large = Файл більший за 20 МБ, а таких бот завантажити не може. Надішли менший.
morse-being-asked = Саме це зараз звучить на уроці або в перегонах, тож слухати тобі! Я прочитаю, коли все закінчиться.
morse-unread-station = ⚠️ Чути й другу станцію, але розібрати її повністю не вдалося.
morse-stations = Станції передають по черзі. Кожна передача йде з нового рядка.
morse-doubts = ⚠️ Я не певен щодо знаків у дужках: { $words }
morse-show = 👀 Покажи
morse-picture-coming = 👀 Зараз надішлю.
morse-picture = Крапки й тире, як я їх почув.
morse-picture-doubts = Жовте: я не певен.
morse-picture-slips = Червоне: такого знака немає.
morse-picture-cut = Це перші знаки: { $count } з { $total }.
morse-reading-gone = Цієї розшифровки в мене вже немає. Дай відповідь на запис командою /morse.
morse-underscores = Підкреслення я прочитав як тире. Телефон може їх губити, тож краще пиши дефіси.
option-speed = Швидкість Морзе
option-speed-value = { $value } сл/хв
option-farnsworth = Довші паузи Морзе
option-farnsworth-value = { $value ->
        [0] Вимкнено
       *[other] до { $value } сл/хв
    }
option-pitch = Висота тону Морзе
option-pitch-value = { $value } Гц

## Inline mode

inline-code = Азбука Морзе
