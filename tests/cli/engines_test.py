"""`courses`, `verify`, `trace` and `test`, as a tester with another engine would use them."""
import json
import math
import os
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

CLI = sys.argv.pop(1)


def walk(course, rate=60, overshoot=False):
    """Rows of tick, x, y and heading."""
    legs = [(a, b, math.dist(a, b)) for a, b in zip(course["tokens"], course["tokens"][1:]) if a != b]
    distance, tick = 0.0, 0
    while True:
        left, before = distance, distance - course["speed"] / rate
        for a, b, length in legs:
            if left < length or (overshoot and before < length):
                break
            left, before = left - length, before - length
        else:
            yield tick, b[0], b[1], math.atan2(b[1] - a[1], b[0] - a[0])
            return
        share = left / length
        yield tick, a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, math.atan2(b[1] - a[1], b[0] - a[0])
        tick += 1
        distance += course["speed"] / rate


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def cli(self, *arguments, status=0):
        done = subprocess.run([CLI, *arguments], cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stdout[-600:] + done.stderr[:1200])
        return done.stdout + done.stderr

    def write(self, name, content):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        return name

    def faults(self, *arguments):
        results = json.loads(self.cli(*arguments, "--json", status=1))["results"]
        return [failure["fault"] for result in results for failure in result["failures"]]


class Verify(Case):
    def rows(self, **how):
        courses = json.loads(self.cli("courses", "--plain"))["courses"]
        return [(course["name"], *row) for course in courses for row in walk(course, **how)]

    def trace(self, rows):
        lines = [f"{c},{t},{x:.3f},{y:.3f}\n" for c, t, x, y, _ in rows]
        return self.write("t.csv", "course,tick,x,y\n" + "".join(lines))

    def test_a_correct_mover_passes_and_no_course_is_long(self):
        rows = self.rows()
        self.assertLessEqual(max(row[1] for row in rows), 10_000)
        self.assertIn("0 failed, of the plain courses", self.cli("verify", self.trace(rows)))
        self.assertEqual(set(self.faults("verify", "t.csv", "--all")), {"missing"})

    def test_a_spreadsheets_file_reads_the_same(self):
        lines = [f'"{c}";{t},0;{x:.3f};{y:.3E};;'.replace(".", ",") for c, t, x, y, _ in reversed(self.rows())]
        self.write("t.csv", "\ufeffsep=;\r\n Course ;Tick;X;Y;Notes;\r\n" + "\r\n".join(lines) + "\r\n;;;;\r\n")
        self.cli("verify", "t.csv", "--tolerance", "0.08")

    def test_other_units_and_a_time_column(self):
        lines = [f"{t / 47:.3f}\t{c}\t{8 + 16 * x:.2f}\t{-16 * y:.2f}\t{-h:.3f}\n"
                 for c, t, x, y, h in self.rows(rate=47)]
        self.write("t.csv", "t\tcourse\tx\ty\theading\n" + "".join(lines))
        self.cli("verify", "t.csv", "--time-column", "t", "--tile-size", "16", "--origin", "8,0", "--y-up", "--radians")
        self.cli("verify", self.trace(self.rows(rate=30)), "--ticks-per-second", "30")
        self.assertIn("too-fast", self.faults("verify", "t.csv"))

    def test_a_fault_has_its_picture_until_it_is_mended(self):
        self.write("out/mine.svg", "<svg/>")
        said = self.cli("verify", self.trace(self.rows(overshoot=True)), "--out", "out", "--junit", "r.xml", status=1)
        self.assertIn('course "corners-between-ticks": overshoot: tick 25', said)
        case = ElementTree.parse(self.folder / "r.xml").find(".//testcase[@name='t.csv: corners-between-ticks']")
        self.assertIn("out/corners-between-ticks.svg", case.find("failure").text)
        self.assertGreaterEqual(float(case.get("time")), 0)
        self.cli("verify", self.trace(self.rows()), "--out", "out")
        self.assertEqual(os.listdir(self.folder / "out"), ["mine.svg"])

    def test_what_is_missing_or_unfinished_fails(self):
        rows = self.rows()
        for kept, fault in [(lambda row: row[0] != "up", "missing"), (lambda row: row[:2] != ("up", 9), "missing"),
                            (lambda row: row[0] != "up" or row[1] < 100, "unfinished")]:
            self.assertEqual(self.faults("verify", self.trace(filter(kept, rows))), [fault])

    def test_a_bad_cell_is_an_error_with_its_place(self):
        for text, words in [("course,tick,x,y\nup,0,2,five\n", "t.csv:2:8: error: y must be a number"),
                            ("course,x,y\n", 'no column "tick"'), ("up,0,2,5\nup,0,2,5\n", "t.csv:2:4"), ("", "empty")]:
            self.assertIn(words, self.cli("verify", self.write("t.csv", text), status=1))

    def test_one_trip_of_a_level(self):
        self.write("a.json", {"map": ["S##.", "..#E"], "waves": [{"monster": "grunt"}, {"monster": "bat"}]})
        for monster in "grunt", "bat":
            self.write("t.csv", self.cli("trace", "a.json", "--monster", monster))
            self.cli("verify", "t.csv", "--level", "a.json", "--path", "1", "--monster", monster)
        self.cli("verify", "t.csv", "--level", "a.json", "--monster", "grunt", status=1)


