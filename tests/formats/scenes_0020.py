"""What goes on from the database of format 0020. Every `old` button and link is the release's own.

The scenes are played in order, in one school. Those with a clock running come first.
"""

from tests.formats.returning import (
    Not,
    answer,
    away,
    choose,
    link,
    old,
    press,
    projector,
    say,
    tap,
    wait,
    whistle_answer,
)
from tests.formats.scenes_0009 import CAVE, CLASS, NEWS, REED, forgets

HOUR, DAY = 3600, 24 * 3600

WEEK = {
    "series in teams": [
        old("Ana", "a", NEWS).shows("b a _ _ _ _"),
        old("Cleo", "z", NEWS).shows("🔁"),
        old("Ben", "Which is my team?", NEWS).shows("🔵"),
        old(REED, "⏹", NEWS).shows("That is all"),
    ],
    "held message and secret word prompt": [
        old("Gus", "Secret word for the class").shows("on the board in Class 6B", "Gus wrote"),
        old("Gus", "Write the word", "Class 6B").shows("already been used"),
        say(REED, "/guess zebra", "Class 6B").shows("you won"),
    ],
    "prompts": [
        say("Dan", "Danny"),
        press("Dan", "My new name").shows("see you as Danny"),
        say("Mr Elm", "Berlin").shows("Europe/Berlin"),
        old("Mr Ash", "Tue 26").shows("The deadline has changed", "Tuesday 26 January"),
        say("Ida", "die Katze - cat").shows("die Katze"),
        say("Jo", "Zoo").shows("Zoo"),
        say("Ms Lake", "Ivan Moroz").shows("Names added: 1", "2 of 4 names claimed"),
        say(REED, "otter"),
        press(REED, "Words to ban").shows("Banned in Class 5B: 2", "otter", "ёж"),
    ],
    "list draft": [
        old(REED, "Yes, name the list").shows("Type a name"),
        say(REED, "Week 5").shows("Week 5 is saved in Class 5B"),
    ],
    "work being set": [
        old("Mr Oak", "Wörter"),
        press("Mr Oak", "Set it").shows("Homework: Wörter 3 words"),
    ],
    "test being sat": [
        say("Raj", "meadow").shows("Handed in"),
        old("Pia", "Open the test", CLASS, "Week 3").shows("Which is your name"),
        press("Pia", "not here").shows("has not released the marks"),
    ],
    "marks that are not released": [
        link("Ms Fir", "class", CLASS).shows("Class 5B"),
        press("Ms Fir", "Marks"),
        press("Ms Fir", "Test: Week 3"),
        press("Ms Fir", "Answers").shows("no marks until you release", "0/1", "1/1"),
        press("Ms Fir", "Pia").shows("meadow · medow"),
    ],
    "register": [
        old("Ana", "Pick my name", CLASS).shows("you are Zoe Hart"),
        old("Ben", "Pick my name", CLASS).shows("[Petro Bondar]", Not("Zoe"), Not("Olena")),
        press("Ben", "Petro"),
        press("Ben", "That's me").shows("you are Petro Bondar"),
    ],
    "marks that are released": [
        old(REED, "Ana", under="Week 2").shows("Zoe Hart · 2/2", "✅ autumn · autum"),
        old("Ben", "Open the test", CLASS, "Week 2").shows("Your mark: 0/2", Not("culler")),
        link("Ms Fir", "class", CLASS),
        press("Ms Fir", "Marks"),
        press("Ms Fir", "Older"),
        press("Ms Fir", "Test: Week 2"),
        press("Ms Fir", "Close"),
        say("Ben", "/test"),
        press("Ben", "Week 2").shows("Your mark: 0/2", "culler", "passed"),
    ],
    "paused quiz in teams": [
        old(REED, "▶️", "Quiz"),
        choose("Ana", "race", "Quiz").shows("already"),
        choose("Ben", "race", "Quiz").shows("🔵"),
        wait(20),
        press(REED, "⏹", "Quiz").shows("That is all", "🔴 Red", "🔵 Blue"),
    ],
    "paused quiz on signs": [
        old(REED, "▶️", "Signs"),
        choose("Ben", "race", "Signs").shows("answer is in"),
        press(REED, "⏹", "Signs").shows("That is all"),
    ],
    "paused race by ear": [
        old(REED, "▶️", "By ear"),
        old("Ana", "a", "By ear").shows("b a _ _ _ _"),
        press(REED, "⏹", "By ear").shows("That is all"),
    ],
    "class kept in order": [
        old("Cleo", "e", "Strict").shows("muted"),
        say("Ana", "/race", "Strict").shows("only administrators"),
        answer("Ben", "round", "Strict", "/guess {}").shows("Solved by Ben"),
    ],
    "round": [old("Ben", "a").shows("b a s _ _ _"), say("Ben", "/guess basket").shows("you won")],
    "round in a topic": [old("Gus", "b", "Forum").shows("Forum: Hangman", "b _ _ _ e _")],
    "run and scores": [
        old("Ana", "z", under="Scored run").shows("_ a _ _ _ _", "5 guesses"),
        old("Ana", "High scores").shows("Ана 🦊", "6"),
    ],
    "daily word": [
        old("Cleo", "b", under="Daily").shows("b _ _ _ e _"),
        say("Cleo", "/guess basket").shows("Days in a row: 1"),
    ],
    "level B1": [
        answer("Kai", "round").shows("B1", "you won"),
        press("Kai", "Play again").shows("B1", "8 guesses"),
    ],
    "Ukrainian": [
        old("Оксана", "👍").shows("Вивчення · Тварини"),
        answer("Тарас", "round").shows("перемога"),
        answer("Оксана", "round", "7-А", "/guess {}").shows("перемога"),
        old("Оксана", "Почати", "7-А").shows("Вивчення · Тварини"),
    ],
    "duels": [
        say("Eva", "polar bear").shows("Eva 1 : 0 Dan"),
        link("Kai", "duel", "Una").shows("Una"),
        old("Cleo", "i", CLASS, "Duel").shows("t i _ _ _", "Ben t · Cleo i", "Ана 🦊 wrote"),
    ],
    "homework": [
        old("Cleo", "Do the homework", CLASS, "Homework: Week 4").shows("Done: 1 of 3", "❌ z"),
        answer("Cleo", "homework").shows("Done: 2 of 3"),
    ],
    "late and closed work": [
        old(REED, "See who").shows("Zoe Hart · 90%", "100% · late"),
        old("Cleo", "Do the homework", CLASS, "Week 3").shows("closed"),
    ],
    "maps and lessons as homework": [
        old("Cleo", "Do the homework", CLASS, "Maps 1 to 2").shows("First steps"),
        old("Ana", "Do the homework", CLASS, "Morse lessons").shows("lesson 1 of 40"),
    ],
    "study": [
        old("Lea", "🔊").shows("[voice]"),
        old("Lea", "👍").shows("die Straße"),
        old("Max", "der Hund").shows("✅ der Hund"),
        say("Nia", "der Hund").shows("✅ der Hund"),
        say("Oli", "die Strasse").shows("✅ die Straße", "💡 sofa"),
        say("Oli", "die Couch").shows("✅ das Sofa/die Couch", "[photo]"),
        old("Ms Lake", "Do the homework", CLASS, "Study Week 4").shows("2 words to go"),
    ],
    "memories": [
        old("Kim", "Start").shows("it is huge", "Type the word"),
        old("Ana", "Start", CLASS, "Wörter").shows("3 words to go"),
    ],
    "lists": [
        old(REED, "See the picture").shows("[photo]"),
        old(REED, "Hear the voice").shows("[voice]"),
        old(REED, "Undo").shows("ёжик", Not("море")),
        link(REED, "words", CLASS).shows("Wörter · 3", "Слова · 1"),
        link("Jo", "copy", REED).shows("Wörter"),
    ],
    "Morse": [
        old("Fay", "In Russian letters").shows("СОС"),
        answer("Fay", "learn").shows("15 of 15 right", "Lesson passed!"),
        whistle_answer("Ilya").shows("Right!"),
        press("Ilya", "To the lesson").shows("lesson 1 of 44"),
    ],
    "Seeker": [
        old("Cleo", "Run").shows("Map passed"),
        old("Tom", "Where?").shows("wrong at Block 2, Walk 3"),
        old("Sam", "Old program").shows("crawl 3"),
        say("Sam", "/seeker 1").shows("⭐ Map passed", "2 blocks"),
        press("Sam", "chart that passed").shows("walk 2 take walk 3"),
    ],
    "teachers' maps": [
        old("Ben", "Play this map", CLASS).shows("Our cave"),
        old("Vic", "Try it").shows("Drawn cave", "Run"),
        say("Hal", CAVE).shows("New cave"),
    ],
    "reports": [
        old(REED, "Open the report", CLASS).shows("Class 5B", "in Week 1"),
        link(REED, "marks", CLASS).shows("Class 5B"),
        tap(REED, "marks:-1000000001005").shows("Mean:"),
        press(REED, "Workbook").shows("[document]"),
    ],
    "projector": [
        projector(REED).shows("200", "Class 5B"),
        old(REED, "Withdraw the links"),
        projector(REED).shows("404"),
        link(REED, "projector", CLASS).shows("/screen/"),
    ],
    "other links": [
        link("Mr Oak", "plan", CLASS).shows("What shall Class 5B do?"),
        link("Mr Oak", "map", CLASS).shows("A map for Class 5B"),
        link("Raj", "learn", CLASS).shows("lesson 1 of 40"),
        link("Raj", "run", CLASS).shows("Scored run"),
        link("Ben", "stats", NEWS).shows("👤 Ben"),
        link("Ben", "name", CLASS).shows("Type a new name"),
        link("Cleo", "daily", CLASS).shows("Days in a row: 1"),
        link("Cleo", "forget", CLASS).shows("Delete everything I keep about you?"),
    ],
    "reminders": [
        away(6 * DAY).shows("Kim: 📚 You have 1 waiting for review"),
        away(9 * HOUR).shows("Week 4 for Class 5B is still to do"),
    ],
}

# On a database that nobody has played on yet, so that what is erased is as the release stored it.
FORGETTING = {
    "pupil in the register, with marks and a team": [
        *forgets("Ana"),
        say("Ana", "/stats").shows("Rounds: 0", Not("🦊"), Not("Best run")),
        old(REED, "See who").shows("▫️ Zoe Hart", Not("90%"), "100% · late"),
        say("Ana", "/test").shows("You have no tests"),
    ],
    "pupil with memories and a reminder": [
        *forgets("Kim"),
        say("Kim", "/study").shows("Remind me", Not("Review")),
    ],
    "pupil with charts": [
        *forgets("Sam"),
        say("Sam", "/seeker 1").shows("Map not passed", Not("Your program")),
    ],
    "teacher with a list of her own": [
        *forgets("Ida"),
        say("Ida", "/words").shows("no lists yet"),
    ],
    "class": [
        *forgets(REED, CLASS),
        old("Ben", "Do the homework", CLASS, "Homework: Week 4").shows("expired"),
        old("Ben", "Pick my name", CLASS).shows("expired"),
        link("Jo", "copy", REED).shows("expired"),
    ],
}
