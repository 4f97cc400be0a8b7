"""What goes on from the databases of format 0009. Every button and link is the release's own.

A database's scenes are played in order, in one school.
"""

from tests.formats.returning import Not, at, follow, press, say, tap, words

REED, CLASS, NEWS = "Ms Reed", "Class 5B", "5B News"
WEEK_4 = "homework-list-fcff43da-5726bdbced70f04401a8"
FLOOR, AIR = "+---" * 6 + "+\n", "|" + " " * 23 + "|\n"
CAVE = (
    f"title: New cave\n{FLOOR}"
    + (AIR + "+   " * 6 + "+\n") * 4
    + f"{AIR}{FLOOR}| >   *               L |\n{FLOOR}"
)
WORDS = "words:-1000000001005"

LESSON = {
    "scores": [
        say("Ana", "/top easy").shows("Ана 🦊", "6"),
        say("Ben", "/top", CLASS).shows("Ана 🦊", "6"),
        say("Cleo", "/stats").shows("Rounds: 1 Wins: 1"),
    ],
    "race": [
        tap("Ana", "race:e4745038:mine").shows("b _ _ _ _ _"),
        tap("Cleo", "race:e4745038:z").shows("🔁", "❤7 · z"),
        *(tap("Ben", f"race:e4745038:{letter}") for letter in "bske"),
        tap("Ben", "race:e4745038:t").shows("b a s k e t · Solved!"),
        tap("Ben", "race:e4745038:end").shows("whoever started the race"),
        at(215).shows("3 playing", Not("The word was")),
        at(217).shows("The word was basket", "🥇 Ben · 0 misses", "Solved by 1 of 3"),
    ],
    "round": [
        tap("Ben", "round:f2e11713:a").shows("b a s _ _ _", "8 guesses"),
        say("Ben", "basket").shows("you won"),
    ],
    "run": [
        tap("Ana", "run:c89dd165:z").shows("Scored run · Easy", "_ a _ _ _ _", "5 guesses"),
        say("Ana", "/guess basket").shows("You solved basket", "Score: 6"),
        tap("Ana", "+top").shows("High scores", "Ана 🦊"),
    ],
    "daily word": [
        tap("Cleo", "daily:4bb4b181:b").shows("2027-01-15", "b _ _ _ e _"),
        say("Cleo", "basket").shows("you won", "Days in a row: 1"),
    ],
    "name prompt": [say("Dan", "Danny"), press("Dan", "My new name").shows("see you as Danny")],
    "duel": [
        tap("Eva", "duel:a8d756a7:r").shows("_ _ _ a r", "Eva is guessing your word"),
        say("Eva", "polar bear").shows("Eva solved it", "Eva 1 : 0 Dan", "Type your secret word"),
    ],
    "class duel": [
        tap("Ana", "contest:b9f1540a:i").shows("You wrote this word"),
        tap("Cleo", "contest:b9f1540a:i").shows("t i _ _ _", "Ben t · Cleo i", "Ана 🦊 wrote"),
        say("Ben", "/guess tiger", CLASS).shows("orange cat", "Points: Ben 1"),
        tap("Ana", "stop:contest:b9f1540a", CLASS).shows("The duel is over"),
    ],
    "held message and secret word prompt": [
        tap("Gus", "held:900a665e:writing").shows("on the board in Class 6A", "Gus wrote"),
        say(REED, "/guess zebra", "Class 6A").shows("you won"),
        follow("Gus", "word-afb0b1b51002cbaf2525").shows("already been used"),
        tap("Gus", "round:9b3091d7:b").shows("b _ _ k _ _"),
    ],
    "words already dealt": [
        words("basket", "otter"),
        say("Gus", "/guess basket"),
        *(say(who, "/hangman").shows("5 letters long") for who in ["Gus", "Ben"]),
        say(REED, "/race", NEWS).shows("Race _ _ _ _ _ ", Not("_ _ _ _ _ _")),
    ],
    "homework": [
        tap("Cleo", "homework:f7d7440e:i").shows(
            "Week 4", "i _ _ _ _ _", "7 guesses", "land in the sea", "Done: 1 of 3"
        ),
        follow("Cleo", WEEK_4).shows("i _ _ _ _ _", "❌ z"),
        say("Cleo", "island").shows("Done: 2 of 3"),
        press("Cleo", "Next word").shows("holds a ship"),
        say("Cleo", "anchor").shows("You solved 3 of 3"),
        follow("Ben", WEEK_4).shows("Done: 0 of 3"),
    ],
    "Morse lesson": [
        say("Fay", "KMKKM MMKMM KKMKM").shows("15 of 15 right", "Lesson passed!"),
    ],
    "Seeker": [
        tap("Cleo", "seeker:14913fad:run").shows("Map passed"),
        follow("Ben", "seeker-1000000001005_m03ac04d60a6ccf08").shows("Our cave"),
    ],
    "report": [
        say(REED, "/report", CLASS).shows("Class 5B", "Week 4", "Diamond Seeker"),
        say(REED, "/marks Cleo").shows("Week 4: 97%", "1 map passed"),
        tap(REED, "report:-1000000001005:0:0", REED).shows("Class 5B", "Mean:"),
        tap(REED, "report:-1000000001005:0:charts:0", REED).shows("[Cleo]"),
        tap(REED, "report:-1000000001005:0:of:1004", REED).shows("First steps"),
        tap(REED, "report:-1000000001005:0:of:1004:1", REED).shows("Cleo's chart"),
    ],
    "ban and map prompts": [
        say(REED, "otter").shows("What is that message for?"),
        press(REED, "Words to ban").shows("Banned in Class 5B: 2", "otter", "ёж"),
        say(REED, CAVE).shows("What is that message for?"),
        press(REED, "map").shows("New cave"),
        press(REED, "Share").shows("Class 5B: [photo] New cave"),
    ],
    "teacher's map": [
        tap(REED, "map:m03ac04d60a6ccf08:show").shows("Our cave", "_m03ac04d60a6ccf08"),
        tap(REED, "+map:m03ac04d60a6ccf08:try").shows("Our cave", "Run"),
    ],
    "list draft": [
        tap(REED, "draft:c1818380:accept").shows("Type a name"),
        say(REED, "Week 5").shows("Week 5 is saved in Class 5B"),
        tap(REED, WORDS).shows("Week 4", "Week 5"),
        press(REED, "Week 5").shows("café – a place to eat", "ёлка – дерево"),
    ],
    "word lists": [
        follow(REED, "words-6e7e214eb3b2563a051b").shows("Words for Class 5B", "Week 4"),
        tap(REED, f"{WORDS}:show:list-fcff43da").shows("3 words", "harbour – where ships stay"),
        tap(REED, f"{WORDS}:file:list-fcff43da", REED).shows("[document]"),
        tap(REED, "assign:list-fcff43da", CLASS).shows("Homework: Week 4 3 words"),
    ],
    "bans": [
        say(REED, "/duel", CLASS),
        press(REED, "Write", CLASS),
        say(REED, "ёж").shows("it is banned in this class"),
        say(REED, "еж").shows("it is banned in this class"),
        tap(REED, f"{WORDS}:bans:0").shows("Banned in Class 5B: 2", "ёж"),
        tap(REED, f"{WORDS}:lift:0:365a65df2c2f76de").shows("The ban is lifted", Not("ёж")),
    ],
}

