#!/usr/bin/env python3
"""Prints the table of docs/generator.md, and fails if a generated level misses one of its claims."""

import argparse
import json
import math
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from frontier_table import ROOT, Json, read

FRESH_SEEDS = range(5000, 5040)
DIFFICULTIES = ("fair", "tough", "gentle", "brutal")
LENGTHS = ("medium", "short", "long")
MOST_SECONDS = 20


@dataclass(frozen=True)
class Made:
    seed: int
    path: Path
    options: str
    seconds: float
    cpu_seconds: float
    tuned_to: float


@dataclass(frozen=True)
class Row:
    made: Made
    level: Json
    warns: bool
    idle_wins: bool
    wins: float
    headroom: float
    threat: float
    favourite: str


def call(cli: str, *arguments: object) -> subprocess.CompletedProcess[str]:
    """A lost game or a failed search exits 1, and is a result too."""
    done = subprocess.run([cli, *map(str, arguments)], capture_output=True, text=True, check=False)
    if not done.stdout:
        raise RuntimeError(f"{arguments}: {done.stderr}")
    return done


def headroom_in(said: str) -> float:
    found = re.search(r"Headroom: ([\d.]+)", said)
    return float(found[1]) if found else 0


def cpu_so_far() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def make(cli: str, seed: int, folder: Path) -> Made:
    """Twelve seeds running have every length at every difficulty."""
    path, length, difficulty = folder / f"{seed}.json", LENGTHS[seed % 3], DIFFICULTIES[seed % 4]
    start, cpu = time.monotonic(), cpu_so_far()
    said = call(cli, "generate", "--seed", seed, "--length", length, "--difficulty", difficulty, "-o", path).stdout
    return Made(seed, path, f"{length}, {difficulty}", time.monotonic() - start, cpu_so_far() - cpu, headroom_in(said))


def measure(cli: str, budget: int, made: Made) -> Row:
    plan = made.path.with_suffix(".plan.json")

    def won(*arguments: object) -> bool:
        return bool(json.loads(call(cli, "run", made.path, *arguments).stdout)["outcome"] == "won")

    def headroom(*arguments: str) -> float:
        return headroom_in(call(cli, "solve", made.path, "--headroom", "--seed", 2, "--threads", 1, "--budget", budget,
                                "-o", made.path.with_suffix(".found"), *arguments).stdout)

    built = Counter(order["tower"] for order in read(plan)["commands"] if order["do"] == "build")
    del built["wall"]
    whole, plain = headroom(), headroom("--without", "threat")
    checked = call(cli, "check", made.path)
    return Row(made, read(made.path), warns="warning" in checked.stdout + checked.stderr, idle_wins=won(),
               wins=mean(won("--plan", plan, "--seed", seed) for seed in FRESH_SEEDS), headroom=whole,
               threat=whole / plain - 1 if plain else math.inf, favourite=built.most_common(1)[0][0])


def misses(row: Row) -> list[str]:
    faults = {"check warns of it": row.warns, "doing nothing wins": row.idle_wins,
              "the plan wins under 90%": row.wins < 0.9, "threat is worth under 10%": row.threat < 0.1,
              f"it took over {MOST_SECONDS} s": row.made.seconds > MOST_SECONDS}
    return [f"seed {row.made.seed}: {fault}" for fault, holds in faults.items() if holds]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=101, help="the first seed")
    parser.add_argument("--count", type=int, default=12)
    parser.add_argument("--budget", type=int, default=8_000_000, help="ticks for each search that measures")
    parser.add_argument("--cli", default=str(ROOT / "build/waymark-cli"))
    options = parser.parse_args()

    titles = ["seed", "level", "options", "seconds", "CPU seconds", "plan wins", "tuned to", "headroom", "threat",
              "most built"]
    print("| " + " | ".join(titles) + " |\n" + "|---" * len(titles) + "|")
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        # One at a time, so that each has the whole machine.
        levels = [make(options.cli, options.first + place, Path(scratch)) for place in range(options.count)]
        for row in pool.map(lambda made: measure(options.cli, options.budget, made), levels):
            rows.append(row)
            name = row.level["name"] if "routing" not in row.level else f"*{row.level['name']}*"
            cells = [str(row.made.seed), name, row.made.options, f"{row.made.seconds:.1f}",
                     f"{row.made.cpu_seconds:.1f}", f"{row.wins:.0%}", f"{row.made.tuned_to:.2f}",
                     f"{row.headroom:.2f}", f"{row.threat:.0%}" if row.threat < 3 else "needed", row.favourite]
            print("| " + " | ".join(cells) + " |", flush=True)
    print(f"\nThe median worth of threat is {median(row.threat for row in rows):.0%}.")
    found = [miss for row in rows for miss in misses(row)]
    for miss in found:
        print(f"error: {miss}", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
