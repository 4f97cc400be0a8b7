"""/class: the teacher's home."""
