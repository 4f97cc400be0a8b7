command-morse = Перевести в азбуку Морзе и обратно

morse-usage =
    Я перевожу текст в азбуку Морзе, а код — в текст. Попробуй:

    <code>/morse Привет, класс</code>
    <code>/morse -- .. .-.</code>

    Между знаками ставь пробел, между словами — /. Чтобы перевести сообщение, даже голосовое, ответь на него командой /morse. /beep <i>текст</i> озвучит его.
morse-no-text = В том сообщении нет текста. Ответь на другое или попробуй <code>/morse Привет</code>

morse-unknown-character = В азбуке Морзе нет знака для <code>{ $typed }</code> (символ { $position }).
morse-unknown-sign = <code>{ $typed }</code> (знак { $position }) — такого знака в азбуке Морзе нет.
morse-unknown-more = …и ещё { $count }.
morse-check-spaces = Проверь, есть ли пробел после каждого знака.
morse-partial = Вот остальное, с { $gap } на месте пропусков:
morse-other-reading = В другом алфавите это читается так:
morse-in-latin = Латиницей
morse-in-russian = По-русски
morse-send-again = То сообщение слишком длинное или старое. Отправь текст или его часть с командой /beep или /morse.

## Sound

command-beep = Послушать текст азбукой Морзе
beep-usage = Напиши после /beep текст или код, и я его озвучу: <code>/beep SOS</code>
beep-coming = 🎧 Сейчас будет.
beep-too-long = Это больше 5 минут звука. При { $wpm } сл/мин { $count ->
        [one] помещается { $count } знак
        [few] помещаются { $count } знака
       *[other] помещается { $count } знаков
    }. Сократи текст или повысь скорость в /settings.
morse-listen = 🔊 Послушать
morse-speed = { $wpm } сл/мин · { $pitch } Гц
morse-no_morse = Азбука Морзе не найдена. Я слушаю один ровный тон 300–1200 Гц на скорости 5–40 слов в минуту.
morse-unreadable = Не могу открыть запись: она повреждена или в незнакомом формате. Пришли голосовое сообщение или файл OGG, MP3 или WAV.
morse-too_long = Запись длиннее 5 минут. Пришли покороче.
morse-too-large = Файл больше 20 МБ, а больше бот скачать не может. Пришли поменьше.
morse-not-in-race = Пока идёт гонка на слух, я не расшифровываю записи.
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
inline-latin = Текст латиницей
inline-russian = Текст по-русски
