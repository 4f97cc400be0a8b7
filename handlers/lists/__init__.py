"""Teachers' lists as they are stored, banned words, and dealing from either."""
