"""The flowchart editor, a Mini App at /seeker/. The page draws; the server checks and runs."""
