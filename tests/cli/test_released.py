"""The two promises: what a released version wrote still reads, and what it offered is still there.

Nothing in tests/released/ may change. Version 1.1 itself made the files in 1.1/, and 1.0 the
others."""
import json
import os
import re
import shlex
import subprocess

from support import ROOT, Case

RELEASED = ROOT / "tests/released"
RELEASED_1_1 = RELEASED / "1.1"
HEADERS = [RELEASED / "alicepgn-1.0.h", RELEASED / "alicepgn-1.1.h"]
INTERFACES = [json.loads((folder / "interface.json").read_text())
              for folder in [RELEASED, RELEASED_1_1]]


def codes_of(game, severity):
    return [item["code"] for item in game["findings"] if item["severity"] == severity]


def released(part):
    """The entries of one part of each released interface."""
    return [entry for interface in INTERFACES for entry in
            (interface[part].items() if isinstance(interface[part], dict) else interface[part])]


def reading_of(game):
    """What a game must go on reading as. Later versions may add notes and reword messages."""
    return {**{key: game[key] for key in ["status", "tags", "result", "ending", "start"]},
            "moves": [[move["uci"], move.get("comments", [])] for move in game["moves"]],
            "errors": codes_of(game, "error")}


def declarations(header):
    text = re.sub(r"/\*.*?\*/|^#.*?$", " ", header.read_text(), flags=re.S | re.M)
    return {" ".join(part.split()) for part in re.findall(r"ALICEPGN_API [^;]*;", text)}


class Released(Case):
    def assert_within(self, old, new, where):
        """Later versions may add fields, and reword messages."""
        if isinstance(old, dict):
            for key in old.keys() - {"message", "findings"}:
                self.assertIn(key, new, where)
                self.assert_within(old[key], new[key], f"{where}.{key}")
        elif isinstance(old, list):
            self.assertEqual(len(old), len(new), where)
            for old_item, new_item in zip(old, new):
                self.assert_within(old_item, new_item, where)
        else:
            self.assertEqual(old, new, where)

    def test_written_files_read_as_they_did(self):
        for name, games in json.loads((RELEASED / "readings.json").read_text()).items():
            with self.subTest(name):
                found = self.objects("dump", RELEASED / "written" / name)
                self.assertEqual([reading_of(game) for game in found], games)

    def test_tags_that_a_sheet_was_written_with_are_no_header(self):
        tags = {"Source": "PGN", "Opening": "e4", "WhiteMove": "Black-Move"}
        sheet = "".join(f"{name},{value}\n" for name, value in tags.items())
        games = self.games(sheet + "No,White,Black\n1,e4,*\n")
        self.assertEqual([game["tags"] for game in games], [tags])

    def test_dumps_keep_their_fields(self):
        for name in ["converted", "faulty"]:
            old = (RELEASED / f"dumps/{name}.jsonl").read_text().splitlines()
            new = self.objects("dump", f"{name}.pgn", cwd=RELEASED / "written")
            self.assert_within([json.loads(line) for line in old], new, name)

    def test_faulty_games_and_dumps_of_1_1_read_as_they_did(self):
        """A reading may gain a warning that 1.1 lost on the way, but not lose one."""
        for name, games in json.loads((RELEASED_1_1 / "readings.json").read_text()).items():
            found = self.objects("dump", RELEASED_1_1 / name)
            self.assertEqual(len(found), len(games), name)
            for old, new in zip(games, found):
                with self.subTest(name, game=new["game"]):
                    self.assertLessEqual(set(old.pop("warnings")), set(codes_of(new, "warning")))
                    self.assertEqual(reading_of(new), old)

    def test_the_baseline_and_fingerprints_of_1_1_still_match(self):
        sources = ["sources/faulty.pgn", "sources/faulty.csv"]
        report = self.objects("check", "--baseline", "baseline.yaml", *sources, cwd=RELEASED_1_1)
        self.assertEqual([item for item in report if item.get("severity", "note") != "note"], [])
        report = self.out("check", "--format", "codequality", *sources, cwd=RELEASED_1_1, code=1)
        self.assertEqual([[item["location"]["path"], item["check_name"], item["fingerprint"]]
                          for item in json.loads(report) if item["severity"] != "info"],
                         json.loads((RELEASED_1_1 / "fingerprints.json").read_text()))

    def test_the_trf_of_1_1_fits_its_event(self):
        def standings(*args):
            table = self.out("tournament", "--strict", "--format=csv", *args, cwd=RELEASED_1_1)
            return [row.split(",R")[0] for row in table.splitlines()]

        self.assertEqual(standings("--results", "written/swiss.trf", "sources/swiss.pgn"),
                         standings("sources/swiss.pgn"))

    def test_the_config_file_is_obeyed(self):
        self.write("games/drafts/bad.pgn", "Ke2 *")
        self.write("games/a.pgn", "1. e4+ 7. d5 *")
        report = self.out("check", "--config", RELEASED / "config.yaml", "games", code=1)
        finding, summary = map(json.loads, report.splitlines())
        self.assertEqual((finding["code"], finding["severity"]), ("false-check", "error"))
        self.assertEqual((summary["files"], summary["suppressed"]), (1, 1))

    def test_options_and_their_choices_remain(self):
        for command, options in released("options"):
            text = self.out(command, "--help")
            for option, choices in options.items():
                found = re.search(rf"^ +{option}(?: ([a-z0-9|-]+))?(?: |$)", text, re.M)
                self.assertTrue(found, (command, option))
                self.assertLessEqual(set(choices), set((found[1] or "").split("|")))

    def test_codes_and_reasons_remain(self):
        text = self.out("explain")
        for code, severity in released("codes"):
            self.assertRegex(text, rf"(?m)^{code} +{severity} ")
        for reason in released("reasons"):
            self.assertIn(f"\n  {reason}\n", text)

    def test_make_targets_remain(self):
        rules = "".join((ROOT / name).read_text()
                        for name in ["Makefile", "tests/tests.mk", "cli/web/web.mk"])
        for target in released("make"):
            self.assertRegex(rules, rf"(?m)^{target}:")

    def test_c_declarations_remain(self):
        for header in HEADERS:
            self.assertLessEqual(declarations(header), declarations(ROOT / "rules/api/alicepgn.h"))

    def test_c_constants_and_fields_keep_their_places(self):
        for header in HEADERS:
            self.assert_same_layout(header)

    def assert_same_layout(self, old_header):
        old = re.sub(r"/\*.*?\*/", "", old_header.read_text(), flags=re.S)
        facts = re.findall(r"(ALICEPGN_[A-Z_]+) = \d", old)
        for body, name in re.findall(r"typedef struct \{(.*?)\} (\w+);", old, re.S):
            for field in re.findall(r"(\w+);", body):
                facts += [f"offsetof({name}, {field})", f"sizeof((({name} *)0)->{field})"]
        self.write("facts.c", "#include HEADER\nconst size_t facts[] = {%s};" % ",".join(facts))
        compiler = [*shlex.split(os.environ.get("CC", "cc")), "-S", "-o", "-", "facts.c"]
        old_code, new_code = (
            subprocess.check_output([*compiler, f'-DHEADER="{header}"'], cwd=self.folder)
            for header in [old_header, ROOT / "rules/api/alicepgn.h"])
        self.assertEqual(old_code, new_code)
