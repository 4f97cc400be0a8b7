"""/oddwords: a sentence with every second word reversed."""
