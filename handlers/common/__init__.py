"""What features share, and the kinds of part that one feature declares for another to find."""
