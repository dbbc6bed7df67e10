"""Records against the official results, and TRF in both directions."""
import itertools

from events import EventCase, game, records, trf
from support import BUILD, EMULATOR
from test_workbooks import ods, ods_cell, ods_row

PLAYERS = ["2w1 3b= 0-U", "1b0 0-H 3w+", "0-U 1w= 2b-"]
FIRST, SECOND = game(1, "P1", "P2", "e4 1-0"), game(2, "P3", "P1", "d4 1/2-1/2")
TABLE = """Club Cup;;;;
Round;Board;White;Black;Result
1;1;P1;P2;1-0
;2;P3;spielfrei;1
2;1;P3;P1;½-½
2;2;P2;;0,5
3;1;P2;P3;+ - -
3;2;BYE;P1;0-1
"""


class Results(EventCase):
    def lists(self):
        return [self.write("list.trf", trf(PLAYERS)), self.write("list.csv", TABLE)]

    def test_the_list_supplies_byes_and_forfeits(self):
        for path in self.lists():
            event = self.event(FIRST + SECOND, "--results", path)
            self.assertEqual((event["findings"], event["rounds"]), ([], 3))
            self.assertEqual([(row["player"], row["points"]) for row in event["standings"]],
                             [("P1", 2.5), ("P2", 1.5), ("P3", 1.5)])

    def test_a_table_with_a_misspelt_name_and_an_unplayed_round(self):
        table = ("Round,White,Black,Result\n1,Ada Example,Bo,1-0\n2,Bo,Cy,1-0\n"
                 "2,Ada Exmple,libre,1\n3,Cy,Ada Example,\n")
        event = self.event(game(1, "Ada Example", "Bo", "e4 1-0") + game(2, "Bo", "Cy", "d4 1-0"),
                           "--results", self.write("list.csv", table))
        self.assertEqual([(item["code"], item["file"], item["line"]) for item in event["findings"]],
                         [("similar-names", "list.csv", 4)])
        self.assertEqual({row["player"]: row["games"] for row in event["standings"]},
                         {"Ada Example": 1, "Bo": 2, "Cy": 1, "Ada Exmple": 0})

    def test_findings(self):
        for path in self.lists():
            for second, codes in [
                    ("", ["missing-record"]),
                    (game(2, "P3", "P1", "d4 1-0"), ["result-mismatch"]),
                    (game(2, "P3", "P1", "d4 *"), ["result-mismatch"]),
                    (game(2, "P1", "P3", "d4 1/2-1/2"), ["result-mismatch"]),
                    (game(4, "P3", "P1", "d4 1/2-1/2"), ["unlisted-game", "missing-record"]),
                    (game(2, "P3", "P9", "d4 1/2-1/2"), ["unlisted-game", "missing-record"]),
                    (game("?", "P3", "P1", "d4 1/2-1/2"), []),
                    (game("2.1", "p3", "P1", "d4 1/2-1/2"), []),
                    (SECOND + game(3, "P2", "P3", "1-0"), []),
                    (SECOND + game(3, "P2", "P3", "e4 1-0"), ["result-mismatch"]),
                    (SECOND + game(2, "P2", "BYE", "1-0"), ["result-mismatch"])]:
                with self.subTest((path, second)):
                    self.assertEqual(self.raised(FIRST + second, "--results", path), codes)
                    self.assertEqual(self.points(FIRST + second, "--results", path)["P1"], 2.5)

    def test_findings_have_places_and_set_the_exit_code(self):
        path = self.lists()[0]
        done = self.call("tournament", "--results", path, text=game(1, "P1", "P2", "e4 0-1"))
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.err, r":1:1: error: .* P1 - P2 1-0 in round 1.*\[result-mismatch\]")
        self.assertRegex(done.err, r"list.trf:5:102: warning: round 2 has no record of P3 - P1")
        self.assertRegex(done.out, r"w1\?")
        self.assertEqual(self.raised(FIRST, "--results", path, "--ignore=missing-record"), [])
        self.out("tournament", "--strict", "--results", path, text=FIRST, code=1)

    def test_other_events_are_said_to_be_unchecked(self):
        text = game(1, "X", "Y", "e4 1-0", "Blitz") + FIRST + SECOND
        blitz, cup = self.events(text, "--results", self.lists()[1])
        self.assertEqual((blitz.get("results"), cup["results"]), (None, "list.csv"))
        self.assertIn("not checked", self.call("tournament", "--results=list.csv", "--format=csv",
                                               text=text).err)

    def test_workbooks_keep_their_cells(self):
        def workbook(name, text):
            return self.write(name, ods("".join(ods_row(*map(ods_cell, line.split(";")))
                                                for line in text.splitlines())))

        sheet = workbook("sheet.ods", "Round;1\nWhite;P1\nBlack;P2\nResult;0-1\n1;e4;e5")
        args = ["--results", workbook("list.ods", TABLE), sheet]
        findings = self.event("", *args)["findings"]
        self.assertEqual([(item["code"], item["file"], item["cell"]) for item in findings],
                         [("result-mismatch", "sheet.ods", "A1"),
                          ("missing-record", "list.ods", "C5")])
        self.assertIn("Tab 1!C5", self.call("tournament", "--format=html", *args).out)
        workbook("list.ods", TABLE.replace("½-½", "half"))
        self.assertIn("!E5: ", self.call("tournament", *args).err)

    def test_any_failed_allocation_is_exit_2_or_harmless(self):
        text = FIRST + game(2, "P3", "P1", "Ke2 1-0") + game(3, "Example", "Exampel", "1-0")
        for path, form in zip(self.lists(), ["html", "trf"]):
            args = ["tournament", "-j1", "--tiebreaks=de,bh", "--results", path, "--format", form]
            whole = self.call(*args, text=text)
            for allocation in itertools.count(1, 7 if EMULATOR else 1):
                done = self.call(*args, text=text, env={"FAIL_ALLOCATION": str(allocation)},
                                 program=[*EMULATOR, str(BUILD / "alicepgn-frugal")])
                if "no allocation failed" in done.err:
                    break
                if done.returncode == 2:
                    self.assertIn("memory", done.err, allocation)
                else:
                    self.assertEqual((done.returncode, done.out), (1, whole.out), allocation)

    def test_names_in_a_trf(self):
        long = "Wolfeschlegelsteinhausen-Example, Hubert"
        text = game(1, "Jörg Müller", long, "e4 1-0")
        in_characters = trf(["2w1", "1b0"], ["Müller, Jörg", long[:33]])
        for content in [in_characters, in_characters.replace("Jörg  ", "Jörg"),
                        in_characters.replace("\n", "\r\n").encode("cp1252")]:
            self.assertEqual(self.raised(text, "--results", self.write("a.trf", content)), [])
        respelled = text.replace("Jörg Müller", "Joerg Mueller")
        self.assertEqual(self.raised(respelled, "--results=a.trf"), ["matched-name"])

    def test_letters_of_other_programs(self):
        self.write("a.trf", trf(["2wW 0-- 2-+", "1bL 0-F 1--"]).replace("W", "w") + "XXR 9\n")
        self.assertEqual(self.points(FIRST, "--results=a.trf"), {"P1": 2, "P2": 1})
        self.assertEqual(self.raised(FIRST + game(3, "P2", "P1", "-/+"), "--results=a.trf"), [])

    def assert_refused(self, content, place, message):
        done = self.call("tournament", "--results", self.write("list", content), text=FIRST)
        self.assertEqual((done.returncode, done.out), (2, ""), content)
        self.assertRegex(done.err, f"list:{place}.*{message}")

    def test_a_damaged_trf_is_refused_with_its_line(self):
        sound = trf(PLAYERS)
        for old, new, place, message in [
                ("2 w 1", "2 w X", "3:92", "round 1 reads"),
                ("2 w 1", "9 w 1", "3:92", "who has no line"),
                ("2 w 1", "1 w 1", "3:92", "own"),
                ("2 w 1", "2 w U", "3:92", "is a bye"),
                ("1 b 0", "1 b 1", "3:92", "line 4 has a result that does not fit"),
                ("1 b 0", "1 w 0", "3:92", "other colour"),
                ("1 b 0", "3 b 0", "3:92", "another opponent"),
                ("001    2", "001    1", "4:5", "also given on line 3"),
                ("001    2", "001    x", "4:5", "starting number"),
                ("P2", "  ", "4:15", "need a name"),
                ("P2 ", "P2", "4:81", "points"),
                ("062 3", "062 4", "2:1", "announces 4 players"),
                ("     2 b -\n", "", "4:112", "line 5 has another opponent")]:
            self.assertIn(old, sound)
            self.assert_refused(sound.replace(old, new), place, message)

    def test_points_that_do_not_add_up_get_a_warning(self):
        self.write("a.trf", trf(PLAYERS).replace(" 2.5", " 3.0"))
        done = self.call("tournament", "--strict", "--results=a.trf", text=FIRST + SECOND)
        self.assertRegex(done.err, "a.trf:3:81: warning: .* add up to 2.5")
        self.assertEqual(done.returncode, 1)

    def test_a_damaged_table_is_refused_with_its_line(self):
        for old, new, place, message in [
                ("P2;1-0", "P2;2026.01.02", "3:11", "is no result"),
                ("spielfrei;1", "spielfrei;", "4", "needs its points"),
                ("2;1;P3", "last;1;P3", "5:1", "needs a round"),
                ("2;1;P3", "1;1;P3", "5:1", "already in round 1"),
                ("P3;P1", "P3;P3", "5", "two different players"),
                ("2;1;P3;P1;½-½", "2,1,P3,P1,½-½", "5", "other separators"),
                (";Result", ";Note", "2", "no column 'Result'"),
                ("Round;Board;White;Black;Result", "", "3", "headings")]:
            self.assert_refused(TABLE.replace(old, new), place, message)
        self.assert_refused("", "1", "found neither")

    def test_a_written_trf_reads_back(self):
        long = "An engine with a very long name, at depth "
        for text, args in [
                (records(PLAYERS), []),
                (game(1, "A\tB", "\x13" * 40, "e4 1-0"), []),
                (game("?", "Å", "Ø", "e4 1/2-0") + game("?", "Ø", "Иван", "e4 *")
                 + game(2, "Иван", "Å", "1/2-1/2", tags='[Termination "unplayed"]'), []),
                (game("1.1", "A", "B", "e4 1-0") + game("1.2", "B", "A", "e4 1-0"), []),
                ("".join(game(n // 2 + 1, long + "12"[n % 2], long + "21"[n % 2], f"e4 {result}")
                         for n, result in enumerate(["1-0", "1-0", "0-1", "1/2-1/2"])),
                 ["--system=match"])]:
            with self.subTest(text):
                written = self.out("tournament", "--format=trf", *args, text=text)
                args += ["--results", self.write("a.trf", written)]
                self.assertEqual(self.raised(text, *args), [])
                self.assertEqual(self.out("tournament", "--format=trf", *args, text=text), written)

    def test_what_a_trf_cannot_hold_is_refused(self):
        for second, message in [(game(1, "X", "Y", "1-0", "Blitz"), "one event"),
                                (game(1, "P1", "P3", "1-0"), "two results in round 1"),
                                (game(2026, "P1", "P3", "1-0"), "not round 2026")]:
            done = self.call("tournament", "--format=trf", text=FIRST + second)
            self.assertEqual((done.returncode, done.out), (2, ""))
            self.assertIn(message, done.err)
