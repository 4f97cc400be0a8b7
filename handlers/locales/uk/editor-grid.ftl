## The editor's palette, grid and toolbar. The page puts a number in place of %s.

editor-grid-palette = Блоки й команди
editor-grid-oval = Межі
editor-grid-parallelogram = Дані
editor-grid-rectangle = Дії
editor-grid-rhombus = Умови
editor-grid-sheet = Блок-схема. Shift зі стрілкою вибирає клітинку. Enter змінює число, а в режимі зв’язків вибирає вихід, потім вхід. Клавіші [ і ] змінюють масштаб.
editor-grid-block = Блок %s
editor-grid-faulty = має помилку

editor-grid-tools = Інструменти схеми
editor-grid-delete = Видалити
editor-grid-left = Посунути ліворуч
editor-grid-up = Посунути вгору
editor-grid-down = Посунути вниз
editor-grid-right = Посунути праворуч
editor-grid-number = Число в блоці
editor-grid-less = На один менше
editor-grid-more = На один більше
editor-grid-undo = Скасувати
editor-grid-redo = Повернути
editor-grid-area = Вибір
editor-grid-link = Зв’язок
editor-grid-overview = Огляд
editor-grid-check = Перевірка
editor-grid-run = Пуск

editor-grid-hint-ended = Тепер натисни «Пуск» або «Зв’язок», щоб з’єднати блоки власноруч.
editor-grid-hint-area = Проведи по клітинках або торкнися двох кутів.
editor-grid-hint-link = Вибери червону точку, потім синю. Згори донизу – з’єднається весь стовпець.
editor-grid-hint-held = Тепер вибери синю точку. Порожнє місце стирає зв’язок.
editor-grid-hint-overview = Це вся схема. Щоб змінити її, ще раз натисни «Огляд».

editor-grid-choose-cell = Спершу вибери клітинку, а потім блок.
editor-grid-no-adding = Щоб додати блоки, ще раз натисни «Зв’язок».
editor-grid-no-entry = Зв’язок не може вести в «Початок».
editor-grid-occupied = Клітинка зайнята, тому все лишилося на місці.
editor-grid-edge = Тут сітка закінчується.
editor-grid-too-many = У схемі може бути до %s блоків.
editor-grid-bad-number = Потрібне ціле число від 1 до %s.
