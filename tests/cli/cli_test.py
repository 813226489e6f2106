"""Runs the real waymark-cli, whose path is the first argument, and checks its output and exit status."""

import importlib
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

CLI = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parents[2]

# One monster, a tile a second along 3 + 4 tiles, so it is out on tick 420. One shot of the gun kills it.
LEVEL: dict[str, Any] = {
    "map": ["S###", "...#", "...#", "...#", "...E"],
    "gold": 100,
    "lives": 1,
    "monsters": {"snail": {"health": 10, "speed": 1, "bounty": 7}},
    "towers": {"gun": {"cost": 30, "range": 9, "damage": 10, "reload": 9, "accuracy": 9, "arc": 180}},
    "waves": [{"monster": "snail"}],
}
# The tower scores when tick + 1 + 1 is a multiple of 6: first on tick 100.
PLAN: dict[str, Any] = {
    "seed": 5,
    "expect": {"outcome": "won", "gold": 77},
    "commands": [{"tick": 9, "do": "sell", "at": [1, 1]}, {"tick": 99, "do": "build", "tower": "gun", "at": [1, 1]}],
}


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.write("a.json", LEVEL)
        self.write("a.plan.json", PLAN)

    def write(self, name: str, content: object) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(json.dumps(content))

    def read(self, name: str) -> str:
        return (self.folder / name).read_text()

    def cli(self, arguments: str, status: int = 0) -> "subprocess.CompletedProcess[str]":
        done = subprocess.run([str(CLI), *arguments.split()], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, f"{arguments}\n{done.stderr}")
        return done

    def printed(self, arguments: str, status: int = 0) -> Any:
        return json.loads(self.cli(arguments, status).stdout)


class Usage(Case):
    def test_help_and_version(self) -> None:
        self.assertIn("trace", self.cli("--help").stdout)
        self.assertIn("--events", self.cli("run --help").stdout)
        self.assertRegex(self.cli("--version").stdout, r"^waymark-cli \d+\.\d+")

    def test_bad_usage_exits_2(self) -> None:
        for arguments in ("", "run", "run a.json b.json", "run a.json --sed 1", "run a.json --seed -1",
                          "run a.json --ticks 1.5", "trace a.json", "check"):
            self.assertEqual(self.cli(arguments, 2).stdout, "")
        self.assertIn('did you mean "check"?', self.cli("chekc a.json", 2).stderr)

    def test_bad_input_exits_1(self) -> None:
        for arguments, words in (("run none.json", "none.json: error: cannot read"), ("paths .", "cannot read"),
                                 ("run a.plan.json", "this is a plan, not a level"),
                                 ("run a.json --plan a.json", "this is a level, not a plan"),
                                 ("run a.json --record x.json --save ./x.json", "two outputs"),
                                 ("resume a.json", "not a replay or save"),
                                 ("trace a.json --monster snial", 'did you mean "snail"?'),
                                 ("trace a.json --monster snail --path 2", "unknown path")):
            done = self.cli(arguments, 1)
            self.assertIn(words, done.stderr)
            self.assertEqual(done.stdout, "")


