#!/usr/bin/env python3
"""Prints the CPU time that each build's solver needs to win a level at 90% of its headroom, and on how many of 20 other
seeds that plan wins too."""

import argparse
import json
import re
import resource
import subprocess
import tempfile
from pathlib import Path

BUDGETS = [375_000 * 2**doubling for doubling in range(9)]
OTHER_SEEDS = range(5001, 5021)


def solve(cli: Path, level: Path, plan: Path, *options: str) -> subprocess.CompletedProcess[str]:
    line = [str(cli), "solve", str(level), "--threads", "1", "-o", str(plan), *options]
    return subprocess.run(line, capture_output=True, text=True, check=False)


def harden(level: Path, health: float, copy: Path) -> None:
    """The first release has no --health, so it goes into the level."""
    content = json.loads(re.sub(r"(?m)^\s*//.*$", "", level.read_text(encoding="utf-8")))
    for wave in content["waves"]:
        for group in wave["groups"]:
            group["health_scale"] = group.get("health_scale", 1) * health
    copy.write_text(json.dumps(content), encoding="utf-8")


def wins_on_others(cli: Path, level: Path, plan: Path) -> int:
    wins = 0
    for seed in OTHER_SEEDS:
        line = [str(cli), "run", str(level), "--plan", str(plan), "--seed", str(seed)]
        wins += json.loads(subprocess.run(line, capture_output=True, text=True, check=False).stdout)["outcome"] == "won"
    return wins


def time_to_win(cli: Path, level: Path, plan: Path) -> tuple[str, str]:
    """That of the one search with the least budget that does it."""
    for budget in BUDGETS:
        plan.unlink(missing_ok=True)
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        done = solve(cli, level, plan, "--budget", str(budget))
        seconds = f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before:.2f}"
        if not done.stdout:
            raise RuntimeError(done.stderr)
        if done.returncode == 0:
            return seconds, str(wins_on_others(cli, level, plan))
    return f"over {seconds}", ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", type=Path)
    parser.add_argument("--cli", action="append", type=Path, required=True, help="the first also finds the headroom")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        copy, plan = Path(scratch) / "level.json", Path(scratch) / "found.json"
        for level in options.levels:
            said = solve(options.cli[0], level, plan, "--headroom")
            headroom = re.search(r"Headroom: (\d+\.\d+)", said.stdout)
            if headroom is None:
                raise RuntimeError(said.stderr)
            harden(level, 0.9 * float(headroom[1]), copy)
            times = [time for cli in options.cli for time in time_to_win(cli, copy, plan)]
            print("| " + " | ".join([level.stem, headroom[1], *times]) + " |", flush=True)


if __name__ == "__main__":
    main()
