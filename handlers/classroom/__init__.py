"""What a teacher does for a class: word lists, bans, homework and the report."""
