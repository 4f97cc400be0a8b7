book =
    📒 <b>{ $chat }</b>{ $term ->
        [0] { "" }
       *[other] , семестр { $term }
    }
    Порожня клітинка — оцінки ще немає. Сині оцінки виставлено вручну. До середньої входять завершені роботи, навіть запізнілі.
book-coming = 📒 Уже надсилаю таблицю.
book-empty = Для таблиці ще немає ні оцінок, ні ігор.
book-term-mean = Середня, семестр { $number }
book-grade = Оцінка
book-excused = звільнено
book-left-out = (не входить до середньої)
book-games = Ігри
book-date-form = d MMM y
book-pupil = Учень
book-mean = Середня
book-late = із запізненням
book-unfinished = не завершено
book-answers = Відповіді
book-assignment = Завдання
book-date = Дата
book-word = Слово чи запитання
book-right = Відповіли правильно
book-key = ✓ правильно, ✗ неправильно, далі — що написано, у дужках — промахи. Порожньо: відповіді немає.
book-weeks = Тижні
book-week = Початок тижня
book-mean-mark = Середня оцінка
book-finished = Завершено робіт

book-game-race = Перегони
book-game-homework = Домашні завдання
book-game-test = Тести
book-game-shared = Спільні дошки
book-game-learn = Уроки Морзе
book-game-seeker = Шукач алмазів
book-id = Telegram ID
book-figure-played = зіграно
book-figure-solved = відгадано
book-figure-learnt = вивчено знаків
book-figure-tried = відповідей на знаки
book-figure-accuracy = % правильних
book-figure-passed = пройдено мап
book-figure-stars = зірки
book-figure-hinted = мап із підказкою
book-figure-misses = промахи
