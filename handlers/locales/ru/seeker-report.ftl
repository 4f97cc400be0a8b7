## A pupil's charts

report-which-map = <b>{ $name }</b>: какая карта?
report-which-pupil = Чьи схемы показать?
report-no-chart = Такой схемы нет.
report-best-of = <b>{ $name }</b>: схема, прошедшая карту · { $count } { $count ->
        [one] блок
        [few] блока
       *[other] блоков
    }
report-chart-of = <b>{ $name }</b>: черновик · { $count } { $count ->
        [one] блок
        [few] блока
       *[other] блоков
    }
report-best-lost = Карта пройдена прежней схемой, которая не сохранилась.
report-failures = Неудачных запусков: { $count }
report-failures-since = Неудачных запусков после прохождения: { $count }
report-hints = 💡 Взяты подсказки, до шага { $step }

## The class at a glance

menu-overview = 🗺 Весь класс
overview-title = 💎 <b>{ $title }</b>: ученики и карты
overview-note = «Не выходит» – карта не пройдена, а неудачных запусков { $runs } или больше.
overview-empty = Никто ещё не начал ни одной карты.
overview-hardest = <b>{ $map }</b>: не выходит у { $count } · { $reason }
overview-star = звезда
overview-passed = пройдена
overview-stuck = не выходит
overview-begun = начата
overview-hint = подсказка
overview-why =
    Самая частая
    ошибка
overview-reason-snake = змея
overview-reason-swords = мечи
overview-reason-fire = огонь
overview-reason-wall = стена
overview-reason-standing = герой стоит
overview-reason-lying = герой лежит
overview-reason-hanging = герой висит
overview-reason-no_diamond = нет алмаза
overview-reason-ceiling = потолок
overview-reason-no_foothold = нет опоры
overview-reason-diamonds_left = алмаз не взят
overview-reason-not_in_lift = не в лифте
overview-reason-too_long = вечный цикл
overview-reason-faulty = схема не цела

## Bringing back the chart that passed

seeker-key-best = ✅ Моя удачная схема
seeker-key-best-anyway = Заменить
seeker-best-back = Удачная схема возвращена.
seeker-ask-best = Удачная схема встанет на место нарисованной. Заменить?
