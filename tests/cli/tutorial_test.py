"""Follows docs/tutorial.md: every command in it is run, and the edits that it asks for are made."""
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

CLI = sys.argv.pop(1)
SOURCE = Path(__file__).resolve().parents[2]


class Tutorial(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.text = (SOURCE / "docs/tutorial.md").read_text(encoding="utf-8")
        self.scripts = re.findall(r"```sh\n(.*?)```", self.text, re.S)
        self.files = re.findall(r"```json\n(.*?)```", self.text, re.S)

    def follow(self, script, status=0):
        """The window needs a display, so what it would open is checked in its place."""
        said = ""
        for line in script.splitlines():
            program, *arguments = shlex.split(line)
            if arguments[0] in ("solve", "balance"):
                arguments += ["--budget", "1000000"]  # the default takes a minute in all
            command = {"waymark-cli": [CLI], "waymark": [CLI, "check"]}.get(program, [program]) + arguments
            done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
            self.assertEqual(done.returncode, status, line + "\n" + done.stdout[-600:] + done.stderr[-600:])
            said += done.stdout + done.stderr
        return said

    def edit(self, old, new):
        level = self.folder / "levels/ford.json"
        self.assertIn(old, level.read_text())
        level.write_text(level.read_text().replace(old, new))

    def test_goes_from_nothing_to_a_shared_pack(self):
        start, solve, balance, rebalance, guard, gather, send = self.scripts
        level, pack = self.files
        self.follow(start)
        (self.folder / "levels/ford.json").write_text(level)
        self.assertRegex(self.follow(solve, status=1), r"(?is)wave 3.*bat|bat.*wave 3")
        self.edit('["cannon"]', '["cannon", "archer", "rocket"]')
        self.follow(solve)

        spike = re.search(r"^> (.*)", self.text, re.M).group(1)
        self.assertIn(spike, self.follow(balance))
        self.edit('"count": 24', '"count": 14')
        self.assertNotIn("is a spike", self.follow(rebalance))

        self.follow(guard)
        self.edit('"T.....~~....###E"', '"T.....~~....##E."')
        self.follow(guard.splitlines()[-1], status=1)
        self.edit('"T.....~~....##E."', '"T.....~~....###E"')

        self.follow(gather)
        (self.folder / "barrow/art").mkdir()
        shutil.copy(SOURCE / "assets/icon.png", self.folder / "barrow/art/wight.png")
        (self.folder / "barrow/pack.json").write_text(pack)
        said = self.follow(send)
        self.assertIn("ford: proved", said)
        self.assertIn("gate: no plan", said)
        with zipfile.ZipFile(self.folder / "barrow.waypack") as sent:
            self.assertLessEqual({"pack.json", "ford.json", "ford.plan.json", "art/wight.png"}, set(sent.namelist()))


if __name__ == "__main__":
    unittest.main()
