menu-marks = 📒 Marks
marks =
    📒 <b>The marks</b>, a chart of the weeks, and the answers word by word.
    An empty cell is work not begun. A mean counts finished work, late or not.
marks-coming = 📒 The marks are on their way.
marks-no-class = The marks are for a class's administrators. If you are one, send /marks in the class first. Your own marks are under /homework.
marks-none = There are no marks yet. Set some work under /class.
marks-date-form = d MMM y
marks-pupil = Pupil
marks-mean = Mean
marks-late = late
marks-unfinished = unfinished
marks-answers = Answers
marks-assignment = Assignment
marks-date = Date
marks-word = Word or question
marks-right = Pupils right
marks-key = ✓ right, ✗ wrong, then what was typed, and slips in brackets. Empty: not answered.
marks-weeks = Weeks
marks-week = Week beginning
marks-mean-mark = Mean mark
marks-finished = Work finished
