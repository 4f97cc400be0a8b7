## A pupil's charts

report-which-map = <b>{ $name }</b>: яка мапа?
report-which-pupil = Чиї схеми показати?
report-no-chart = Такої схеми немає.
report-best-of = <b>{ $name }</b>: вдала схема · { $count } { $count ->
        [one] блок
        [few] блоки
       *[other] блоків
    }
report-chart-of = <b>{ $name }</b>: чернетка · { $count } { $count ->
        [one] блок
        [few] блоки
       *[other] блоків
    }
report-best-lost = Мапу пройдено з попередньою схемою, яка не збереглася.
report-failures = Невдалих запусків: { $count }
report-failures-since = Невдалих запусків після проходження: { $count }
report-hints = 💡 Узято підказки, до кроку { $step }

## The class at a glance

menu-overview = 🗺 Увесь клас
overview-title = 💎 <b>{ $title }</b>: учні й мапи
overview-note = «Не виходить» – мапу не пройдено, а невдалих запусків { $runs } або більше.
overview-empty = Ще ніхто не почав жодної мапи.
overview-hardest = <b>{ $map }</b>: не виходить у { $count } · { $reason }
overview-star = зірка
overview-passed = пройдено
overview-stuck = не виходить
overview-begun = розпочато
overview-hint = підказка
overview-why =
    Найчастіша
    помилка
overview-reason-snake = змія
overview-reason-swords = мечі
overview-reason-fire = вогонь
overview-reason-wall = стіна
overview-reason-standing = герой стоїть
overview-reason-lying = герой лежить
overview-reason-hanging = герой висить
overview-reason-no_diamond = немає алмаза
overview-reason-ceiling = стеля
overview-reason-no_foothold = немає опори
overview-reason-diamonds_left = алмаз не взято
overview-reason-not_in_lift = не в ліфті
overview-reason-too_long = вічний цикл
overview-reason-faulty = хибна схема

## Bringing back the chart that passed

seeker-key-best = ✅ Моя вдала схема
seeker-key-best-anyway = Замінити
seeker-best-back = Вдалу схему повернуто.
seeker-ask-best = Вдала схема стане на місце намальованої. Замінити?
