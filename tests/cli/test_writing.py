"""The PGN and CSV writers lose nothing."""
from support import CORPUS, MATE, Case


class Writing(Case):
    def test_a_brace_in_a_comment_cannot_break_the_game(self):
        game = self.games(self.out("convert", text='1,e4,d5,"} 1-0 [A ""b""]"\n2,Be2'))[0]
        self.assertEqual(game["moves"][1]["comments"], ['} 1-0 [A "b"]'])
        self.assertEqual(len(game["moves"]), 3)

    def test_lines_fit_export_format(self):
        lines = self.out("annotate", "--positions=all", CORPUS / "published/games.pgn").split("\n")
        self.assertLessEqual(max(len(line) for line in lines if "/8" not in line), 79)

    def test_output_reads_back_without_the_options(self):
        text = '[Variant "x"] e4/A a6/A e5/B d5/A exd6 Rf6 *'
        options = ["--variant=alice", "--en-passant=either", "--board-marks=departure"]
        for command in [["annotate"], ["convert"], ["convert", "--to=csv", "--notation=alice"]]:
            written = self.out(*command, *options, "--pieces=fi", text=text)
            self.assertEqual(self.sans(written), ["e4 a6 e5 d5 exd6 Nf6"])

    def test_fix_corrects_claims_but_no_move(self):
        text = "e4/A d5 (on the second board) Nxf3# {c} mate"
        self.assertIn("e4/A d5 (on the second board)", self.out("convert", text=text, code=1))
        self.assertIn("1. e4 d5 {on the first board} 2. Nf3 {c} *",
                      self.out("convert", "--fix", text=text))
        self.assertIn("e4/B $1 Ke6 Qh8# *",
                      self.out("convert", "--fix", text="e4/A#! Ke6 Qh8#", code=1))

    def test_games_with_errors_lose_nothing_in_a_sheet(self):
        sheet = self.out("convert", "--to=csv", text="e4 (d4 Qh1) d9 -- Bb5 {open", code=1)
        self.assertIn("1,e4 ( d4 Qh1 ),d9\n2,'--,Bb5 {[%unclosed comment]},,open\n", sheet)

    def test_a_stated_position_is_not_stated_again(self):
        written = self.out("annotate", "--positions=all", text=MATE)
        self.assertEqual(self.out("annotate", "--positions=all", text=written), written)

    def test_writing_faulty_records_again_changes_nothing(self):
        texts = [path.read_bytes() for path in CORPUS.glob("invalid/*.pgn")]
        for text in [*texts, "(d4", "e4 (d4 d5", "[%fen", "e4 [sic] d5 ) } Nf9 (so"]:
            for command in ["convert", "annotate"]:
                once = self.call(command, text=text).out
                self.assertEqual(self.call(command, text=once).out, once)
