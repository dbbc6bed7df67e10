"""Corners of reading and judging that ordinary games never reach."""
from support import GAME, MATE, Case

TWO_ROOKS = '[FEN "7k/8/8/8/8/8/8/R2|R3K"] '
SHUFFLE = "Kf1 Kf8 Ke1 Ke8 "


class Edges(Case):
    def results(self, text, *args):
        return [game["result"] for game in self.games(text, *args)]

    def message(self, text, *args):
        return self.findings(text, *args)[0]["message"]

    def test_a_board_mark_picks_between_pieces(self):
        self.assertEqual(self.codes(TWO_ROOKS + "Rb1 *"), ["ambiguous-move"])
        for move, san in {"Rb1/B": "Rab1", "Rb1/A": "Rdb1", "Rb1 (on board B)": "Rdb1",
                          "Ub1": "Rdb1"}.items():
            self.assertEqual(self.sans(f"{TWO_ROOKS}{move} *"), [san])

    def test_en_passant_needs_the_passed_square_empty_on_both_boards(self):
        game = '[FEN "4k3/3p4/3%s4/4|P3/8/8/8/4K3 b"] [EnPassant "either"] d5 exd6 *'
        self.assertEqual(self.codes(game % "1"), [])
        self.assertEqual(self.codes(game % "|N"), ["blocked"])
        self.assertEqual(self.codes(game.replace("4|P3", "4P3") % "|N"), ["mirror-occupied"])

    def test_a_possible_en_passant_makes_a_position_another(self):
        game = '[FEN "4k3/3p4/8/4|P3/8/8/8/4K3 b"] d5 ' + SHUFFLE * 4 + "1/2-1/2"
        for rule, ending in {"none": "fivefold", "departure": "fivefold", "arrival": None}.items():
            self.assertEqual(self.games(game, "--en-passant", rule)[0]["ending"], ending)

    def test_utf16_of_either_order_with_or_without_a_mark(self):
        for encoding in ["utf-16-le", "utf-16-be"]:
            for mark in ["", "\ufeff"]:
                text = (mark + '[Event "🐇"] ' + MATE).encode(encoding)
                self.assertEqual(self.games(text)[0]["tags"], {"Event": "🐇"})
                self.assertIn("not valid UTF-16", self.out("check", text=text[:-1], code=2))

    def test_escape_lines_and_remarks_are_no_moves(self):
        text = "% d4\n(a remark)\n1. e4\n% c4\nd5 (; why\n1... a6) *\n"
        self.assertEqual(self.sans(text), ["e4 d5"])
        self.assertIn("\n% c4\n", self.out("convert", text=text))

    def test_a_remark_between_games_claims_nothing(self):
        self.assertEqual(self.sans("1. e4 1-0\n(on board B) 1. d4 *"), ["e4", "d4"])

    def test_a_result_alone(self):
        self.assertEqual(self.results("1-0\n\n0-1\n"), ["1-0", "0-1"])
        self.assertEqual(self.results(MATE.replace("# ", "#")), ["1-0"])
        self.assertEqual(self.results("White wins\n"), ["1-0"])
        self.assertEqual(self.results("Draw\n2026\n1. e4 *\n"), ["*"])

    def test_a_resignation_after_a_bad_move_defers_to_the_result(self):
        self.assertEqual(self.codes("e4 Ke2 resigns 1-0"), ["no-such-piece"])
        self.assertEqual(self.results('[FEN "x"] e4 resigns'), ["*"])

    def test_a_wrong_result_in_the_tag_alone(self):
        found = self.findings('[Result "0-1"]\n' + MATE.replace("1-0", "*"))
        self.assertEqual([(item["code"], item["line"]) for item in found],
                         [("wrong-result", 1), ("open-result", 2)])

    def test_messages_name_the_cause(self):
        for text, words in {"1. e4, d5": "--from csv", "1. e4 d5\n2. e5e6": "no piece on e5",
                            TWO_ROOKS + "Qd4": "no queen", "1. /B": "no move",
                            "1,e4,d5\n2,Be2,1-Jan": "spreadsheet"}.items():
            self.assertIn(words, self.message(text))

    def test_sheets_with_odd_layouts(self):
        for sheet, lines in {"No,White,Time,Black\n1,e4,0:05,d5\n": ["e4 d5"],
                             "No,White,Time,Black\n1,,0:05,\n": [""],
                             "White:,Ada\n\nWhite:,Bo\n1,e4,...\n": ["", "e4"],
                             "1,e4 +=,d5\n2,Be2,\nResult,1-0\n,,\n": ["e4 d5 Be2"]}.items():
            self.assertEqual(self.sans(sheet), lines, sheet)

    def test_the_game_after_a_limit_is_read(self):
        for text in ["e4 " + "(d4 " * 201 + "; [Event \"x\"]\n *\n\n1. d4 *",
                     '[Event "' + "x" * (17 << 20) + '"]\n[Site "y"]\n1. e4 *\n\n' + GAME]:
            self.assertEqual([game["status"] for game in self.games(text)], ["invalid", "valid"])

    def test_a_stated_position_is_not_stated_again(self):
        written = self.out("annotate", "--positions=all", text=MATE)
        self.assertEqual(self.out("annotate", "--positions=all", text=written), written)

    def test_a_repair_keeps_variations_and_heeds_board_marks(self):
        sheet = "1. Nf3/B (1. e4 d5) Nf6/B 2. g3/B g6/B 3. Bg1/B Bg7/B 4. O-O/B O-O/B *"
        self.assertIn("1. Nf3 (1. e4 d5) 1... Nf6 2. g3 g6 3. Bg2 {[%repair",
                      self.out("repair", "--apply", text=sheet))

    def test_two_sheets_agree_in_any_spelling(self):
        self.write("a.pgn", "Nf3 Nf6 g3 g6 Bg2 Bg7 O-O O-O d4 *")
        self.write("b.pgn", "g1f3 g8f6 g2g3 g7g6 f1g2 f8g7 e1g1 e8g8 d2d3 *")
        self.assertEqual(self.objects("repair", "a.pgn", "b.pgn")[0]["differences"],
                         [{"ply": 9, "first": "d4", "second": "d2d3"}])

    def test_names_in_other_scripts_are_matched(self):
        for one, other in [("Æsir Weiß", "AESIR WEISS"), ("Пример", "пример"), ("Thử", "Thu")]:
            text = f'[White "{one}"] [Black "Bo"] e4 1-0 [White "Cy"] [Black "{other}"] d4 1-0'
            self.assertIn("[name-spelling]", self.call("tournament", text=text).err, one)
