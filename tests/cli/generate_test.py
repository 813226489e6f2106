"""Runs `generate` of the real waymark-cli, whose path is the first argument."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = Path(sys.argv.pop(1)).resolve()


class Generate(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, line: str, *words: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([CLI, *line.split(), *words], cwd=self.folder, capture_output=True, text=True,
                              check=False)

    def outline(self, line: str, *words: str) -> str:
        self.assertEqual(self.call("generate --untuned --force -o u.json " + line, *words).stderr, "")
        return (self.folder / "u.json").read_text()

    def test_it_writes_a_level_and_the_plan_that_wins_it(self) -> None:
        made = self.call("generate --seed 3 -o a.json --size small --region ash --routing open --length short "
                         "--difficulty gentle --budget 1000")
        self.assertIn("Wrote a.json and a.plan.json", made.stdout)
        level = json.loads((self.folder / "a.json").read_text())
        self.assertEqual((level["region"], level["routing"], len(level["waves"])), ("ash", "open", 5))
        self.assertEqual(self.call("check a.json").stderr, "")
        result = json.loads(self.call("run a.json --plan a.plan.json").stdout)
        self.assertEqual((result["outcome"], result["lives"]), ("won", level["par"]["lives"]))
        self.assertEqual(json.loads(self.call("run a.json").stdout)["outcome"], "lost")

    def test_a_code_and_a_date_stand_for_a_seed_and_options(self) -> None:
        self.assertEqual(self.outline("--code", "149oo 00292"), self.outline("--seed 2"))
        daily = self.outline("--daily 2027-01-29")
        self.assertEqual(daily, self.outline("--seed 20270129 --region " + json.loads(daily)["region"]))
        self.assertFalse((self.folder / "u.plan.json").exists())

    def test_bad_usage_names_the_option(self) -> None:
        for line, words in [("", "exactly one of"), ("--seed 1 --daily today", "exactly one of"),
                            ("--code 14900-00293", "mistyped"), ("--code 14900-00292 --size small", "use --seed"),
                            ("--daily 2027-02-30", "--daily"), ("--seed 1 --size huge", "--size")]:
            refused = self.call("generate -o a.json " + line)
            self.assertEqual(refused.returncode, 2, line)
            self.assertIn(words, refused.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_no_file_is_lost(self) -> None:
        for name, options in [("a.json", ""), ("a.plan.json", ""), ("a.json", "--force")]:
            (self.folder / name).write_text('{"commands": []}')
            refused = self.call("generate --seed 1 -o a.json " + options)
            self.assertEqual(refused.returncode, 1)
            self.assertIn(f"{name}: error: not overwritten", refused.stderr)
            self.assertEqual([path.read_text() for path in self.folder.iterdir()], ['{"commands": []}'])
            (self.folder / name).unlink()


if __name__ == "__main__":
    unittest.main()
