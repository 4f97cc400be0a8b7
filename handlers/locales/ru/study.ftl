command-study = Учить слова по пять минут
menu-study = 📚 Учить слова
activity-study = Учим слова
task-study = Выучить слова
task-study-title = Выучить: { $name }

study-menu =
    📚 <b>Учим слова</b>
    Посмотри на слово, узнай его среди других, а потом напиши. Это минут пять.
study-no-lists = Чтобы здесь появились списки класса, отправь /study в его группе и открой ссылку.
study-unknown = Я не знаю такого списка или темы.
study-which = 📚 Какие слова?
study-lists = Все списки
study-older = Дальше ›
study-topics = 🗂 Темы
study-level = Уровень: { $level }
study-resume = ▶️ Продолжить: { $name }
study-review = Повторение
study-review-key = 🔁 Повторить · { $count }
study-post =
    📚 <b>{ $name }</b> · { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }
    Учите их в личном чате, по пять минут.
study-start = 📚 Начать
study-gone = Этих слов больше нет.

study-left = ещё { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }
study-right = ✅ { $word }
study-not = ❌ Не <i>{ $answer }</i>. Вот это слово:
study-pause = ⏸ Пауза
study-paused = Пауза. Возвращайся, когда захочешь.
study-continue = ▶️ Продолжить
study-other = 📚 Другие слова
study-over = 🎉 Написано верно: <b>{ $count }</b>. Без единой ошибки: { $clean }.
study-of-list = Выучено { $done } из { $total }. Слова вернутся на повторение в /study.
study-of-homework = Задание: сделано { $done } из { $total }.
study-handed-in = Задание выполнено! Оценка: <b>{ $mark }</b>. Описка стоит десятую часть слова, неверный ответ — три десятых.
study-due = Осталось повторить: { $count }.
study-none-due = Сегодня повторять нечего.
study-more = ▶️ Ещё пять минут

study-remind = 🔔 Напоминать
study-quiet = 🔕 Не напоминать
study-reminding = 🔔 Буду напоминать около { $time } в те дни, когда есть что повторить.
study-quieted = 🔕 Больше не напоминаю о повторении.
study-reminder = 📚 Ждут повторения: { $count }.
study-last-reminder = В последнее время напоминания не пригодились, поэтому это — последнее.
