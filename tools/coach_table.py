#!/usr/bin/env python3
"""Measures the coach. It spoils the campaigns' winning plans until it has so many losses, gives `review` only the
replay of each, and plays the mended plan on seeds that the coach never saw. Exits 1 if under 90% are mended."""

import argparse
import copy
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
MOST_CHANGES = 3
FRESH_SEEDS = range(2001, 2021)
LEAST_WIN_RATE = 0.8
TARGET = 0.9
TRIES = 40
BUILDABLE = ".oAn"

Json = dict[str, Any]
Commands = list[Json]


@dataclass
class Level:
    path: Path
    plan: Json
    plots: list[list[int]]
    towers: Json
    offer: list[str]


@dataclass
class Case:
    level: str
    spoiling: str
    changes: int | None
    played_on: bool
    win_rate: float
    seconds: float

    def mended(self) -> bool:
        return self.changes is not None and self.changes <= MOST_CHANGES and self.win_rate >= LEAST_WIN_RATE


def of_one_tower(commands: Commands, dice: random.Random) -> Commands:
    """A build of anything but a wall, and the later commands about that tower."""
    first = dice.choice([n for n, each in enumerate(commands) if each["do"] == "build" and each["tower"] != "wall"])
    about = [commands[first]]
    for each in commands[first + 1:]:
        if each.get("at") == commands[first]["at"] and each["do"] not in ("cast", "send"):
            if each["do"] == "build":
                break
            about.append(each)
    return about


def cut_short(_: Level, commands: Commands, dice: random.Random) -> Commands:
    """The player gives no order after 30 to 95% of the purchases."""
    bought = [n for n, each in enumerate(commands)
              if each["do"] in ("build", "upgrade") and each.get("tower") != "wall"]
    return commands[:bought[int(len(bought) * dice.uniform(0.3, 0.95))]]


def misplaced(level: Level, commands: Commands, dice: random.Random) -> Commands:
    """One tower is on any other free plot."""
    at = dice.choice([plot for plot in level.plots if all(each.get("at") != plot for each in commands)])
    for each in of_one_tower(commands, dice):
        each["at"] = at
    return commands


def wrong_kind(level: Level, commands: Commands, dice: random.Random) -> Commands:
    """One tower is of another family, and upgraded as often."""
    build, *rest = of_one_tower(commands, dice)
    kind = build["tower"] = dice.choice([name for name in level.offer if name not in (build["tower"], "wall")])
    for each in rest:
        if each["do"] == "upgrade":
            kind = each["to"] = dice.choice(level.towers[kind].get("upgrades") or [kind])
    return commands


SPOILINGS: dict[str, Callable[[Level, Commands, random.Random], Commands]] = {
    "cut short": cut_short, "a tower misplaced": misplaced, "a wrong kind": wrong_kind}


