command-top = Рекорды
command-stats = Твои раунды, победы и серия

activity-name = Моё новое имя
top = 🏆 <b>Рекорды</b>
top-class = 🏆 <b>Рекорды этого чата</b>
top-empty = Пока никто не играл.
top-own = Ты: { $place }
top-runs = 🏃 <b>Рекорды игры на очки</b>
wins-week = 🏆 <b>Отгадано слов за неделю</b>
wins-none = Пока ни одного. Отгадай слово в гонке или открой две буквы в слове, которое отгадает чат.
wins-last-week = 👑 Прошлая неделя: { $names } — { $count }
wins-ever = 🏛 <b>За всё время</b>
name-taken = В одном из твоих чатов уже есть похожее имя. Придумай другое.
daily-solvers = <b>Сегодня отгадали: { $count }</b>
daily-nobody = Здесь его ещё никто не отгадал. Попробуй!
daily-solver = { $name } — { $count ->
        [0] без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
        [many] { $count } ошибок
       *[other] { $count } ошибки
    }
daily-more = и ещё { $count }
daily-play = ▶️ Отгадать слово дня
run-cleared = Все слова отгаданы!
stats =
    👤 <b>{ $name }</b>
    Раунды: { $rounds }
    Победы: { $wins }
    Побед подряд: { $streak }
stats-best = Рекорд ({ $level }): { $score }
change-name = Сменить имя
name-ask = Другие видят тебя как <b>{ $name }</b>. Напиши новое имя.
name-set = Другие видят тебя как <b>{ $name }</b>.
name-too-long = Имя слишком длинное: знаков должно быть не больше { $limit }.
name-empty = В имени нужна хотя бы одна буква или цифра.
name-unfit = Такое имя не подходит для класса. Придумай другое.
