## The editor's palette, grid and toolbar. The page puts a number in place of %s.

editor-grid-palette = Блоки и команды
editor-grid-oval = Границы
editor-grid-parallelogram = Данные
editor-grid-rectangle = Действия
editor-grid-rhombus = Условия
editor-grid-sheet = Блок-схема. Shift со стрелкой выбирает ячейку. Enter меняет число, а в режиме связей выбирает выход и затем вход. Клавиши [ и ] меняют масштаб.
editor-grid-block = Блок %s
editor-grid-faulty = с ошибкой

editor-grid-tools = Управление схемой
editor-grid-delete = Удалить
editor-grid-left = Сдвинуть влево
editor-grid-up = Сдвинуть вверх
editor-grid-down = Сдвинуть вниз
editor-grid-right = Сдвинуть вправо
editor-grid-number = Число в блоке
editor-grid-less = На один меньше
editor-grid-more = На один больше
editor-grid-undo = Отменить
editor-grid-redo = Вернуть
editor-grid-area = Рамка
editor-grid-link = Связи
editor-grid-overview = Обзор
editor-grid-check = Проверка
editor-grid-run = Пуск

editor-grid-hint-ended = Теперь нажми «Пуск» или соедини блоки кнопкой «Связи».
editor-grid-hint-area = Проведи по ячейкам или нажми на два угла.
editor-grid-hint-link = Выбери красный круг, потом синий. Так можно соединить и весь столбик.
editor-grid-hint-held = Теперь выбери синий круг. Пустое место сотрёт связь.
editor-grid-hint-overview = Это вся схема. Чтобы менять её, нажми «Обзор» ещё раз.

editor-grid-choose-cell = Сначала выбери ячейку, потом блок.
editor-grid-no-adding = Чтобы добавлять блоки, нажми «Связи» ещё раз.
editor-grid-no-entry = В «Начало» связь вести нельзя.
editor-grid-occupied = Эта ячейка занята, сдвинуть нельзя.
editor-grid-edge = Здесь поле кончается.
editor-grid-too-many = В схеме может быть до %s блоков.
editor-grid-bad-number = Нужно целое число от 1 до %s.
