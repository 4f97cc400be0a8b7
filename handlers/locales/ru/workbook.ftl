book =
    📒 <b>{ $chat }</b>{ $term ->
        [0] { "" }
       *[other] , четверть { $term }
    }
    Пустая клетка – оценки пока нет. Синие оценки поставлены вручную. В среднее входят законченные работы, даже с опозданием.
book-coming = 📒 Сейчас пришлю таблицу.
book-empty = Для таблицы пока нет ни оценок, ни игр.
book-term-mean = Среднее, четверть { $number }
book-grade = Оценка
book-excused = не учитывается
book-left-out = (не входит в среднее)
book-games = Игры
book-date-form = d MMM y
book-pupil = Ученик
book-mean = Среднее
book-late = позже срока
book-unfinished = не закончено
book-answers = Ответы
book-assignment = Задание
book-date = Дата
book-word = Слово или вопрос
book-right = Верных
book-key = ✓ верно, ✗ неверно, затем набранный ответ и число промахов в скобках. Пусто – ответа нет.
book-weeks = Недели
book-week = Начало недели
book-mean-mark = Средняя оценка
book-finished = Сдано работ

book-game-race = Гонки
book-game-homework = Домашнее задание
book-game-test = Тесты
book-game-shared = Общая доска
book-game-learn = Уроки Морзе
book-game-seeker = Алмазоискатель
book-id = Telegram ID
book-figure-played = сыграно
book-figure-solved = отгадано
book-figure-learnt = выучено знаков
book-figure-tried = дано ответов
book-figure-accuracy = % верных
book-figure-passed = карт пройдено
book-figure-stars = звёзд
book-figure-hinted = карт с подсказкой
book-figure-misses = ошибок
