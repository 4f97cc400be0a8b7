command-top = Рекорды
command-stats = Твои раунды, победы и серия
command-name = Твоё имя в таблицах

activity-name = Моё новое имя
top = 🏆 <b>Рекорды</b>
top-class = 🏆 <b>Рекорды этого чата</b>
top-empty = Пока никто не играл.
top-own = Ты: { $place }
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
