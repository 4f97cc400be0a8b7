command-hangman = Play Hangman
command-guess = Guess a letter or the word

hangman-title = <b>Hangman</b>
play-hangman = ▶️ Play Hangman
play-again = Play again
thinking = I am thinking of a word that is { $count } letters long.
guesses-left = You have { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    } left.
wrong-letters = Wrong letters: { $letters }
found-by = Found: { $names }
out-players = Out: { $names }
solved-by = Solved by { $name }.

# $subject is the letter on a board, and the word so far in a toast.
outcome-hit = Good guess: { $subject }
outcome-miss = Oops! That letter is not in my word: { $subject }
outcome-repeated = Oops! You've already guessed that letter: { $subject }
outcome-not_a_letter = Oops! '{ $sign }' is not a valid letter. Send one letter or the whole word.
outcome-other_alphabet = Oops! '{ $sign }' is not a valid letter: it is from another alphabet. Use { $first }–{ $last }.
outcome-wrong_length = My word is { $count } letters long, so that cannot be it. It costs you nothing.
outcome-wrong_word = Sorry, bad guess. You are out of this round.
outcome-out = Your word was wrong, so you are out until the next round.
outcome-must_wait = After a miss, wait for someone else's move or 10 seconds.
outcome-over = This round is over.
wait-seconds = You missed, so let someone else move, or wait { $count } s.

ending-won = 🎉 Congratulations, you won! The word was <b>{ $word }</b>.
ending-out_of_guesses = Sorry, you ran out of guesses. The word was <b>{ $word }</b>.
ending-wrong_word = Sorry, bad guess. The word was <b>{ $word }</b>.
ending-stopped = The round was stopped. The word was <b>{ $word }</b>.

round-is-on = A round is already on.
old-round = That round is over. Play on the newest board, or send /hangman.
no-round = No round is running. Shall we start one?
letters-only = I can only read text. Tap a letter on the board, or send one letter or the whole word.
