#!/usr/bin/env python3
"""Times each command on a level at one of the limits, and on one a tenth of the size.

Ten times the input should cost about ten times as much. The times are CPU seconds of the real programs, so each ratio
is within one run. `window` needs a display, and opens the level and draws its busiest ten seconds.
"""

import argparse
import json
import math
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

Json = dict[str, object]
ROAD = ["S########E", ".........."]
GRUNTS = [{"monster": "grunt", "count": 20, "interval": 0.2}]
# A tenth of the work may fit in a cache that the whole does not, and sorting costs a little more than in proportion.
WORST_RATIO = 25
# Below this, starting the program is most of the time.
SHORTEST_SECONDS = 0.02


def crowd(monster: str, count: int) -> Json:
    return {"map": ROAD, "ruleset": "frontier", "waves": [{"monster": monster, "count": count, "interval": 0}]}


def splashed(count: int) -> Json:
    towers = [{"tower": kind, "at": [x, 1]} for x, kind in enumerate(["blizzard", "stormbow", "inferno", "glacier"])]
    return crowd("brute", count) | {"placed": towers}


def serpent(tiles: int) -> Json:
    side = math.isqrt(tiles)
    turns = [("." * (side - 1) + "#")[::1 if y % 4 == 1 else -1] for y in range(side)]
    rows = [turns[y] if y % 2 else "#" * side for y in range((side - 1) // 4 * 4 + 1)]
    rows[0], rows[-1] = "S" + rows[0][1:], rows[-1][:-1] + "E"
    return {"map": rows, "monsters": {"grunt": {"speed": 100}}, "waves": GRUNTS}


def paths(count: int) -> Json:
    return {"map": ["." * 40] * (2 * count), "paths": {str(y): [[0, 2 * y], [39, 2 * y]] for y in range(count)},
            "waves": [{"monster": "grunt", "count": count, "interval": 0}]}


def tokens(count: int) -> Json:
    def token(place: int) -> list[float]:
        row, step = divmod(place, 1000)
        return [(999 - step if row % 2 else step) / 2, 4 * row + place % 2]

    towers = [{"tower": "cannon", "at": [5 * (n % 100), 4 * (n // 100) + 2]}
              for n in range(count // 10) if 0 < n % 100 < 99]
    return {"map": ["." * 500] * (count // 250), "paths": {"zigzag": [token(place) for place in range(count)]},
            "placed": towers, "monsters": {"grunt": {"speed": 100}}, "waves": GRUNTS}


def waves(count: int) -> Json:
    return {"map": ROAD, "waves": [GRUNTS[0] | {"delay": 1}] * count}


def groups(count: int) -> Json:
    return {"map": ROAD, "waves": [{"groups": [{"monster": "mite", "delay": n / 100} for n in range(count)]}]}


def kinds(count: int) -> Json:
    return {"map": ROAD, "monsters": {f"m{n}": {"health": 9, "speed": 20 + n / count} for n in range(count)},
            "waves": [{"groups": [{"monster": f"m{n}"} for n in range(count)]}]}


def sites(count: int) -> list[list[int]]:
    return [[n % 100, n // 200 * 5 + 1 + n // 100 % 2 * 2] for n in range(count)]


def field(count: int, monster: str) -> Json:
    """A lane between each two rows of sites, and one monster for each ten."""
    lanes = count // 200
    return {"ruleset": "frontier", "map": ["." * 100] * (lanes * 5), "gold": 1_000_000_000,
            "paths": {str(lane): [[0, 5 * lane + 2], [99, 5 * lane + 2]] for lane in range(lanes)},
            "waves": [{"monster": monster, "count": count // 10, "interval": 10 / count}]}


def placed(tower: str, count: int) -> Json:
    return field(count, "gunner") | {"placed": [{"tower": tower, "at": at} for at in sites(count)]}


def orders(count: int) -> Json:
    commands: list[Json] = []
    for tick, verb in enumerate(["build", "upgrade", "repair"]):
        kind: Json = {"tower": "beacon"} if verb == "build" else {}
        commands += [kind | {"tick": tick, "do": verb, "at": at} for at in sites(count)]
    return field(count, "gunner") | {"commands": commands}


def sales(count: int) -> Json:
    return placed("archer", count) | {"commands": [{"tick": 0, "do": "sell", "at": at} for at in sites(count)]}


# What is grown, its limit, the level of a size, and the last tick that `run` plays.
CASES: dict[str, tuple[int, Callable[[int], Json], int]] = {
    "monsters": (1_000_000, lambda count: crowd("grunt", count), 600),
    "healers": (200_000, lambda count: crowd("shaman", count), 120),
    "drummers": (200_000, lambda count: crowd("drummer", count), 120),
    "splashed": (200_000, splashed, 120),
    "tiles": (512 * 512, serpent, 1_000_000),
    "paths": (256, paths, 1_000_000),
    "tokens": (100_000, tokens, 600),
    "waves": (1000, waves, 1_000_000),
    "groups": (300_000, groups, 1_000_000),
    "kinds": (100_000, kinds, 600),
    "towers": (20_000, lambda count: placed("cannon", count), 600),
    "barracks": (20_000, lambda count: placed("barracks", count), 120),
    "orders": (20_000, orders, 60),
    "sales": (20_000, sales, 0),
}
COMMANDS = ["check", "run", "test", "solve", "window"]


def write(level: Json, folder: Path) -> None:
    plan = {"commands": level.pop("commands", [])}
    (folder / "level.json").write_text(json.dumps(level | {"lives": 1_000_000_000}, separators=(",", ":")))
    (folder / "orders.json").write_text(json.dumps(plan))


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_of(command: str, build: Path, folder: Path, ticks: int, patience: float) -> float:
    more = {"run": ["--plan", "orders.json", "--ticks", str(ticks)], "test": ["--update"],
            "solve": ["--budget", "100000", "--threads", "1", "-o", "found.json"]}.get(command, [])
    line = [str(build / "waymark-cli"), command, "level.json", *more]
    if command == "window":
        line = [str(build / "waymark"), "level.json", "--benchmark", "--size", "1024x600"]
    before = cpu_seconds()
    try:
        done = subprocess.run(line, cwd=folder, timeout=patience, capture_output=True, text=True, check=False)
    except subprocess.TimeoutExpired:
        return math.inf
    # Only the solver may fail, by finding no win.
    if done.returncode != 0 and (command != "solve" or done.stderr):
        sys.exit(f"{command} failed:\n{done.stdout[:500]}{done.stderr[:500]}")
    return cpu_seconds() - before


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"some of {', '.join(CASES)}")
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=COMMANDS[:-1])
    parser.add_argument("--patience", type=float, default=60, help="seconds after which a command is ended")
    options = parser.parse_args()
    if unknown := [case for case in options.cases if case not in CASES]:
        parser.error(f"unknown case {unknown[0]}")
    print("| case | size | " + " | ".join(options.commands) + " |\n" + "|---" * (2 + len(options.commands)) + "|")
    failed = False
    for case in options.cases or CASES:
        limit, level_of, ticks = CASES[case]
        times = []
        for size in (limit // 10, limit):
            with tempfile.TemporaryDirectory() as folder:
                write(level_of(size), Path(folder))
                times.append([seconds_of(command, options.build.resolve(), Path(folder), ticks, options.patience)
                              for command in options.commands])
        ratios = [large / max(small, SHORTEST_SECONDS) for small, large in zip(*times)]
        failed = failed or not all(ratio <= WORST_RATIO for ratio in ratios)
        cells = [f"{large:.2f} s, {ratio:.0f}x" for large, ratio in zip(times[1], ratios)]
        print(f"| `{case}` | {limit:,} | " + " | ".join(cells) + " |", flush=True)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
