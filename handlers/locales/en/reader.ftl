# Reading a teacher's word list: why a line is skipped or doubted, and why a list is refused.

list-skip-title = a title or a note
list-skip-header = names of columns
list-skip-duplicate = already in the list
list-skip-no-word = no word here
list-skip-too-short = fewer than 2 letters
list-skip-too-long = over 100 characters
list-skip-no-keyboard = its letters are not all from one alphabet that I know
list-skip-unfit = unfit for a classroom
list-skip-unfit-clue = the clue is unfit for a classroom
list-skip-long-clue = the clue is over 300 characters
list-skip-unclear = unclear where the word ends; write “word - clue”
list-skip-cell-error = a formula with no result
list-skip-other-columns = further columns; only the word and one clue are used
list-skip-other-sheet = another sheet; send it as a list of its own

list-refusal-empty = The list is empty. Write one word a line, or “word - clue”.
list-refusal-no-words = No line holds a word that can be used. Write one word a line, or “word - clue”.
list-refusal-too-large = The list is over 2 MB. Keep only the words and clues, or split it.
list-refusal-too-many = The list has over 5,000 entries or 50,000 lines. Split it into shorter lists.
list-refusal-large-workbook = The file is over 10 MB unpacked, 1,024 columns or 2 million cells, empty ones included. Copy the words and clues to a new one, or save them as CSV.
list-refusal-broken-workbook = The workbook is damaged. Save it again as .xlsx or CSV.
list-refusal-other-spreadsheet = This file has a password, is damaged or is in another format. Save it as .xlsx, .docx or CSV, with no password.
list-refusal-document = This document is damaged, or in a format such as PDF or .doc. Paste the words, or save them as .docx or .txt.
list-refusal-picture = Words in a picture cannot be read. Type or paste them.
list-refusal-anki-deck = This is a packed Anki deck. In Anki, export it as “Notes in Plain Text”.
list-refusal-not-text = This file is not a list of words. Use .txt, .csv, .xlsx, .xls, .ods or .docx.
list-refusal-encoding = The letters in line { $line } are damaged or in an unclear encoding. Check them and save the file as UTF-8.
list-refusal-open-quote = A quotation mark in line { $line } is not closed properly. Close it or remove it.
list-refusal-unknown-form = These look like questions, but in a form that I do not know. Write each like this, with a * on the right option:
    Which is a fruit?
    leek
    {"*"}plum
    kale
list-refusal-no-questions = No question could be read. Write each like this, with a * on the right option:
    Which is a fruit?
    leek
    {"*"}plum
    kale
list-refusal-too-many-questions = A list can have 2,000 questions. Split this one into shorter lists.

list-doubt-unfit = may be unfit for a classroom
list-doubt-title = looks like a title
list-doubt-header = looks like names of columns
list-doubt-no-clue = has no clue, unlike the rest
list-doubt-clue = looks like the clue of the line above
list-doubt-other-language = in other languages than the rest
list-doubt-unclear = unclear where the word ends

list-unsure-columns = Check that the words and clues come from the right columns.
list-unsure-pairs = Each line is read as a word and its clue. If they are all words, put each on its own line.
list-unsure-capitals = Every entry began with a capital, so everyday words were given a small letter.
list-unsure-pictures = The pictures in this file are not taken. Add them to the questions that need them.
list-unsure-numbers = No header says whether the column of numbers is points or the right options, so it is not used. A first row such as “Question, A, B, C, Answer” would tell.
list-unsure-number-formats = I cannot see how this file shows its numbers: 50% is read as 0.5, and 100% as 1. If it has percentages, fractions or money, save it as .xlsx and send that.
list-unsure-code-page = The file is not in Unicode, so check its letters. If they are wrong, choose the list’s language or save it as UTF-8.
