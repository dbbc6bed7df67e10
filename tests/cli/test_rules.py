"""Corners of the rules that ordinary games never reach."""
from support import Case

TWO_ROOKS = '[FEN "7k/8/8/8/8/8/8/R2|R3K"] '
SHUFFLE = "Kf1 Kf8 Ke1 Ke8 "


class Rules(Case):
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