class Check(Case):
    def test_new_writes_a_clean_level_once(self) -> None:
        self.cli("new mine.json")
        self.assertEqual(self.cli("check --strict mine.json").stdout, "1 level ok\n")
        self.assertIn("already exists", self.cli("new a.json", 1).stderr)
        self.assertEqual(json.loads(self.read("a.json")), LEVEL)

    def test_searches_folders_and_passes_over_other_files(self) -> None:
        self.write("deep/er/b.json", LEVEL)
        self.write("a.paths.json", {"format": 1})
        self.write("moves.json", PLAN)
        self.cli("run a.json --save s.json")
        self.assertEqual(self.cli("check .").stdout, "2 levels ok\n")
        self.assertIn("no levels found", self.cli("check a.plan.json", 1).stderr)

    def test_a_missing_file_fails_whatever_its_name(self) -> None:
        self.cli("test a.json --update")
        for command in ("check", "test"):
            for name in ("none.json", "none.plan.json", "none.paths.json"):
                self.assertIn(f"{name}: error: cannot read", self.cli(f"{command} a.json {name}", 1).stderr)

    def test_a_file_counts_once_however_it_is_named(self) -> None:
        self.write("lost.paths.json", {"format": 1})
        (self.folder / "deep").mkdir()
        names = f"a.json a.json ./a.json deep/../a.json . {self.folder} lost.paths.json"
        self.assertEqual(self.cli(f"check {names}").stdout, "1 level ok\n")
        self.assertIn("1 passed, 1 failed", self.cli(f"test --update {names}", 1).stdout)

    def test_errors_as_text_and_as_json(self) -> None:
        self.write("b.json", {"gold": "5", **{key: LEVEL[key] for key in ("map", "monsters", "waves")}})
        errors = self.cli("check b.json a.json", 1).stderr
        self.assertRegex(errors, r"^b\.json:1:10: error: .*\n    1 \| .*\n +\| {10}\^\n$")
        report = self.printed("check --json .", 1)
        self.assertEqual((report["ok"], report["levels"], report["errors"]), (False, 2, 1))
        self.assertEqual([report["diagnostics"][0][key] for key in ("file", "line", "column")], ["./b.json", 1, 10])

    def test_warnings_fail_only_when_strict(self) -> None:
        self.write("a.json", {**LEVEL, "gold": 0})
        self.assertIn("warning: no tower is affordable", self.cli("check a.json").stderr)
        self.assertEqual(self.printed("check --strict --json a.json", 1)["warnings"], 1)

    def test_a_packs_template_holds_its_own_texts_and_is_a_sound_catalogue(self) -> None:
        self.cli("new --pack barrow")
        self.write("barrow/crypt.json", {"name": 'The "Crypt"', "map": ["S#E", "..."], "waves": [{"monster": "grunt"}]})
        template = self.cli("texts --pack barrow").stdout
        self.assertIn('msgid "The \\"Crypt\\""', template)
        self.assertNotIn('msgid "Archer"', template)
        (self.folder / "de.po").write_text(template, encoding="utf-8")
        self.assertEqual(self.cli("check de.po").stdout, "1 catalogue ok\n")
        (self.folder / "de.po").write_text('msgid "Wave {}"\nmsgstr "Welle"\n')
        self.assertIn("de.po:2:1: error", self.cli("check de.po", 1).stderr)

    def test_shipped_levels_have_no_warnings(self) -> None:
        (self.folder / "levels").symlink_to(ROOT / "levels")
        self.assertEqual(self.cli("check --strict levels").stderr, "")


class Inspect(Case):
    def test_the_baseline_in_the_docs_guards_its_level(self) -> None:
        page = (ROOT / "docs/testing.md").read_text(encoding="utf-8")
        (example,) = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
        (self.folder / "hook.paths.json").write_text(example)
        for last_row, status in ((".E#####", 0), ("..E####", 1)):
            rows = ["S######", "......#", "......#", last_row]
            self.write("hook.json", {"map": rows, "waves": [{"monster": "grunt"}]})
            self.cli("test hook.json", status)

    def test_paths(self) -> None:
        self.assertEqual(self.printed("paths a.json"), {"1": [[0, 0], [3, 0], [3, 4]]})

    def test_trace(self) -> None:
        rows = self.cli("trace a.json --monster Snail").stdout.splitlines()
        self.assertEqual(rows[:3], ["tick,x,y,heading,waypoint", "0,0,0,0,1", f"1,{1 / 60},0,0,1"])
        self.assertEqual((rows[181], rows[-1]), ("180,3,0,90,2", "420,3,4,90,2"))
        self.assertEqual(self.cli("trace a.json --monster snail --path 1 --ticks 010").stdout.splitlines(), rows[:12])


