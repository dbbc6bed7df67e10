"""Reports: SARIF, Code Quality and JUnit, and the limit on how many findings they list."""
import json
from xml.etree import ElementTree

from support import GAME, Case

ILLEGAL = '[White "Ada Example"]\n\n1. e4 d5 2. Ke5 *\n\n'
WARNED = '[White "Bo Sample"]\n\n1. d4+ *\n\n'


class Reports(Case):
    def sarif(self, *args, **more):
        return json.loads(self.call("check", "--format=sarif", *args, **more).out)["runs"][0]

    def quality(self, *args):
        return json.loads(self.call("check", "--format=codequality", *args).out)

    def junit(self, *args):
        return ElementTree.fromstring(self.call("check", "--format=junit", *args).out)

    def places(self, *args, **more):
        return [result["locations"][0]["physicalLocation"]
                for result in self.sarif(*args, **more)["results"]]

    def fingerprints(self, *args):
        found = [result["partialFingerprints"]["alicepgnFinding/v1"]
                 for result in self.sarif(*args)["results"]]
        self.assertEqual(found, [item["fingerprint"] for item in self.quality(*args)])
        return found

    def test_sarif_doubles_braces(self):
        result, = self.sarif(self.write("a.pgn", '[Result "{0}"]\n1. e4 *'))["results"]
        self.assertIn("'{{0}}'", result["message"]["text"])

    def test_sarif_names_files_from_the_working_folder_or_by_uri(self):
        outside = self.folder / self.write("else where/a.pgn", ILLEGAL)
        inside = self.folder / self.write("repo/games/a:1.pgn", ILLEGAL)
        for path, uri in [(inside, "games/a%3A1.pgn"), ("./games/a:1.pgn", "games/a%3A1.pgn"),
                          ("../repo/games/a:1.pgn", "games/a%3A1.pgn"),
                          (outside, outside.as_uri()), ("../else where/a.pgn", outside.as_uri())]:
            place, = self.places(path, cwd=self.folder / "repo")
            self.assertEqual(place["artifactLocation"]["uri"], uri)

    def test_every_sarif_result_has_a_whole_region(self):
        places = self.places(self.write("a.pgn", ILLEGAL), self.write("empty.pgn", ""), "gone.pgn")
        at_start = {"startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 1}
        at_move = {"startLine": 3, "startColumn": 13, "endLine": 3, "endColumn": 16}
        self.assertCountEqual([place["region"] for place in places], [at_move, at_start, at_start])

    def test_fingerprints_survive_moves_and_conversion(self):
        before = self.fingerprints(self.write("a.pgn", ILLEGAL + WARNED))
        self.assertEqual(len(set(before)), 2)
        moved = self.write("b.pgn", GAME + WARNED + ILLEGAL)
        self.assertCountEqual(self.fingerprints(moved), before)
        converted = self.write("c.pgn", self.out("convert", text=ILLEGAL, code=1))
        self.assertEqual(self.fingerprints(converted), before[:1])

    def test_no_two_findings_share_a_fingerprint(self):
        found = self.fingerprints(self.write("a.pgn", ILLEGAL * 2 + "1. e4 ] ] *"),
                                  self.write("b.pgn", ILLEGAL), "gone.pgn", "lost.pgn")
        self.assertEqual((len(found), len(set(found))), (7, 7))

    def test_code_quality_has_what_gitlab_needs(self):
        self.assertEqual(self.quality(self.write("good.pgn", GAME)), [])
        error, warning = self.quality("./" + self.write("games/a.pgn", ILLEGAL + WARNED))
        self.assertRegex(error.pop("fingerprint"), "^[0-9a-f]{16}$")
        self.assertRegex(error.pop("description"), r"^2\.Ke5 is illegal")
        self.assertEqual(error, {"check_name": "illegal-move", "severity": "major",
                                 "location": {"path": "games/a.pgn", "lines": {"begin": 3}}})
        self.assertEqual((warning["check_name"], warning["severity"]), ("false-check", "minor"))

    def test_junit_links_each_case_to_its_file(self):
        cases = self.junit("./" + self.write("a&b.pgn", GAME + ILLEGAL)).iter("testcase")
        self.assertEqual([case.get("file") for case in cases], ["a&b.pgn"] * 2)

    def test_a_junit_failure_has_content_past_max_findings(self):
        failures = self.junit("--max-findings=1", self.write("a.pgn", ILLEGAL * 3)).iter("failure")
        self.assertEqual([failure.text.count("2.Ke5 is illegal") for failure in failures], [1] * 3)

    def test_junit_stays_small_for_many_valid_games(self):
        name = self.write("a long way down/in the archive/games.pgn", GAME * 250000 + ILLEGAL)
        report = self.out("check", "--format=junit", name, code=1)
        self.assertLess(len(report.encode()), 10_000_000)
        root = ElementTree.fromstring(report)
        cases = list(root.iter("testcase"))
        self.assertEqual((int(root.get("tests")), root.get("failures")), (len(cases), "1"))
        self.assertIn("game 250001", root.find(".//failure/..").get("name"))
        self.assertIn("230000 more valid games", [case.get("name") for case in cases])

    def test_max_findings_limits_only_the_printing(self):
        report = self.objects("check", "--max-findings=2", text="Ke2 * " * 5)
        self.assertEqual((len(report), report[-1]["errors"]), (3, 5))

    def test_errors_get_the_first_places_under_a_quota(self):
        text = "1. e4+ *\n" * 50 + "1. Ke2 *\n"
        for most, games in {0: [], 1: [51], 3: [51, 1, 2], 51: [*range(1, 52)]}.items():
            found = self.findings(text, f"--max-findings={most}")
            self.assertEqual([item["game"] for item in found], games)
        sarif = self.out("check", "--format=sarif", "--max-findings=2", text=text, code=1)
        self.assertEqual([item["level"] for item in json.loads(sarif)["runs"][0]["results"]],
                         ["error", "warning"])