SLOVA = "homework-list-d3340a42-a062006605f78dface69"
MISSED = "report:-1000000001005:0:race"

MORE = {
    "old results": [
        say("Ana", "/stats").shows("Rounds: 1 Wins: 1"),
        say("Dan", "/stats").shows("Rounds: 1 Wins: 1"),
        follow(REED, "report-4c6a41a8c957ca40c282").shows("Most missed море ×1"),
        say(REED, "/report", "Race over").shows("Most missed basket ×1"),
        press(REED, "Pupils"),
        press(REED, "Ben").shows("Races: 1/1"),
    ],
    "race that is over": [
        tap("Ben", "race:cdd9ffd8:mine").shows("Points for this word: 11"),
        tap(REED, "race:cdd9ffd8:next").shows("3:00 left"),
        press(REED, "End the race", "Race over").shows("Points this lesson: Ana 13 · Ben 11"),
    ],
    "race by ear": [
        tap("Ana", "race:ad3fc0b3:a").shows("b a _ _ _ _"),
        tap("Cleo", "race:ad3fc0b3:a").shows("Spell what you hear", "3 playing"),
        tap(REED, "race:ad3fc0b3:end").shows("The word was basket", "Solved by 0 of 3"),
        press(REED, "Next word", "By ear").shows("[voice]", "Spell what you hear"),
    ],
    "race on the missed words": [
        tap(REED, MISSED).shows("A race is already on"),
        tap("Ana", "race:5d99b13e:м").shows("м _ р _"),
        tap("Ben", "race:5d99b13e:о").shows("💡 много воды", "2 playing", "[я]"),
        tap(REED, "race:5d99b13e:end").shows("The word was море"),
        press(REED, "Next word", CLASS).shows("💡 много воды", "[я]"),
        press(REED, "End the race", CLASS).shows("The word was море"),
        tap(REED, MISSED).shows("The race has begun in Class 5B", "💡 много воды"),
    ],
    "duel after a swap": [
        tap("Dan", "duel:1bf5e9e4:к").shows("_ ж _ к", "Dan 0 : 1 Eva", "Dan is guessing"),
        say("Dan", "ёжик").shows("Dan 1 : 1 Eva", "Eva 1 : 1 Dan"),
    ],
    "duel with no friend yet": [
        follow("Gus", "duel-c904b3c23458bf4dc46a").shows("Guess the word that Fay wrote"),
        say("Gus", "zebra").shows("Gus 1 : 0 Fay"),
    ],
    "class duel between words": [
        follow("Ana", "word-e215729c924d91d6f5aa").shows("it is for Ben"),
        follow("Ben", "word-e215729c924d91d6f5aa").shows("secret word for Between words"),
        say("Ben", "otter").shows("Ben wrote this word", "Points: Ben 1"),
        say("Cleo", "/guess otter", "Between words").shows("Ben 1 · Cleo 1"),
    ],
    "shared board": [
        tap("Cleo", "round:985656e2:s").shows("You are out"),
        tap("Ana", "round:985656e2:s").shows("b a s _ _ _", "Ana b s +1", "Out: Cleo"),
        say("Ben", "/guess basket", "One board").shows("Solved by Ben"),
    ],
    "paused homework": [
        tap("Cleo", "homework:c30d2543:next").shows("_ _ р _", "❌ я", "Done: 1 of 2"),
        say("Cleo", "/guess море").shows("You solved 2 of 2"),
    ],
    "homework between words": [
        tap("Ben", "homework:83893d93:next").shows("💡 дерево", "Done: 1 of 2"),
        say("Ben", "/guess елка").shows("ёлка", "You solved 1 of 2"),
        follow("Ben", SLOVA).shows("You solved 1 of 2"),
    ],
    "daily word that is done": [follow("Dan", "daily").shows("Days in a row: 1")],
    "Russian list": [
        tap(REED, f"{WORDS}:file:list-d3340a42").shows("[document]"),
        say(REED, "/hangman Слова", CLASS).shows("Hangman · Слова", "_ _ _ _", "[я]"),
        tap(REED, f"{WORDS}:replace:list-d3340a42").shows("New words for Слова"),
        tap(REED, f"{WORDS}:delete:list-d3340a42").shows("Delete Слова from Class 5B?"),
    ],
    "menu": [
        tap("Gus", "pick:run").shows("Choose a level"),
        tap("Gus", "stats").shows("👤 Gus"),
        tap("Gus", "forget:1010:1800000653").shows("I have deleted your data"),
    ],
}