class Play(Case):
    def test_a_lost_game_is_done(self) -> None:
        result = self.printed("run a.json")
        self.assertRegex(result.pop("hash"), "^[0-9a-f]{16}$")
        self.assertEqual(result, {"outcome": "lost", "ticks": 420, "lives": 0, "gold": 100, "kills": 0, "leaks": 1,
                                  "shots": 0, "hits": 0, "refused": 0})

    def test_plan_refusals_and_events(self) -> None:
        done = self.cli("run a.json --plan a.plan.json --events e.jsonl")
        self.assertIn('tick 9: refused {"do": "sell", "at": [1, 1]}: ', done.stderr)
        self.assertEqual(json.loads(done.stdout)["refused"], 1)
        events = {event.pop("event"): event for event in map(json.loads, self.read("e.jsonl").splitlines())}
        self.assertEqual(events["spawn"], {"tick": 0, "monster": 1})
        self.assertEqual(set(events["target"]), {"tick", "tower", "monster", "threat"})
        self.assertEqual(events["shot"], {"tick": 100, "tower": 1, "monster": 1, "chance": 1, "hit": True})
        self.assertEqual(events["kill"], {"tick": 100, "monster": 1})

    def test_expect_is_skipped_for_another_seed_or_a_game_cut_short(self) -> None:
        self.write("a.plan.json", {**PLAN, "expect": {"lives": 9}})
        for options, status in (("", 1), ("--seed 5", 1), ("--ticks 100", 1), ("--seed 6", 0), ("--ticks 99", 0)):
            done = self.cli(f"run a.json --plan a.plan.json {options}", status)
            self.assertEqual("lives: expected 9, got 1" in done.stderr, status == 1)

    def test_resume_and_replay_print_what_run_did(self) -> None:
        whole = self.printed("run a.json --plan a.plan.json --record r.json")
        self.assertEqual(self.printed("run a.json --plan r.json"), whole)
        self.cli("run a.json --plan a.plan.json --ticks 50 --save s.json")
        (self.folder / "a.json").unlink()
        self.assertEqual(self.printed("replay r.json"), whole)
        self.assertEqual(self.printed("resume s.json --ticks 60 --save s.json")["ticks"], 60)
        self.assertEqual(self.printed("resume s.json"), whole)

    def test_a_changed_replay_fails_unless_another_version_made_it(self) -> None:
        self.cli("run a.json --plan a.plan.json --record r.json")
        replay: dict[str, Any] = {**json.loads(self.read("r.json")), "commands": []}
        self.write("r.json", replay)
        self.assertIn("hash differs at tick 100", self.cli("replay r.json", 1).stderr)
        self.write("r.json", {**replay, "simulation": replay["simulation"] + 1})
        self.assertIn("outcome changed from won to lost", self.cli("replay r.json").stderr)

    def test_output_never_lands_on_a_level(self) -> None:
        for option in ("--save", "--record", "--events"):
            self.assertIn("not overwritten", self.cli(f"run a.json {option} a.json", 1).stderr)
        self.assertEqual(json.loads(self.read("a.json")), LEVEL)

    @unittest.skipIf(CLI.suffix == ".exe", "Windows has no /dev/stdout")
    def test_output_to_standard_output_keeps_what_else_goes_there(self) -> None:
        for option in ("--events", "--record", "--save"):
            result = self.cli(f"run a.json {option} out{option}").stdout
            whole = self.read(f"out{option}") + result
            self.assertEqual(self.cli(f"run a.json {option} /dev/stdout").stdout, whole)
            with open(self.folder / "log", "w") as log:
                print("earlier", file=log, flush=True)
                subprocess.run([CLI, "run", "a.json", option, "/dev/stdout"], cwd=self.folder, stdout=log, check=True)
            self.assertEqual(self.read("log"), "earlier\n" + whole)
        self.assertEqual(self.cli("new /dev/stdout").stdout, (ROOT / "assets/starter.json").read_text())

    def test_an_output_that_cannot_be_written_is_refused_before_the_work(self) -> None:
        self.cli("run a.json --ticks 1 --save s.json")
        (self.folder / "shut").mkdir(0o555)
        (self.folder / "kept").touch(0o444)
        read_only = [name for name in ("shut/deep/out", "kept") if os.geteuid() != 0]  # Nothing is, for root.
        for command in ("run a.json --events", "run a.json --record", "resume s.json --save", "test a.json --junit",
                        "solve a.json --budget 1000 -o", "balance a.json --budget 1000 --html"):
            for path in ("shut", "a.json/out", *read_only):
                done = self.cli(f"{command} {path}", 1)
                self.assertRegex(done.stderr, f"^{path}: error: cannot write: .*\n$")
                self.assertEqual(done.stdout, "")


