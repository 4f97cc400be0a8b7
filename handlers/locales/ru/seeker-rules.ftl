## The text in a flowchart. Each label is also a statement of the language.

seeker-block-start = Начало
seeker-block-end = Конец
seeker-block-speed = Ввод скорости
seeker-block-result = Вывод результата
seeker-block-walk = Идти { $count }
seeker-block-jump = Прыжок { $count }
seeker-block-crawl = Ползти { $count }
seeker-block-take = Взять алмаз
seeker-block-wait = Ждать { $count }
seeker-block-lie = Лечь
seeker-block-stand = Встать
seeker-block-turn = Разворот
seeker-block-kick = Удар
seeker-block-wall = Впереди стена?
seeker-block-fire = Впереди огонь?
seeker-block-repeated = Повторено { $count }?
seeker-yes = Да
seeker-no = Нет

seeker-status-not_passed = Карта не пройдена
seeker-status-one_branch = Проверена одна ветка
seeker-status-passed = Карта пройдена

seeker-output-goal = Собрано алмазов: { $taken } из { $total }. Цель достигнута.
seeker-output-no-goal = Собрано алмазов: { $taken } из { $total }. Цель пока не достигнута.

seeker-name = Блок { $id }, <b>{ $label }</b>
seeker-name-with-line = Блок { $id }, <b>{ $label }</b> (строка { $line })
seeker-at-block = { $block }: { $what }
seeker-at-line = Строка { $line }: { $what }

## How a run ends

seeker-ending-reached = Герой собрал все алмазы и поднимается на лифте!
seeker-ending-snake = героя укусила змея. Перепрыгни её.
seeker-ending-swords = герой попал под мечи. Ляг и проползи под ними.
seeker-ending-fire = герой попал в огонь. Жди в цикле, пока он не погаснет.
seeker-ending-wall = { $command ->
    [kick] эта стена не поддаётся: удар разбивает только лёд.
   *[other] впереди стена.
  }
seeker-ending-standing = { $command ->
    [stand] герой и так стоит.
   *[other] герой стоит. Сначала нужно лечь.
  }
seeker-ending-lying = { $command ->
    [lie] герой и так лежит.
   *[other] герой лежит. Сначала нужно встать.
  }
seeker-ending-hanging = герой висит на стене. Прыгни, чтобы лезть выше, или развернись и спрыгни.
seeker-ending-no_diamond = в этой клетке нет алмаза.
seeker-ending-ceiling = выше не залезть: мешает потолок.
seeker-ending-no_foothold = стена кончилась, а пола наверху нет.
seeker-ending-diamonds_left = прежде чем ехать на лифте, нужно взять ещё { $left } { $left ->
    [one] алмаз
    [few] алмаза
   *[many] алмазов
  }.
seeker-ending-not_in_lift = { $posture ->
    [lying] герой лежит, а в конце должен стоять в лифте.
    [hanging] герой висит на стене, а в конце должен стоять в лифте.
   *[standing] герой не дошёл до лифта.
  }
seeker-ending-too_long = выполнено { $limit } блоков, а конца всё нет. Поищи бесконечный цикл.

## The integrity check

seeker-fault-too_many_blocks = В схеме может быть до { $blocks } блоков.
seeker-fault-no_start = В схеме нет блока «Начало».
seeker-fault-no_end = В схеме нет блока «Конец».
seeker-fault-several_starts = начало в схеме может быть только одно.
seeker-fault-same_id = у другого блока такой же номер.
seeker-fault-same_cell = в этой ячейке стоит ещё один блок.
seeker-fault-off_grid = он за пределами сетки.
seeker-fault-bad_count = такое число не подходит. В блоках с числом оно бывает от 1 до { $largest }.
seeker-fault-no_link = из него не выходит связь.
seeker-fault-no_yes_link = у выхода «Да» нет связи.
seeker-fault-no_no_link = у выхода «Нет» нет связи.
seeker-fault-extra_link = связей у него больше, чем выходов.
seeker-fault-link_to_nothing = связь ведёт к блоку, которого нет.
seeker-fault-link_to_start = связь не может вести в «Начало».
seeker-fault-unreachable = к нему нет пути от начала.
seeker-fault-never_ends = от него нет пути к концу.

