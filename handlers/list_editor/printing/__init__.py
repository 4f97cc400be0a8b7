"""Print: a list as a Word file, for a lesson without phones."""
