menu-marks = 📒 Оцінки
marks =
    📒 <b>Оцінки</b>, графік за тижнями й відповіді на кожне слово.
    Порожня клітинка — роботу не почато. До середньої оцінки входять завершені роботи, навіть запізнілі.
marks-coming = 📒 Уже надсилаю оцінки.
marks-no-class = Оцінки бачать адміністратори класу. Якщо ви адміністратор, спершу надішліть /marks у класі. Власні оцінки є в /homework.
marks-none = Оцінок ще немає. Дайте завдання в /class.
marks-date-form = d MMM y
marks-pupil = Учень
marks-mean = Середня
marks-late = із запізненням
marks-unfinished = не завершено
marks-answers = Відповіді
marks-assignment = Завдання
marks-date = Дата
marks-word = Слово чи запитання
marks-right = Відповіли правильно
marks-key = ✓ правильно, ✗ неправильно, далі — що написано, у дужках — промахи. Порожньо: відповіді немає.
marks-weeks = Тижні
marks-week = Початок тижня
marks-mean-mark = Середня оцінка
marks-finished = Завершено робіт
