command-hangman = Play Hangman
command-run = Play for a high score
command-duel = Write a word for a friend
command-daily = The word of the day

activity-round = Hangman
activity-run = Scored run
activity-daily = Daily word
activity-duel = Duel
activity-class_duel = Duel
activity-writing = Secret word for the class

other-words = Other words
hint = 💡 Hint
no-hint = A hint never takes your last guess.
play-again = Play again
board-left = { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    } left
board-hint = 💡 A hint costs one ❤️
board-everyone = 👥 Everyone can play!
board-whole-word = Know it? Reply with the word.
guesses-left = You have { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    } left.
wrong-letters = Wrong letters: { $letters }
board-found = Found:
board-out = Out:
solved-by = Solved by { $name }.

outcome-hit = Good guess: { $sign }
outcome-miss = Not in my word: { $sign }
outcome-repeated = Already guessed: { $sign }
outcome-not_a_letter = '{ $sign }' is not a valid letter.
outcome-other_alphabet = '{ $sign }': other alphabet. Use { $first }–{ $last }
outcome-wrong_length = My word is { $count } letters long.
outcome-wrong_word = Wrong word. You are out.
outcome-out = You are out of this round.
outcome-must_wait = After a miss, wait 10 s.
outcome-over = This round is over.
wait-seconds = Wait { $count } s, or let someone else move.

ending-won = 🎉 Congratulations, you won! The word was <b>{ $word }</b>.
ending-out_of_guesses = Sorry, you ran out of guesses. The word was <b>{ $word }</b>.
ending-wrong_word = Sorry, bad guess. The word was <b>{ $word }</b>.
ending-stopped = The round was stopped. The word was <b>{ $word }</b>.

round-is-on = A round is already on.
choice-waits = A round is already on, so your choice starts with the next one. /stop ends this one.
letters-only = I can only read text. Tap a letter on the board, or send one letter or the whole word.

## Levels and categories

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-any = Mixed
category-any = Any
category-animals = Animals
category-body = Body
category-clothes = Clothes
category-countries = Countries
category-food = Food
category-home = Home
category-jobs = Jobs
category-music = Music
category-nature = Nature
category-plants = Plants
category-school = School
category-sports = Sports
category-town = Town
category-transport = Transport
word-kind = { $kind ->
        [animal] Animal
        [body] Body
        [clothes] Clothes
        [colour] Colour
        [drink] Drink
        [family] Family
        [feeling] Feeling
        [food] Food
        [home] Home
        [job] Job
        [music] Music
        [nature] Nature
        [number] Number
        [person] Person
        [place] Place
        [plant] Plant
        [school] School
        [sport] Sport
        [time] Time
        [toy] Toy
        [transport] Transport
        [weather] Weather
        [idea] Idea
        [action] Action
        [quality] Describing word
       *[thing] Thing
    }
translations-on = Easy words and topics are asked by their translations, which an AI model wrote. They may hold mistakes.
translations-off = For English words with translations, choose English under Words in /settings.
pick-level-hangman = <b>Hangman</b>: choose a level.
pick-level-run =
    <b>Scored run</b>
    A point for each letter that you find, and six misses a word. The first word that you lose ends the run.

    Choose a level.
pick-category = Choose a category.
unknown-choice = I do not know that level or category.
unknown-level = The levels are Easy, Medium and Hard. A1, A2, B1 and B2 work too.
categories-are = The categories are: { $names }.

## Scored run and daily word

score = <b>Score: { $score }</b>
run-solved = 🎉 You solved <b>{ $word }</b>.
run-over = The run is over.
run-best = 🏆 The run is over, and it is your best at this level!
run-is-on = A run is already on. /stop ends it and records your score.
run-in-private = 🏃 <b>Scored run</b>: word after word, until you lose one. Everyone plays in a private chat with me, and /top shows the best scores.
daily-in-private = 📅 <b>Daily word</b>: the same word for everyone, and one try each. It waits in a private chat with me, so that nobody gives it away.
daily-done = Days in a row: { $streak }. A new word comes tomorrow.
daily-share =
    Chalkbot daily word, { $day }
    { $hearts }
    Days in a row: { $streak }
share = Share

## Duels

duel-invite = Send this link to a friend: { $link }
duel-send = Send the invitation
duel-invitation = Play a Hangman duel with me!
duel-write = ✏️ <b>Type your secret word now.</b>
duel-word-kept = Your word is kept. The game starts when your friend opens the link.
duel-writing = { $name } is writing a word for you.
word-length = The word is { $count } letters long.
duel-guessing = { $name } is guessing your word.
duel-guess = Guess the word that { $name } wrote.
duel-tally = { $me } <b>{ $mine } : { $theirs }</b> { $friend }
duel-over = The duel is over.
duel-again = New duel
duel-wait = It is your friend's turn in the duel. To play something else meanwhile, send /hangman.
duel-own-link = That is your own invitation. Send it to a friend.
duel-busy = You are in another duel. End it with /duel and then /stop, and open this link again.
duel-points = Points: { $scores }
duel-next = ✏️ { $name } writes the next word, in private.
duel-next-admin = ✏️ An administrator writes the next word, in private.
duel-write-button = Write the word
duel-write-class = ✏️ <b>Type your secret word for { $chat }.</b>
duel-word-sent = Your word is on the board in { $chat }.
duel-guess-class = { $name } wrote this word. Everyone else may guess.
duel-own-word = You wrote this word, so let the others guess.
watch-won = { $name } solved it. The word was <b>{ $word }</b>.
watch-out_of_guesses = { $name } ran out of guesses. The word was <b>{ $word }</b>.
watch-wrong_word = { $name } guessed a wrong word. The word was <b>{ $word }</b>.
watch-stopped = { ending-stopped }

secret-refused = That cannot be the secret word: { $reason }.
secret-again = Type another, or send /stop.
flaw-sign = '{ $sign }' is not a letter
flaw-too_short = it has fewer than 2 letters
flaw-too_long = it is longer than { $limit } characters
flaw-no_keyboard = none of my keyboards has all its letters
flaw-unfit = it is not fit for a classroom
new-word = A new word. Letters: { $count }
toast-won = 🎉 You won: { $word }
toast-lost = ❌ The word was { $word }
no-guess = That is no guess, so it costs you nothing. Send one letter or the whole word.
duel-end = End the duel
duel-left = { $name } has blocked me, so the duel is over.
run-no-lists = A scored run is played on the built-in words. Try /hangman for your own list.
hinted-by = Hint taken by { $name }.