def forgets(who, chat=None):
    return [say(who, "/forget", chat), press(who, "Yes", chat).shows("I have deleted")]


# On a database that nobody has played on yet, so that what is erased is as the release stored it.
FORGETTING = {
    "pupil in a race, a class duel and the high scores": [
        *forgets("Ana"),
        say("Ana", "/stats").shows("Rounds: 0", Not("🦊"), Not("Best run")),
        say("Ben", "/top", CLASS).shows("No runs yet"),
        tap("Cleo", "contest:b9f1540a:i").shows("t i _ _ _", Not("🦊")),
        at(217).shows("Solved by 0 of 2"),
    ],
    "pupil with homework and a chart": [
        say(REED, "/report", CLASS).shows("Diamond Seeker"),
        say(REED, "/marks Cleo").shows("Week 4: to do", "0 maps passed"),
        *forgets("Cleo"),
        say(REED, "/report", CLASS).shows("No marks yet", Not("Diamond Seeker")),
        follow("Cleo", WEEK_4).shows("Done: 0 of 3", Not("❌")),
    ],
    "friend in a duel": [*forgets("Eva"), say("Dan", "/duel").shows("Duel", Not("Eva"))],
    "class": [
        *forgets(REED, CLASS),
        follow("Ben", WEEK_4).shows("expired"),
        say(REED, "/homework", CLASS).shows("needs a list of your own"),
    ],
}
