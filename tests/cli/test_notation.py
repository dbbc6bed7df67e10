"""The spellings of moves, glyphs and results."""
from support import Case

LINE = "e4 d5 Be2 dxe4 Bb5#"
CASTLE = "Nf3 Nf6 g3 g6 Bg2 Bg7 "
PAWN = '[FEN "8/4P3/8/8/8/8/k7/7K"] '

SPELLINGS = {
    "1) e4 1. ... d5 2 Be2 2… dxe4 3.Bb5#": LINE,
    "e2e4 d7-d5 Bf1–e2 d5:e4 e2b5++": LINE,
    "Pe4 d5 be2 de bb5 checkmate.": LINE,
    "e4 d5 Fe2 d*e4 Fb5 {enfin} mat": LINE,
    "e4 d5 Ae2 de4 Ab5ch scacco\nmatto": LINE,
    "e4!? ⩲ d5= ♗e2± ♟xe4?? ♝b5 # +-": LINE,
    "e4 (2 minutes) d5 (on board A) Be2 (it goes to board B) dxe4 /A Bb5#/a": LINE,
    "e4 e5 nf3 nc6 bc4": "e4 e5 Nf3 Nc6 Bc4",
    CASTLE + "0–0 oo": CASTLE + "O-O O-O",
    CASTLE + "Ke1g1 0-0BB": CASTLE + "O-O O-O",
    PAWN + "e8(N) *": "e8=N", PAWN + "e8B *": "e8=B",
    PAWN + '[PieceLetters "popeye"] e7-e8=SB *': "e8=N",
    PAWN + '[PieceLetters "de"] e7e8q *': "e8=Q",
    '[EnPassant "either"] e4 a6 e5 d5 e5*d6 ep.B *': "e4 a6 e5 d5 exd6",
    "a3 e6 a4 Bc5 a5 Be3 dxe3 h6 2e4": "a3 e6 a4 Bc5 a5 Be3 dxe3 h6 e2e4",
    '[PieceLetters "XYZUVW"] Yf3 *': "Nf3",
}


class Notation(Case):
    def test_spellings(self):
        for text, line in SPELLINGS.items():
            with self.subTest(text):
                self.assertEqual(self.sans(text), [line])

    def test_results(self):
        for written, result in {"½–½": "1/2-1/2", "(1:0)": "1-0", "Black wins": "0-1",
                                "resigns": "1-0", "resigns\n1-0": "1-0", "Draw.": "1/2-1/2",
                                "White resigns {on time}": "0-1"}.items():
            self.assertEqual([game["result"] for game in self.games("e4 " + written)], [result])
        self.assertIn('[Termination "forfeit"]', self.out("convert", text='[Round "1"]\n-/+'))

    def test_a_glyph_that_touches_the_result_claims_no_check(self):
        for glyph, number in {"=+": 15, "+=": 14}.items():
            self.assertEqual(self.codes(f"1. e4 {glyph}*"), [])
            self.assertIn(f"1. e4 ${number} *", self.out("convert", text=f"1. e4 {glyph}*"))

    def test_annotate_keeps_a_capture_with_a_last_colon(self):
        self.assertEqual(self.codes(self.out("annotate", text="1. e4 d5 2. Be2 de4: *")), [])

    def test_a_bishop_in_parentheses_is_a_promotion(self):
        self.assertEqual(self.sans('[FEN "8/4P3/8/8/8/8/k7/7K"] e8(B)(B) *'), ["e8=B"])

    def test_russian(self):
        russian = "1. e4 e5 2. Кf3 Кc6 3. Сe2 Крe7 4. Лg1 Фe8"
        line = "e4 e5 Nf3 Nc6 Be2 Ke7 Rg1 Qe8"
        self.assertEqual(self.sans(russian), [line])
        self.assertEqual(self.sans(russian.replace("К", "K").replace("р", "p")), [line])
        self.assertIn(russian, self.out("convert", "--to-pieces", "ru", text=line))

    def test_half_points(self):
        for written, result in {"½–0": "1/2-0", "0.5 : 0": "1/2-0", "(0-1/2)": "0-1/2",
                                "0:0,5": "0-1/2"}.items():
            self.assertEqual(self.games("1. e4 " + written)[0]["result"], result)

    def test_a_double_loss_is_no_castling(self):
        start = '[Result "0-0"]\n1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 '
        for end, moves in {"0-0": 6, "4. 0-0 0-0": 7, "4. 0-0 *": 7, "O-O *": 7}.items():
            self.assertEqual(len(self.sans(start + end)[0].split()), moves, end)
