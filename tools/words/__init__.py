"""Rebuild words.txt and the English filter, and check the edited English word files."""
