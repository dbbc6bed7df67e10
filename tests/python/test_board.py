"""Board, held to the program, to the perft counts and to the judge of games."""
import copy
import pickle
import random
import unittest
from xml.etree import ElementTree

import alicepgn
from alicepgn import Board, Move
from support import CORPUS, board_after, game_of

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "
STARTS = [alicepgn.STARTING_FEN, "r3k2r/1P4p1/8/3pP3/8/8/1p4P1/R3K2R w KQkq - 0 1",
          "4k3/1|b1n4/8/8/8/2N3|N1/1Q3|Q2/4K3 w - - 0 1"]


def perft(board, depth):
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += perft(board, depth - 1) if depth > 1 else 1
        board.pop()
    return leaves


def random_boards(count):
    """The same board after each ply of seeded games."""
    for seed in range(count):
        chance = random.Random(seed)
        board = Board(chance.choice(STARTS), en_passant=chance.choice(["none", "either"]))
        while not board.is_game_over() and len(board.move_stack) < 60:
            board.push(chance.choice(board.legal_moves))
            yield chance, board


def judged(board, move):
    """What the reader of games makes of the move in this position."""
    number = f"{board.fullmove_number}{'.' if board.turn else '...'}"
    return game_of(f'[FEN "{board.fen()}"]\n\n{number} {move} *', pieces="en",
                   en_passant=board.en_passant)


class Properties(unittest.TestCase):
    def test_perft(self):
        rows = [line.split(";") for line in (CORPUS / "perft.txt").read_text().splitlines()]
        small = [row for row in rows if len(row) == 3 and row[2].isdigit() and int(row[2]) < 3000]
        tried = 0
        for fen, depth, leaves in small[:60]:
            try:
                board = Board(fen)
            except ValueError:  # published tables hold some impossible positions
                continue
            self.assertEqual(perft(board, int(depth)), int(leaves), fen)
            tried += 1
        self.assertGreater(tried, 5)

    def test_each_legal_move_is_found_by_its_names_and_taken_back(self):
        for _, board in random_boards(6):
            before = board.fen()
            for move in board.legal_moves:
                self.assertEqual(board.parse_san(move.san), move)
                self.assertEqual(board.push_uci(move.uci()).san, move.san)
                self.assertEqual((board.fen(), board.is_check(), board.is_checkmate()),
                                 (move.fen, move.san[-1] in "+#", move.san[-1] == "#"))
                self.assertEqual(board.board_at(move.to_square), "AB"[move.from_board == "A"])
                self.assertEqual((board.pop(), board.fen()), (move, before))

    def test_a_move_is_refused_as_in_a_game(self):
        reasons = set()
        for chance, board in random_boards(25):
            for _ in range(4):
                piece = chance.choice(["", "N", "B", "R", "Q", "K"])
                text = chance.choice([piece + chance.choice(alicepgn.SQUARE_NAMES)] * 9 + ["O-O"])
                game = judged(board, text)
                try:
                    self.assertEqual([board.parse_san(text)], game.moves)
                except alicepgn.IllegalMoveError as error:
                    (found,) = (one for one in game.findings if one.severity == "error")
                    self.assertEqual((error.code, error.reason, str(error), error.detail),
                                     (found.code, found.reason, found.message, found.detail))
                    reasons.add(error.reason)
        self.assertGreater(len(reasons), 7)

    def test_games_end_as_the_judge_says(self):
        for game in alicepgn.read_games(CORPUS / "engine-games.pgn"):
            outcome = game.board(-1).outcome()
            self.assertEqual(outcome and (outcome.termination, outcome.result()),
                             game.ending and (game.ending, game.result))


class Counting(Board):
    pushes = 0

    def push(self, move):
        super().push(move)
        self.pushes += 1


