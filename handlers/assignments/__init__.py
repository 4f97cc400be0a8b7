"""What a teacher sets a class to do at home."""
