"""What goes on a printed test or worksheet, and in which order. The same seed gives the same."""
