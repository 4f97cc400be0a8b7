menu-seeker = 💎 Шукач алмазів
activity-seeker = Шукач алмазів
seeker-in-private = 💎 <b>Шукач алмазів</b>: програма веде героя до алмазів повз змій, мечі й вогонь. Кожен грає в особистому чаті зі мною, а вчитель бачить пройдені мапи в /marks.
seeker-enrolled = Учитель класу <b>{ $title }</b> бачитиме твої мапи й схеми в «Шукачі алмазів».
seeker-no-such-map = Мапи мають номери від 1 до { $last }. Спробуй <code>/seeker 1</code>.
seeker-stopped = Твої програми й зірки збережено.

seeker-par = норма: { $count } { $count ->
        [one] блок
        [few] блоки
       *[other] блоків
    }
seeker-how = Збери всі алмази й дійди до синього ліфта. Натисни <b>Скласти</b> або напиши команди, наприклад <code>іти 2; взяти</code>.
seeker-program = Твоя програма · { $count } { $count ->
        [one] блок
        [few] блоки
       *[other] блоків
    }
seeker-drawn = Цю схему намальовано, тому тексту вона не має. Блоків: { $count }.
seeker-mend = Виправ і надішли ще раз. Збережена програма не змінилася.
seeker-that-is-a-map = Схоже на мапу. Спершу надішли /map, а потім її.

seeker-key-build = 🧩 Скласти
seeker-key-run = ▶️ Пуск
seeker-key-previous = ‹ Назад
seeker-key-reset = ⏹ На старт
seeker-key-next = Далі ›
seeker-key-onward = 🎉 До наступної мапи
seeker-key-unpassed = 🗺 Інші мапи
seeker-key-back = ‹ Мапа
seeker-key-restore = ↩️ Стара програма
seeker-was-reset = Герой на старті. Програму збережено.
seeker-kept = Програму збережено.

seeker-key-more = ще…
seeker-key-repeat = повторити
seeker-key-while = поки…
seeker-key-if = якщо…
seeker-key-data = дані…
seeker-key-else = інакше
seeker-key-end = кінець
seeker-key-undo = Стерти
seeker-key-clear = Очистити
seeker-tip-next = Натисни на команду.
seeker-tip-count = Тепер число або команду.
seeker-tip-inside = Заповни й натисни <b>кінець</b>.
seeker-tip-then = Заповни: що робити, якщо так?
seeker-tip-question = Що героєві перевірити?
seeker-tip-data = <b>швидкість</b> запитує, як швидко йти. <b>результат</b> повідомляє, скільки алмазів зібрано.
seeker-no-count = Число ставлять після «іти», «стрибок», «повзти», «чекати» й «повторити».
seeker-count-limit = Числа бувають від 1 до { $most }.
seeker-no-else = «інакше» ставлять у «якщо», один раз.
seeker-no-end = «кінець» закриває «повторити», «поки» або «якщо». Зараз нема чого закривати.
seeker-no-undo = Нема чого скасовувати.
seeker-cleared = Стерто. «Назад» поверне програму.
seeker-restored = Стару програму повернуто.

seeker-ask-overwrite = Для цієї мапи вже намальовано схему. Нова програма зітре її. Замінити?
seeker-key-overwrite = Замінити
seeker-key-keep = Залишити схему
seeker-overwritten = Замінено.
seeker-changed = Схема тим часом змінилася, тож я її залишив.

seeker-ask-speed = Як швидко йти героєві?
seeker-key-slow = 🐢 Повільно
seeker-key-normal = 🚶 Звичайно
seeker-key-fast = 🐇 Швидко
seeker-key-fastest = 🚀 Дуже швидко
seeker-nothing-to-run = Програми ще немає. Натисни «Скласти» або напиши команди.
seeker-faulty = Схему ще не можна запустити.
seeker-running = Герой рушає…
seeker-other-branch = { $walls ->
        [1] З випадковою стіною
       *[0] Без випадкової стіни
    } виходить. Натисни <b>Пуск</b> ще раз, щоб перевірити інший випадок.
seeker-star = ⭐ Норму виконано: зірка!
seeker-over-par = Для зірки треба вкластися в { $count } { $count ->
        [one] блок
        [few] блоки
       *[other] блоків
    }.

activity-map = Власна мапа
map-for-class = 🗺 <b>Мапа для класу { $title }</b>
map-for-anyone = 🗺 <b>Власна мапа.</b> Щоб вона потрапила до звіту класу, команду /map треба надіслати в самому класі.
map-how = Скопіюй зразок, зміни його й надішли повідомленням або файлом .txt.
map-template =
    назва: Моя мапа
    підказка: Перестрибни змію й розбий кригу.
    норма: 5
map-legend =
    У клітинці, на підлозі: <code>&gt;</code> або <code>&lt;</code> старт, <code>L</code> ліфт, <code>*</code> алмаз, <code>S</code> змія, <code>X</code> мечі, <code>F</code> вогонь.
    Між клітинками: <code>|</code> камінь, <code>I</code> крига, <code>?</code> випадкова стіна, <code>---</code> підлога.
    Норма — це кількість блоків, за яку дають зірку.
map-limits = Можна зберігати до { $maps } мап, файл – до { $size } КБ. /stop скасовує.
map-not-text = Надішли мапу повідомленням або файлом .txt до { $size } КБ.
map-unfit = У назві чи підказці є слово, якого я не показую в класі.
map-again = Виправ і надішли ще раз, або /stop.
map-untitled = Мапа вчителя
map-way-found = ✅ Цю мапу можна пройти.
map-way-likely = ✅ Шлях є. Я не перевіряв, чи впорається одна програма з вогнем або випадковими стінами, тож спробуй її пройти.
map-way-none = ⚠️ Цю мапу пройти не можна: немає шляху через усі алмази до ліфта.
map-way-unknown = ❔ Швидкий пошук не показав, чи можна її пройти, тож спробуй.
map-draw-or-type = Натисни <b>Намалювати мапу</b> або набери її текстом.
map-too-many-drafts = Неопублікованих малюнків у тебе вже { $maps }. Щоб почати новий, поділися одним або видали його.
map-par-own = ⭐ Норма — { $par }, за твоєю схемою.
map-par-met = ⭐ Норма — { $par }, і її вже виконано.
map-par-unmet = ⚠️ Норми { $par } ще ніхто не виконав, тож зірка може бути недосяжною.
map-par-none = ⚠️ Мапу ще не пройдено, тому немає ні норми, ні зірки. Норму задасть твоя вдала схема.
map-change-keeps = Схеми, пройдені мапи й зірки учнів збережуться.
map-change-loses = ⚠️ Учні, чиї схеми більше не проходять мапу: { $pupils }. Вони втратять проходження й зірку, а чернетки залишаться.
map-read-first = Спершу прочитай попередження.
map-updated = Тепер учні отримують змінену мапу за тим самим посиланням:
map-ask-discard = Видалити твої зміни в мапі <b>{ $title }</b>? Мапа в учнів залишиться як є.
map-discarded = Зміни видалено.
map-key-draw = ✏️ Намалювати мапу
map-key-edit = ✏️ Змінити
map-key-text = 📄 Текст
map-key-share-anyway = ⚠️ Усе ж поділитися
map-key-update = 📣 Оновити мапу
map-key-update-anyway = ⚠️ Оновити мапу
map-key-try = ▶️ Спробувати
map-key-share = 📣 Поділитися
map-key-play = 💎 Грати на цій мапі
map-key-forward = Надіслати посилання в чат
map-key-delete = 🗑 Видалити
map-invitation = Нова мапа «Шукача алмазів» для класу!
map-posted = Я надіслав її в клас. Вона відкривається й за цим посиланням:
map-link = Мапа відкривається за цим посиланням:
map-too-many = Мап у тебе вже { $maps }. Надішли /map, відкрий одну й видали її.
map-ask-delete = Видалити мапу <b>{ $title }</b> разом з усіма схемами й зірками учнів?
map-deleted = Мапу видалено.
map-gone = Цю мапу видалено або замінено. Інші є в /seeker.
seeker-key-draw = ✏️ Намалювати блок-схему
seeker-has-drawn = Для цієї мапи є намальована схема.
task-maps = 💎 Мапи Шукача
task-maps-title = Мапи з { $first } до { $last }
task-maps-words = мапи, мапа, мапи з, карти, карта
