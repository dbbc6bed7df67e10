"""repair and tournament."""
import yaml
from support import Case

PLAYED = ("Nc3 g5 h4 Na6 Rxh7 Nf6 hxg5 Nxh7 Nf3 d5 e4 Nb4 f4 e6 Qh5 Qf6 Qe5+ Kd8 Nb5 Qh4+ Kd1 Qh1+ "
          "Ke2 Bg4 Qxc7+ Ke8 Ne5 Nf6 Qd7#")
SLIPS = [
    ("Nf3", "Nh3", "replace"), ("Nb5", "Bb5", "replace"), ("Qh5", "???", "replace"),
    ("Qf6", "Qf9", "replace"), ("hxg5", "fxg5", "replace"), ("Qh5 ", "", "insert"),
    ("Qh5 Qf6 ", "", "insert"), ("e6", "e6 e6", "delete"), ("f4 e6", "f4 e6 f4 e6", "delete"),
    ("f4 e6", "e6 f4", "swap"), ("e4 Nb4 f4 e6", "Nb4 e4 e6 f4", "swap"),
]


def game(round_, white, black, moves, event="Cup"):
    return f'[Event "{event}"] [Round "{round_}"] [White "{white}"] [Black "{black}"] {moves}\n'


class Repair(Case):
    def first(self, *args, text=""):
        repair = self.objects("repair", *args, text=text)[0]
        self.assertEqual(repair["candidates"][0]["moves"],
                         [move["uci"] for move in self.games(PLAYED)[0]["moves"]], repair)
        return repair

    def test_each_kind_of_slip(self):
        for right, wrong, op in SLIPS:
            with self.subTest(wrong=wrong, right=right):
                repair = self.first(text=PLAYED.replace(right, wrong, 1))
                self.assertEqual([edit["op"] for edit in repair["candidates"][0]["edits"]], [op])

    def test_apply_makes_certain_repairs_and_records_them(self):
        for right, wrong, op in [SLIPS[i] for i in (0, 1, 2, 5, 7, 8, 9, 10)]:
            written = self.out("repair", "--apply", text=PLAYED.replace(right, wrong, 1) + " 1-0")
            self.assertEqual(self.sans(written), [PLAYED])
            self.assertIn(f"[%repair {op}]", written.replace("\n", " "))

    def test_three_slips(self):
        self.first(text=PLAYED.replace("Nf3", "Nh3").replace("Kd8", "Kc8").replace("Qh5", "Qh6"))

    def test_a_sheet_without_marks_is_not_held_to_them(self):
        bare = PLAYED.replace("x", "").replace("+", "").replace("#", "")
        repair = self.first(text=bare.replace("Kd8", "Kc8"))
        self.assertEqual(repair["candidates"][0]["cost"], 0.6)

    def test_ties_are_not_certain_and_not_applied(self):
        self.assertIn("20 readings tie", self.out("repair", text="e4 -- d4 *", code=1))
        self.assertIn("1. e4 -- 2. d4 *", self.out("repair", "--apply", text="e4 -- d4 *", code=1))

    def test_two_sheets(self):
        self.write("white.pgn", PLAYED.replace("Na6", "--").replace("f4 e6 ", "")
                   .replace("Kd8", "Rb1").replace("Bg4", "a6"))
        self.write("black.pgn", PLAYED.replace("Nf3", "Nh3"))
        repair = self.first("white.pgn", "black.pgn")
        self.assertEqual([(d["first"], d["second"]) for d in repair["differences"]][:2],
                         [("--", "Na6"), ("Nf3", "Nh3")])
        self.assertIn("the first has nothing", self.out("repair", "white.pgn", "black.pgn", code=1))

    def test_sheets_are_paired_by_their_players(self):
        self.write("a.pgn", game(1, "A", "B", "e4 -- d4 *") + game(1, "C", "D", "c4 -- d4 *"))
        self.write("b.pgn", game(1, "C", "D", "c4 h6 d4 *") + game(1, "A", "B", "e4 a6 d4 *"))
        self.assertEqual(self.sans(self.out("repair", "--apply", "a.pgn", "b.pgn")),
                         ["e4 a6 d4", "c4 h6 d4"])


class Tournament(Case):
    def events(self, *games):
        return list(yaml.safe_load_all(self.call("tournament", "--format=yaml",
                                                 text="".join(games)).out))

    def test_standings(self):
        event, other = self.events(
            game(1, "A", "B", "e4 1-0"), game(1, "C", "D", "1/2-1/2"), game(2, "B", "C", "+/-"),
            game(2, "D", "A", "Ke2 1/2-1/2"), game(3, "A", "C", "*"), game(3, "B", "D", "0-0"),
            game("-", "A", "B", "e4 1-0", "Match"), game("-", "B", "A", "e4 1-0", "Match"))
        self.assertEqual([list(row.values()) for row in event["standings"]],
                         [[1, "A", 2, 1.5, 1.5, 2], [2, "D", 3, 1, 1, 3], [3, "B", 3, 1, 0.5, 3],
                          [4, "C", 2, 0.5, 0.5, 2]])
        self.assertEqual([finding["code"] for finding in event["findings"]], ["illegal-move"])
        self.assertEqual([row["rank"] for row in other["standings"]], [1, 1])

    def test_findings_across_games(self):
        first = game("3.1", "Núñez, Ada", "Bo", "e4 1-0")
        for second, codes in [(game("3.2", "Bo", "Núñez, Ada", "d4 1-0"), []),
                              (game("3.2", "Cy", "Bo", "d4 1-0"), ["double-booked"]),
                              (game("3.1", "Núñez, Ada", "Bo", "e4 0-1"), ["conflicting-records"]),
                              (game("?", "ada  NUNEZ", "Cy", "*"), ["name-spelling"]),
                              (game("3", "?", "?", "*"), [])]:
            self.assertEqual([f["code"] for f in self.events(first, second)[0]["findings"]], codes)

    def test_a_large_event_lists_rounds(self):
        games = "".join(game(1, f"P{i}", f"Q{i}", "e4 1-0") for i in range(5000))
        table = self.out("tournament", text=games)
        self.assertIn("R1:5001w1", table)
        self.assertLess(max(map(len, table.splitlines())), 80)
