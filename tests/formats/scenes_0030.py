"""What goes on from the database with exercises, terms and marks by hand.

It holds the week of format 0020 as well, so those scenes are played on it too.
"""

from tests.formats import scenes_0020
from tests.formats.returning import (
    Not,
    answer,
    choose,
    link,
    old,
    option,
    press,
    printout,
    projector,
    say,
    wait,
    workbook,
)
from tests.formats.scenes_0009 import CLASS, REED, forgets

HALE, PINE = "Ms Hale", "Mr Pine"


def as_in_0020(*names):
    return {name: scenes_0020.WEEK[name] for name in names}


def answered_rightly(form, give):
    """Finishes the one exercise in homework, study and a test. `give` makes a pupil's steps."""
    *homework, last_of_homework = give(f"{form} homework")
    *study, last_of_study = give(f"{form} study")
    *test, last_of_test = give(f"{form} test")
    return [
        *homework,
        last_of_homework.shows("Your mark: 100%"),
        *study,
        last_of_study.shows("Answered right: 1"),
        *test,
        last_of_test.shows("Handed in"),
        say(REED, f"/marks {form} test").shows("mark to come"),
        press(REED, "unreleased").shows("🔒 100%"),
    ]


# Those with a clock running come first. A scene that is named twice keeps its first place.
WEEK = {
    "own board": [old("Cleo", "b", under="Race").shows("b _ _ k _ _", "❌ z", "7 guesses")],
    **as_in_0020("series in teams", "held message and secret word prompt", "prompts"),
    "marks being entered": [
        old("Ms Quill", "Olena Koval").shows("3 · Olena", "17.5 · Petro"),
        say("Ms Quill", "/marks Petro").shows("Dictation: 88%"),
        say("Ms Quill", "/marks Olena").shows("Dictation: 15%"),
        say("Ms Quill", "/marks Zoe").shows("Dictation: excused"),
        old("Mr Nib", "12").shows("Essay", "Out of 12"),
    ],
    "grades being changed": [
        say("Ed", "/marks").shows("Mean: 85% (10)"),
        say("Ms Moss", "pass 50, fail 0"),
        say("Ed", "/marks").shows("Mean: 85% (pass)"),
    ],
    "work being renamed": [say("Ms Birch", "First caves").shows("First caves", "Left out")],
    "keys being given": [
        old("Ms Vale", "C"),
        press("Ms Vale", "Done").shows("even? ▫️ 1 ✅ 2 ▫️ 3 ✅ 4", "odd? ✅ 1 ▫️ 2 ✅ 3 ▫️ 4"),
    ],
    "clues being added": [
        old("Kit", "2").shows("apple 📖 fruit with red", "went"),
        press("Kit", "Use these clues").shows("fruit with red"),
    ],
    "one right option": answered_rightly("One", lambda who: [old(who, "Yes")]),
    "several right options": answered_rightly(
        "Several", lambda who: [option(who, "Volga"), press(who, "Done")]
    ),
    "short answer": answered_rightly("Short", lambda who: [say(who, "Lisboa")]),
    "number": answered_rightly("Number", lambda who: [say(who, "3.15")]),
    "test with a draw": [
        say("Abe", "7").shows("5 of 5"),
        say("Abe", "7").shows("Handed in"),
        old(HALE, "Test: Sums"),
        press(HALE, "Answers").shows("Abe Cole · 4/5 · 80% (fair)"),
    ],
    "verb forms": [
        say("Bea", "go went gone").shows("Handed in"),
        old(HALE, "Test: Verbs"),
        press(HALE, "Answers").shows("Bea Dunn · 1/1 · 100% (top)"),
    ],
    "work by ear": [say("Cal", "qth").shows("Your mark: 100% (top)")],
    "first term": [
        old(HALE, "Term 1", under="is in term 2").shows(
            "Mean: 71% (fair)", "Dot Finn · 60% (fair) · 2 missing", "Whales", Not("Sea")
        ),
        old(HALE, "Dictation", under="term 1").shows("Abe Cole · 88%", "Bea Dunn · excused"),
        old(HALE, "Whales", under="term 1").shows("Bea Dunn · 90% (top)", "Cal Eddy · excused"),
        old(HALE, "River", under="term 1").shows("Left out", "Abe Cole · 50%"),
    ],
    "pupils' pages": [
        old(HALE, "Term 1", under="Bea Dunn").shows(
            "Mean: 65% (fair)", "Test: History: 40% (low)", "Dictation: excused", "Whales: 90%"
        ),
        old("Abe", "Term 1").shows("Mean: 89% (fair)", "Dictation: 88%", "Whales: 80%"),
    ],
    "workbook": [
        old(HALE, "Workbook", under="term 1").shows("[document]"),
        workbook(HALE).shows("Abe Cole | 0.89 | fair", "Bea Dunn | 0.65 | fair", "✗ No"),
        old(HALE, "Workbook of all terms").shows("[document]"),
        workbook(HALE).shows("Whales", "Radio"),
    ],
    "printing": [
        old(HALE, "Cards").shows("[document]"),
        printout(HALE).shows("go, went, gone", "идти"),
        old(HALE, "Print", under="History").shows("History as a Word file"),
        link(HALE, "words", "Class 9E"),
        press(HALE, "History · 5"),
        press(HALE, "Print"),
        press(HALE, "Test").shows("[document]"),
        printout(HALE).shows("Which are rivers?", "3.14 ± 0.01", "Lisbon"),
    ],
    "list of exercises": [
        link("Ms Vale", "words", CLASS),
        press("Ms Vale", "Mixed bag · 4").shows("Peru? – Lima", "2 + 5", "goes", "3.14"),
    ],
    "paused quizzes on exercises": [
        old(REED, "▶️", "One quiz"),
        wait(10),
        press(REED, "⏹", "One quiz").shows("That is all", "Ana"),
        old(REED, "⏹", "Several quiz").shows("That is all"),
    ],
    "remote": [
        projector(PINE).shows("200", "Animals", "1 of 10"),
        old(PINE, "Show the answer"),
        press(PINE, "⏹").shows("🥇 🔴 Red · 1"),
        choose("Wes", "remote").shows("✅"),
    ],
    "Morse beyond the lessons": [answer("Rob", "learn").shows("Right")],
    "deadline that waits for a zone": [
        old("Mr Yew", "Kyiv", "Class 7C").shows("Homework: Maps 1 to 2", "Monday 25 January")
    ],
    **scenes_0020.WEEK,
    "reports": [
        link(REED, "report", CLASS).shows("Class 5B", "Mean:"),
        old(REED, "Pupils", under="Class 5B").shows("95% · Zoe Hart"),
        old(REED, "Workbook", under="Class 5B").shows("[document]"),
        workbook(REED).shows("Zoe Hart | 0.95"),
    ],
}

FORGETTING = {
    "pupil with marks by hand, in a test": [
        *forgets("Bea"),
        say(HALE, "/marks Bea"),
        press(HALE, "Term 1").shows("Dictation: excused", Not("40%"), Not("90%")),
    ],
    "class with two terms": [
        *forgets(HALE, "Class 9E"),
        say("Abe", "/marks").shows(Not("Class 9E")),
        old("Cal", "Do the homework", "Class 9E").shows("expired"),
    ],
    **scenes_0020.FORGETTING,
}