class Examples(unittest.TestCase):
    def test_a_mate(self):
        board = board_after("e4 d5 Be2 dxe4 Bb5")
        self.assertEqual((board.is_checkmate(), board.is_game_over(), board.result()),
                         (True, True, "1-0"))
        self.assertEqual((board.turn, board.fullmove_number, board.halfmove_clock, board.ply()),
                         (alicepgn.BLACK, 3, 1, 5))
        self.assertEqual((board.legal_moves.count(), board.outcome().winner), (0, alicepgn.WHITE))
        self.assertEqual((board.peek().san, board.root()), ("Bb5#", Board()))
        board.reset()
        self.assertEqual((board.result(), board.move_stack), ("*", []))
        self.assertRaises(IndexError, board.pop)

    def test_draws(self):
        def claims(board):
            return (board.can_claim_draw(), board.is_repetition(), board.is_fifty_moves(),
                    board.result(), board.result(claim_draw=True))

        self.assertEqual(claims(board_after(SHUFFLE)), (False, False, False, "*", "*"))
        self.assertEqual(claims(board_after(SHUFFLE + "Nf3 Nf6 Ng1")),
                         (True, False, False, "*", "1/2-1/2"))
        self.assertEqual(claims(board_after(SHUFFLE * 2)), (True, True, False, "*", "1/2-1/2"))
        self.assertEqual(claims(Board("4k3/8/8/8/8/8/8/R3K3 w - - 100 80")),
                         (True, False, True, "*", "1/2-1/2"))
        self.assertTrue(board_after(SHUFFLE * 4).is_fivefold_repetition())
        self.assertTrue(Board("4k3/8/8/8/8/8/8/R3K3 w - - 150 80").is_seventyfive_moves())
        self.assertTrue(Board("4k3/8/8/8/8/8/8/4K3 w - - 0 1").is_insufficient_material())
        self.assertTrue(Board("k7/2Q5/8/8/8/8/8/4K3 b - - 0 1").is_stalemate())

    def test_errors_leave_the_board_alone(self):
        board = board_after("Nf3 d5 d4 e6")
        before = board.copy()
        for text, kind in [("Nd2", alicepgn.AmbiguousMoveError), ("", alicepgn.InvalidMoveError),
                           ("e4\0 x", alicepgn.InvalidMoveError), ("--", alicepgn.InvalidMoveError),
                           ("\udc80", alicepgn.InvalidMoveError),
                           ("Ke3", alicepgn.IllegalMoveError)]:
            with self.assertRaises(ValueError) as caught:
                board.push_san(text)
            self.assertIs(type(caught.exception), kind)
            self.assertEqual(vars(pickle.loads(pickle.dumps(caught.exception))),
                             vars(caught.exception))
        self.assertRaises(alicepgn.InvalidMoveError, board.push_uci, "e4")
        self.assertRaises(alicepgn.IllegalMoveError, board.push, Move.from_uci("a1a5"))
        self.assertRaisesRegex(ValueError, "cannot pass", board.push, Move.null())
        self.assertRaisesRegex(ValueError, "is no promotion", board.push_uci, "e2e4q")
        self.assertRaises(TypeError, board.push_san, None)
        self.assertRaisesRegex(ValueError, "king", board.set_fen, "8/8/8/8/8/8/8/8 w - - 0 1")
        self.assertRaisesRegex(ValueError, "arrival", Board, en_passant="yes")
        self.assertEqual((board, board.move_stack), (before, before.move_stack))

    def test_moves_and_pieces_are_values(self):
        board = board_after("e4")
        move = Move(alicepgn.G8, alicepgn.F6)
        self.assertTrue(move in board.legal_moves and move in set(board.legal_moves))
        self.assertEqual((board.is_legal(move), board.is_legal(Move(0, 0)), board.san(move)),
                         (True, False, "Nf6"))
        self.assertEqual(Move.from_uci("a7a8q"), Move(alicepgn.A7, alicepgn.A8, alicepgn.QUEEN))
        pawn = alicepgn.Piece(alicepgn.PAWN, alicepgn.WHITE)
        self.assertEqual([board.piece_at(alicepgn.E4), board.piece_at("e4", "A"),
                          board.piece_map("B")], [pawn, None, {alicepgn.E4: pawn}])
        for square, name in [(-1, "A"), ("e9", "A"), ("e4", "C")]:
            self.assertRaises(ValueError, board.piece_at, square, name)

    def test_copies_are_apart(self):
        board = board_after(SHUFFLE * 2, en_passant="either")
        for other in copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board)):
            self.assertTrue(other == board and other.is_repetition())
            other.pop()
            self.assertEqual((other == board, len(board.move_stack)), (False, 8))

    def test_a_subclass_sees_each_move_and_survives_copying(self):
        board = Counting()
        board.push_san("e4")
        board.push_uci("d7d5")
        for other in board.copy(), copy.deepcopy(board), pickle.loads(pickle.dumps(board)):
            self.assertEqual((type(other), other.pushes, other.peek().san), (Counting, 2, "d5"))
        self.assertEqual((type(board.root()), board.copy(stack=False).move_stack), (Counting, []))

    def test_legal_moves_are_live(self):
        board = Board()
        moves = board.legal_moves
        board.push_san("e4")
        self.assertEqual((Move.from_uci("d2d4") in moves, Move.from_uci("d7d5") in moves),
                         (False, True))

    def test_the_traits_of_moves(self):
        board = board_after("d5", "r3k3/3p4/8/4P3/8/8/8/R3K2R b Kq - 0 9", en_passant="either")
        tests = board.is_capture, board.is_castling, board.is_en_passant, board.gives_check
        for san, traits in {"O-O": "0100", "exd6": "1010", "Rxa8": "1000", "e6": "0000"}.items():
            move = board.parse_san(san)
            self.assertEqual("".join(str(int(test(move))) for test in tests), traits)
        self.assertTrue(board_after("e4 d5 Be2 dxe4").gives_check(Move.from_uci("e2b5")))
        self.assertEqual((board.ep_square, board.king(alicepgn.BLACK)), (alicepgn.D6, alicepgn.E8))
        self.assertEqual([board.has_kingside_castling_rights(color) for color in (True, False)],
                         [True, False])
        self.assertEqual(board.root().variation_san([*board.move_stack, Move.from_uci("e5e6")]),
                         "9...d5 10. e6")

    def test_it_draws_itself(self):
        board = board_after("e4 d5 Be2 dxe4 Bb5")
        self.assertEqual(str(board_after("e4")).split("\n")[4], ". . . . . . . .   . . . . P . . .")
        self.assertEqual(eval(repr(board)), board)
        picture = ElementTree.fromstring(board._repr_svg_())
        shapes = {"#" + shape.get("id") for shape in picture.iter() if shape.get("id")}
        used = [use.get("{http://www.w3.org/1999/xlink}href")
                for use in picture.findall(".//{*}use")]
        self.assertEqual((len(used), set(used) - shapes), (31, set()))
