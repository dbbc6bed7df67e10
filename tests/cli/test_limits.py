"""Huge input under caps on memory and time that anything quadratic breaks; failed allocations."""
import json
import subprocess
import threading

from support import BUILD, CORPUS, EMULATOR, GAME, MIB, PROGRAM, SCALE, Case, cap
from test_zip import zipped


class Limits(Case):
    def summary(self, head, piece, count, tail="\n\n" + GAME, args=("--from=pgn",)):
        """Streams the input, which may be far larger than the cap."""
        def feed():
            with child.stdin:
                child.stdin.write(head.encode())
                for start in range(0, count, 65536):
                    child.stdin.write(piece.encode() * min(65536, count - start))
                child.stdin.write(tail.encode())
        command = [*PROGRAM, "check", "-j2", "--format=jsonl", "--max-findings=1", *args]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              preexec_fn=cap) as child:
            feeder = threading.Thread(target=feed)
            feeder.start()
            report = [json.loads(line) for line in child.stdout]
            feeder.join()
        self.assertIn(child.returncode, (0, 1))
        return report[0].get("code"), report[-1]["valid"], report[-1]["invalid"]

    def test_a_gigabyte_on_one_line(self):
        size = max(1024 * MIB // SCALE, 17 * MIB)
        self.assertEqual(self.summary("e4 {", "x", size, "} *\n" + GAME), ("limit", 1, 1))
        self.assertEqual(self.summary("", "x", size // 8 + 17 * MIB), ("limit", 1, 1))
        self.assertEqual(self.summary("e4 *", " ", size // 8 + 17 * MIB), (None, 2, 0))
        count = 4000000 // SCALE
        self.assertEqual(self.summary("", "1. e4 d5 2. Be2 * ", count), (None, count + 1, 0))

    def test_a_million_errors_on_one_line(self):
        count = 1000000 // SCALE
        self.assertEqual(self.summary("", "Ke2 * ", count), ("illegal-move", 1, count))
        report = self.out("check", text="Ke2 " + "x " * 50000 + "* Ke2 *", code=1, preexec_fn=cap)
        self.assertLess(max(map(len, report.splitlines())), 250)
        self.out("check", "-o/dev/null", text="Ke2 * " * count, code=1, preexec_fn=cap)

    def test_a_game_full_of_findings_gives_a_short_report(self):
        position = "4k3/8/8/8/8/8/8/4K2R w - - "
        for text in [position + "id x;" * 10000, position + "mate;" * 10000,
                     position + "mate in 1;" * 10000, position + "a;" * (8000000 // SCALE),
                     '[a "b"]' * 20000 + "e4 *", "e4 " + "{[%fen x]}" * 20000,
                     "White,a," * 20000 + "\n1,e4,d5\n"]:
            for form in ["text", "short", "jsonl", "github", "sarif", "junit", "codequality"]:
                done = self.call("check", "--strict", "--format", form, text=text, preexec_fn=cap)
                self.assertEqual(done.returncode, 1)
                self.assertLess(len(done.out), 1200000, (text[:40], form))
            self.assertLessEqual(len(self.games(text)[0]["findings"]), 1001)

    def test_no_code_is_lost_among_too_many_findings(self):
        tags = '[a "b"]' * 1501
        found = self.findings(tags + "1. e4+ {[%allow false-check]} d5+ 2. Ke5 *")
        self.assertEqual([item["code"] for item in found],
                         ["duplicate-tag"] * 1001 + ["false-check", "illegal-move"])
        self.assertIn("(and 499 more of this kind", found[1000]["message"])
        self.out("convert", "--fix", text=tags + "1. e4# d5 {mate} *", code=1)

    def test_findings_that_are_not_listed_are_counted_and_silenced(self):
        for count in [1100, 30000]:
            allowed = "1. e4 " + "(1. d4+ {[%allow false-check]}) " * count
            summary, = self.objects("check", text=allowed + "*")
            self.assertEqual((summary["warnings"], summary["suppressed"]), (0, count))
            self.out("check", "--strict", text=allowed + "*")
            check, move = self.findings(allowed + "d5+ 2. Ke5 *")
            self.assertEqual((check["code"], check["ply"]), ("false-check", 2))
            self.assertNotEqual(check["message"], "")
            self.assertIn("2.Ke5 is illegal", move["message"])
            false_mates = "1. e4 " + "(1. d4#) " * count + "*"
            *listed, summary = self.objects("check", text=false_mates)
            self.assertEqual((len(listed), summary["errors"]), (1001, count))
            self.assertNotIn("#", self.out("convert", "--fix", text=false_mates))

    def test_a_baseline_knows_findings_that_are_not_listed(self):
        def check(count, *args):
            self.write("a.pgn", "1. e4 " + "(1. d4#) " * count + "*")
            *listed, summary = self.objects("check", "a.pgn", "--baseline=known", *args)
            return len(listed), summary["errors"]
        self.assertEqual(check(1100, "--update-baseline"), (0, 0))
        self.assertEqual(check(1100), (0, 0))
        self.assertEqual(check(1102), (2, 2))
        self.assertEqual(check(2200), (1001, 1100))

    def test_a_copy_of_a_game_full_of_findings(self):
        *listed, summary = self.objects("check", "--duplicates", text=2 * (
            '[White "Ada"][Black "Bo"]' + '[a "b"]' * 1101 + GAME))
        self.assertEqual((len(listed), summary["warnings"]), (2002, 2203))
        self.assertIn("(and 101 more of this kind", listed[-1]["message"])

    def test_doubts_that_are_not_listed_are_written(self):
        text = "1. e4 " + "{a {b} " * 1100 + "*"
        self.assertEqual(self.out("convert", text=text).count("[%raw suspect-comment]"), 1100)

    def test_patterns_on_a_very_deep_member(self):
        folder = "a/" * 32000
        self.write("w.zip", zipped({folder + name: GAME for name in ["x.pgn", "y.txt", "z.pgn"]}))
        self.assertEqual(self.objects("check", "w.zip", "--exclude=*a*a*b", "--exclude=a/z.pgn",
                                      "--include=a*y.txt", preexec_fn=cap)[-1]["valid"], 2)

    def test_endless_parentheses(self):
        count = 50 * MIB // SCALE
        self.assertEqual(self.summary("e4 ", "(", count), ("limit", 1, 1))
        self.assertEqual(self.summary("e4 ", ")", count), ("limit", 1, 1))
        self.assertEqual(self.summary("e4 ", "(so ", 200000), ("syntax", 1, 1))
        self.assertEqual(self.summary("e4 ", "({) ", 200000), ("syntax", 1, 1))
        self.assertEqual(self.summary("e4 ", "(on board A) ", 200000, "*\n" + GAME), (None, 2, 0))

    def test_thousands_of_unclosed_comments(self):
        self.assertEqual(self.summary("", '[Event "x"]\n\n1. e4 {oops\n\n', 100000),
                         ("unclosed-comment", 1, 100000))
        self.assertEqual(self.summary("e4 {oops\n\n", GAME, 200000, ""), ("limit", 200000, 1))

    def test_many_tags(self):
        tags = "".join(f'[T{i} "x"]\n' for i in range(200000))
        self.assertEqual(self.summary(tags, "", 0, "e4 *"), (None, 1, 0))
        self.assertEqual(self.out("convert", text=tags, preexec_fn=cap).count("[T"), 200000)

    def test_a_game_at_each_limit(self):
        for excess in [0, 1]:
            expected = ("limit", 1, 1) if excess else (None, 2, 0)
            self.assertEqual(self.summary("e4 ", "(d4 ", 200 + excess, ")" * (200 + excess)
                                          + " *\n" + GAME), expected)
            self.assertEqual(self.summary("", "Nf3 Nf6 Ng1 Ng8 ", 25000, "e4 " * excess + "*\n"
                                          + GAME, ["--ignore=draw-overrun"]), expected)
            self.assertEqual(self.summary("e4 {", "x", 16 * MIB - 7 + excess, "} *\n" + GAME),
                             expected)

    def test_a_sheet_past_a_limit(self):
        for piece, count in [("1,e4,e5\n", 60000), (",", 17 * MIB)]:
            self.assertEqual(self.summary("1,e4,e5\n", piece, count, "\nWhite,Bo\n1,d4,d5\n",
                                          ["--from=csv"]), ("limit", 1, 1))

    def test_the_game_after_a_limit_is_read(self):
        for text in ["e4 " + "(d4 " * 201 + "; [Event \"x\"]\n *\n\n1. d4 *",
                     '[Event "' + "x" * (17 << 20) + '"]\n[Site "y"]\n1. e4 *\n\n' + GAME]:
            self.assertEqual([game["status"] for game in self.games(text)], ["invalid", "valid"])

    def test_any_failed_allocation_is_exit_2_or_harmless(self):
        frugal = [*EMULATOR, str(BUILD / "alicepgn-frugal")]
        slip = (CORPUS / "slip.pgn").read_text()
        self.write("d/a.pgn", '[X "é"] [X "\\""] Sf3+ {[%allow syntax]\n} (e4) Sf6 *\n' + slip)
        self.write("d/b.pgn", "")
        self.write("s.csv", 'White,"a ""b"""\n1,e4,d5,x\n')
        self.write(".alicepgn.yaml", "exclude: [none]\njobs: 1\n")
        self.out("check", "--baseline=known", "--update-baseline", "d/a.pgn")
        for command in ["check d s.csv", "check --format=junit d", "dump d", "annotate d -o out",
                        "annotate --to=html d", "convert --to=csv d", "show d", "moves e4",
                        "repair d/a.pgn d/a.pgn", "repair --apply d", "explain syntax",
                        "tournament --format=yaml d", "convert --unique --split=X -o parts d",
                        "check --baseline=known --duplicates --format=sarif d s.csv",
                        "convert s.csv -o out", "convert --in-place --unique --game=1 d",
                        "check --player=ada --where=X!=1 --opening=Nc3 d"]:
            whole = self.call(*command.split())
            for allocation in range(1, 1000, 7 if EMULATOR else 1):
                done = self.call(*command.split(), program=frugal,
                                 env={"FAIL_ALLOCATION": str(allocation)})
                if "no allocation failed" in done.err:
                    break
                if done.returncode == 2:
                    self.assertIn("memory", done.err + done.out, (command, allocation))
                else:
                    self.assertEqual((done.returncode, done.out), (whole.returncode, whole.out),
                                     (command, allocation))
            self.assertTrue(1 < allocation < 990, command)