## Mistakes in a program's text

seeker-syntax-too_long = в программе может быть до { $characters } символов.
seeker-syntax-too_many_blocks = в схеме может быть до { $blocks } блоков, считая начало и конец. Цикл сделает её короче.
seeker-syntax-too_deep = у циклов и ветвлений может быть до { $deepest } уровней вложенности.
seeker-syntax-unknown_command = команды «{ $typed }» нет.
seeker-syntax-unknown_question = в «{ $typed }» нужно условие: <code>стена</code> или <code>огонь</code>.
seeker-syntax-lone_question = «{ $typed }» — это условие. Поставь перед ним <code>если</code> или <code>пока</code>.
seeker-syntax-bad_count = в «{ $typed }» нужно целое число от 1 до { $largest }, цифрами.
seeker-syntax-takes_no_count = в «{ $typed }» лишнее число. Чтобы сделать что-то несколько раз, есть <code>повторить</code>.
seeker-syntax-extra_words = «{ $typed }» — это больше одной команды. Пиши каждую с новой строки или через <code>;</code>
seeker-syntax-stray_start = «{ $typed }» может стоять только первым, а можно его и не писать.
seeker-syntax-stray_else = у «{ $typed }» нет своего <code>если</code>. Может, <code>конец</code> пропущен или стоит слишком рано?
seeker-syntax-stray_end = «{ $typed }» здесь нечего закрывать: нет ни <code>если</code>, ни <code>пока</code>, ни <code>повторить</code>. Убери его.
seeker-syntax-missing_end = «{ $typed }» нужно закрыть. Допиши <code>конец</code> после последней команды внутри.
seeker-suggestion = Может быть, <code>{ $suggestion }</code>?
seeker-known-commands = Есть такие: { $commands }.

## Mistakes in a map's text

seeker-mapfile-too_long = в карте может быть до { $characters } символов.
seeker-mapfile-unknown_key = непонятно, что такое «{ $typed }». Перед рисунком бывают только <code>название:</code>, <code>подсказка:</code> и <code>норма:</code>
seeker-mapfile-repeated_key = «{ $typed }» встречается дважды.
seeker-mapfile-long_title = в названии может быть до { $title } символов.
seeker-mapfile-long_hint = в подсказке может быть до { $hint } символов.
seeker-mapfile-bad_par = норма блоков — это целое число от 1 до { $par }.
seeker-mapfile-no_drawing = нет рисунка. Он начинается с <code>+---+---+---+---+---+---+</code>
seeker-mapfile-too_few_lines = рисунок обрывается, а в нём должно быть { $height } строк.
seeker-mapfile-extra_line = «{ $typed }» стоит после { $height } строк рисунка. Эта строка лишняя.
seeker-mapfile-tab = у табуляции нет точной ширины. Нужны пробелы.
seeker-mapfile-width = её длина — { $length }, а в каждой строке рисунка { $width } символов. Стоит пересчитать пробелы.
seeker-mapfile-bad_floor = вместо «{ $typed }» нужен пол <code>+---+</code> или три пробела между плюсами.
seeker-mapfile-bad_wall = «{ $typed }» стоит на месте стены. Здесь бывают <code>|</code>, <code>I</code>, <code>?</code> или пробел.
seeker-mapfile-bad_thing = «{ $typed }» не может быть в клетке. Здесь бывают <code>&gt; &lt; * L S X F</code> и пробелы.
seeker-mapfile-open_border = граница должна быть каменной: <code>|</code> по бокам, <code>---</code> сверху и снизу.
seeker-mapfile-twice_in_cell = «{ $typed }» стоит в одной клетке дважды.
seeker-mapfile-no_floor = под «{ $typed }» нет пола. Под этой клеткой нужно <code>---</code>
seeker-mapfile-no_start = на карте нет старта. В одной из клеток нужен знак <code>&gt;</code> или <code>&lt;</code>
seeker-mapfile-several_starts = здесь второй старт, а он на карте один.
seeker-mapfile-no_lift = на карте нет лифта. В одной из клеток нужна буква <code>L</code>
seeker-mapfile-several_lifts = здесь второй лифт, а он на карте один.
