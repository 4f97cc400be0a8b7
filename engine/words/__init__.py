"""Words, their languages, the word filter and the reader of teachers' lists."""
