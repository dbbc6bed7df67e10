"""From a folder of sheets to games.pgn and index.html."""
import itertools
import random
import re

from events import EventCase, game, trf
from support import BUILD, CORPUS, EMULATOR, MATE
from test_workbooks import row, xlsx_parts, zipped

PLAYED = [re.sub(r"\d+\. ", "", line).split()[:-2]  # without a mate and the result
          for line in (CORPUS / "engine-games.pgn").read_text().splitlines()
          if line.startswith("1. ")]
MOVES = "1. e4 d5 2. Be2 dxe4"
LIST = """Club Cup
Venue: Town Hall, Sampleton
Round,Board,White,Black,Result
1,1,"Example, Ada","Sample, Bo",0-1
1,2,"Müller, Cy","Invented, Di",1/2-1/2
2,1,"Sample, Bo","Müller, Cy",+/-
2,2,"Example, Ada",BYE,1
2,3,"Invented, Di",withdrawn,
"""
SECOND = "Cy Müller v Di Invented\n1. d4 d5 1/2-1/2\n"


def score(moves):
    return " ".join(f"{i // 2 + 1}. {move}" if i % 2 == 0 else move for i, move in enumerate(moves))


def table(moves):
    return [["No", "White", "Black"],
            *([str(i // 2 + 1), *moves[i:i + 2]] for i in range(0, len(moves), 2))]


def workbook(sheets):
    parts = xlsx_parts(*("".join(row(*cells) for cells in rows) for rows in sheets.values()))
    names = iter(sheets)
    parts["xl/book.xml"] = re.sub(r"Tab \d+", lambda _: next(names), parts["xl/book.xml"])
    return zipped(parts)


class Publishing(EventCase):
    def publish(self, *args, results="list.csv", sheets=("sheets",), folder="site", **more):
        (self.folder / "sheets").mkdir(exist_ok=True)
        if not (self.folder / results).exists():
            self.write(results, LIST)
        return self.call("publish", "--results", results, *sheets, "-o", folder, *args, **more)

    def open_items(self, *args, **more):
        done = self.publish(*args, **more)
        self.assertLess(done.returncode, 2, done.err)
        return done.returncode, re.findall(r"^(.*?): (?:error|warning): .*\[(.*)]$", done.out, re.M)

    def published(self):
        return self.games(self.text("site/games.pgn"))

    def moves(self, number):
        return [move["san"] for move in self.published()[number]["moves"]]

    def assert_same_standings(self, results, *args):
        alone = self.event(self.text("site/games.pgn"))
        official = self.event("", "--results", results, *args)
        self.assertEqual(*([{key: value for key, value in line.items() if key != "results"}
                            for line in event["standings"]] for event in (alone, official)))
        self.assertEqual(alone["system"], official["system"])


class Sheets(Publishing):
    def setUp(self):
        super().setUp()
        self.write("sheets/second.txt", SECOND)

    def test_a_whole_event(self):
        self.write("sheets/a.txt", f"Ada v Bo  0-1\n{MOVES}\n")
        done = self.publish()
        self.assertEqual((done.returncode, done.out), (0, "wrote site/games.pgn and "
                         "site/index.html: 2 games from 2 sheets, 0 repaired\nnothing is open\n"))
        self.assertEqual(done.err.count("[matched-name]"), 2)
        self.assertEqual(
            [[item["tags"][name] for name in ("Event", "Round", "White", "Black", "Result")]
             for item in self.published()],
            [["Club Cup", "1", "Example, Ada", "Sample, Bo", "0-1"],
             ["Club Cup", "1", "Müller, Cy", "Invented, Di", "1/2-1/2"],
             ["Club Cup", "2", "Sample, Bo", "Müller, Cy", "1-0"],
             ["Club Cup", "2", "Example, Ada", "BYE", "1-0"],
             ["Club Cup", "2", "Invented, Di", "BYE", "0-1"]])
        self.out("tournament", "--strict", "site/games.pgn")
        self.assert_same_standings("list.csv")
        page = self.text("site/index.html")
        self.assertIn("Town Hall, Sampleton", page)
        self.assertEqual(set(re.findall(r'href="#game=(\d+)"', page)), {"1", "2"})
        self.assertNotIn("a.txt", page)

    def test_headings(self):
        for heading in ["Ada v Bo  0-1", "Ada vs. Bo (0-1)", "Ada - Bo 0:1", "Ada–Bo 0–1",
                        "Ada-Bo 0 - 1", "Ada 0-1 Bo", "Example, A. - Sample, B. 0-1",
                        "ADA EXAMPLE V BO SAMPLE 0-1", "Round 1, board 1: Ada v Bo 0-1",
                        "R1 Ada v Bo 0-1", "Ada v Bo\n0-1", "Club Cup: Ada v Bo 0-1, 7 March 2026",
                        "Ada (1850) - Bo (1790) 0-1", "Round 1\n\nAda v Bo 0-1\nBoard 1",
                        "Ada v Bo, Club Cup, 0-1", "Ada gegen Bo 0:1 (1. Runde)"]:
            for code, text in enumerate([heading, re.sub(r"0( ?[-–:] ?)1", r"1\g<1>0", heading)]):
                with self.subTest(text):
                    self.write("sheets/a.txt", f"{text}\n{MOVES}\n")
                    status, items = self.open_items()
                    self.assertEqual((status, [item[1] for item in items]),
                                     (code, ["result-mismatch"] * code))
                    self.assertEqual(len(self.moves(0)), 4)

    def test_headings_in_cells(self):
        rows = table(["e4", "d5"])
        for head in [["Ada v Bo 0-1"], ["Ada v Bo", "0-1"], ["Ada", "Bo", "0-1"],
                     ["Ada", "v", "Bo", "0-1"]]:
            with self.subTest(head):
                self.write("sheets/r1.xlsx", workbook({"Board 1": [head, *rows]}))
                self.assertEqual(self.open_items(), (0, []))

    def test_a_heading_without_moves_is_checked(self):
        for result, items in [("+/-", []), ("-/+", [("sheets/a.txt:1:1", "result-mismatch")])]:
            self.write("sheets/a.txt", f"Bo v Cy {result}\n\nAda v Bo\n{MOVES}\n")
            self.assertEqual(self.open_items()[1], items)

    def test_a_round_in_one_text(self):
        (self.folder / "sheets/second.txt").unlink()
        for between in ["\n", "\n\n", "\n\n2. ", "\nBoard 2: ", "\n\nBoard 2\n"]:
            with self.subTest(between):
                self.write("sheets/a.txt", f"Ada - Bo 0-1\n{MOVES}{between}Cy - Di ½-½\n1. d4 d5\n")
                self.assertEqual(self.open_items(), (0, []))

    def test_round_and_board_stand_in_for_names(self):
        self.write("sheets/a.pgn", f'[Round "1.1"]\n{MOVES} *')
        self.assertEqual(self.open_items(), (0, []))

    def test_sheets_of_no_pairing_do_not_count(self):
        for heading, why in [("Ada v Zed 1-0", "no player 'Zed'"),
                             ("Ada v Di 1-0", "does not pair Ada - Di"),
                             ("Round 2: Ada v Bo 0-1", "in round 2, but in round 1"),
                             ("Ada v Sample, Zed 0-1", "no player 'Sample, Zed'"),
                             ("Board 2: Ada v Bo 0-1", "on board 2, but on board 1"),
                             ("Ada v Bo 0-1\n\nCy & Di", "names no players"),
                             ("A fine game", "names no players")]:
            with self.subTest(heading):
                self.write("sheets/a.txt", f"{heading}\n{MOVES}\n")
                done = self.publish()
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.out, f"no pairing \\(1\\):\nsheets/a.txt:1:1: .*{why}")
                self.assertRegex(done.out, r"no sheet \(1\):\nlist.csv:4:6: .*Example, Ada")
                self.assertEqual(self.codes(self.text("site/games.pgn")), ["disputed-game"])
                self.assertEqual(len(self.moves(-1)), 4)
                self.assert_same_standings("list.csv")
        self.write("sheets/a.txt", f"Ada v Zed\n{MOVES}\n")
        self.assertEqual(self.open_items("--alias", "Zed=Sample, Bo"), (0, []))
        self.assertEqual(sorted(path.name for path in (self.folder / "site").iterdir()),
                         ["games.pgn", "index.html"])

    def test_the_nearest_heading_owns_the_moves(self):
        self.write("sheets/second.txt", f"Ada v Bo 0-1\n\nCy - Dee\n{MOVES}\n")
        self.assertRegex(self.publish().out, "second.txt:3:1: .*no player 'Dee'")
        self.assertEqual(self.moves(0), [])

    def test_notes_are_not_published(self):
        self.write("sheets/notes.txt", "To do\n1. Book the hall\n2. Phone Bo about 8. Bg6+\n")
        self.write("sheets/scan.pdf", "")
        self.write("sheets/a.txt", f"Ada v Bo\n{MOVES}\n")
        self.assertEqual(self.open_items(), (0, [("sheets/notes.txt:1:1", "empty-file")]))
        self.assertNotIn("Phone", self.text("site/games.pgn") + self.text("site/index.html"))
        self.assertIn("1 other file passed over", self.publish().err)

    def test_a_game_of_another_day_draws_a_warning(self):
        self.write("list.csv", "Date: 7 March 2026\n" + LIST)
        self.write("sheets/a.txt", f"Ada v Bo, 1 July 2024\n{MOVES}\n")
        self.assertEqual(self.open_items(), (0, [("sheets/a.txt:1:1", "bad-date")]))

    def test_a_round_holds_down_to_the_next(self):
        self.write("two.txt", "R1\nAda - Bo 1-0\nR2\nBo - Ada 1-0")
        self.write("sheets/second.txt", f"Round 1\n\nAda v Bo\n{MOVES}\n\nBo v Ada\n{MOVES}\n")
        self.assertEqual([code for _, code in self.open_items(results="two.txt")[1]],
                         ["result-mismatch", "missing-record"])

    def test_the_games_of_a_match_go_by_their_numbers(self):
        self.write("match.txt", "Game 1: Ada - Bo 1-0\nGame 2: Bo - Ada *\nGame 3: Ada - Bo =\n")
        self.write("sheets/second.txt", f"Game 3: Ada v Bo\n{MOVES}\n\nAda v Bo\n{MOVES}\n")
        self.assertEqual([code for _, code in self.open_items(results="match.txt")[1]],
                         ["unlisted-game", "missing-record"])
        self.assertEqual([(item["result"], len(item["moves"])) for item in self.published()],
                         [("1-0", 0), ("*", 0), ("1/2-1/2", 4), ("*", 4)])
        self.assert_same_standings("match.txt")

    def test_a_missing_sheet_is_no_error(self):
        self.assertEqual(self.open_items(), (0, [("list.csv:4:6", "missing-record")]))
        self.assertEqual(self.open_items("--strict")[0], 1)
        (self.folder / "sheets/second.txt").unlink()
        self.assertEqual(self.open_items()[0], 0)

    def test_disputed_results(self):
        for text, place in [(f"Ada v Bo 1-0\n{MOVES}", "1:1"), (f"Ada v Bo\n{MOVES} 1/2", "2:22"),
                            (f"Bo v Ada 1-0\n{MOVES}", "1:1"), ("Ada v Bo\n" + MATE[:-4], "1:1"),
                            (f"Ada v Bo -/+\n{MOVES}", "1:1"), ("Ada v Bo 1-0", "1:1"),
                            (f"Ada v Bo draw (agreed)\n{MOVES}", "1:1"),
                            (f"Ada v Bo\n{MOVES} {{White wins on time}}", "2:22"),
                            (f"Ada v Bo\n{MOVES}\nBlack lost on time", "3:1"),
                            (f"Ada v Bo\n{MOVES}\nBo resigned", "3:1"),
                            (f"Ada v Bo\n{MOVES}\nResult 1-0", "3:8"),
                            (f"Ada v Bo\n{MOVES}\nResult: 1-0\nSigned: AE, BS", "3:1")]:
            with self.subTest(text):
                self.write("sheets/a.txt", f"Ada v Bo 0-1\n{MOVES}\n")
                self.write("sheets/b.txt", text)
                self.assertEqual(self.open_items(),
                                 (1, [(f"sheets/b.txt:{place}", "result-mismatch")]))
                self.assertIn("disputed-game", self.codes(self.text("site/games.pgn")))
                self.assert_same_standings("list.csv")

    def test_disputed_moves(self):
        self.write("sheets/a.txt", "Ada v Bo\n1. e4 d5 2. Nc3 Nf6\n")
        rows = [["Ada v Bo"], *table(["e4", "d5", "Nf3", "Nf6"])]
        self.write("sheets/b.xlsx", workbook({"Bo": rows}))
        done = self.publish()
        self.assertEqual(done.returncode, 1)
        self.assertIn("Disputed moves (1):\nsheets/a.txt:2:13: error: this sheet has 2.Nc3, but "
                      "the other, at sheets/b.xlsx:Bo!B4, has 2.Nf3 [sheets-disagree]", done.out)
        self.assertIn("2. Nc3 {[%disputed] the other sheet has 2.Nf3}", self.text("site/games.pgn"))

    def test_both_sheets_make_one_game(self):
        moves = PLAYED[1]
        self.write("sheets/a.txt", '[WhiteElo "1850"]\nAda v Bo\n' +
                   score(moves[:20]).replace("c4", "c4! {first}", 1).replace("Bd3", "Bd6") + " *")
        self.write("sheets/b.txt", "Example v Sample\n" +
                   score(moves).replace("g5", "g5 {second}", 1).replace("Qc2", "Qc7"))
        self.assertEqual(self.open_items(), (0, []))
        self.assertEqual(self.moves(0), moves)
        self.assertRegex(self.text("site/games.pgn"),
                         r'(?s)WhiteElo "1850".*1\. c4 \$1 \{first} 1\.\.\. g5 \{second}')

    def test_an_unknown_piece_is_not_repaired_away(self):
        self.write("sheets/a.txt", "Ada v Bo\n1. Xf3 e6\n")
        self.publish()
        self.assertEqual(self.moves(0), ["Nf3", "e6"])

    def test_a_fault_that_stays_is_placed_on_its_sheet(self):
        self.write("sheets/a.txt", "Ada v Bo\n1. e4 d5 2. ??? Nf6\n")
        self.assertEqual(self.open_items(), (1, [("sheets/a.txt:2:13", "missing-move")]))

    def test_a_pairing_that_is_not_unique_is_not_guessed(self):
        self.write("match.txt", "R1\nAda - Bo 1-0\nR2\nBo - Ada 1-0\nR3\nAda - Bo 1-0")
        (self.folder / "sheets/second.txt").write_text(f"Bo v Ada\n{MOVES}\n\nAda v Bo\n{MOVES}\n")
        self.assertRegex(self.publish(results="match.txt").out,
                         "second.txt:4:1: .* in round 1, or .* in round 3; write its round")
        self.assertEqual([len(item["moves"]) for item in self.published()], [0, 4, 0, 4])

    def test_names_stay_text(self):
        name = '</script>"\\{x}\x1b'
        self.write("odd.csv", 'Round,White,Black,Result\n1,"%s",Bo,1-0\n' % name.replace('"', '""'))
        self.write("sheets/second.txt", f"Round 1, Board 1\n[Black \"Bo\"]\n{MOVES} 0-1")
        done = self.publish(results="odd.csv")
        self.assertNotIn("\x1b", done.out + done.err)
        self.assertEqual(self.published()[0]["tags"]["White"], name)
        self.assertNotIn('</script>"', self.text("site/index.html"))

    def test_any_failed_allocation_is_exit_2_or_harmless(self):
        self.write("sheets/a.txt", "Ada v Bo 1-0\n1. e4 {x} d5 2. Be2\n\nAda v Zed\n1. e4")
        self.write("sheets/b.txt", "Ada v Bo\n1. e4 {y} d5 (1... e5) 2. Be2")
        whole = self.publish()
        games = self.text("site/games.pgn")
        for allocation in itertools.count(1, 23 if EMULATOR else 3):
            done = self.publish(env={"FAIL_ALLOCATION": str(allocation)},
                                program=[*EMULATOR, str(BUILD / "alicepgn-frugal")])
            if "no allocation failed" in done.err:
                break
            self.assert_out_of_memory_or_whole(done, whole, allocation)
            self.assertEqual(self.text("site/games.pgn"), games, allocation)


class Runs(Publishing):
    def setUp(self):
        super().setUp()
        self.write("sheets/second.txt", SECOND)

    def files(self, folder="site"):
        return sorted(path.name for path in (self.folder / folder).iterdir())

    def test_a_correction_replaces_the_games(self):
        self.publish()
        self.write("sheets/second.txt", SECOND.replace("d4", "c4"))
        self.write("list.csv", LIST.replace("0-1", "1-0"))
        self.assertEqual(self.publish().err, "")
        self.assertEqual((self.files(), self.moves(1)), (["games.pgn", "index.html"], ["c4", "d5"]))

    def test_what_only_the_old_games_hold_is_kept(self):
        self.publish()
        edited = self.text("site/games.pgn").replace("d5", "d5 {a note}")
        self.write("site/games.pgn", edited)
        self.assertIn("kept as site/games.pgn.~1~", self.publish().err)
        self.assertEqual(self.text("site/games.pgn.~1~"), edited)
        (self.folder / "sheets/second.txt").unlink()
        self.assertIn("kept as site/games.pgn.~2~", self.publish().err)

    def test_the_games_are_kept_if_any_of_their_sheets_is_gone(self):
        for number, text in enumerate([SECOND.replace("d5", "d5 2. c4"), f"Ada v Zed\n{MOVES}"], 1):
            self.write("sheets/a.txt", text)
            self.publish()
            (self.folder / "sheets/a.txt").unlink()
            self.assertIn(f"kept as site/games.pgn.~{number}~", self.publish().err)

    def test_the_list_and_the_output_are_no_sheets(self):
        for folder in ["sheets", "sheets/site"]:
            self.write("sheets/list.csv", LIST)
            runs = [self.publish(results="sheets/list.csv", folder=folder).out for _ in range(2)]
            named = [f"sheets/{name}" for name in self.files("sheets") if name != "index.html"]
            runs.append(self.publish(results="sheets/list.csv", folder=folder, sheets=named).out)
            self.assertEqual(runs, [runs[0]] * 3)
            self.assertIn("1 game from 1 sheet", runs[0])
            (self.folder / folder / "games.pgn").unlink()

    def test_an_input_is_never_replaced(self):
        self.write("sheets/games.pgn", game(1, "Ada", "Bo", "e4 0-1"))
        done = self.publish(folder="sheets")
        self.assertEqual((done.returncode, self.files("sheets")), (2, ["games.pgn", "second.txt"]))

    def test_an_unreadable_sheet_stops_the_run(self):
        self.write("sheets/broken.xlsx", b"PK\x03\x04 cut off")
        done = self.publish()
        self.assertEqual((done.returncode, (self.folder / "site").exists()), (2, False))
        self.assertIn("broken.xlsx", done.out)


class Lists(Publishing):
    POINTS = {"Ada": 1.5, "Bo": 0, "Cy": 1.5}

    def test_layouts(self):
        rounds = {"Round 1": [["White", "Black", "Result"], ["Ada", "Bo", "1-0"],
                              ["Cy", "bye", "1"]],
                  "R2": [["1", "Cy", "Ada", "½-½"], ["2", "Bo", "withdrawn"]]}
        for content in [
                "Round 1\nWhite,Black,Result\nAda,Bo,1-0\nCy,bye,1\nRound 2\nCy,Ada,½\nBo,absent,",
                "Round 1,,,\nBoard,White,Black,Result\n1,Ada,Bo,1-0\n2,Cy,bye,1\n,,,\nRound 2,,,\n"
                "Board,White,Black,Result\n1,Cy,Ada,1/2\n2,Bo,,withdrawn",
                "Runde;1\n1;Ada;Bo;1:0\n2;Cy;spielfrei;1\n2. Runde\n1;Cy;Ada;0,5:0,5",
                "Cup - results\n\nRound 1 (7 March 2026)\n1. Ada - Bo 1-0\n2. Cy - bye 1\n\n"
                "Round 2\n\nCy v Ada  1/2-1/2\nBo (withdrawn)\n\nPrizes at six.",
                'Round 1,\n"Ada - Bo",1-0\nCy bye,1\nRound 2,\nCy - Ada,½-½',
                "Round 1\nAda 1-0 Bo\nFull-point bye: Cy\nRound 2\nCy ½-½ Ada",
                workbook({"Players": [["No", "Name"], ["1", "Ada"]], **rounds})]:
            with self.subTest(content):
                self.assertEqual(self.points("", "--results", self.write("list", content)),
                                 self.POINTS)

    def test_a_round_still_holds_after_a_repair_in_place(self):
        results = self.write("list.txt", "".join(
            f"Round {number}\nAda - Bo 1-0\nCy - Di 1-0\n" for number in (1, 2)))
        sheet = self.write("sheets/2.txt", "Round 2\n\nAda - Bo 1-0\n1. Na3 Nc6 2. Nb4 Nf6 3. Nxa7 "
                           "Rxa2\n\nCy - Di 1-0\n1. e4 d5\n")
        self.out("repair", "--apply", "--in-place", sheet)
        self.assertIn("{Round 2}", self.text(sheet))
        self.assertEqual(self.publish(results=results).returncode, 0)
        self.assertEqual([len(self.moves(number)) for number in range(4)], [0, 0, 6, 2])

    def test_no_line_among_the_games_is_passed_over(self):
        for line in ["Cy has a rest", "Cy - Di 1-0 or so (ask)", "Cy bye", "Cy Di 1-0",
                     "Cy - Di 2-0", "Cy - Di postponed", "Cy - Di absent", "Ada - Di 1-O"]:
            done = self.publish(results=self.write("list.txt", f"Round 1\nAda - Bo 1-0\n{line}\n"))
            self.assertEqual(done.returncode, 2, line)
            self.assertIn("list.txt:3:", done.err)

    def test_no_remark_becomes_a_player(self):
        games, table = "Ada - Bo 1-0\nBo - Ada 1-0\n", "1,Ada,Bo,1-0\n2,Bo,Ada,1-0\n"
        for content in [
                f"Round 1\n{games}\nEd was absent\nNext round - Tuesday\nNobody objected",
                f"Round 1\nSaturday - Town Hall\n\n{games}", f"Round 2 results\n{table}",
                "Results after round 1\nLeeds - Town Hall\nNo show = forfeit\nFormat: Swiss, draw\n"
                f"Round,White,Black,Result\n{table}"]:
            with self.subTest(content):
                self.assertEqual(self.points("", "--results", self.write("list", content)),
                                 {"Ada": 1, "Bo": 1})

    def test_figures_after_a_name_only_tell_namesakes_apart(self):
        self.write("list", "R1\nAda (0) - Bo (1800) 1-0\nCy (1500) - Cy (1600) 0-1\n"
                           "R2\nBo (1795) - Ada (1½) 0-1\nCy (1600) - Cy (1500) 1-0")
        self.assertEqual(self.points("", "--results=list"),
                         {"Ada": 2, "Bo": 0, "Cy (1500)": 0, "Cy (1600)": 2})

    def test_games_below_a_remark_need_a_round(self):
        for rest in ["Ed leaves before round 4\n\nEd bye 1", "Play-off\n\nBo - Ada 1-0"]:
            done = self.publish(results=self.write("list", f"R1\nAda - Bo 1-0\n\n{rest}"))
            self.assertRegex(done.err, "list:6:1: .*needs a round")

    def test_a_player_may_be_absent_from_the_start(self):
        self.write("list", "Round 1\nAda - Bo 1-0\nCy Example withdrawn\n")
        self.assertEqual(self.points("", "--results=list"), {"Ada": 1, "Bo": 0, "Cy Example": 0})

    def test_a_result_is_never_a_remark(self):
        done = self.publish(results=self.write("list", "R1\nAda - Bo 1-0\n\nCy - Di 1-0 (time)"))
        self.assertEqual((done.returncode, "list:4:1" in done.err), (2, True))


class Events(Publishing):
    NAMES = ["Example, Ada", "Sample, Bo", "Müller, Cyril", "Invented, Dinah", "Madeup, Edgar",
             "Notreal, Flora", "Placeholder, Gus"]

    def pair(self, chance):
        """Returns each player's TRF entries, and the games as (round, White, Black, result)."""
        entries, games = [[] for _ in self.NAMES], []
        for number in range(1, 4):
            order = chance.sample(range(len(self.NAMES)), len(self.NAMES))
            entries[order.pop()].append("0-" + chance.choice("UHZF"))
            for white, black in zip(order[::2], order[1::2]):
                letters = chance.choice(["10", "01", "==", "10", "01", "+-", "-+", "--", "00"])
                entries[white].append(f"{black + 1}w{letters[0]}")
                entries[black].append(f"{white + 1}b{letters[1]}")
                result = {"10": "1-0", "01": "0-1", "==": "1/2-1/2", "00": ""}.get(letters)
                games.append((number, white, black, result))
        return [" ".join(line) for line in entries], games

    def spell(self, chance, player):
        last, first = self.NAMES[player].split(", ")
        return chance.choice([f"{first} {last}", f"{last} {first}", f"{first[0]}. {last}",
                              last.replace("ü", "ue"), self.NAMES[player].upper()])

    def write_sheet(self, chance, name, pairing, moves):
        number, white, black, result = pairing
        white, black = self.spell(chance, white), self.spell(chance, black)
        heading = f"Round {number}: {white} v {black} {chance.choice([result, ''])}"
        extension, content = chance.choice([
            ("txt", f"{heading}\n{score(moves)}\n"),
            ("pgn", game(number, white, black, f"{score(moves)} {result or '*'}", "?")),
            ("xlsx", workbook({"Sheet": [[heading], *table(moves)]}))])
        self.write(f"{name}.{extension}", content)

    def test_any_event_comes_out_whole_and_gives_the_lists_standings(self):
        for seed in range(12):
            with self.subTest(seed):
                chance = random.Random(seed)
                entries, games = self.pair(chance)
                results = self.write(f"{seed}.trf", trf(entries, self.NAMES))
                expected = {}
                for index, pairing in enumerate(game for game in games if game[3] is not None):
                    moves = chance.choice(PLAYED)[:chance.randrange(8, 24)]
                    expected[pairing[0], self.NAMES[pairing[1]]] = moves
                    lengths = [len(moves), chance.randrange(1, len(moves) + 1)]
                    for side, length in enumerate(chance.sample(lengths, 2)):
                        self.write_sheet(chance, f"{seed}/{index}-{side}", pairing, moves[:length])
                args = chance.choice([[], ["--tiebreaks=bh-c1,sb,won", "--system=swiss"]])
                more = {"results": results, "sheets": [seed]}
                self.assertEqual(self.open_items(*args, **more), (0, []))
                self.assertEqual({(int(item["tags"]["Round"]), item["tags"]["White"]):
                                  [move["san"] for move in item["moves"]]
                                  for item in self.published() if item["moves"]}, expected)
                self.assert_same_standings(results, *args)
                first = self.text("site/games.pgn"), self.text("site/index.html")
                self.assertNotIn("kept", self.publish(*args, **more).err)
                self.assertEqual((self.text("site/games.pgn"), self.text("site/index.html")), first)
