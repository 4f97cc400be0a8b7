command-study = Вивчати слова по п’ять хвилин
menu-study = 📚 Вивчати
activity-study = Вивчення
task-study = Вивчення
task-study-title = Вивчити: { $name }

study-menu =
    📚 <b>Вивчення</b>
    Подивися на слово, упізнай його, а тоді напиши. Це займе хвилин п’ять.
study-no-lists = Щоб тут з’явилися списки твого класу, надішли /study у його групі й відкрий посилання.
study-unknown = Я не знаю такого списку чи теми.
study-which = 📚 Які слова?
study-lists = Усі списки
study-older = Давніші ›
study-topics = 🗂 Теми
study-level = Рівень: { $level }
study-resume = ▶️ Продовжити: { $name }
study-review = Повторення
study-review-key = 🔁 Повторити · { $count }
study-post =
    📚 <b>{ $name }</b> · { $count } { $count ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }
    Вивчайте їх в особистому чаті по п’ять хвилин.
study-start = 📚 Почати
study-gone = Цих слів уже немає.

study-left = Ще { $count } { $count ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слова
    }
study-right = ✅ { $word }
study-not = ❌ Не <i>{ $answer }</i>. Ось як правильно:
study-pause = ⏸ Пауза
study-paused = Пауза. Повертайся, коли захочеш.
study-continue = ▶️ Продовжити
study-other = 📚 Інші слова
study-over = 🎉 Слів написано правильно: <b>{ $count }</b>. Без жодної помилки: { $clean }.
study-of-list = Вивчено { $done } з { $total }. Вони повернуться на повторення в /study.
study-of-homework = Домашнє завдання: виконано { $done } з { $total }.
study-handed-in = Завдання виконано! Твоя оцінка: <b>{ $mark }</b>. Описка забирає десяту частину бала за слово, а неправильна відповідь — три десятих.
study-due = Ще треба повторити: { $count }.
study-none-due = Сьогодні повторювати нічого.
study-more = ▶️ Ще п’ять хвилин

study-remind = 🔔 Нагадувати
study-quiet = 🔕 Не нагадувати
study-reminding = 🔔 Нагадуватиму близько { $time } у ті дні, коли є що повторити.
study-quieted = 🔕 Більше не нагадуватиму про повторення.
study-reminder = 📚 Чекають на повторення: { $count }.
study-last-reminder = Останнім часом нагадування тобі не потрібні, тож це останнє.