class Solve(Case):
    SOLVE = "solve a.json --budget 200000 -o "
    HOPELESS = {**LEVEL, "allow": ["gun"], "monsters": {"snail": {"health": 100000, "speed": 1}}}

    def test_the_written_plan_wins(self) -> None:
        self.assertIn("Won with 1 of 1 lives", self.cli(self.SOLVE + "a.plan.json").stdout)
        self.assertEqual(json.loads(self.read("a.plan.json"))["expect"], {"outcome": "won", "lives": 1})
        self.assertEqual(self.printed("run a.json --plan a.plan.json")["outcome"], "won")

    def test_the_plan_goes_beside_the_level_but_an_experiment_replaces_none(self) -> None:
        for terms in ("--health 0.5", "--without rapid", "--headroom"):
            self.assertIn("a.plan.json is left as it was", self.cli("solve a.json --budget 200000 " + terms).stdout)
            self.assertEqual(json.loads(self.read("a.plan.json")), PLAN)
        self.assertIn("Wrote a.plan.json", self.cli("solve a.json --budget 200000").stdout)
        self.assertEqual(json.loads(self.read("a.plan.json"))["expect"], {"outcome": "won", "lives": 1})

    def test_the_plan_keeps_its_health(self) -> None:
        self.cli(self.SOLVE + "a.plan.json --health 2.5")
        self.assertEqual(json.loads(self.read("a.plan.json"))["health"], 2.5)
        self.assertEqual(self.printed("run a.json --plan a.plan.json")["outcome"], "won")

    def test_worth_reports_the_choices_named_or_all(self) -> None:
        self.write("a.json", {**LEVEL, "allow": ["gun"]})
        for names, expected in (("Gun,spells", ["gun", "spells"]),
                                ("", ["threat", "retargeting", "rapid", "aimed", "spread", "units", "spells", "gun"])):
            report = json.loads(self.cli(f"balance a.json --budget 50000 --seeds 2 --repeats 1 --worth {names}").stdout)
            self.assertEqual([entry["choice"] for entry in report["worth"]["choices"]], expected)

    def test_a_wrong_choice_is_bad_usage(self) -> None:
        for arguments in ("solve a.json --without thret", "balance a.json --worth thret"):
            self.assertIn('did you mean "threat"', self.cli(arguments, 2).stderr)

    def test_no_win_keeps_an_earlier_plan(self) -> None:
        self.write("a.json", self.HOPELESS)
        self.assertIn("a.plan.json is left as it was", self.cli(self.SOLVE + "a.plan.json", 1).stdout)
        self.assertEqual(json.loads(self.read("a.plan.json")), PLAN)

    def test_a_first_losing_plan_fails_its_test(self) -> None:
        self.write("a.json", self.HOPELESS)
        (self.folder / "a.plan.json").unlink()
        self.cli("test a.json --update")
        self.assertIn("No win found", self.cli(self.SOLVE + "a.plan.json", 1).stdout)
        self.assertEqual(json.loads(self.read("a.plan.json"))["expect"], {"outcome": "won"})
        self.assertIn('expected "won", got "lost"', self.cli("test a.json", 1).stderr)

    def test_a_bad_level_writes_nothing(self) -> None:
        self.write("a.json", {**LEVEL, "gold": "5"})
        for arguments in (self.SOLVE + "out", "balance a.json --budget 200000 --html out"):
            self.assertRegex(self.cli(arguments, 1).stderr, r"^a\.json:1:\d+: error")
            self.assertFalse((self.folder / "out").exists())

    def test_a_level_is_not_overwritten(self) -> None:
        broken = '{"name": "x" "map": [], "waves": []}'
        (self.folder / "b.json").write_text(broken)
        for name in ("a.json", "b.json"):
            for command in (self.SOLVE, "balance a.json --budget 200000 --html "):
                self.assertIn("not overwritten", self.cli(command + name, 1).stderr)
        self.assertEqual((json.loads(self.read("a.json")), self.read("b.json")), (LEVEL, broken))

    def test_balance_prints_a_report_and_writes_a_page(self) -> None:
        report = self.printed("balance a.json --budget 200000 --seeds 4 --html a.html")
        wins = {player["player"]: player["wins"] for player in report["players"]}
        self.assertEqual((wins["doing nothing"], wins["stored plan"]), (0, 4))
        self.assertIn("Won with 1 of 1 lives", self.read("a.html"))


