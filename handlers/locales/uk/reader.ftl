# Reading a teacher's word list: why a line is skipped or doubted, and why a list is refused.

list-skip-title = заголовок або примітка
list-skip-header = назви стовпців
list-skip-duplicate = уже є в списку
list-skip-no-word = тут немає слова
list-skip-too-short = менше ніж 2 літери
list-skip-too-long = понад 100 символів
list-skip-no-keyboard = не всі літери з однієї відомої мені абетки
list-skip-unfit = недоречне в класі
list-skip-unfit-clue = підказка недоречна в класі
list-skip-long-clue = у підказці понад 300 символів
list-skip-unclear = незрозуміло, де закінчується слово; напишіть «слово - підказка»
list-skip-cell-error = формула без результату
list-skip-other-columns = зайві стовпці; потрібні лише слово й одна підказка
list-skip-other-sheet = інший аркуш; надішліть його окремим списком

list-refusal-empty = Список порожній. Пишіть по одному слову в рядку або «слово - підказка».
list-refusal-no-words = У жодному рядку немає придатного слова. Пишіть по одному слову в рядку або «слово - підказка».
list-refusal-too-large = Список займає понад 2 МБ. Залиште тільки слова й підказки або поділіть його.
list-refusal-too-many = У списку понад 5000 записів або 50 000 рядків. Поділіть його на коротші.
list-refusal-large-workbook = У файлі понад 10 МБ після розпакування, 1024 стовпці або 2 мільйони клітинок разом із порожніми. Скопіюйте слова й підказки в новий файл або збережіть їх як CSV.
list-refusal-broken-workbook = Таблицю пошкоджено. Збережіть її ще раз як .xlsx або CSV.
list-refusal-other-spreadsheet = Цей файл захищений паролем, пошкоджений або має інший формат. Збережіть його як .xlsx, .docx або CSV без пароля.
list-refusal-document = Цей документ пошкоджений або має формат на зразок PDF чи .doc. Вставте слова текстом або збережіть їх як .docx чи .txt.
list-refusal-picture = Слова на зображенні прочитати неможливо. Наберіть або вставте їх.
list-refusal-anki-deck = Це запакована колода Anki. Експортуйте її з Anki як нотатки звичайним текстом («Notes in Plain Text»).
list-refusal-not-text = Цей файл не є списком слів. Потрібен .txt, .csv, .xlsx, .xls, .ods або .docx.
list-refusal-encoding = Літери в рядку { $line } пошкоджені або в незрозумілому кодуванні. Перевірте їх і збережіть файл у UTF-8.
list-refusal-open-quote = У рядку { $line } не закрито лапки. Закрийте або приберіть їх.

list-doubt-unfit = може бути недоречним у класі
list-doubt-title = схоже на заголовок
list-doubt-header = схоже на назви стовпців
list-doubt-no-clue = без підказки, на відміну від решти
list-doubt-clue = схоже на підказку до попереднього рядка
list-doubt-other-language = іншими мовами, ніж решта
list-doubt-unclear = незрозуміло, де закінчується слово

list-unsure-columns = Перевірте, чи з тих стовпців узято слова й підказки.
list-unsure-pairs = Кожен рядок прочитано як слово з підказкою. Якщо це все слова, напишіть кожне в окремому рядку.
list-unsure-capitals = Усі записи починалися з великої літери, тож звичайні слова записано з малої.
list-unsure-code-page = Файл не в Unicode, тож перевірте літери. Якщо вони хибні, виберіть мову списку або збережіть файл у UTF-8.
