#!/usr/bin/env python3
"""Prints the campaign's balance table for docs/campaign.md, and fails if a level breaks one of its promises."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SEEDS = 100
LEAST_STORED_WINS = 90
FIRST_LEVEL_NEEDING_A_MIX = 3

Report = dict[str, Any]


def balance(name: str, options: list[str]) -> Report:
    command = [str(ROOT / "build/waymark-cli"), "balance", str(ROOT / f"levels/{name}.json"), "--seeds", str(SEEDS)]
    report: Report = json.loads(subprocess.run(command + options, check=True, stdout=subprocess.PIPE).stdout)
    return report


def player(report: Report, name: str) -> Report:
    return next(entry for entry in report["players"] if entry["player"] == name)


def best_alone(report: Report) -> Report:
    alone: list[Report] = [entry for entry in report["players"] if entry["player"].endswith(" alone")]
    return max(alone, key=lambda entry: (entry["three_stars"], entry["lives"]))


def best_buys(report: Report) -> set[str]:
    return {wave["best_buy"] for wave in report["waves"] if wave["best_buy"]}


def row(number: int, report: Report) -> str:
    stored, alone = player(report, "stored plan"), best_alone(report)
    alone_text = f"{alone['player'].removesuffix(' alone')}, {alone['lives']:.1f}" if alone["wins"] else "all lose"
    cells = [f"{number}. {report['level']}", f"{stored['seconds'] / 60:.1f}", player(report, "doing nothing")["wins"],
             player(report, "naive builder")["wins"], stored["wins"], f"{stored['lives']:.1f}", alone_text,
             alone["three_stars"], ", ".join(sorted(best_buys(report)))]
    return "| " + " | ".join(map(str, cells)) + " |"


def broken_promises(reports: list[Report]) -> list[str]:
    broken = []
    for number, report in enumerate(reports, 1):
        if player(report, "doing nothing")["wins"] > 0:
            broken.append(f"level {number}: doing nothing wins")
        if player(report, "stored plan")["wins"] < LEAST_STORED_WINS:
            broken.append(f"level {number}: the stored plan wins too seldom")
        if number >= FIRST_LEVEL_NEEDING_A_MIX and best_alone(report)["three_stars"] > 0:
            broken.append(f"level {number}: {best_alone(report)['player']} earns three stars")
    if player(reports[0], "naive builder")["wins"] < SEEDS:
        broken.append("the naive builder can lose the first level")
    if player(reports[-1], "naive builder")["wins"] > 0:
        broken.append("the naive builder can win the last level")
    offered = {entry["player"].removesuffix(" alone") for report in reports for entry in report["players"]
               if entry["player"].endswith(" alone")}
    return broken + [f"the {tower} is never the best buy" for tower in offered.difference(*map(best_buys, reports))]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Any other options go to waymark-cli balance.")
    _, options = parser.parse_known_args()
    campaign = json.loads((ROOT / "levels/pack.json").read_text(encoding="utf-8"))
    print("| level | minutes | nothing wins | naive wins | plan wins | plan's lives | best tower alone, lives "
          "| its three-star games | best buys |\n" + "|---" * 9 + "|")
    reports: list[Report] = []
    for name in (name for region in campaign["regions"] for name in region["levels"]):
        reports.append(balance(name, options))
        print(row(len(reports), reports[-1]), flush=True)
    broken = broken_promises(reports)
    for promise in broken:
        print(f"error: {promise}", file=sys.stderr)
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
