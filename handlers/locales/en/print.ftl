list-print = Print
print-which = 🖨 <b>{ $name }</b> as a Word file that you can edit and print
print-in-parts = A file holds { $most }. The arrows lead to the rest.
print-test = Test
print-worksheet = Worksheet
print-cards = Cards
print-test-about = <b>Test</b>: two versions in different orders.
print-worksheet-about = <b>Worksheet</b>: matching, missing letters and a word search, as far as the words allow.
print-cards-about = <b>Cards</b>: the word on one side, its clue on the other.
print-test-how = Versions A and B. The key is at the end: do not hand it out.
print-worksheet-how = The key is at the end: do not hand it out.
print-cards-how = Print on both sides, flipped on the long edge. Then cut along the lines.
print-left-out = Left out, as they have no clue or picture, or need sound: { $count }. They are listed under the key.
print-nothing-to-ask = A test on paper needs clues or pictures, and cannot play sound. Add clues to this list first.
print-all-banned = Every word of this list is banned in this class.
print-coming = Making the file…

## On the page

paper-test = Test
paper-version-a = Version A
paper-version-b = Version B
paper-key = Key
paper-name = Name
paper-date = Date
paper-write = Write the word.
paper-brackets = A number in square brackets stands for the answer to that question.
paper-circle = Where there is a choice, circle the right answer.
paper-several = (More than one is right.)
paper-matching = Matching
paper-matching-how = Beside each word, write the letter of its clue.
paper-gaps = Missing letters
paper-gaps-how = Fill in the gaps.
paper-search = Word search
paper-search-how = Find the words. They run across, down and diagonally.
paper-left-out = Left out:
paper-lost = Printed without their pictures, which could not be fetched:
