"""Packs the zip for Windows, and uses it under Wine as its users would. The arguments are CPack and its settings.

It needs a display of its own, since it types."""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path

CPACK, SETTINGS = sys.argv.pop(1), sys.argv.pop(1)
# One shot of the gun kills the snail, and any tile is in range of the road.
LEVEL = {
    "name": "Łąka", "map": ["............"] * 2 + ["S##########E"] + ["............"] * 5, "gold": 100, "lives": 1,
    "towers": {"gun": {"cost": 30, "range": 15, "damage": 10, "reload": 1, "accuracy": 9, "arc": 180}},
    "allow": ["gun"],
    "monsters": {"snail": {"health": 10, "speed": 1, "bounty": 7}}, "waves": [{"monster": "snail"}],
}


def wait_until(what: str, done: Callable[[], object]) -> None:
    for _ in range(600):
        if done():
            return
        time.sleep(0.2)
    raise TimeoutError(what)


class Zip(unittest.TestCase):
    root: Path
    game: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([CPACK, "--config", SETTINGS, "-B", cls.root], check=True)
        (packed,) = cls.root.glob("*.zip")
        zipfile.ZipFile(packed).extractall(cls.root / "Мои игры 城")
        (cls.game,) = (cls.root / "Мои игры 城").iterdir()
        # A Windows of its own, with none of the libraries, where logging out ends nobody else's program.
        del os.environ["WINEPATH"]
        os.environ.update(WINEPREFIX=str(cls.root / "wine"), USER="Zoë", ALSOFT_DRIVERS="null")
        subprocess.run(["wineboot"], check=True)
        cls.addClassCleanup(subprocess.run, ["wineserver", "--kill"])

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=self.root))
        (self.folder / "уровни").mkdir()
        (self.folder / "уровни/łąka.json").write_text(json.dumps(LEVEL))

    def cli(self, *words: str) -> bytes:
        return subprocess.check_output(["wine", self.game / "waymark-cli.exe", *words], cwd=self.folder)

    def wait_for_title(self, title: str) -> None:
        search = ["xdotool", "search", "--onlyvisible", "--name", f"{title} - Waymark$"]
        wait_until(title, lambda: subprocess.run(search, capture_output=True).returncode == 0)

    def start_and_build(self, *words: str) -> "subprocess.Popen[bytes]":
        game = subprocess.Popen(["wine", self.game / "waymark.exe", "уровни\\łąka.json", "--size", "1024x600", *words],
                                cwd=self.folder)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        self.wait_for_title("ka")
        subprocess.run(["xdotool", "search", "--onlyvisible", "--name", "Waymark$", "windowfocus", "--sync",
                        "mousemove", "--window", "%1", "512", "330", "sleep", "1"], check=True)
        subprocess.run("xdotool key 1 sleep 1 click 1 sleep 1 key Return".split(), check=True)
        return game

    def test_it_brings_its_licences(self) -> None:
        for name in ("licences/sfml/*", "licences/gcc*/*", "share/waymark/fonts/inter.licence.txt"):
            self.assertTrue(list(self.game.glob(name)), name)

    def test_the_command_line_takes_any_script_and_wildcards(self) -> None:
        self.cli("new", "уровни\\城.json")
        self.assertTrue((self.folder / "уровни/城.json").exists())
        self.cli("test", "уровни\\*.json", "--update")
        baselines = {path.name for path in self.folder.glob("*/*.paths.json")}
        self.assertEqual(baselines, {"城.paths.json", "łąka.paths.json"})
        schema = self.cli("schema")
        self.assertNotIn(b"\r", schema)
        self.assertEqual(schema, (self.game / "share/waymark/level.schema.json").read_bytes())

    def test_a_level_is_won_in_the_window(self) -> None:
        self.start_and_build("--record", "победа.json")
        self.wait_for_title("victory")
        wait_until("the replay", (self.folder / "победа.json").exists)
        result = json.loads(self.cli("replay", "победа.json"))
        self.assertEqual((result["outcome"], result["gold"]), ("won", 100 - 30 + 7))

    def test_logging_out_saves_the_game_in_the_application_folder(self) -> None:
        walk = {**LEVEL, "monsters": {"snail": {"health": 1e6, "speed": 0.1}}}
        (self.folder / "уровни/łąka.json").write_text(json.dumps(walk))
        game = self.start_and_build()
        saves = "wine/drive_c/users/Zoë/AppData/Roaming/Waymark/saves/other/łąka-*.save.json"
        wait_until("the save", lambda: list(self.root.glob(saves)))
        time.sleep(3)
        save = max(self.root.glob(saves), key=os.path.getmtime)
        before = json.loads(save.read_bytes())["result"]["ticks"]
        subprocess.run(["wineboot", "--end-session", "--kill"], check=True)
        game.wait(60)
        self.assertGreater(json.loads(save.read_bytes())["result"]["ticks"], before)


if __name__ == "__main__":
    unittest.main()
