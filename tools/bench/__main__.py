"""Runs the benchmarks that are named, or all, and prints a table. Exits 1 if a target is missed."""

import asyncio
import sys
from importlib import import_module

from tools.bench.figures import Figure

BENCHMARKS = [
    "taps",
    "scale",
    "memory",
    "morse",
    "race",
    "series",
    "school",
    "idle",
    "heavy",
    "marks",
    "filter",
    "reading",
    "seeker",
    "paper",
    "paths",
]


def main(names: list[str]) -> int:
    if unknown := set(names) - set(BENCHMARKS):
        raise SystemExit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    print(
        f"| {'Measure':58} | {'Result':>12} | {'Target':18} |\n|{'-' * 60}|{'-' * 13}:|{'-' * 20}|"
    )
    figures: list[Figure] = []
    for name in names or BENCHMARKS:
        for figure in asyncio.run(import_module(f"tools.bench.{name}").measure()):
            print(f"| {figure.name:58} | {figure.result:>12} | {figure.target:18} |", flush=True)
            figures.append(figure)
    return int(not all(figure.met for figure in figures))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
