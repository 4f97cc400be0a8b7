question-unread-too-long = задовго: у запитанні до 1000 знаків, у варіанті до 200
question-unread-no-question = немає самого запитання
question-unread-no-answers = потрібні два варіанти або відповідь, і не порожні
question-unread-many-options = понад 8 варіантів
question-unread-same-options = правильний варіант повторюється
question-unread-bad-letters = літери варіантів ідуть не за порядком
question-unread-bad-sign = перед варіантом немає знака +, - або =
question-unread-bad-key = ключ незрозумілий або не підходить до варіантів
question-unread-essay = есе чи опитування не має правильної відповіді
question-unread-matching = завдання на відповідність не підтримуються
question-unread-gaps = у запитанні може бути один пропуск
question-unread-picture = зображення не можна взяти з файлу
