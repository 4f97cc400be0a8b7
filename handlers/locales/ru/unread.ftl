question-unread-too-long = слишком длинно: в вопросе до 1000 знаков, в варианте до 200
question-unread-no-question = нет самого вопроса
question-unread-no-answers = нужны два варианта или ответ, и не пустые
question-unread-many-options = больше 8 вариантов
question-unread-same-options = верный вариант повторяется
question-unread-bad-letters = буквы вариантов идут не по порядку
question-unread-bad-sign = перед вариантом нет знака +, - или =
question-unread-bad-key = ключ неясен или не подходит к вариантам
question-unread-essay = у эссе или опроса нет верного ответа
question-unread-matching = задания на соответствие не поддерживаются
question-unread-gaps = в вопросе может быть один пропуск
question-unread-picture = картинку нельзя взять из файла
