#!/usr/bin/env python3
"""Prints the CPU time that each build's solver needs to win a level at 90% of its headroom."""

import argparse
import json
import re
import resource
import subprocess
import tempfile
from pathlib import Path

BUDGETS = [750_000 * 2**doubling for doubling in range(6)]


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


def time_to_win(cli: Path, level: Path, plan: Path) -> str:
    """Of the one search with the least budget that wins."""
    for budget in BUDGETS:
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        done = solve(cli, level, plan, "--budget", str(budget))
        seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        if done.returncode == 0:
            return f"{seconds:.1f} s"
        if not done.stdout:
            raise RuntimeError(done.stderr)
    return f"no win in {seconds:.1f} s"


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
            plan.unlink()
            harden(level, 0.9 * float(headroom[1]), copy)
            times = []
            for cli in options.cli:
                times.append(time_to_win(cli, copy, plan))
                plan.unlink(missing_ok=True)
            print("| " + " | ".join([level.stem, headroom[1], *times]) + " |", flush=True)


if __name__ == "__main__":
    main()
