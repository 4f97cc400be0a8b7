"""Benchmarks: `python -m tools.bench [NAME ...]`. Each module has `async def measure()`."""
