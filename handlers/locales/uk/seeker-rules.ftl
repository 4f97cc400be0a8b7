## The text in a flowchart. Each label is also a statement of the language.

seeker-block-start = Початок
seeker-block-end = Кінець
seeker-block-speed = Ввести швидкість
seeker-block-result = Вивести результат
seeker-block-walk = Іти { $count }
seeker-block-jump = Стрибок { $count }
seeker-block-crawl = Повзти { $count }
seeker-block-take = Взяти алмаз
seeker-block-wait = Чекати { $count }
seeker-block-lie = Лягти
seeker-block-stand = Встати
seeker-block-turn = Розворот
seeker-block-kick = Удар
seeker-block-wall = Попереду стіна?
seeker-block-fire = Попереду вогонь?
seeker-block-repeated = Повторено { $count }?
seeker-yes = Так
seeker-no = Ні

seeker-status-not_passed = Мапу не пройдено
seeker-status-one_branch = Перевірено одну гілку
seeker-status-passed = Мапу пройдено

seeker-output-goal = Зібрано алмазів: { $taken } з { $total }. Мети досягнуто.
seeker-output-no-goal = Зібрано алмазів: { $taken } з { $total }. Мети ще не досягнуто.

seeker-name = Блок { $id }, <b>{ $label }</b>
seeker-name-with-line = Блок { $id }, <b>{ $label }</b> (рядок { $line })
seeker-at-block = { $block }: { $what }
seeker-at-line = Рядок { $line }: { $what }

## How a run ends

seeker-ending-reached = Герой зібрав усі алмази й піднімається ліфтом!
seeker-ending-snake = героя вкусила змія. Перестрибни її.
seeker-ending-swords = герой потрапив під мечі. Ляж і проповзи під ними.
seeker-ending-fire = герой потрапив у вогонь. Чекай у циклі, доки він згасне.
seeker-ending-wall = { $command ->
    [kick] ця стіна не піддається: удар розбиває лише кригу.
   *[other] попереду стіна.
  }
seeker-ending-standing = { $command ->
    [stand] герой уже стоїть.
   *[other] герой стоїть. Спершу треба лягти.
  }
seeker-ending-lying = { $command ->
    [lie] герой уже лежить.
   *[other] герой лежить. Спершу треба встати.
  }
seeker-ending-hanging = герой висить на стіні. Стрибни, щоб лізти вище, або розвернися й зістрибни.
seeker-ending-no_diamond = у цій клітинці немає алмаза.
seeker-ending-ceiling = вище не вилізти: заважає стеля.
seeker-ending-no_foothold = стіна закінчилася, а підлоги нагорі немає.
seeker-ending-diamonds_left = перш ніж їхати ліфтом, треба взяти ще { $left } { $left ->
    [one] алмаз
    [few] алмази
   *[other] алмазів
  }.
seeker-ending-not_in_lift = { $posture ->
    [lying] герой лежить, а наприкінці має стояти в ліфті.
    [hanging] герой висить на стіні, а наприкінці має стояти в ліфті.
   *[standing] герой не дійшов до ліфта.
  }
seeker-ending-too_long = виконано { $limit } блоків, а кінця не видно. Пошукай нескінченний цикл.

## The integrity check

seeker-fault-too_many_blocks = У схемі може бути до { $blocks } блоків.
seeker-fault-no_start = У схемі немає блока «Початок».
seeker-fault-no_end = У схемі немає блока «Кінець».
seeker-fault-several_starts = початок у схемі може бути лише один.
seeker-fault-same_id = інший блок має такий самий номер.
seeker-fault-same_cell = у цій клітинці стоїть ще один блок.
seeker-fault-off_grid = він за межами сітки.
seeker-fault-bad_count = таке число не підходить. У блоках із числом воно буває від 1 до { $largest }.
seeker-fault-no_link = з нього не виходить зв’язок.
seeker-fault-no_yes_link = вихід «Так» не має зв’язку.
seeker-fault-no_no_link = вихід «Ні» не має зв’язку.
seeker-fault-extra_link = зв’язків у нього більше, ніж виходів.
seeker-fault-link_to_nothing = зв’язок веде до блока, якого немає.
seeker-fault-link_to_start = зв’язок не може вести в «Початок».
seeker-fault-unreachable = до нього немає шляху від початку.
seeker-fault-never_ends = від нього немає шляху до кінця.

