command-morse = Перевести в азбуку Морзе и обратно

# Not shown: the file in engine/morse/data that this language's readers start from.
morse-alphabet = russian

morse-usage =
    📡 <b>Напиши что угодно</b>, и я переведу это в азбуку Морзе.

    Код я тоже читаю, даже свист в голосовом. Нажми, чтобы скопировать, и отправь:
    <code>.--. .-. .. .-- . -</code>
morse-usage-class =
    📡 <b>Ответь на это сообщение</b> любым текстом, и я переведу его в азбуку Морзе. Код я тоже читаю.

    Или попробуй <code>/morse Привет, класс</code>
morse-spacing = Между буквами ставь пробел, а между словами /
morse-table = 🔤 Все знаки
morse-stopped = Больше не перевожу. Что дальше?
activity-morse = Азбука Морзе
morse-no-text = В том сообщении нет текста. Ответь на другое или попробуй <code>/morse Привет</code>

morse-unknown-character = В азбуке Морзе нет знака для <code>{ $typed }</code> (символ { $position }).
morse-unknown-sign = Знака <code>{ $typed }</code> (№ { $position }) в азбуке Морзе нет.
morse-unknown-more = И ещё { $count }.
morse-known-letters = Для этих букв у меня нет таблицы.
morse-check-spaces = Проверь, есть ли пробел после каждого знака.
morse-partial = Вот остальное, с { $gap } на месте пропусков:
morse-other-reading = В другом алфавите это читается так:
morse-in = { $alphabet ->
        [latin] Латиницей
        [russian] По-русски
        [ukrainian] По-украински
       *[other] { $name }
    }
morse-fallbacks = Своего знака нет, поэтому заменено: { $list }
morse-send-again = То сообщение слишком длинное или старое. Отправь текст или его часть с командой /beep или /morse.

## Sound

beep-usage = Напиши после /beep текст или код, и я его озвучу: <code>/beep SOS</code>
beep-coming = 🎧 Сейчас будет.
beep-too-long = Это больше 5 минут звука. При { $wpm } сл/мин { $count ->
        [one] помещается { $count } знак
        [few] помещаются { $count } знака
       *[other] помещается { $count } знаков
    }. Сократи текст или повысь скорость в /settings.
morse-listen = 🔊 Послушать
morse-speed = { $wpm } сл/мин, { $pitch } Гц
morse-silent = Азбука Морзе не найдена: в записи тишина. Проверь, не закрыт ли микрофон, и попробуй ещё раз.
morse-no-tone = Азбука Морзе не найдена: звук есть, а чистого тона нет. Свисти или пищи поближе к телефону, в тихом месте. «Ти-та» голосом я не разбираю.
morse-no-morse = Азбука Морзе не найдена: тон есть, а точек и тире в нём нет. Делай тире втрое длиннее точки, а между буквами делай паузу.
morse-no-sound = В этом видео нет звука. Пришли его со звуком или запиши голосовое сообщение.
morse-unreadable = Не могу открыть запись: она повреждена или в незнакомом формате. Пришли голосовое, видеосообщение или файл OGG, MP3, M4A или WAV.
morse-too-long = Запись длиннее 5 минут. Пришли покороче.
morse-too-large = Файл больше 20 МБ, а больше бот скачать не может. Пришли поменьше.
morse-being-asked = Это сейчас загадано в уроке или гонке, так что слушать тебе! Расшифрую, когда они закончатся.
morse-unread-station = ⚠️ Слышна и вторая станция, но разобрать её целиком не удалось.
morse-stations = Станции передают по очереди. Каждая передача идёт с новой строки.
morse-doubts = ⚠️ Знаки в скобках под сомнением: { $words }
morse-show = 👀 Покажи
morse-picture-coming = 👀 Сейчас будет.
morse-picture = Точки и тире, как я их услышал.
morse-picture-doubts = Жёлтое: под сомнением.
morse-picture-slips = Красное: такого знака нет.
morse-picture-cut = Здесь первые знаки: { $count } из { $total }.
morse-reading-gone = Этой расшифровки у меня уже нет. Ответь на запись командой /morse.
morse-underscores = Подчёркивания я читаю как тире. Телефон может их убрать, поэтому лучше пиши дефисы.
option-speed = Скорость Морзе
option-speed-value = { $value } сл/мин
option-farnsworth = Длинные паузы
option-farnsworth-value = { $value ->
        [0] Нет
       *[other] до { $value } сл/мин
    }
option-pitch = Тон Морзе
option-pitch-value = { $value } Гц

## Inline mode

inline-code = Азбука Морзе
