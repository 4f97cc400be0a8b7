"""/words: a teacher's own lists, and the words that her class is never given."""