## Mistakes in a program's text

seeker-syntax-too_long = у програмі може бути до { $characters } символів.
seeker-syntax-too_many_blocks = у схемі може бути до { $blocks } блоків разом із початком і кінцем. Цикл її скоротить.
seeker-syntax-too_deep = цикли й розгалуження можуть мати до { $deepest } рівнів вкладення.
seeker-syntax-unknown_command = команди «{ $typed }» немає.
seeker-syntax-unknown_question = у «{ $typed }» потрібна умова: <code>стіна</code> або <code>вогонь</code>.
seeker-syntax-lone_question = «{ $typed }» — це умова. Постав перед нею <code>якщо</code> або <code>поки</code>.
seeker-syntax-bad_count = у «{ $typed }» потрібне ціле число від 1 до { $largest }, цифрами.
seeker-syntax-takes_no_count = у «{ $typed }» зайве число. Щоб зробити щось кілька разів, є <code>повторити</code>.
seeker-syntax-extra_words = «{ $typed }» — це більше ніж одна команда. Пиши кожну з нового рядка або через <code>;</code>
seeker-syntax-stray_start = «{ $typed }» може стояти лише першим, а можна його й не писати.
seeker-syntax-stray_else = «{ $typed }» не має свого <code>якщо</code>. Може, <code>кінець</code> пропущено або він стоїть зарано?
seeker-syntax-stray_end = «{ $typed }» тут нічого не закриває: немає ні <code>якщо</code>, ні <code>поки</code>, ні <code>повторити</code>. Прибери його.
seeker-syntax-missing_end = «{ $typed }» треба закрити. Допиши <code>кінець</code> після останньої команди всередині.
seeker-suggestion = Можливо, <code>{ $suggestion }</code>?
seeker-known-commands = Є такі: { $commands }.

## Mistakes in a map's text

seeker-mapfile-too_long = у мапі може бути до { $characters } символів.
seeker-mapfile-unknown_key = незрозуміло, що таке «{ $typed }». Перед малюнком бувають лише <code>назва:</code>, <code>підказка:</code> і <code>норма:</code>
seeker-mapfile-repeated_key = «{ $typed }» трапляється двічі.
seeker-mapfile-long_title = у назві може бути до { $title } символів.
seeker-mapfile-long_hint = у підказці може бути до { $hint } символів.
seeker-mapfile-bad_par = норма блоків — це ціле число від 1 до { $par }.
seeker-mapfile-no_drawing = немає малюнка. Він починається з <code>+---+---+---+---+---+---+</code>
seeker-mapfile-too_few_lines = малюнок уривається, а в ньому має бути { $height } рядків.
seeker-mapfile-extra_line = «{ $typed }» стоїть після { $height } рядків малюнка. Цей рядок зайвий.
seeker-mapfile-tab = табуляція не має сталої ширини. Потрібні пробіли.
seeker-mapfile-width = його довжина — { $length }, а в кожному рядку малюнка { $width } символів. Варто перелічити пробіли.
seeker-mapfile-bad_floor = замість «{ $typed }» потрібна підлога <code>+---+</code> або три пробіли між плюсами.
seeker-mapfile-bad_wall = «{ $typed }» стоїть на місці стіни. Тут бувають <code>|</code>, <code>I</code>, <code>?</code> або пробіл.
seeker-mapfile-bad_thing = «{ $typed }» не може бути в клітинці. Тут бувають <code>&gt; &lt; * L S X F</code> і пробіли.
seeker-mapfile-open_border = межа має бути кам’яною: <code>|</code> з боків, <code>---</code> угорі й унизу.
seeker-mapfile-twice_in_cell = «{ $typed }» стоїть в одній клітинці двічі.
seeker-mapfile-no_floor = під «{ $typed }» немає підлоги. Під цією клітинкою потрібно <code>---</code>
seeker-mapfile-no_start = на мапі немає старту. В одній із клітинок потрібен знак <code>&gt;</code> або <code>&lt;</code>
seeker-mapfile-several_starts = тут другий старт, а він на мапі один.
seeker-mapfile-no_lift = на мапі немає ліфта. В одній із клітинок потрібна літера <code>L</code>
seeker-mapfile-several_lifts = тут другий ліфт, а він на мапі один.
