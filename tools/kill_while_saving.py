#!/usr/bin/env python3
"""Kills waymark-cli in the middle of saving, again and again, and checks that the old save or the new is whole."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

# Enough text that writing the save takes long enough to be interrupted at many points.
LEVEL = {"description": "x" * 500_000, "map": ["S#########E"],
         "waves": [{"monster": "grunt", "count": 200, "interval": 0}]}


def save_command(cli: Path, level: Path, tick: int, save: Path) -> list[str]:
    return [str(cli), "run", str(level), "--ticks", str(tick), "--save", str(save)]


def kill_once(command: list[str], save: Path, delay: float) -> None:
    """Kills the process `delay` seconds after it first touches the save or the folder that it is in."""
    def look() -> tuple[list[str], int]:
        return os.listdir(save.parent), save.stat().st_mtime_ns

    before = look()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and look() == before:
            pass
        end = time.perf_counter() + delay
        while time.perf_counter() < end:
            pass
        process.kill()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=Path(__file__).resolve().parent.parent / "build" / "waymark-cli")
    parser.add_argument("--kills", type=int, default=1000, help="how many must land before the new file is in place")
    options = parser.parse_args()

    chance = random.Random(1)
    seen: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as name:
        level, save = Path(name) / "level.json", Path(name) / "saves" / "save.json"
        level.write_text(json.dumps(LEVEL))
        versions = {}
        for tick, version in ((10, "old"), (20, "new")):
            subprocess.run(save_command(options.cli, level, tick, save), stdout=subprocess.DEVNULL, check=True)
            versions[version] = save.read_bytes()
        while seen["old"] < options.kills and not seen["broken"] and seen.total() < 20 * options.kills:
            for leftover in save.parent.iterdir():
                leftover.unlink()
            save.write_bytes(versions["old"])
            kill_once(save_command(options.cli, level, 20, save), save, chance.uniform(0, 0.002) * chance.random())
            found = save.read_bytes() if save.exists() else b""
            seen[next((version for version, content in versions.items() if content == found), "broken")] += 1

    print(f"{seen.total()} kills: {seen['old']} left the old file, {seen['new']} the new, {seen['broken']} neither")
    return 0 if seen["old"] >= options.kills and not seen["broken"] else 1


if __name__ == "__main__":
    sys.exit(main())
