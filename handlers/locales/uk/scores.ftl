command-top = Рекорди
command-stats = Твої раунди, перемоги та серія

activity-name = Моє нове ім’я
top = 🏆 <b>Рекорди</b>
top-class = 🏆 <b>Рекорди цього чату</b>
top-empty = Забігів ще не було.
top-own = Ти: { $place }
top-runs = 🏃 <b>Найкращі забіги</b>
wins-week = 🏆 <b>Відгадано слів за тиждень</b>
wins-none = Поки жодного. Відгадай слово в перегонах або відкрий дві літери у слові, яке відгадає чат.
wins-last-week = 👑 Минулий тиждень: { $names } — { $count }
wins-ever = 🏛 <b>За весь час</b>
name-taken = В одному з твоїх чатів уже є схоже ім’я. Спробуй інше.
daily-solvers = <b>Сьогодні відгадали: { $count }</b>
daily-nobody = Тут його ще ніхто не відгадав. Спробуй!
daily-solver = { $name } — { $count ->
        [0] без помилок
        [one] { $count } помилка
        [few] { $count } помилки
        [many] { $count } помилок
       *[other] { $count } помилки
    }
daily-more = і ще { $count }
daily-play = ▶️ Відгадати слово дня
run-cleared = Усі слова відгадано!
stats =
    👤 <b>{ $name }</b>
    Раундів: { $rounds }
    Перемог: { $wins }
    Поспіль: { $streak }
stats-best = Найкращий забіг, { $level }: { $score }
change-name = Змінити ім’я
name-ask = Інші бачать тебе як <b>{ $name }</b>. Напиши нове ім’я.
name-set = Інші бачать тебе як <b>{ $name }</b>.
name-too-long = Ім’я може мати щонайбільше { $limit } { $limit ->
        [one] символ
        [few] символи
        [many] символів
       *[other] символу
    }. Спробуй коротше.
name-empty = В імені має бути хоча б одна літера чи цифра.
name-unfit = Таке ім’я недоречне в класі. Спробуй інше.
