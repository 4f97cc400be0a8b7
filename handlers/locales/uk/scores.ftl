command-top = Рекорди
command-stats = Твої раунди, перемоги та серія
command-name = Твоє ім’я в рекордах

activity-name = Моє нове ім’я
top = 🏆 <b>Рекорди</b>
top-class = 🏆 <b>Рекорди цього чату</b>
top-empty = Забігів ще не було.
top-own = Ти: { $place }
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
