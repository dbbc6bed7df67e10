"""Pairing reports as programs write them, and the tags that carry one in PGN.

data/reports.jsonl holds random reports, with the answers of FIDE's TieBreakServer.
"""
import csv
import html
import json
import re
from pathlib import Path

from events import EventCase, game, trf

KNOWN = [json.loads(line) for line in
         (Path(__file__).parent / "data/reports.jsonl").read_text().splitlines()]
PLAYERS = ["2w1 3b= 0-U", "1b0 0-H 3w+", "0-U 1w= 2b-"]
FIRST = game(1, "P1", "P2", "e4 1-0")


def report(*lines, players=PLAYERS):
    """The points are left blank, since the lines may change them."""
    rows = [row[:80] + "    " + row[84:] if row.startswith("001") else row
            for row in trf(players).splitlines()]
    return "\n".join(rows + list(lines)) + "\n"


class PairingReports(EventCase):
    def given(self, content):
        return ["--ignore=missing-record", "--results", self.write("a.trf", content)]

    def written(self, content, *args):
        return self.out("tournament", "--format=trf", *self.given(content), *args, text=FIRST)

    def test_known_reports(self):
        self.assertEqual(len(KNOWN), 10)
        for known in KNOWN:
            for line, args in [("", ["--tiebreaks=bh-c1,sb,won"]), ("202 BH/C1,SB,WON\n", []),
                               ("202 BH/C1,SB,WON\n212 PTS, bh/c1, SB, WON\n", [])]:
                event = self.event("", *self.given(known["trf"] + line), *args)
                self.assertEqual(event["findings"], [])
                self.assertEqual({row["player"]: {"rank": row["rank"], "points": row["points"],
                                                  **row["tiebreaks"]}
                                  for row in event["standings"]}, known["players"], known["kind"])

    def test_points(self):
        for lines, points in [
                (["162  W 3.0    D 1.0"], [7, 4, 4]),
                (["162  P 0.5    A 0.5    X 0.0"], [2, 1.5, 1.5]),
                (["XXS W=3", "XXS D=1"], [5, 4, 2]),
                (["XXS WW=2 BD=.25 FL=-1"], [3.25, 1.5, 0.5]),
                (["BBW  3.0", "BBD  1.0", "BBL  0.5", "BBU  2.0"], [6, 4.5, 3]),
                (["299          -1.0  000    1    3"], [1.5, 1.5, 0.5]),
                (["299           0.5  002    2"], [2.5, 2, 1.5]),
                (["299 +         2.5"], [2.5, 3, 1.5]),
                (["299 U         0.5  001"], [2.5, 1.5, 1]),
                (["299 D         0.0  002    1"], [2, 1.5, 1.5])]:
            with self.subTest(lines):
                self.assertEqual(self.raised(FIRST, *self.given(report(*lines))), [])
                for content in [report(*lines), self.written(report(*lines))]:
                    self.assertEqual(self.points(FIRST, *self.given(content)),
                                     dict(zip(["P1", "P2", "P3"], points)))

    def test_byes_on_lines_of_their_own(self):
        content = report("240 F 001    3", "240 H 002  002", "240 H 003    1",
                         players=["2w1 3b=", "1b0", "0-Z 1w="]).replace("0000 - Z", " " * 8)
        self.assertEqual(self.points(FIRST, *self.given(content)),
                         {"P1": 1.5, "P2": 0.5, "P3": 1.5})

    def test_byes_entered_in_advance_do_not_count(self):
        def standings(content, text=FIRST):
            event = self.event(text, "--system=swiss", "--tiebreaks=bh", *self.given(content))
            return event["rounds"], event["standings"], event["findings"]

        early = trf([PLAYERS[0] + " 0-H 0-Z", PLAYERS[1] + " 0-Z", PLAYERS[2]])
        for content in [early, early.replace(" 3.0", " 2.5"), report("240 H 004    1")]:
            self.assertEqual(standings(content), standings(report()))
            self.assertEqual(standings(content, FIRST + game(4, "P1", "BYE", "1/2-1/2")),
                             standings(report()))
        self.assertIn("0000 - U  0000 - H  0000 - Z\r\n", self.written(early))

    def test_the_stated_system_is_believed(self):
        for lines, system in [([], "round-robin"), (["092 Individual: Swiss-System"], "swiss"),
                              (["092 Individual", "192 FIDE_DUTCH_2025"], "swiss")]:
            self.assertEqual(self.event(FIRST, *self.given(report(*lines)))["system"], system)

    def test_what_is_not_followed_is_never_silent(self):
        for line, code in [("202 BH/C1,TPR", "skipped-tiebreak"), ("202 ARO", "skipped-tiebreak"),
                           ("212 DE,PTS", "skipped-tiebreak"), ("240 H 001    1", "not-applied"),
                           ("299 +         2.0  001    1", "not-applied"),
                           (" 162  W 3.0", "not-applied"), ("XXQ W=3", "not-applied")]:
            done = self.call("tournament", "--strict", *self.given(report(line)), text=FIRST)
            self.assertRegex(done.err, rf"a.trf:6:\d+: warning: .*\[{code}\]")
            self.assertEqual(done.returncode, 1)
        for line in ["162  W three", "XXS WIN=3", "BBW", "240 U 001    1", "240 H 001    9",
                     "299 -1.0 1", "299          -1.0  001    x"]:
            done = self.call("tournament", *self.given(report(line)), text=FIRST)
            self.assertRegex(done.err, r"a.trf:6:\d+: cannot read")
            self.assertEqual((done.returncode, done.out), (2, ""))

    def test_a_program_names_no_system(self):
        swiss = ["2w1", "1b0", "4w1", "3b0"]
        for text, players, system, raised in [
                ("Round Robin (Swiss-Manager)", swiss, "round-robin", []),
                ("SwissSys 11: round robin", swiss, "round-robin", []),
                ("Swiss Master 5.7", PLAYERS, "round-robin", []),
                ("Swiss-System (SwissManager), Sonneborn-Berger", PLAYERS, "swiss", []),
                ("Swiss System", PLAYERS, "swiss", []),
                ("Swiss or round robin", PLAYERS, "round-robin", ["not-applied"]),
                ("Swiss or round robin", swiss, "swiss", ["not-applied"])]:
            event = self.event(FIRST, *self.given(report("092 " + text, players=players)))
            self.assertEqual((event["system"], [each["code"] for each in event["findings"]]),
                             (system, raised), text)

    def test_a_line_that_takes_no_effect_is_named(self):
        """Where there are two, the first is the one."""
        for lines in [["299 W         0.0  009    1"], ["299 W         0.0  009"],
                      ["299 H         0.0         1"], ["299 H         0.0         2    1"],
                      ["299 H         0.0  001"], ["299 Z         1.0  004    1"],
                      ["299 W         2.0  001    1", "299 W         3.0  001    1"],
                      ["299 +         2.0", "299 +         3.0"],
                      ["299          -1.0         1", "310   1 A team"],
                      ["202 DE", "202 SB"], ["202 DE", "212 PTS,SB"], ["202 SB,TPR", "202 SB"],
                      ["240 F 001    3", "162  P 0.5"], ["240 F 001    3", "299 U         0.5"],
                      ["162  W 3.0    D 1.0", "XXS W=2"], ["192 FIDE_DUTCH", "092 Round Robin"]]:
            done = self.call("tournament", "--strict", *self.given(report(*lines)), text=FIRST)
            self.assertEqual((re.findall(r"a.trf:(\d+):.*\[(.*)\]", done.err), done.returncode),
                             ([("6", "not-applied")], 1), lines)

    def test_lines_that_agree_or_refine_raise_nothing(self):
        for lines in [["202 SB", "212 PTS,sb"], ["202 SB", "202"], ["240 F 001    3"],
                      ["162  W 3.0", "XXS W=3 FW=2"], ["092 Swiss", "192 FIDE_DUTCH"],
                      ["299 F         0.5"], ["299 H         0.0         2"],
                      ["240 H 004    1", "299 H         0.0  004    1"]]:
            self.assertEqual(self.raised(FIRST, *self.given(report(*lines))), [], lines)

    def test_the_columns_are_what_ranks(self):
        players = ["3w1 2b=", "4b1 1w=", "1b0 4w1", "2w0 3b0"]
        for line, heads, ranks, words in [
                ("", ["SB", "Buchholz"], "12", "SB is Sonneborn-Berger. 5w1"),
                ("212 PTS", [], "11", "The ranking stops after points; players"),
                ("202 TPR,SB", [], "11", "stops after points, since the next tie-break, 'TPR',"),
                ("202 WIN,TPR", ["WIN"], "11", "after WIN, since the next tie-break, 'TPR',")]:
            given = self.given(report(line, players=players))
            text = self.call("tournament", *given, text=FIRST).out
            rows = [row.split() for row in text.splitlines()[2:5]]
            self.assertEqual((rows[0][5:-2], rows[1][1] + rows[2][1]), (heads, ranks))
            self.assertIn(words, " ".join(text.split()))
            self.assertIn(words, html.unescape(
                self.call("tournament", "--format=html", *given, text=FIRST).out))
            table = self.call("tournament", "--format=csv", *given, text=FIRST).out
            for row in [self.event(FIRST, *given)["standings"][0],
                        next(csv.DictReader(table.splitlines()))]:
                self.assertEqual((float(row["sonneborn_berger"]), float(row["buchholz"])),
                                 (1.75, 2.5))

    def test_a_ranking_that_is_cut_short_leaves_the_ranks_of_the_report(self):
        ranks = iter("2134")
        content = re.sub("(?m)^(001.{82}).{4}", lambda line: line[1] + next(ranks).rjust(4),
                         report("202 TPR,SB", players=["3w1 2b=", "4b1 1w=", "1b0 4w1", "2w0 3b0"]))
        for args, kept in [([], "2134"), (["--tiebreaks=sb"], "1234")]:
            text = self.call("tournament", "--format=trf", *self.given(content), *args, text=FIRST)
            self.assertEqual("".join(re.findall("(?m)^001.{85}(.)", text.out)), kept)

    def test_a_report_gains_no_guessed_line(self):
        dated = game(1, "P1", "P2", "e4 1-0", tags='[Date "2026.03.07"]')
        for content in [report(), report("042 2026/03/06"), report("052 2026/03/09")]:
            text = self.out("tournament", "--format=trf", *self.given(content), text=dated)
            self.assertEqual([line[:3] for line in text.splitlines()],
                             [line[:3] for line in content.splitlines()])
        text = self.written(report("192 FIDE_DUTCH"), "--system=round-robin")
        self.assertEqual(re.findall("(?m)^[01]92.*\r", text), ["092 Individual: Round-Robin\r"])

    def test_sound_lines_raise_nothing_and_are_kept(self):
        lines = ["022 Town", "032 NOR", "042 24/09/2026", "052 02/10/2026", "072 0", "092 Swiss",
                 "102 Arbiter, An", "112", "122 90+30", "132" + " " * 88 + "26/09/24", "142 9", "",
                 "### A remark", "202 SB", "XXR 9", "XXC white1", "XXZ 2", "1234567890" * 9,
                 "NOR    1" + " " * 40 + "1800", "013 A team" + " " * 29 + "1    2"]
        for end in ["\n", "\r", "\r\n"]:
            content = report(*lines).replace("\n", end).encode()
            self.assertEqual(self.raised(FIRST, *self.given(content)), [])
            self.assertEqual(self.written(content).split("\r\n")[5:], lines + [""])
        self.assertIn("Town, 24 September – 2 October 2026",
                      self.out("tournament", "--format=html", *self.given(content), text=FIRST))
        changed = self.written(content, "--tiebreaks=bh-c1", "--system=round-robin").split("\r\n")
        self.assertEqual(set(lines) - set(changed), {"092 Swiss", "202 SB"})
        self.assertLess({"092 Individual: Round-Robin", "212 PTS,BH/C1"}, set(changed))

    def test_a_round_has_one_pairing_bye(self):
        byes = FIRST + game(1, "P3", "BYE", "1-0") + game(1, "P4", "BYE", "1-0")
        for text in [self.out("tournament", "--format=trf", text=byes),
                     self.written(report(players=["2w1", "1b0", "0-U", "0-U"]))]:
            self.assertEqual((text.count(" - U\r\n"), text.count(" - F\r\n")), (1, 1))

    def test_the_table_explains_unusual_points(self):
        content = report("162  W 3.0    D 1.0", "299          -1.0  000    1")
        text = " ".join(self.out("tournament", *self.given(content), text=FIRST).split())
        for words in [" bye3 ", "A win scores 3, a draw 1, a loss 0.", "No 1 has a penalty of 1."]:
            self.assertIn(words, text)

    def test_tags_count_only_beside_the_point_system(self):
        tags = '[EventType "swiss"] [EventTiebreaks "WIN"] [WhiteAdjustment "-1"]'
        text = (game(1, "A", "B", "e4 1-0", tags=tags + ' [EventPoints "W=3 D=1"]')
                + game(1, "C", "D", "e4 1-0", "Blitz", tags))
        self.assertEqual([(event["system"], event["standings"][0]["points"])
                          for event in self.events(text)], [("swiss", 2), ("round-robin", 1)])
        rows = csv.DictReader(self.out("tournament", "--format=csv", text=text).splitlines())
        self.assertEqual([row["win"] for row in rows], ["1", "0", "", ""])

    def test_tags_that_are_not_followed_are_never_silent(self):
        first = game(1, "A", "B", "e4 1-0", tags='[EventPoints "W=3"]')
        for tags in ['[EventPoints "W=2"]', '[EventPoints "W=3"] [WhitePoints "two"]',
                     '[EventPoints "W=3"] [Unplayed "rain"]',
                     '[EventPoints "W=3"] [EventRounds "many"]',
                     '[EventPoints "W=3"] [WhiteNumber "one"]']:
            self.assertEqual(self.raised(first + game(2, "B", "A", "d4 1-0", tags=tags)),
                             ["not-applied"], tags)
