# The terminal commands. These messages are plain text.

## Hangman. The wording is the exercise's own, "1 guesses" included.

terminal-welcome =
    Welcome to the game, Hangman!
    I am thinking of a word that is { $length } letters long.
terminal-status =
    You have { $guesses } guesses left.
    Available letters: { $letters }
terminal-prompt = Please guess a letter:
terminal-hit = Good guess: { $word }
terminal-miss = Oops! That letter is not in my word: { $word }
terminal-repeated = Oops! You've already guessed that letter: { $word }
terminal-not-a-letter = Oops! '{ $typed }' is not a valid letter: { $word }
terminal-other-alphabet =
    { terminal-not-a-letter }
    It is from another alphabet. Switch your keyboard to English.
terminal-won = Congratulations, you won!
terminal-out-of-guesses = Sorry, you ran out of guesses. The word was { $secret }.
terminal-wrong-word = Sorry, bad guess. The word was { $secret }.
terminal-stopped = Game stopped. The word was { $secret }.
terminal-bad-word = give one word of up to { $limit } letters from a to z.
terminal-bad-words-file = WORDS_FILE is wrong: { $reason }.
terminal-word-or-level = Give --word or --level, not both.
terminal-kind = Its kind: { $kind }.

## Morse and odd words. An error is one line.

terminal-waiting = Type the text, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).
terminal-too-long = The input is over { $limit } characters. Convert it in parts.
terminal-not-text = This is not a text file.
terminal-undecodable = Character { $position } cannot be decoded. Save the text as UTF-8.
terminal-no-text = There is nothing to convert. Give the text as an argument or on standard input.
terminal-unknown-characters = No Morse sign for { $list }. The rest gives: { $partial }
terminal-unknown-character = { $typed } (character { $position })
terminal-unknown-signs = Not Morse code: { $list }. The rest reads: { $partial }
terminal-unknown-sign = { $typed } (sign { $position })
terminal-more = { $count } more
terminal-try-alphabet = (it is valid with --alphabet { $names })
terminal-fallbacks = Sent as other letters, for want of a sign: { $list }

## Morse as sound

terminal-listen-alone = --listen takes no text and no --audio.
terminal-wpm-alone = --wpm needs --audio. A recording's speed is found without it.
terminal-only-ogg = --audio writes OGG/Opus. Give a name that ends in .ogg.
terminal-sound-too-long = The sound would last over { $minutes } minutes. The first { $fitting } signs fit at this speed.
terminal-unread-station = A second station was heard, and not all of it could be read.
terminal-doubts = Not sure of: { $list }.
terminal-doubt = { $typed } (sign { $position }, at { $at } s)
terminal-slips = Not Morse code: { $list }. { $gap } stands for each.
terminal-recording-silent = No Morse found: the recording is silent. Check the microphone.
terminal-recording-no-tone = No Morse found: there is sound, but no clear tone of 300 to 3,000 Hz. Record closer, in a quiet place.
terminal-recording-no-morse = No Morse found: there is a tone, but not in dots and dashes. Make a dash three times as long as a dot, and pause between letters.
terminal-recording-no-sound = The video has no sound track. Record it again with the sound on.
terminal-recording-unreadable = The file is broken, or is not OGG, MP3, M4A, WAV or MP4. Save it as one of those.
terminal-recording-too-long = The recording is over { $minutes } minutes. Cut it into parts.
terminal-recording-too-big = The file is over { $limit } MB. Save it as OGG or MP3.

## Word lists. The reasons are in reader.ftl.

terminal-skipped = Skipped line { $line } ({ $reason }): { $text }
terminal-skipped-unnamed = Skipped line { $line } ({ $reason })
terminal-words-keep = Kept line { $line } ({ $reason }): { $text }
terminal-words-join = Joined line { $line } to the clue above ({ $reason }): { $text }
terminal-words-drop = Dropped line { $line } ({ $reason }): { $text }
terminal-words-unread = Skipped question { $number } ({ $reason }): { $text }
terminal-words-no-key = Questions with no key: { $count }. The first is “{ $first }”. Put a * before each right option, or send the file to the bot, which will ask.
terminal-words-doubts = To decide such a line yourself, give its number to --keep, --join or --drop.
terminal-words-sheets = Read as with --sheet { $sheet }. The sheets are { $sheets }.
terminal-words-columns = Read as with --word-column { $word } --clue-column { $clue }. The columns are { $columns }.
terminal-words-split = Most lines have several words and no separator, so each whole line is an entry. If a clue follows the first word, use --first-word.
terminal-words-no-language = “{ $name }” is no language's name or code. Try German or de.
terminal-words-no-sheet = There is no such sheet. Sheets with text: { $count }.
terminal-words-no-column = Words and clues need different columns that exist. Columns to choose from: { $count }.
terminal-words-no-split = --first-word is for a list in which most lines have several words and no separator.
terminal-words-no-doubt = { $option } does not apply to line { $line }. It takes a line that is named as doubtful, and joining needs an entry above.

## Diamond Seeker

terminal-passed = passed
terminal-not-passed = not passed: { $reason }
terminal-empty-program = The program has no commands.
terminal-with-walls = In this run the random walls appeared.
terminal-without-walls = In this run the random walls did not appear.
terminal-no-such-map = The built-in maps are 1 to { $count }. For a file of this name, put ./ before it.
terminal-one-input = Only one of MAP and PROGRAM can be standard input.
terminal-gif-is-input = --gif would replace MAP or PROGRAM. Give it another file.
