option-draw = 🎲 Запитань кожному
option-draw-value = { $value ->
        [0] усі
       *[other] { $value } навмання
    }
study-under-test = Ці запитання входять до відкритого тесту. Вивчати їх можна буде, коли його закриють.

## Twins of the messages that speak of words

homework-size-exercises =
    { $count } { $count ->
        [one] запитання
        [few] запитання
        [many] запитань
       *[other] запитання
    }, в особистому чаті й у своєму темпі.
race-next-exercises = Наступне запитання ›
homework-paused-exercises = Пауза. Твої відповіді збережено.
homework-done-exercises = 🎓 <b>Завдання виконано!</b> Правильно: { $solved } з { $total }.
homework-mark-exercises = Твоя оцінка: <b>{ $mark }</b>.
question-left-out-exercises = ⚠️ Не вдалося надіслати зображення чи запис до запитання. Його пропущено, і воно не входить в оцінку.
media-refused-exercises = ⚠️ Telegram не надіслав зображення чи запис у завданні <b>{ $title }</b> ({ $chat }). У тих, хто їх не отримав, це запитання не входить в оцінку.
mark-changed-exercises = ✏️ Учитель змінив запитання в завданні <b>{ $title }</b>. Тепер твоя оцінка — <b>{ $mark }</b>.
study-post-exercises =
    📚 <b>{ $name }</b> · { $count } { $count ->
        [one] запитання
        [few] запитання
        [many] запитань
       *[other] запитання
    }
    Вивчай їх в особистому чаті, по п’ять хвилин.
study-left-exercises = Ще { $count } { $count ->
        [one] запитання
        [few] запитання
        [many] запитань
       *[other] запитання
    }
study-over-exercises = 🎉 Правильних відповідей: <b>{ $count }</b>. З першого разу: { $clean }.
study-handed-in-exercises = Завдання виконано! Твоя оцінка: <b>{ $mark }</b>. Описка забирає десяту частину бала за запитання, а неправильна відповідь — три десятих.
test-size-exercises =
    { $count } { $count ->
        [one] запитання
        [few] запитання
        [many] запитань
       *[other] запитання
    }, в особистому чаті й за один раз.
test-coming-exercises =
    { $count } { $count ->
        [one] запитання
        [few] запитання
        [many] запитань
       *[other] запитання
    }. Дай відповідь на кожне або пропусти. Спроба одна, змінити відповідь не можна. Оцінку оголосить учитель.
test-stop-exercises = Здати зараз? Повернутися вже не вийде, а решту запитань ({ $count }) буде зараховано як помилки.
test-corrections-exercises = Твої відповіді та правильні:
test-tap-a-name-exercises = Натисніть ім’я, щоб побачити відповіді.
test-overrule-exercises = Натисніть номер, щоб змінити бал за нього.
test-slips-exercises = Зарахувати іншу відповідь
series-list-exercises = Помилки в питаннях { $date }
