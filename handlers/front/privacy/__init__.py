"""What is kept about people and classes, and deleting it."""
