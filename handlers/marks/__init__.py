"""/marks: every pupil's mark for every assignment."""
