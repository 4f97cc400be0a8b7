"""/test: one typed answer to each clue, marked by the teacher."""
