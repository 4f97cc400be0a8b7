"""A teacher's own names for her pupils."""
