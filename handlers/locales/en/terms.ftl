## An assignment's More

assignment-more = More…
assignment-left-out = ➖ Left out of the mean.
more-rename = ✏️ Rename
more-rename-ask = Type a new name for <b>{ $title }</b>, of up to { $limit } characters.
more-leave-out = ➖ Leave out of the mean
more-put-back = ➕ Put back in the mean
more-delete = 🗑 Delete
activity-retitle = The assignment's name

## Deleting

delete-ask = 🗑 Delete <b>{ $title }</b> from { $chat }? This cannot be undone.
delete-work = Pupils whose answers and marks go with it: { $count }.
delete-marks = Pupils whose marks go with it: { $count }. They keep their progress in the game.
delete-by-hand = Marks and excuses that you entered, which go with it: { $count }.
delete-nothing = It has no marks yet.
delete-open = It is still open. Its post will stop working, and so will any work on it that is under way.
delete-yes = 🗑 Yes, delete
delete-done = Deleted: <b>{ $title }</b>.
delete-withdrawn = Your teacher has withdrawn <b>{ $title }</b>. You need not finish it.
remove-ask = 🗑 Remove <b>{ $name }</b> from { $chat }? They go from the register, and from the marks of every term.
remove-by-hand = Marks and excuses that you entered, which are deleted for good: { $count }.
remove-work = Assignments that they have worked on: { $count }. That work is only hidden, and returns if they do.
remove-yes = 🗑 Yes, remove

## Terms

terms-page = 🗓 <b>{ $chat }</b> is in term { $number }. Each term has a mean of its own.
terms-earlier = Term { $number }, until { $until }
terms-workbook = 📗 Workbook of all terms
terms-new = Start a new term
terms-term-ask =
    🗓 <b>Start term { $number }</b> in { $chat }?
    It begins a new mean. Term { $ending } keeps all its marks, and you can still open it.
terms-closing = 🔒 These will be closed, and unfinished work stays as it is: { $names }.
terms-none-open = Nothing is open.
terms-unreleased = ✍️ Not released yet: { $names }. You can still release the marks afterwards.
terms-being-sat =
    ✍️ <b>Someone is still writing:</b> { $names }.
    A new term would cut them off. Wait until they hand in, or close the test yourself first.
terms-term-yes = ✓ Start the term
terms-term-done = ✅ The new term has begun.
terms-started-already = That has been started already.
terms-year = A new year, with new pupils…
terms-year-ask =
    🗑 <b>Start a new year</b> in { $chat }?

    This deletes for good:
    • the register and all its pupils ({ $pupils })
    • the assignments of all terms ({ $columns }), open or not, with every mark and answer

    Earlier terms can then no longer be opened, so <b>take the workbook first</b>: it will be your only copy of the names and marks.

    Your lists, bans, maps and settings stay, and so do the scores of games.
terms-year-yes = 🗑 Delete them
terms-year-done = ✅ <b>{ $chat }</b> begins a new year, with an empty register. Your lists are as they were.
