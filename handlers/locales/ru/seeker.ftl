menu-seeker = 💎 Алмазоискатель
activity-seeker = Алмазоискатель
seeker-in-private = 💎 <b>Алмазоискатель</b>: программа ведёт героя к алмазам мимо змей, мечей и огня. Каждый играет в личном чате со мной, а учитель видит пройденные карты в /marks.
seeker-enrolled = Учитель класса <b>{ $title }</b> увидит твои карты и схемы в «Алмазоискателе».
seeker-no-such-map = У карт номера от 1 до { $last }. Попробуй <code>/seeker 1</code>.
seeker-stopped = Твои программы и звёзды сохранены.

seeker-par = норма: { $count } { $count ->
        [one] блок
        [few] блока
       *[other] блоков
    }
seeker-how = Собери все алмазы и дойди до синего лифта. Нажми <b>Строить</b> или напиши команды, например <code>идти 2; взять</code>.
seeker-program = Твоя программа · { $count } { $count ->
        [one] блок
        [few] блока
       *[other] блоков
    }
seeker-drawn = Эта схема нарисована, поэтому текста у неё нет. Блоков: { $count }.
seeker-mend = Исправь и отправь ещё раз. Сохранённая программа не изменилась.
seeker-that-is-a-map = Похоже на карту. Сначала отправь /map, а потом её.

seeker-key-build = 🧩 Строить
seeker-key-run = ▶️ Пуск
seeker-key-previous = ‹ Назад
seeker-key-reset = ⏹ Сброс
seeker-key-next = Дальше ›
seeker-key-onward = 🎉 К следующей карте
seeker-key-unpassed = 🗺 Другие карты
seeker-key-back = ‹ Карта
seeker-key-restore = ↩️ Вернуть старую
seeker-was-reset = Герой на старте. Программа сохранена.
seeker-kept = Программа сохранена.

seeker-key-more = ещё…
seeker-key-repeat = повторить
seeker-key-while = пока…
seeker-key-if = если…
seeker-key-data = данные…
seeker-key-else = иначе
seeker-key-end = конец
seeker-key-undo = Отмена
seeker-key-clear = Стереть
seeker-tip-next = Нажми на команду.
seeker-tip-count = Теперь число или команду.
seeker-tip-inside = Заполни и нажми <b>конец</b>.
seeker-tip-then = Заполни: что делать, если да?
seeker-tip-question = Что герою проверить?
seeker-tip-data = <b>скорость</b> спрашивает, как быстро идти. <b>результат</b> сообщает, сколько алмазов собрано.
seeker-no-count = Число ставят после «идти», «прыжок», «ползти», «ждать» и «повторить».
seeker-count-limit = Числа бывают от 1 до { $most }.
seeker-no-else = «иначе» ставят внутри «если», один раз.
seeker-no-end = «конец» закрывает «повторить», «пока» или «если». Сейчас закрывать нечего.
seeker-no-undo = Отменять нечего.
seeker-cleared = Стёрто. «Отмена» вернёт программу.
seeker-restored = Старая программа вернулась.

seeker-ask-overwrite = Для этой карты уже нарисована схема. Новая программа сотрёт её. Заменить?
seeker-key-overwrite = Заменить
seeker-key-keep = Оставить схему
seeker-overwritten = Заменено.
seeker-changed = Схема за это время изменилась, и я её оставил.

seeker-ask-speed = С какой скоростью идти герою?
seeker-key-slow = 🐢 Медленно
seeker-key-normal = 🚶 Обычно
seeker-key-fast = 🐇 Быстро
seeker-key-fastest = 🚀 Очень быстро
seeker-nothing-to-run = Программы пока нет. Нажми «Строить» или напиши команды.
seeker-faulty = Эту схему пока нельзя запустить.
seeker-running = Поехали…
seeker-other-branch = { $walls ->
        [1] Со случайной стеной
       *[0] Без случайной стены
    } всё получилось. Нажми <b>Пуск</b> ещё раз, чтобы проверить другой случай.
seeker-star = ⭐ Норма выполнена: звезда!
seeker-over-par = Чтобы получить звезду, уложись в { $count } { $count ->
        [one] блок
        [few] блока
       *[other] блоков
    }.

