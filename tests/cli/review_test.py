"""Runs the real waymark-cli, whose path is the first argument, to review games."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

CLI = Path(sys.argv.pop(1)).resolve()
# The gold pays for one tower, and only the net can hit the moths.
TOWER: dict[str, Any] = {"cost": 50, "range": 2, "damage": 10, "reload": 0.5, "accuracy": 9}
LEVEL: dict[str, object] = {
    "name": "A \"lane\"", "map": [",,,o,,,,", "S######E"], "gold": 50, "lives": 2, "allow": ["pike", "net"],
    "towers": {"pike": {**TOWER, "hurts": "ground"}, "net": {**TOWER, "title": "N\"e\\t"}},
    "monsters": {"moth": {"health": 10, "speed": 1, "flying": True}},
    "waves": [{"monster": "moth", "count": 2, "interval": 2}]}


class Review(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, *words: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([CLI, *words], cwd=self.folder, capture_output=True, text=True, check=False)

    def record(self, tower: str, gold: int = 50, *more: str) -> None:
        (self.folder / "a.json").write_text(json.dumps({**LEVEL, "gold": gold}))
        (self.folder / "p.json").write_text(json.dumps(
            {"seed": 5, "difficulty": "easy", "commands": [{"tick": 0, "do": "build", "tower": tower, "at": [3, 0]}]}))
        self.call("run", "a.json", "--plan", "p.json", "--record", "r.json", *more)

    def test_a_loss_is_mended_and_the_plan_wins(self) -> None:
        self.record("pike")
        done = self.call("review", "r.json", "-o", "mended.json")
        self.assertEqual(done.returncode, 0, done.stderr)
        review = json.loads(done.stdout)
        self.assertEqual((review["level"], review["finding"]), (LEVEL["name"], "mended"))
        self.assertEqual([(leak["monster"], leak["lives"]) for leak in review["leaks"]], [("moth", 2)])
        (change,) = review["mend"]["changes"]
        self.assertEqual((change["tower"], change["at"]), ("net", [3, 0]))
        self.assertIn("N\"e\\t", change["words"])
        plan = json.loads((self.folder / "mended.json").read_text())
        self.assertEqual((plan["seed"], plan["difficulty"]), (5, "easy"))
        self.assertEqual(json.loads(self.call("run", "a.json", "--plan", "mended.json").stdout)["lives"], 2)

    def test_no_plan_is_written_without_a_mend(self) -> None:
        for gold, ticks, finding in [(0, 9999, "nothing_found"), (50, 9999, "won"), (50, 9, "nothing_to_win")]:
            self.record("net", gold, "--ticks", str(ticks))
            self.assertEqual(self.call("review", "r.json", "--budget", "200000").returncode, 0)
            done = self.call("review", "r.json", "--budget", "200000", "-o", "mended.json")
            self.assertEqual((done.returncode, json.loads(done.stdout)["finding"]), (1, finding))
            self.assertIn("mended.json", done.stderr)
            self.assertFalse((self.folder / "mended.json").exists())

    def test_bad_input_is_named_and_no_input_is_overwritten(self) -> None:
        self.record("pike")
        for name in ["r.json", "a.json"]:
            before = (self.folder / name).read_text()
            done = self.call("review", "r.json", "-o", name)
            self.assertEqual((done.returncode, done.stdout, (self.folder / name).read_text()), (1, "", before))
        for name in ["a.json", "missing.json"]:
            done = self.call("review", name)
            self.assertEqual(done.returncode, 1)
            self.assertIn(name, done.stderr)
        replay = json.loads((self.folder / "r.json").read_text())
        (self.folder / "r.json").write_text(json.dumps({**replay, "commands": []}))
        self.assertIn("the hash differs", self.call("review", "r.json").stderr)
        self.assertEqual(self.call("review", "r.json", "--budget", "0").returncode, 2)


if __name__ == "__main__":
    unittest.main()