class Bench:
    def __init__(self, cli: Path, folder: Path) -> None:
        self.cli = cli
        self.folder = folder

    def call(self, *words: object) -> Json:
        done = subprocess.run([self.cli, *map(str, words)], capture_output=True, text=True, check=False)
        if not done.stdout:
            sys.exit(done.stderr)
        result: Json = json.loads(done.stdout)
        return result

    def wins(self, level: Path, plan: Path, *more: object) -> bool:
        return bool(self.call("run", level, "--plan", plan, *more)["outcome"] == "won")

    def load(self, path: Path) -> Level:
        replay = self.folder / "level.replay.json"
        self.call("run", path, "--ticks", 0, "--record", replay)
        towers = json.loads(replay.read_text())["rules"]["towers"]
        level = json.loads(re.sub(r"(?m)^\s*//.*$", "", path.read_text()))
        upgrades = {name for tower in towers.values() for name in tower.get("upgrades", [])}
        return Level(path, json.loads(path.with_suffix(".plan.json").read_text()),
                     [[x, y] for y, row in enumerate(level["map"]) for x, tile in enumerate(row) if tile in BUILDABLE],
                     towers, level.get("allow", [name for name in towers if name not in upgrades]))

    def spoil(self, level: Level, spoiling: str, dice: random.Random, replay: Path) -> bool:
        """Records a loss that is no accident: the spoilt plan also loses on two other seeds."""
        plan = self.folder / "spoilt.plan.json"
        for _ in range(TRIES):
            commands = SPOILINGS[spoiling](level, copy.deepcopy(level.plan["commands"]), dice)
            for each in commands:
                if each["do"] not in ("call", "cast", "mark", "send"):
                    each["wait"] = True  # As a player would, for a tower that now costs more.
            plan.write_text(json.dumps({"seed": level.plan["seed"], "commands": commands}))
            if not any(self.wins(level.path, plan, "--seed", level.plan["seed"] + more) for more in range(3)):
                self.wins(level.path, plan, "--record", replay)
                return True
        return False

    def losses(self, levels: list[Path], seed: int) -> Iterator[tuple[Path, str, Path]]:
        """Takes the spoilings in turn, and for each the levels in a shuffled order, passing those that still win."""
        dice = random.Random(seed)
        waiting: dict[str, list[Path]] = {spoiling: [] for spoiling in SPOILINGS}
        for number in range(sys.maxsize):
            spoiling = list(SPOILINGS)[number % len(SPOILINGS)]
            replay = self.folder / f"{number}.replay.json"
            for _ in range(2 * len(levels)):
                waiting[spoiling] = waiting[spoiling] or dice.sample(levels, len(levels))
                path = waiting[spoiling].pop()
                if self.spoil(self.load(path), spoiling, dice, replay):
                    yield path, spoiling, replay
                    break
            else:
                sys.exit(f"no plan loses with {spoiling}")

    def measure(self, level: Path, spoiling: str, replay: Path) -> Case:
        plan = self.folder / "mended.plan.json"
        before = os.times().children_user
        mend = self.call("review", replay, "-o", plan)["mend"]
        seconds = round(os.times().children_user - before, 2)
        if mend is None or not self.wins(level, plan):
            return Case(level.stem, spoiling, None, False, 0, seconds)
        wins = sum(self.wins(level, plan, "--seed", seed) for seed in FRESH_SEEDS)
        return Case(level.stem, spoiling, len(mend["changes"]), mend["solver_from_wave"] is not None,
                    wins / len(FRESH_SEEDS), seconds)


def row(name: str, cases: list[Case]) -> str:
    mended = [case for case in cases if case.mended()]
    cells = [len(cases), len(mended), *(sum(case.changes == count for case in mended) for count in (1, 2, 3)),
             sum(case.played_on for case in mended), sum((case.changes or 0) > MOST_CHANGES for case in cases),
             sum(case.changes is not None and case.win_rate < LEAST_WIN_RATE for case in cases),
             sum(case.changes is None for case in cases)]
    return f"| {name} | {' | '.join(map(str, cells))} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, default=ROOT / "build/waymark-cli")
    parser.add_argument("--losses", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="decides the spoilings")
    parser.add_argument("--keep", type=Path, help="a folder to leave the replays in")
    options = parser.parse_args()
    levels = [plan.with_name(plan.name.replace(".plan", "")) for plan in sorted(ROOT.glob("levels/**/*.plan.json"))]
    cases: list[Case] = []
    with tempfile.TemporaryDirectory() as scratch:
        if options.keep:
            options.keep.mkdir(parents=True, exist_ok=True)
        bench = Bench(options.cli, options.keep or Path(scratch))
        for loss in islice(bench.losses([path for path in levels if path.exists()], options.seed), options.losses):
            cases.append(bench.measure(*loss))
            print(loss[2].name, cases[-1], file=sys.stderr, flush=True)
    print("| spoilt by | losses | mended | by 1 | by 2 | by 3 | played on | more changes | under 80% | no mend |")
    print("|---" * 10 + "|")
    for spoiling in SPOILINGS:
        print(row(spoiling, [case for case in cases if case.spoiling == spoiling]))
    print(row("all", cases))
    seconds = [case.seconds for case in cases]
    print(f"\nSeconds of CPU for a review: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}.")
    return 0 if sum(case.mended() for case in cases) >= TARGET * len(cases) else 1


if __name__ == "__main__":
    sys.exit(main())
