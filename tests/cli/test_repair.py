"""Finding and mending the slips on a score sheet."""
import json
import random
import re
import sys

from support import CORPUS, INSTRUMENTED, ROOT, Case

sys.path.append(str(ROOT / "tests/bench"))
import sheets  # noqa: E402

PLAYED = ("Nc3 g5 h4 Na6 Rxh7 Nf6 hxg5 Nxh7 Nf3 d5 e4 Nb4 f4 e6 Qh5 Qf6 Qe5+ Kd8 Nb5 Qh4+ Kd1 Qh1+ "
          "Ke2 Bg4 Qxc7+ Ke8 Ne5 Nf6 Qd7#")
SLIPS = [
    ("Nf3", "Nh3", "replace"), ("Nb5", "Bb5", "replace"), ("Qh5", "???", "replace"),
    ("Qf6", "Qf9", "replace"), ("hxg5", "fxg5", "replace"), ("Qh5 ", "", "insert"),
    ("Rxh7 Nf6 ", "", "insert"), ("e6", "e6 e6", "delete"), ("f4 e6", "f4 e6 f4 e6", "delete"),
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

    def test_a_skipped_pair_that_could_be_another_lists_it(self):
        edit, = self.edits(PLAYED.replace("Qh5 Qf6 ", ""))
        self.assertEqual(sorted([edit["now"], *edit["rivals"]]), ["Qh5 Qe7", "Qh5 Qf6"])

    def test_three_slips(self):
        self.first(text=PLAYED.replace("Nf3", "Nh3").replace("Kd8", "Kc8").replace("Qh5", "Qh6"))

    def test_a_sheet_without_marks_is_not_held_to_them(self):
        marked = PLAYED.replace("Kd8", "Kc8")
        bare = marked.replace("x", "").replace("+", "").replace("#", "")
        costs = [self.first(text=text)["candidates"][0]["cost"] for text in [marked, bare]]
        self.assertAlmostEqual(*costs, delta=0.5)  # a missing mark would cost more

    def test_ties_are_not_certain_and_not_applied(self):
        self.assertRegex(self.out("repair", text="e4 -- d4 *", code=1),
                         r"\n  1\.\.\.\w+(, \w+)* or \w+ for --: look at the paper")
        self.assertIn("1. e4 -- 2. d4 *",
                      self.out("repair", "--apply", text="1. e4 -- 2. d4 *", code=1))

    def test_nothing_that_only_one_sheet_has_is_dropped_in_silence(self):
        tags = '[White "Ada"] [Black "Bo"] [Round "1"] '
        self.write("a.pgn", tags + "e4 d5 Nf3 Nf6 h3 h6 b3 b6 1-0")
        for extra, count in {"a3 a6 ": 2, "Nf3 Nf6 ": 1}.items():
            self.write("b.pgn", f"{tags}e4 d5 Nf3 Nf6 {extra}h3 h6 b3 b6 1-0")
            for files in [["a.pgn", "b.pgn"], ["b.pgn", "a.pgn"]]:
                self.assertEqual(len(self.played(*files)), count)
        self.write("b.pgn", tags + "e4 d5 Nf3 Nf6 h3 h6 b3 b6 0-1")
        self.assertIn("the first has 1-0, the second has 0-1", self.out("repair", "a.pgn", "b.pgn"))

    def test_two_sheets(self):
        self.write("white.pgn", PLAYED.replace("Na6", "--").replace("f4 e6 ", "")
                   .replace("Kd8", "Rb1").replace("Bg4", "a6"))
        self.write("black.pgn", PLAYED.replace("Nf3", "Nh3"))
        repair = self.first("white.pgn", "black.pgn")
        self.assertEqual([(d["first"], d["second"]) for d in repair["differences"]][:2],
                         [("--", "Na6"), ("Nf3", "Nh3")])
        report = self.out("repair", "white.pgn", "black.pgn", code=1)
        self.assertIn("Black's sheet has a slip at move 5: 5.Nf3 for Nh3, certain", report)
        self.assertIn("White's sheet has a slip at move 7: insert 7.f4 e6, certain", report)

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
        self.assertFalse(repair["candidates"][0]["edits"][0]["certain"])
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

    def edits(self, text, *args):
        return self.objects("repair", *args, text=text)[0]["candidates"][0]["edits"]

    def test_any_number_of_slips(self):
        text = PLAYED
        for right, wrong in [("g5", "g4"), ("Nxh7", "Nxh2"), ("Nf3", "Ng3"), ("Nb4", "N4"),
                             ("Qh5", "Bh5"), ("Kd8", "Kd"), ("Qh1+", "Qh8+"), ("Qxc7+", "Qxe7+")]:
            text = text.replace(right, wrong, 1)
        self.assertEqual(len(self.first(text=text)["candidates"][0]["edits"]), 8)

    def test_half_legible_and_misread_moves(self):
        for right, wrongs in {"Nb4": ["N4", "Nb", "N?4", "?b4", "Hb4", "N64", "NbA", "♞b9"],
                              "Qe5+": ["Qe+", "Q5+", "QeSt", "0e5+", "Oc5t"],
                              "Rxh7": ["Rx7", "xh7", "Rkn7", "Kxh7", "BxP"],
                              "e6": ["eb", "eG"], "hxg5": ["hkgS"],
                              "Qxc7+": ["0xc7+", "Qxe7t", "QxcT+"]}.items():
            for wrong in wrongs:
                with self.subTest(wrong):
                    repair = self.first(text=PLAYED.replace(right, wrong, 1))
                    self.assertEqual([(edit["was"], edit["now"])
                                      for edit in repair["candidates"][0]["edits"]],
                                     [(wrong, right)])

    def test_empty_junk_is_a_gap(self):
        self.assertEqual(self.played(text=PLAYED.replace("Qh5", "{[%raw junk]}")), [PLAYED])

    def test_misread_move_numbers(self):
        text = sheets.numbered(PLAYED.split())
        for right, wrong in [("2. ", "Z. "), ("10. ", "1O."), ("12. ", "lZ. "), ("13. ", "18. ")]:
            text = text.replace(right, wrong, 1)
        self.assertEqual(self.played(text=text), [PLAYED])

    def test_a_move_in_an_older_notation_needs_no_edit(self):
        text = PLAYED.replace("Rxh7", "RxP").replace("Nxh7", "NxR").replace("Nf3", "Nh3")
        self.assertEqual([edit["now"] for edit in self.edits(text)], ["Nf3"])
        edits = self.edits("1. P-K4 P-Q4 2. N-KB3 N-KB4 3. N-K5 NxP 4. P-QR3 *")
        self.assertEqual([(edit["was"], edit["now"]) for edit in edits], [("N-KB4", "Nf6")])

    def test_a_piece_letter_that_is_misread_does_not_change_the_language(self):
        german = PLAYED.translate(str.maketrans("NBRQ", "SLTD"))
        self.first(text=german.replace("Sb4", "Hb4").replace("Dh5", "Oh5"))
        self.first(text=PLAYED.replace("Nb4", "Tb4"))

    def test_short_rows_and_jumps_in_the_numbers_place_a_missing_move(self):
        for text, ply, plies in [("1. e4 a6 2. h3 3. a3 h6 *", 4, 1),
                                 ("1. e4 e5 3. Nd4 Nd5 4. a3 *", 3, 2)]:
            self.assertEqual([(edit["op"], edit["ply"], len(edit["now"].split()))
                              for edit in self.edits(text)], [("insert", ply, plies)])

    def test_the_blunders_of_beginners_are_no_slips(self):
        text = "1. e4 d5 2. d4 Nf6 3. a3 a6 4. h3 h6 5. b3 b6 6. Nf Nc6 *"
        self.assertEqual([edit["was"] for edit in self.edits(text)], ["Nf"])

    def test_each_edit_says_whether_it_is_certain(self):
        text = PLAYED.replace("Kd8", "Kc8").replace("Nf6 Qd7#", "--")
        sure, doubtful = self.edits(text)
        self.assertEqual((sure["now"], sure["certain"], sure["rivals"]), ("Kd8", True, []))
        self.assertTrue(doubtful["rivals"] and not doubtful["certain"])
        self.assertIn("\n  9...Kd8 for Kc8, certain", self.out("repair", text=text, code=1))
        self.assertNotIn("%repair", self.out("repair", "--apply", text=text, code=1))
        picked = self.out("repair", "--apply", "--pick=1", text=text)
        self.assertEqual(self.codes(picked), ["unconfirmed-repair"])
        self.assertEqual(self.codes(picked.replace("[%unconfirmed]", "")), [])

    def test_the_next_run_builds_on_a_correction(self):
        picked = self.out("repair", "--apply", "--pick=1", text="1. -- a6 2. -- h6 3. a3 *")
        first, second = re.findall(r"(\S+) \{", picked)
        self.assertEqual(self.codes(picked), ["unconfirmed-repair"] * 2)
        # The paper shows that the second guess was the first move, so the other guess gives way.
        corrected = picked.replace(f"1. {first} ", f"1. {second} ")
        self.assertEqual([(edit["ply"], edit["was"]) for edit in self.edits(corrected)],
                         [(3, second)])

    def test_prose_is_never_made_into_moves(self):
        for remark in ["Better was Nf6.", "Better was 3. Nf3 Nf6.", "Be careful", "a bad idea",
                       "Nach Sf6, meinte er.", "Really?"]:
            for before, after, moves in [("1. e4 d5 2. Be2 dxe4", "*", "e4 d5 Be2 dxe4"),
                                         ("1. e4 d5", "2. Nc3 a6 *", "e4 d5 Nc3 a6")]:
                with self.subTest(remark=remark, after=after):
                    written = self.out("repair", "--apply", text=f"{before} {remark} {after}")
                    self.assertEqual(self.sans(written), [moves])
                    self.assertIn(remark.split()[0], written)

    def test_moves_outlive_a_remark_before_them(self):
        for text in ["1. e4 d5 2. Nf3 Nf6 blot 3. a3 a6 4. h3 h6. 1-0",
                     "1. e4 d5 2. Nf3 Nf6 then a3 a6 h3 h6. 1-0",
                     "No,White,Black\n1,e4,d5\n2,Nf3,Nf6 time trouble\n3,a3,a6\n4,h3,h6\n",
                     "No,White,Black\n1,e4,d5\n2,Nf3 it was,Nf6\n3,a3,a6\n4,h3,h6\n"]:
            [repair] = self.objects("repair", text=text)
            self.assertEqual(len(repair["candidates"][0]["moves"]), 8, text)

    def test_words_where_the_last_move_is_due_need_the_paper(self):
        for end in ["3. illegible", "3. knight takes pawn", "3. b9.", "3. Bb,", "3. a3 g9,",
                    "3. b3 Sc"]:
            [repair] = self.objects("repair", text=f"1. e4 d5 2. Nf3 Nf6 {end} 1-0")
            self.assertFalse(repair["certain"], end)

    def test_a_glyph_goes_with_its_quoted_move(self):
        written = self.out("repair", "--apply", text="1. e4 d5 2. Be2 dxe4 Better was 3. Nf3!, *")
        self.assertNotIn("$1", written)

    def test_swapped_moves_with_notes_need_the_paper(self):
        self.assertFalse(self.first(text=PLAYED.replace("f4 e6", "e6 {black} f4"))["certain"])

    def test_a_sheet_of_gaps_gets_no_reading(self):
        [repair] = self.objects("repair", text="e4 d5 " + "-- " * 400)
        self.assertEqual(repair["candidates"], [])

    def test_different_games_of_one_file_are_no_pair(self):
        short = PLAYED.split(" Qe5")[0]
        for round_, other in [(1, game(1, "Ada", "Bo", PLAYED + " 1-0", "Blitz")),
                              (1, game(1, "Ada", "Bo", "Nc3 g5 *")),
                              ("?", game("?", "Ada", "Bo", short + " 1-0"))]:
            text = game(round_, "Ada", "Bo", PLAYED + " 1-0") + other
            self.assertEqual(len(self.played(text=text)), 2)

    def test_a_tag_makes_or_forbids_a_pair(self):
        def differences(tags, other_tags, other_white="Cy"):
            text = (tags + game(1, "Ada", "Bo", "e4 d5 a3 *")
                    + "".join(game(n, "Ada", "Di", "d4 *") for n in range(2, 30))
                    + other_tags + game(1, other_white, "Bo", "e4 d5 h3 *"))
            return [(found["game"], found["second_game"])
                    for found in self.objects("repair", text=text) if "differences" in found]

        one, two, none = (f'[SheetPair "{name}"] ' for name in ("a", "b", "none"))
        self.assertEqual(differences(one, one), [(1, 30)])
        self.assertEqual(differences("", ""), [])
        self.assertEqual(differences("", "", "Ada"), [(1, 30)])
        for tags in [(one, two), (none, ""), (none, none)]:
            self.assertEqual(differences(*tags, "Ada"), [], tags)

    def test_a_second_sheet_with_something_of_its_own_is_written_too(self):
        self.write("a.pgn", PLAYED)
        for other, word in {PLAYED.replace("Kd8", "Kd8 {Zyzzyva}"): "Zyzzyva",
                            PLAYED.replace("Kd8", "Kd8 Ada complained."): "complained",
                            PLAYED.replace("g5", "g5 (a6)", 1): "(1... a6)",
                            game(1, "Ada", "Bo", PLAYED): "Ada"}.items():
            self.write("b.pgn", other)
            self.assertIn(word, self.out("repair", "--apply", "a.pgn", "b.pgn"))

    def test_a_broken_second_sheet_in_one_file_keeps_its_verdict_and_its_object(self):
        text = game(1, "Ada", "Bo", PLAYED) + game(1, "Ada", "Bo", PLAYED.replace("Kd8", "Kc8"))
        self.out("repair", text=text, code=1)
        second = self.objects("repair", text=text)[1]
        self.assertEqual((second["game"], second["candidates"][0]["edits"][0]["now"]), (2, "Kd8"))

    def test_a_text_that_is_no_game_gets_no_reading(self):
        chance = random.Random(1)
        junk = [chance.choice("NBRQK") + chance.choice("abcdefgh") + chance.choice("12345678")
                for _ in range(3000)]
        for text in ["1. Buy milk 2. Call Bo", "1. -- -- 2. -- -- *", "1. Meet at b4 or at e5",
                     " ".join(junk[:20]), " ".join(junk)]:
            for repair in self.objects("repair", text=text):
                self.assertEqual(repair["candidates"], [], text[:80])

    def test_a_slip_in_a_very_long_game(self):
        moves = ["Nf3", "Nf6", "Ng1", "Ng8"] * (500 if INSTRUMENTED else 2500)
        moves[1002] = "Ng2"
        self.assertEqual([(edit["ply"], edit["now"]) for edit in self.edits(" ".join(moves))],
                         [(1003, "Ng1")])

    def write_round(self, *names):
        sheets_of = {"Agreed": [PLAYED, PLAYED], "Mended": [PLAYED, PLAYED.replace("Nf3", "Nh3")],
                     "Moves": ["e4 a6 d4 h6 a3", "e4 a6 d4 h6 b3"], "Alone": ["d4 a6"],
                     "Result": ["c4 a6 1-0", "c4 a6 0-1"]}
        texts = dict.fromkeys(names, "")
        for player, both in sheets_of.items():
            for name, moves in zip([names[0], names[-1]], both):
                texts[name] += game(1, player, "Bo", moves) + "\n"
        for name, text in texts.items():
            self.write(name, text)

    def test_a_tally_ends_the_report(self):
        for names in [["a.pgn", "b.pgn"], ["both.pgn"]]:
            self.write_round(*names)
            done = self.call("repair", *names)
            self.assertRegex(done.out, r"\n1 agreed, 1 repaired, 2 disputed, 1 unpaired\n"
                             r"  disputed: .*Moves.*\n  disputed: .*Result.*\n"
                             r"  unpaired: .*Alone.*\n$")
            # In one file, a second sheet that does not replay keeps its verdict.
            self.assertEqual((done.returncode, done.err.count("[sheets-disagree]")),
                             (int(len(names) == 1), 2))
            for args in [[], ["--apply"], ["--format=jsonl"]]:
                self.assertEqual(self.call("repair", "--strict", *args, *names).returncode, 1)
            self.assertEqual(self.out("repair", "--apply", *names).count("[White "), 7)

    def test_a_slip_after_the_other_sheet_has_stopped(self):
        self.write("white.pgn", PLAYED.split(" Qe5")[0])
        self.write("black.pgn", PLAYED.replace("Kd8", "Kc8"))
        report = self.call("repair", "white.pgn", "black.pgn").out
        self.assertIn("Black's sheet has a slip at move 9: 9...Kd8 for Kc8, certain", report)
        self.assertIn("0 agreed, 1 repaired", report)
        self.assertEqual(self.played("white.pgn", "black.pgn"), [PLAYED.split(" Qe5")[0], PLAYED])

    def test_a_second_sheet_that_is_chosen_alone_is_not_lost(self):
        self.write_round("both.pgn")
        self.assertEqual(self.played("--game=4", "both.pgn"), [PLAYED])

    def test_a_pick_among_disputed_moves_is_marked(self):
        self.write("a.pgn", "e4 a6 d4 h6 a3 *")
        self.write("b.pgn", "e4 a6 d4 h6 b3 *")
        for pick in [1, 2]:
            written = self.out("repair", "--apply", "--pick", pick, "a.pgn", "b.pgn")
            self.assertEqual(self.codes(written), ["unconfirmed-repair"])

    def test_every_reading_is_a_legal_game_that_can_be_applied(self):
        chance = random.Random(23)
        games = [sheets.Game([move["san"] for move in one["moves"]], [], one["result"])
                 for one in self.games((CORPUS / "engine-games.pgn").read_text())
                 if 20 <= len(one["moves"]) <= 40]
        kinds = dict.fromkeys(sheets.SLIPS, 1)
        for number in range(6 if INSTRUMENTED else 40):
            played = chance.choice(games)
            words = (sheets.handwritten(played, 3, chance, kinds) if number % 3
                     else sheets.scanned(played, 0.08, chance)).split()
            for note in ["{one}", "{two}", "$1", "{three}"]:
                words.insert(chance.randrange(2, len(words)), note)
            text = " ".join(words)
            for repair in self.objects("repair", text=text):
                for pick, candidate in enumerate(repair["candidates"][:2], 1):
                    written = self.call("repair", "--apply", "--pick", pick, text=text).out
                    self.assertEqual([move["uci"] for move in self.games(written)[0]["moves"]],
                                     candidate["moves"], text)
                    self.assertEqual(re.findall("{(one|two|three)}", written),
                                     re.findall("{(one|two|three)}", text))
                    if not repair["certain"] or pick > 1:
                        self.assertIn("[%unconfirmed]", written, json.dumps(candidate))

    def test_a_sound_game_is_never_changed(self):
        for path in [CORPUS / "engine-games.pgn", CORPUS / "published/games.pgn"]:
            self.assertEqual(self.out("repair", "--apply", path), self.out("convert", path))
