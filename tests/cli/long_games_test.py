"""Runs the real waymark-cli, whose path is the first argument, with --health and on games that do not end."""

import json
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = Path(sys.argv.pop(1)).resolve()
LEVEL = {"map": ["S########E", ".........."], "lives": 10**9, "monsters": {"snail": {"health": 10, "speed": 1}},
         "waves": [{"monster": "snail"}]}


class LongGames(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "a.json").write_text(json.dumps(LEVEL))

    def call(self, *words: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([CLI, *words], cwd=self.folder, capture_output=True, text=True, check=False)

    def test_health_multiplies_the_difficulty_and_is_kept(self) -> None:
        (self.folder / "p.json").write_text('{"difficulty": "hard", "commands": [], "expect": {"kills": 9}}')
        whole = self.call("run", "a.json", "--plan", "p.json", "--health", "2", "--record", "r.json")
        self.assertEqual(whole.returncode, 0, "What the plan expects is of another game.")
        self.assertEqual(self.call("replay", "r.json").stdout, whole.stdout)
        self.call("run", "a.json", "--plan", "p.json", "--health", "2", "--ticks", "5", "--save", "s.json")
        self.assertEqual(json.loads((self.folder / "s.json").read_text())["snapshot"]["monsters"]["health"], [25])
        self.assertEqual(self.call("resume", "s.json").stdout, whole.stdout)
        for bad in ["0", "101", "nan", "1,5", ""]:
            self.assertEqual(self.call("run", "a.json", "--health", bad).returncode, 2, bad)

    def test_a_replay_without_end_shows_progress_and_stops(self) -> None:
        (self.folder / "p.json").write_text('{"endless": true, "commands": []}')
        self.call("run", "a.json", "--plan", "p.json", "--ticks", "5", "--record", "r.json")
        replay = json.loads((self.folder / "r.json").read_text())
        replay["result"]["ticks"] = 10**12
        (self.folder / "r.json").write_text(json.dumps(replay))
        with subprocess.Popen([CLI, "replay", "r.json"], cwd=self.folder, stderr=subprocess.PIPE, text=True) as process:
            assert process.stderr is not None
            progress = process.stderr.readline()
            process.send_signal(signal.SIGINT)
            self.assertRegex(progress, r"at tick \d+ of 1000000000000")
            self.assertIn("stopped at tick", process.stderr.read())
        self.assertEqual(process.returncode, 1)


if __name__ == "__main__":
    unittest.main()
