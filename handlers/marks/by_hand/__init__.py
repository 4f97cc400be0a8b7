"""Marks that a teacher gives herself: a column for work on paper, a changed mark, an excuse."""
