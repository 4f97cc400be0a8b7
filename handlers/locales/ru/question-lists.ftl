list-heading-questions = 📝 <b>{ $name }</b> · { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }
list-how-questions =
    Отправьте в классе одну из команд (нажмите, чтобы скопировать):
    <code>/quiz { $name }</code>
    <code>/study { $name }</code>
    <code>/homework { $name }</code>
    <code>/test { $name }</code>
list-how-own-questions = Попробовать здесь: <code>/study { $name }</code>. Чтобы дать список классу, нажмите в нём «Поделиться».
list-language-questions = Язык: { $name }
list-name-and-language-questions = Название и язык
list-edit-questions = ✏️ Править
list-too-long-questions = Ничего не добавлено: в списке может быть до { $limit } вопросов.
share-link-text-questions =
    Кто откроет эту ссылку в течение { $days } дней, получит копию списка <b>{ $name }</b> с ответами. Не давайте её ученикам.
    { $link }
draft-or-questions =
    <b>Или свои вопросы</b>, со знаком * у верного ответа:

    <code>Столица Перу?
    Кито
    {"*"}Лима
    Богота</code>

    Подойдёт и опрос-викторина, и файл с тестом. До 2000 вопросов.
draft-how-questions =
    Напишите вопрос, под ним варианты, а у верного поставьте *:

    <code>Столица Перу?
    Кито
    {"*"}Лима
    Богота</code>

    Или пришлите опрос-викторину либо файл. До 2000 вопросов и 2 МБ.
draft-adding-questions = 📝 <b>Ещё вопросы для «{ $name }»</b>
draft-replacing-questions = 📝 <b>Новые вопросы для «{ $name }»</b> во всех ваших классах с этим списком. Прежние останутся, пока вы не подтвердите.
draft-read-questions = 📝 В списке <b>{ $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }</b>:
draft-more-questions = Всё верно? Если пришлёте ещё вопросы, я их добавлю.
draft-merge-questions = { draft-merge }
draft-removes-questions = ⚠️ <b>Замена уберёт вопросов: { $count }</b> ({ $words }). Где: { $classes }.
draft-in-place-of-questions = ⚠️ Это заменит вопрос <b>{ $word }</b>
draft-ask-language-questions = На каком языке вопросы?
draft-ask-sheet-questions = На каком листе вопросы?
draft-mixed = Это вопросы, а в этом списке слова. Вместе их хранить нельзя: пришлите вопросы новым списком через /words.
draft-mixed-questions = Это похоже на слова, а в этом списке вопросы. Вместе их хранить нельзя: пришлите слова новым списком через /words.
draft-too-many-parts = За один раз я принимаю до { $limit } сообщений. Сохраните список, а остальное добавьте при правке.
draft-poll-options = У вопроса должно быть от { $fewest } до { $most } вариантов, а в этом опросе не так.
draft-doubt-questions = ⚠️ <b>{ $number } из { $count }</b> · вопрос { $line }
draft-doubts-questions = ⚠️ Проверить вопросы ({ $count })
skipped-question = Вопрос
draft-keyless = 🔑 <b>Не отмечен верный ответ: { $count } { $count ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }.</b>
draft-keys = Выбрать верные ответы
draft-keys-again = Изменить выбранные ответы
draft-first = Верный всегда первый
draft-numbers = Числа — номера верных ответов
draft-key = 🔑 { $number } из { $count } · Какой ответ верный?
draft-key-several = 🔑 { $number } из { $count } · Отметьте все верные.
draft-several = Верных несколько
draft-ticked = ✓ Готово
draft-previous = ‹ Предыдущий
draft-tick-first = Сначала отметьте верные ответы.
word-gone-questions = Этого вопроса уже нет в списке.
edit-how-questions = Нажмите на вопрос или напишите его номер либо пару слов из него. Чтобы добавить вопрос, напишите его с вариантами и * у верного или пришлите опрос-викторину.
edit-word-questions = Чтобы изменить текст или верный ответ, скопируйте вопрос нажатием, исправьте и пришлите. Или пришлите к нему фото либо голосовое сообщение.
edit-word-first-questions = Не сохранено: вопрос не выбран. Нажмите на вопрос, затем пришлите фото или голосовое сообщение.
edit-drop-word-questions = Убрать вопрос
edit-next-questions = Следующий ›
edit-last-word-questions = В списке нужен хотя бы один вопрос. Удалите сам список.
edit-explain = 💡 Пояснение
edit-drop-meaning = ✕ Пояснение
edit-explain-how =
    <b>{ $question }</b>
    💡 Напишите пояснение. Ученики увидят его только вместе с верным ответом.
edit-explain-long = ⚠️ Не сохранено: в пояснении может быть до { $limit } знаков.
photos-saved-questions = ✅ Сохранено фото: { $count }. Они достались этим вопросам, по порядку. Нажмите на вопрос, чтобы посмотреть или заменить картинку.
photos-unused-questions = ⚠️ Не сохранено: { $count }. Видео не может быть картинкой, а для фото нужен вопрос без картинки дальше по списку. Нажмите на вопрос и пришлите его фото.
