#!/usr/bin/env python3
"""Prints the balance table of docs/frontier.md, and fails if the campaign misses one of its targets."""

import argparse
import json
import math
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LEVELS = ROOT / "levels/frontier"
SEEDS = range(5000, 5040)
CHOICES = ("threat", "spread", "units", "spells", "rapid", "aimed")
FIRST_HEADROOM, LAST_HEADROOM, HEADROOM_SLACK = 1.8, 1.35, 0.2

Json = dict[str, Any]


@dataclass(frozen=True)
class Row:
    name: str
    idle_wins: bool
    wins: float
    late_wins: float
    hard_is_won: bool
    challenges: list[float]
    par_is_the_plans: bool
    hits: float
    clumped: float
    headroom: float
    worth: dict[str, float]
    bought: frozenset[str]


def read(path: Path) -> Json:
    content: Json = json.loads(re.sub(r"(?m)^\s*//.*$", "", path.read_text(encoding="utf-8")))
    return content


class Level:
    def __init__(self, key: str, scratch: Path, options: argparse.Namespace) -> None:
        self.path = LEVELS / f"{key}.json"
        self.scratch = scratch
        self.options = options

    def cli(self, command: str, *arguments: object) -> str:
        """A lost game or a failed search exits 1, and is a result too."""
        line = [self.options.cli, command, str(self.path), *map(str, arguments)]
        done = subprocess.run(line, capture_output=True, text=True, check=False)
        if not done.stdout:
            raise RuntimeError(done.stderr)
        return done.stdout

    def play(self, plan: Json, *arguments: object) -> Json:
        (self.scratch / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
        result: Json = json.loads(self.cli("run", "--plan", self.scratch / "plan.json", *arguments))
        return result

    def headroom(self, *arguments: str) -> float:
        said = self.cli("solve", "--headroom", "--threads", 1, "--budget", self.options.budget,
                        "-o", self.scratch / "found.json", *arguments)
        found = re.search(r"Headroom: ([\d.]+)", said)
        return float(found[1]) if found else 0

    def clumped(self, plan: Json) -> float:
        """The largest share of the gold spent on towers within 3 tiles of one tile."""
        paid = [event["gold"] for event in self.events(plan) if event["event"] in ("build", "upgrade")]
        orders = read(self.scratch / "replay.json")["commands"]
        spent = list(zip([order["at"] for order in orders if order["do"] in ("build", "upgrade")], paid, strict=True))
        rows = read(self.path)["map"]
        return float(max(sum(gold for at, gold in spent if math.dist(at, (x, y)) <= 3)
                         for y in range(len(rows)) for x in range(len(rows[0]))) / sum(paid))

    def events(self, plan: Json) -> list[Json]:
        self.play(plan, "--events", self.scratch / "events", "--record", self.scratch / "replay.json")
        return [json.loads(line) for line in (self.scratch / "events").read_text(encoding="utf-8").splitlines()]

    def result(self, plan: Json) -> Json:
        """As a level's par gives it."""
        gold = sum(event["gold"] for event in self.events(plan) if event["event"] in ("build", "upgrade", "repair"))
        return {"lives": self.play(plan)["lives"], "gold": gold}

    def challenge_wins(self, name: str) -> float:
        path = self.path.with_suffix(f".{name}.plan.json")
        if not path.exists() or read(path).get("challenge") != name or self.play(read(path))["outcome"] != "won":
            return 0
        return float(mean(self.play(read(path), "--seed", seed)["outcome"] == "won" for seed in SEEDS[:20]))

    def measure(self) -> Row:
        plan = read(self.path.with_suffix(".plan.json"))
        hard = self.path.with_suffix(".hard.plan.json")
        games = [self.play(plan, "--seed", seed) for seed in SEEDS]
        headroom = mean(self.headroom("--seed", str(seed)) for seed in (1, 2, 3))
        without = {choice: self.headroom("--without", choice) for choice in self.options.choices}
        return Row(
            name=read(self.path)["name"],
            idle_wins=self.play({"commands": []})["outcome"] == "won",
            wins=mean(game["outcome"] == "won" for game in games),
            late_wins=mean(self.play(late(plan, seed), "--seed", seed)["outcome"] == "won" for seed in SEEDS),
            hard_is_won=hard.exists() and self.play(read(hard))["outcome"] == "won",
            challenges=[self.challenge_wins(each["name"]) for each in read(self.path).get("challenges", [])],
            par_is_the_plans=self.result(plan) == read(self.path).get("par"),
            hits=sum(game["hits"] for game in games) / sum(game["shots"] for game in games),
            clumped=self.clumped(plan),
            headroom=headroom,
            worth={choice: headroom / less - 1 if less else math.inf for choice, less in without.items()},
            bought=frozenset(order.get("tower", order.get("to")) for order in plan["commands"]
                             if order["do"] in ("build", "upgrade") and ("tower" in order or "to" in order)))


def late(plan: Json, seed: int) -> Json:
    """Each order comes up to a second late, and none overtakes another. Those before the start are in time."""
    dice, tick, orders = random.Random(seed), 0, []
    for order in plan["commands"]:
        tick = max(tick, order["tick"] + dice.randint(0, 60) if order["tick"] else 0)
        orders.append({**order, "tick": tick})
    return {**plan, "commands": orders}


def misses(rows: list[Row]) -> list[str]:
    found = []
    for place, row in enumerate(rows):
        aim = FIRST_HEADROOM + (LAST_HEADROOM - FIRST_HEADROOM) * place / max(len(rows) - 1, 1)
        faults = {"doing nothing wins": row.idle_wins, "the plan wins under 90%": row.wins < 0.9,
                  "the late plan wins under 80%": row.late_wins < 0.8, "hard is not proved": not row.hard_is_won,
                  "two challenges are not proved": sum(wins >= 0.5 for wins in row.challenges) < 2,
                  "its par is not its plan's result": not row.par_is_the_plans,
                  f"the headroom is far from {aim:.2f}": abs(row.headroom - aim) > HEADROOM_SLACK}
        found += [f"{row.name}: {fault}" for fault, holds in faults.items() if holds]
    for choice in rows[0].worth:
        if choice == "threat" and median(row.worth[choice] for row in rows) < 0.3:
            found.append("the median worth of threat is under 30%")
        if sum(row.worth[choice] >= 0.1 for row in rows) < 6:
            found.append(f"{choice} is worth 10% on fewer than six levels")
    if median(row.clumped for row in rows) > 0.5:
        found.append("the median plan spends over half of its gold in one spot")
    if not 0.6 <= median(row.hits for row in rows) <= 0.85:
        found.append("the median hit rate is not from 60 to 85%")
    plans = Counter(tower for row in rows for tower in row.bought)
    found += [f"{tower} is in {count} plans" for tower, count in plans.items() if count > 0.75 * len(rows)]
    forks = [kind.get("upgrades", []) for kind in read(ROOT / "assets/rules/frontier.json")["towers"].values()]
    return found + [f"{form} is in no plan" for fork in forks if len(fork) > 1 for form in fork if not plans[form]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", type=int, default=8_000_000, help="ticks for each search")
    parser.add_argument("--choices", nargs="*", default=CHOICES, choices=CHOICES, help="the worths to measure")
    parser.add_argument("--cli", default=str(ROOT / "build/waymark-cli"))
    options = parser.parse_args()

    def measure(key: str) -> Row:
        with tempfile.TemporaryDirectory() as scratch:
            return Level(key, Path(scratch), options).measure()

    titles = ["level", "plan wins", "if late", "challenges", "hits", "gold in one spot", "headroom", *options.choices]
    print("| " + " | ".join(titles) + " |\n" + "|---" * len(titles) + "|")
    rows: list[Row] = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        keys = [key for region in read(LEVELS / "pack.json")["regions"] for key in region["levels"]]
        for row in pool.map(measure, keys):
            rows.append(row)
            shares = [f"{share:.0%}" for share in (row.wins, row.late_wins, row.hits, row.clumped)]
            shares.insert(2, ", ".join(f"{wins:.0%}" for wins in row.challenges))
            worths = [f"{worth:z.0%}" if worth < 3 else "needed" for worth in row.worth.values()]
            cells = [f"{len(rows)}. {row.name}", *shares, f"{row.headroom:.2f}", *worths]
            print("| " + " | ".join(cells) + " |", flush=True)
    found = misses(rows)
    for miss in found:
        print(f"error: {miss}", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
