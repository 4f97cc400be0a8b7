menu-marks = 📒 Оценки
marks =
    📒 <b>Оценки</b>, график по неделям и ответы по каждому слову.
    Пустая клетка – работа не начата. В среднее входят законченные работы, даже с опозданием.
marks-coming = 📒 Сейчас пришлю оценки.
marks-no-class = Оценки доступны администраторам класса. Если это вы, сначала отправьте /marks в классе. Свои оценки можно посмотреть в /homework.
marks-none = Оценок пока нет. Задайте работу через /class.
marks-date-form = d MMM y
marks-pupil = Ученик
marks-mean = Среднее
marks-late = позже срока
marks-unfinished = не закончено
marks-answers = Ответы
marks-assignment = Задание
marks-date = Дата
marks-word = Слово или вопрос
marks-right = Верных
marks-key = ✓ верно, ✗ неверно, затем набранный ответ и число промахов в скобках. Пусто – ответа нет.
marks-weeks = Недели
marks-week = Начало недели
marks-mean-mark = Средняя оценка
marks-finished = Сдано работ
