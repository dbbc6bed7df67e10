"""Finding and mending the slips on a score sheet."""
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

    def test_a_repair_keeps_variations_and_heeds_board_marks(self):
        sheet = "1. Nf3/B (1. e4 d5) Nf6/B 2. g3/B g6/B 3. Bg1/B Bg7/B 4. O-O/B O-O/B *"
        self.assertIn("1. Nf3 (1. e4 d5) 1... Nf6 2. g3 g6 3. Bg2 {[%repair",
                      self.out("repair", "--apply", text=sheet))

    def test_two_sheets_agree_in_any_spelling(self):
        self.write("a.pgn", "Nf3 Nf6 g3 g6 Bg2 Bg7 O-O O-O d4 *")
        self.write("b.pgn", "g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1 e8g8 d2d3 *")
        self.assertEqual(self.objects("repair", "a.pgn", "b.pgn")[0]["differences"],
                         [{"ply": 9, "first": "d4", "second": "d2d3"}])
