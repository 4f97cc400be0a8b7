question-unread-too-long = too long: a question can have 1,000 characters, and an option 200
question-unread-no-question = the question itself is missing
question-unread-no-answers = it needs two options or an answer, none of them empty
question-unread-many-options = more than 8 options
question-unread-same-options = the right option is there twice
question-unread-bad-letters = the options’ letters are out of order
question-unread-bad-sign = an option has no +, - or = before it
question-unread-bad-key = its key is unclear, or fits no option
question-unread-essay = an essay or a poll has no right answer
question-unread-matching = matching is not supported
question-unread-gaps = a question can have one gap
question-unread-picture = its picture cannot be taken from the file