class Trace(Case):
    def last_tick(self, level, *options):
        return int(self.cli("trace", self.write("a.json", level), *options).splitlines()[-1].split(",")[0])

    def test_it_can_slow_kill_and_place_the_hero(self):
        level = {"map": ["S###E", "....."], "waves": [{"monster": "a"}], "hero": {"at": [0, 1], "hold": 2},
                 "monsters": {"a": {"health": 9, "speed": 1, "effects": [{"type": "split", "into": "b", "count": 1}]},
                              "b": {"health": 9, "speed": 2}}}
        self.assertEqual(self.last_tick(level, "--monster", "a", "--slow", "0,0.5,2", "--slow", "200,0.5,1"), 330)
        self.assertEqual(self.last_tick(level, "--monster", "a", "--kill", "120"), 180)
        self.assertEqual(self.last_tick(level, "--monster", "b", "--kill", "30"), 30)
        self.assertEqual(self.last_tick(level, "--monster", "a", "--hero", "2,0"), 360)
        self.cli("trace", "a.json", "--monster", "a", "--slow", "1,2", status=2)

    def test_a_plans_towers_turn_it_and_hold_their_fire(self):
        level = {"routing": "open", "gold": 0, "map": ["S...E", "....."], "waves": [{"monster": "a"}],
                 "monsters": {"a": {"health": 1, "speed": 1}}}
        self.write("p.json", {"commands": [{"tick": 30, "do": "build", "tower": "archer", "at": [3, 0]}]})
        self.assertEqual(self.last_tick(level, "--plan", "p.json"), 360)


class Test(Case):
    LEVEL = {"map": ["....", "....", "...."], "paths": {"a": [[0, 0], [3, 0]], "b": [[0, 2], [3, 2]]},
             "monsters": {"m": {"health": 9, "speed": 1}},
             "waves": [{"monster": "m", "path": path} for path in "abb"]}

    def test_a_baseline_holds_who_goes_where(self):
        self.cli("test", self.write("a.json", self.LEVEL), "--update")
        moved = dict(self.LEVEL, waves=[{"monster": "m", "path": path} for path in "aab"])
        flying = dict(self.LEVEL, monsters={"m": {"health": 9, "speed": 1, "flying": True}})
        self.assertIn('in wave 2, "m" took path "b" and takes "a"',
                      self.cli("test", self.write("a.json", moved), status=1))
        self.assertIn('"m" flies, and did not', self.cli("test", self.write("a.json", flying), "--update"))
        airy = dict(flying, paths={"a": [[0, 0], [3, 0]]}, air_paths={"b": [[0, 2], [3, 2]]})
        self.assertIn('"b" is an air path, and was not', self.cli("test", self.write("a.json", airy), status=1))
        old = json.loads((self.folder / "a.paths.json").read_text())
        self.write("a.paths.json", {"format": 1, **{key: old[key] for key in ("paths", "monsters", "trips")}})
        self.cli("test", "a.json")

    def test_nothing_in_a_folder_is_skipped_in_silence(self):
        self.cli("test", self.write("levels/a.json", self.LEVEL), "--update")
        self.write("levels/gone.plan.json", {"commands": []})
        self.write("levels/a.hard.plan.json", {"commands": [], "expect": {"outcome": "lost"}})
        self.write("elsewhere/b.json", self.LEVEL)
        (self.folder / "levels/linked").symlink_to("../elsewhere")
        (self.folder / "levels/loop").symlink_to(".")
        self.assertEqual(self.faults("test", "levels"), ["plan", "no-baseline", "no-level"])

    def test_a_walker_that_skids_off_the_road_fails_and_is_warned_of(self):
        wolf = {"health": 1, "speed": 8, "movement": "steer", "friction": 0.99, "acceleration": 8}
        self.write("a.json", {"map": ["S####.", "^^^^#^", "E####^"], "monsters": {"wolf": wolf},
                              "waves": [{"monster": "wolf"}]})
        self.assertEqual(self.faults("test", "a.json", "--update"), ["off-road"])
        self.assertIn('"wolf" skids', self.cli("check", "a.json", "--strict", status=1))


if __name__ == "__main__":
    unittest.main()
