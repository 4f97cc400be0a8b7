"""High scores, statistics and the name that is shown."""
