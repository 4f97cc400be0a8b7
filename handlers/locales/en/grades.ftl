activity-thresholds = The grades
grades = 🎓 <b>{ $chat }</b>: grades
grades-off = Marks are percentages. Choose grades to show beside them, for you and your pupils.
grades-steps =
    <code>{ $steps }</code>
    You and your pupils see the grade beside every mark, earlier ones too.
grades-own = My own…
grades-none = No grades
grades-ask =
    Send each grade with the percentage at which it starts, down to 0. Like this:
    <code>5 90, 4 75, 3 50, 2 0</code>
grades-unread = ⚠️ I cannot read “{ $what }”. I need a grade with no spaces, then one whole number.
grades-too-long = ⚠️ “{ $what }” is too long. A grade can have { $longest } characters.
grades-over-100 = ⚠️ “{ $what }” starts above 100%.
grades-same-grade = ⚠️ The grade “{ $what }” comes twice.
grades-same-start = ⚠️ Two grades start at { $what }%.
grades-count = ⚠️ I need from 2 to { $most } grades.
grades-no-zero = ⚠️ The lowest grade, “{ $what }”, does not start at 0, so some marks would have none.
