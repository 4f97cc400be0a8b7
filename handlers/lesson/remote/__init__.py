"""The teacher's remote: she runs a list on the projector with no pupil's phone, or tries it alone.

It has no clock, posts nothing in the class and records nothing about a pupil.
"""
