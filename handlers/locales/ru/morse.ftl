command-morse = Перевести в азбуку Морзе и обратно

morse-usage =
    Я перевожу текст в азбуку Морзе, а код — в текст. Попробуй:

    <code>/morse Привет, класс</code>
    <code>/morse -- .. .-.</code>

    Между знаками ставь пробел, между словами — /. Чтобы перевести сообщение, ответь на него командой /morse.
morse-no-text = В том сообщении нет текста. Ответь на другое или попробуй <code>/morse Привет</code>

morse-unknown-character = В азбуке Морзе нет знака для <code>{ $typed }</code> (символ { $position }).
morse-unknown-sign = <code>{ $typed }</code> (знак { $position }) — такого знака в азбуке Морзе нет.
morse-unknown-more = …и ещё { $count }.
morse-check-spaces = Проверь, есть ли пробел после каждого знака.
morse-partial = Вот остальное, с { $gap } на месте пропусков:
