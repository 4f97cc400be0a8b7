"""A small in-memory Bot API server, for the practice chat, the tests and the benchmarks."""
