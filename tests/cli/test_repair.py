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
        self.assertIn("1. e4 -- 2. d4 *",
                      self.out("repair", "--apply", text="1. e4 -- 2. d4 *", code=1))

    def test_nothing_that_only_one_sheet_has_is_dropped_in_silence(self):
        tags = '[White "Ada"] [Black "Bo"] [Round "1"] '
        self.write("a.pgn", tags + "e4 d5 Nf3 Nf6 h3 h6 b3 b6 1-0")
        for moves, games in {"e4 d5 Nf3 Nf6 a3 a6 h3 h6 b3 b6 1-0": 2,
                             "e4 d5 Nf3 Nf6 Nf3 Nf6 h3 h6 b3 b6 1-0": 1}.items():
            self.write("b.pgn", tags + moves)
            self.assertEqual(self.call("repair", "--apply", "a.pgn", "b.pgn").out.count("[White "),
                             games)
        self.write("b.pgn", tags + "e4 d5 Nf3 Nf6 h3 h6 b3 b6 0-1")
        self.assertIn("the first has 1-0, the second has 0-1", self.out("repair", "a.pgn", "b.pgn"))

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

    def played(self, *args, code=0, **more):
        written = self.out("repair", "--apply", *args, code=code, **more)
        return [" ".join(move["san"] for move in game["moves"]) for game in self.games(written)]

    def test_games_that_contradict_each_other_are_repaired_alone_and_all_written(self):
        self.write("a.pgn", game(1, "Ada Example", "Bo Sample", "e4 -- d4 *"))
        for other in [game(1, "Cy Placeholder", "Bo Sample", "e4 a6 d4 *"),
                      game(1, "Bo Sample", "Ada Example", "e4 a6 d4 *"),
                      game(2, "Ada Example", "Bo Sample", "e4 a6 d4 *"), "c4 a6 Nf3 *"]:
            self.write("b.pgn", other)
            self.assertEqual(self.played("a.pgn", "b.pgn", code=1),
                             ["e4", *self.sans(other)], other)

    def test_a_rematch_on_another_day_is_no_second_sheet(self):
        self.write("a.pgn", '[Date "2026.03.14"] ' + game("?", "A", "B", "e4 -- d4 *"))
        self.write("b.pgn", '[Date "2026.03.21"] ' + game("?", "A", "B", "e4 a6 d4 *"))
        self.assertEqual(self.played("a.pgn", "b.pgn", code=1), ["e4", "e4 a6 d4"])

    def test_a_name_may_be_short_missing_or_spelled_otherwise(self):
        self.write("a.pgn", game(1, "Ada Núñez", "Bo Sample", "e4 -- d4 *"))
        for white in ["NUNEZ, Ada", "A. Núñez", "Nunez", "?"]:
            self.write("b.pgn", game("1.3", white, "Bo Sample", "e4 a6 d4 *"))
            self.assertEqual(self.played("a.pgn", "b.pgn"), ["e4 a6 d4"], white)

    def test_any_number_of_files_and_folders(self):
        for board in range(40):
            players = (1, f"White{board}", f"Black{board}")
            self.write(f"white/{board:02}.pgn", game(*players, "e4 -- d4 *"))
            self.write(f"black/{99 - board}.pgn", game(*players, f"e4 {'abch'[board % 4]}6 -- *"))
        self.write("other.pgn", PLAYED.replace("Nf3", "Nh3"))
        self.assertEqual(self.played("white", "other.pgn", "black"),
                         [f"e4 {'abch'[board % 4]}6 d4" for board in range(40)] + [PLAYED])

    def test_a_sheet_may_come_through_a_pipe(self):
        self.write("b.pgn", "e4 a6 d4 *")
        self.assertEqual(self.played("-", "b.pgn", text="e4 -- d4 *"), ["e4 a6 d4"])

    def test_a_second_sheet_that_is_not_accounted_for_is_written_too(self):
        self.write("a.pgn", "e4 a6 d4 *")
        for other in ["e4 a6 d4 h6 *", "e4 a6 d3 *", "e4 a6 d4 1-0"]:
            self.write("b.pgn", other)
            self.assertEqual(self.played("a.pgn", "b.pgn"), ["e4 a6 d4", *self.sans(other)])

    def test_pick_takes_the_listed_candidate(self):
        listed = self.objects("repair", "--top=20", text="e4 -- d4 *")[0]["candidates"]
        for pick in [1, 2, 20]:
            self.assertEqual(self.played("--pick", pick, text="e4 -- d4 *"),
                             [f"e4 {listed[pick - 1]['edits'][0]['now']} d4"])
        self.write("a.pgn", "e4 -- d4 *\n\nc4 -- d4 *")
        self.assertRegex(*self.played("--pick=1", "--game=2", "a.pgn"), "^c4 .* d4$")

    def test_a_pick_that_cannot_be_made_writes_nothing(self):
        for args, text, words in [(["--apply", "--pick=21"], "e4 -- d4 *", "has 20 candidates"),
                                  (["--apply", "--pick=1"], "e4 -- d4 *\n\n" * 2, "--game"),
                                  (["--apply", "--pick=1"], "e4 *", "no game needs"),
                                  (["--pick=1"], "e4 -- d4 *", "--apply")]:
            done = self.call("repair", *args, text=text)
            self.assertEqual((done.returncode, done.out), (2, ""))
            self.assertIn(words, done.err)

    def test_a_tie_is_led_by_the_move_that_throws_nothing_away(self):
        repair = self.objects("repair", text="1. e4 Nf6 2. d4 -- *")[0]
        self.assertEqual(repair["candidates"][0]["edits"][0]["now"], "Nxe4")
        self.assertEqual(repair["candidates"][0]["cost"], repair["candidates"][1]["cost"])
        self.assertFalse(repair["certain"])

    def test_a_last_king_move_to_the_centre_may_be_a_result_signal(self):
        for ending in ["Kd5", "Kd5 Ke4", "e8e5"]:
            text = f"{PLAYED} {ending} 1-0"
            self.assertIn("electronic board", self.out("check", text=text, code=1))
            self.assertFalse(self.first(text=text)["certain"])
            self.assertEqual(self.played("--pick=1", text=text), [PLAYED])
        for text in [f"{PLAYED} Kc5", "e4 Kd5 d4 a6 a3"]:
            self.assertNotIn("electronic", self.out("repair", text=text, code=1))

    def test_scanned_digits_are_read_as_the_letters_they_look_like(self):
        self.assertEqual(self.played(text="1. e4 65 2. 94 a6 1-0"), ["e4 b5 g4 a6"])
        self.assertEqual(self.played(text="1. 64 95 2. Nf3 *"), ["b4 g5 Nf3"])

    def test_a_repair_renumbers_the_game_and_keeps_its_other_faults(self):
        moves = PLAYED.replace("e6", "e6 e6").split()
        text = " ".join(f"{i // 2 + 1}.{m}" if i % 2 == 0 else m for i, m in enumerate(moves))
        written = self.out("repair", "--apply", text=text + " [sic] 1-0", code=1)
        self.assertEqual(self.codes(written), ["syntax"])
        self.assertIn("[sic]", written)

    def test_a_table_is_repaired_too(self):
        moves = PLAYED.replace("Qh5 ", "").replace("Nf3", "Nh3").split()
        rows = [f"{i // 2 + 1},{moves[i]},{moves[i + 1]}" for i in range(0, len(moves), 2)]
        self.write("a.csv", "\n".join(["No,White,Black", *rows]))
        self.assertEqual(self.played("a.csv"), [PLAYED])