activity-map = Моя карта
map-for-class = 🗺 <b>Карта для класса { $title }</b>
map-for-anyone = 🗺 <b>Своя карта.</b> Чтобы она попала в отчёт класса, команду /map нужно отправить в самом классе.
map-how = Скопируй образец, измени его и пришли сообщением или файлом .txt.
map-template =
    название: Моя карта
    подсказка: Перепрыгни змею и разбей лёд.
    норма: 5
map-legend =
    В клетке, на полу: <code>&gt;</code> или <code>&lt;</code> старт, <code>L</code> лифт, <code>*</code> алмаз, <code>S</code> змея, <code>X</code> мечи, <code>F</code> огонь.
    Между клетками: <code>|</code> камень, <code>I</code> лёд, <code>?</code> случайная стена, <code>---</code> пол.
    Норма – это число блоков, за которое дают звезду.
map-limits = Можно хранить { $maps } карт, файл – до { $size } КБ. /stop отменяет.
map-not-text = Пришли карту сообщением или файлом .txt до { $size } КБ.
map-unfit = В названии или подсказке есть слово, которое я не показываю в классе.
map-again = Исправь и отправь ещё раз, или /stop.
map-untitled = Карта учителя
map-way-found = ✅ Эту карту можно пройти.
map-way-likely = ✅ Путь есть. Я не проверял, справится ли одна программа с огнём или случайными стенами, поэтому попробуй её пройти.
map-way-none = ⚠️ Эту карту пройти нельзя: нет пути через все алмазы к лифту.
map-way-unknown = ❔ Быстрый поиск не выяснил, можно ли её пройти. Попробуй сыграть.
map-draw-or-type = Нажми <b>Нарисовать карту</b> или набери её текстом.
map-too-many-drafts = Черновиков уже { $maps }. Чтобы нарисовать новый, поделись одним из них или удали его.
map-par-own = ⭐ Норма – { $par }, по твоей схеме.
map-par-met = ⭐ Норма – { $par }, и в неё уже уложились.
map-par-unmet = ⚠️ В норму { $par } ещё никто не уложился: звезда может быть недостижима.
map-par-none = ⚠️ Карта тобой ещё не пройдена, поэтому у неё нет нормы и звезды. Норму задаст твоя схема.
map-change-keeps = Схемы, зачёты и звёзды учеников сохранятся.
map-change-loses = ⚠️ Учеников, чьи схемы больше не проходят: { $pupils }. Они потеряют зачёт и звезду, черновики останутся.
map-read-first = Сначала прочитай предупреждение.
map-updated = Теперь ученики получают изменённую карту, по той же ссылке:
map-ask-discard = Удалить изменения карты <b>{ $title }</b>? У учеников она останется прежней.
map-discarded = Изменения удалены.
map-key-draw = ✏️ Нарисовать карту
map-key-edit = ✏️ Изменить
map-key-text = 📄 Текст
map-key-share-anyway = ⚠️ Всё же поделиться
map-key-update = 📣 Обновить
map-key-update-anyway = ⚠️ Всё же обновить
map-key-try = ▶️ Попробовать
map-key-share = 📣 Поделиться
map-key-play = 💎 Пройти карту
map-key-forward = Отправить ссылку в чат
map-key-delete = 🗑 Удалить
map-invitation = Новая карта «Алмазоискателя» для класса!
map-posted = Я отправил карту в класс. Её открывает и эта ссылка:
map-link = Эта ссылка открывает карту:
map-too-many = У тебя уже { $maps } карт. Отправь /map, открой одну и удали.
map-ask-delete = Удалить карту <b>{ $title }</b> вместе со схемами и звёздами учеников на ней?
map-deleted = Карта удалена.
map-gone = Эта карта удалена или заменена. Остальные – в /seeker.
seeker-key-draw = ✏️ Нарисовать блок-схему
seeker-has-drawn = Для этой карты уже нарисована схема.
task-maps = 💎 Карты
task-maps-title = Карты с { $first } по { $last }
task-maps-words = карты, карта, карты с
