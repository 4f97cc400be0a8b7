"""/report: a class's results, for its administrators alone."""