class Schema(Case):
    def setUp(self) -> None:
        super().setUp()
        draft7 = importlib.import_module("jsonschema").Draft7Validator
        schema = self.printed("schema")
        draft7.check_schema(schema)
        self.validator = draft7(schema)

    def test_takes_every_shipped_level(self) -> None:
        levels = [path for path in (ROOT / "levels").rglob("*.json")
                  if len(path.suffixes) == 1 and path.name != "pack.json"]
        self.assertTrue(levels)
        for path in [*levels, ROOT / "assets/starter.json", ROOT / "tests/fixtures/everything.json"]:
            text = path.read_text()
            for extra in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[\]}])"):
                text = re.sub(rf'("(?:\\.|[^"\\])*")|{extra}', lambda match: match[1] or "", text, flags=re.S)
            with self.subTest(path.name):
                self.validator.validate(json.loads(text))

    def test_refuses_what_check_refuses(self) -> None:
        self.validator.validate(LEVEL)
        faults: list[dict[str, Any]] = [
            {"glod": 1}, {"gold": "1"}, {"lives": 0}, {"region": "moon"}, {"map": []}, {"waves": []},
            {"waves": [{"count": 2}]}, {"waves": [{"monster": "grunt", "count": 2.7}]}, {"legend": {"x": "lava"}},
            {"paths": {"a": [[0, 0], [1]]}}, {"hero": {}}, {"hit": {"cover": 2}}, {"placed": [{"tower": "gun"}]},
            {"towers": {"frost": {"effects": [{"type": "slow", "amount": 0.95}]}}},
            {"towers": {"frost": {"effects": [{"type": "heal"}]}}}, {"towers": {"frost": {"tint": "red"}}},
        ]
        for fault in faults:
            with self.subTest(fault):
                self.assertFalse(self.validator.is_valid({**LEVEL, **fault}))
                self.write("b.json", {**LEVEL, **fault})
                self.cli("check b.json", 1)


class Import(Case):
    def draw(self, *lines: tuple[str, int]) -> None:
        """A map of 4 x 3 tiles with a tree in its corner, and a line along each of these rows."""
        objects = [{"name": name, "x": 5, "y": 10 * row + 5, "polyline": [{"x": 0, "y": 0}, {"x": 30, "y": 0}]}
                   for name, row in lines]
        self.write("m.tmj", {"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "layers": [
            {"type": "tilelayer", "name": "Trees", "data": [1] + [0] * 11},
            {"type": "objectgroup", "name": "Routes", "objects": objects}]})

    def test_update_changes_only_what_the_map_gives(self) -> None:
        level = """{
  "gold": 77, // Tight.
  "map": [
    "...A", // The lookout.
    "####",
    "...."
  ],
  "paths": {"main": {"tokens": [[0, 1], [3, 1]], "bend": 1}},
  "waves": [{"monster": "ogre", "path": "main"}]
}"""
        (self.folder / "b.json").write_text(level)
        self.draw(("renamed", 2))
        self.cli("import m.tmj -o b.json", 1)
        self.cli("import m.tmj -o b.json --update")
        self.assertEqual(self.read("b.json"), level.replace("...A", "T..A").replace("[0, 1], [3, 1]", "[0, 2], [3, 2]")
                         .replace('"####",\n    "...."', '"....",\n    "####"'))
        self.assertEqual(self.read("b.json.old"), level)
        self.assertIn("runs the other way", self.cli("import m.tmj -o b.json --update --reverse").stdout)
        self.assertEqual(self.read("b.json.old"), level)

    def test_an_update_that_would_break_the_level_changes_nothing(self) -> None:
        self.write("b.json", {"map": ["...."], "paths": {"high": [[0, 0], [3, 0]]},
                              "waves": [{"monster": "ogre", "path": "high"}]})
        before = self.read("b.json")
        self.draw(("middle", 1), ("low", 2))
        self.assertIn('"high"', self.cli("import m.tmj -o b.json --update", 1).stderr)
        self.assertEqual(self.read("b.json"), before)
        self.assertIn("not a level", self.cli("import m.tmj -o a.plan.json --update", 1).stderr)
        self.assertIn("without --update", self.cli("import m.tmj -o none.json --update", 1).stderr)
        self.cli("import m.tmj -o c.json --open --spawn 0,1", 2)


if __name__ == "__main__":
    unittest.main()
