"""read_games, and the games that it gives."""
import copy
import gc
import gzip
import io
import json
import pickle
import re
import tempfile
import threading
import unittest
import warnings
from pathlib import Path

import alicepgn
from support import CORPUS, ROOT, board_after, game_of, objects, program

MATE = "1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0\n"


def games_of(path, **options):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", alicepgn.ReadingWarning)
        return list(alicepgn.read_games(path, **options))


class Trickle(io.BytesIO):
    def read(self, size):
        return super().read(3)


class SameAsTheProgram(unittest.TestCase):
    FILES = sorted(path for path in CORPUS.rglob("*")
                   if path.suffix in (".pgn", ".csv", ".fen") and path.stem != "unreadable-file")

    def test_findings(self):
        self.assertGreater(len(self.FILES), 80)
        for path in self.FILES:
            with self.subTest(path):
                reports = objects("check", "--pedantic", "--format=jsonl", path)
                expected = [(report["game"], report["code"], report["message"], report["line"],
                             report["column"]) for report in reports
                            if "code" in report and report.get("game")]
                found = [(number, finding.code, finding.message, finding.line, finding.column)
                         for number, game in enumerate(games_of(path, pedantic=True), 1)
                         for finding in game.findings]
                self.assertEqual(found, expected)

    def test_verdicts_and_moves(self):
        for path in self.FILES:
            with self.subTest(path):
                dumps = objects("dump", "--format=jsonl", path)
                games = games_of(path)
                self.assertEqual([game.verdict for game in games],
                                 [dump["status"] for dump in dumps])
                for game, dump in zip(games, dumps):
                    self.assertEqual(game.valid, dump["status"] == "valid")
                    self.assertEqual([(move.san, move.fen) for move in game.moves],
                                     [(move["san"], move["fen"]) for move in dump.get("moves", [])
                                      if move.get("fen")])
                    if game.moves:
                        self.assertEqual(game.board(-1).fen(), game.moves[-1].fen)

    def test_written_pgn(self):
        for path in self.FILES:
            if path.name == "limit.pgn":
                continue
            games = games_of(path)
            for args, options in [
                (["convert"], {}),
                (["annotate"], {"annotate": True}),
                (["convert", "--notation=long", "--to-pieces=de", "--strip=nags,comments",
                  "--tag=Site=Here"], {"notation": "long", "to_pieces": "de",
                                       "strip": ["nags", "comments"], "tags": {"Site": "Here"}}),
            ]:
                with self.subTest(path, args=args):
                    self.assertEqual("".join(game.pgn(**options) for game in games),
                                     program(*args, path))

    def test_version(self):
        self.assertIn(alicepgn.__version__, program("check", "--version"))


class Reading(unittest.TestCase):
    def test_sources(self):
        with tempfile.TemporaryDirectory() as folder:
            path, packed = Path(folder, "ü.pgn"), Path(folder, "a.pgn.gz")
            text = '[White "Núñez, Ada"]\r\n\r\n' + MATE
            path.write_bytes(text.encode("utf-8-sig"))
            packed.write_bytes(gzip.compress(text.encode("utf-16")))
            with open(path, encoding="utf-8") as one, open(path, "rb") as other, \
                    gzip.open(packed) as unpacked:
                for source in path, str(path), one, other, unpacked, io.StringIO(text):
                    (game,) = alicepgn.read_games(source)
                    self.assertEqual((game.valid, dict(game.tags)), (True, {"White": "Núñez, Ada"}))
                self.assertFalse(one.closed or other.closed)
            with self.assertRaisesRegex(alicepgn.UnreadableError, "a.pgn.gz: .*gzip"):
                list(alicepgn.read_games(packed))
            with self.assertRaises(FileNotFoundError):
                list(alicepgn.read_games(Path(folder, "missing.pgn")))
        with self.assertRaises(TypeError):
            alicepgn.read_games(MATE.encode())

    def test_a_file_of_no_games_is_not_passed_in_silence(self):
        for form in "yaml", "jsonl":
            dump = program("dump", "--format", form, CORPUS / "engine-games.pgn")
            with self.assertRaisesRegex(alicepgn.UnreadableError, "dump"):
                next(alicepgn.read_games(io.StringIO(dump)))
            with self.assertRaisesRegex(alicepgn.UnreadableError, "dump"):
                next(alicepgn.read_games(Trickle(dump.encode("utf-16"))))
        for text in "", '{"pgn":"1. e4 d5 2. Ke3 *"}\n' * 3:
            with self.assertWarnsRegex(alicepgn.ReadingWarning, "no game"):
                self.assertEqual(list(alicepgn.read_games(io.StringIO(text))), [])

    def test_extensions_are_the_programs(self):
        listed = program("explain", "forms")
        with tempfile.TemporaryDirectory() as folder:
            for suffix in *alicepgn._reading._FORMATS, *alicepgn._reading._DUMP_SUFFIXES:
                self.assertRegex(listed, rf"\{suffix}\b")
            path = Path(folder, "a.JSON")
            path.write_text('{"white":"Ada"} 1. e4 *')
            self.assertRaisesRegex(alicepgn.UnreadableError, "format='pgn'", games_of, path)
            self.assertTrue(games_of(path, format="pgn")[0].valid)

    def test_it_is_lazy(self):
        file = io.BytesIO(f'[Event "x"]\n\n{MATE}\n'.encode() * 100000)
        games = alicepgn.read_games(file)
        self.assertEqual(file.tell(), 0)
        self.assertTrue(next(games).valid)
        self.assertLess(file.tell(), 200000)

    def test_games_outlive_their_reader(self):
        text = "".join(f'[Round "{n}"]\n\n1. e4 {{c{n}}} Ke7+ *\n\n' for n in range(9000))
        games = list(alicepgn.read_games(io.StringIO(text)))
        kept = copy.deepcopy(games[:5]) + [copy.copy(game) for game in games[5:]]
        del games
        gc.collect()
        self.assertEqual(len(kept), 9000)
        for n, game in enumerate(kept):
            self.assertEqual((game.tags["Round"], game.moves[0].comment, game.findings[0].line),
                             (str(n), f"c{n}", 4 * n + 3))

    def test_threads_may_share_games(self):
        games = games_of(CORPUS / "engine-games.pgn")
        seen = []
        threads = [threading.Thread(target=lambda: seen.append([game.pgn() for game in games]))
                   for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertEqual(seen, [[game.pgn() for game in games]] * 4)

    def test_options_change_the_verdict(self):
        for text, options in [
            ("1. Rf3 *", {"pieces": "fi"}), ("1. e4+ *", {"severity": {"false-check": "error"}}),
            ("1. e4+ *", {"severity": "false-check=error"}), ("1,e4,d5", {"format": "pgn"}),
            ("1. e4# {[%allow false-mate]} *", {"no_allow": True}),
            ("1. e4# *", {"ignore": ["cooked", "false-mate"]}),
            ("1. e4# *", {"ignore": "false-mate"}), ("1. Ke5 *", {"syntax_only": True}),
            ("1. e4/A *", {"board_marks": "departure"}),
            ('[Variant "x"] 1. e4 *', {"variant": "alice"}),
            ("1. e4 a6 2. e5 d5 3. exd6 *", {"en_passant": "either"}),
        ]:
            with self.subTest(options):
                self.assertNotEqual(game_of(text, **options).valid, game_of(text).valid)

    def test_bad_options_fail_at_once(self):
        for options, words in [({"en_passant": "yes"}, "en_passant='yes': use none, arrival"),
                               ({"ignore": "false-mat"}, "false-mate"),
                               ({"ignore": "illegal-move"}, "cannot be silenced"),
                               ({"pieces": "en\0x"}, "NUL"),
                               ({"proof_nodes": 0}, "whole number")]:
            with self.assertRaisesRegex(ValueError, words):
                alicepgn.read_games("unread.pgn", **options)

    def test_encodings(self):
        data = '[White "Dvořák"] 1. e4 *'.encode("cp1250")
        (game,) = alicepgn.read_games(io.BytesIO(data), encoding="cp1250")
        self.assertEqual(game.tags["White"], "Dvořák")
        with self.assertWarnsRegex(alicepgn.ReadingWarning, "1252"):
            next(alicepgn.read_games(io.BytesIO(data)))
        for name in "latin-1", "utf-8-sig", "mac_roman", "UTF-16-LE", "utf-16-be":
            file = io.BytesIO('[White "Núñez"] 1. e4 *'.encode(name))
            self.assertEqual(next(alicepgn.read_games(file, encoding=name)).tags["White"], "Núñez")
        with self.assertRaisesRegex(ValueError, "text mode"):
            game_of("1. e4 *", encoding="cp1250")


class Contents(unittest.TestCase):
    def test_comments_nags_and_variations(self):
        game = game_of("{intro} 1. e4!? $14 {one} {two} ({or} 1. d4 -- (1... d5) 2. c4) (1. c4) "
                       "{three} d5 2. Ke3 {late} (2. Nf3) *")
        first, second = game.moves
        self.assertEqual((game.comment, first.comment, first.nags, first.from_board),
                         ("intro", "one two three", {5, 14}, "A"))
        self.assertEqual([[move.san for move in line] for line in first.variations],
                         [["d4", "--", "c4"], ["c4"]])
        start, null, _ = first.variations[0]
        self.assertEqual((start.starting_comment, null.uci(), null.variations[0][0].san),
                         ("or", "0000", "d5"))
        self.assertEqual((second.comments, second.variations), ([], []))
        self.assertEqual([(item.kind, item.text) for item in game.movetext[-5:]],
                         [("unplayed", "Ke3"), ("comment", "late"), ("open", "("),
                          ("move", "Nf3"), ("close", ")")])
        self.assertEqual(pickle.loads(pickle.dumps(game.moves))[0].variations, first.variations)

    def test_result_and_boards(self):
        game = game_of('[EnPassant "arrival"] ' + MATE)
        self.assertEqual((game.result, game.ending, game.headers), ("1-0", "checkmate", game.tags))
        self.assertEqual(game.board(), alicepgn.Board(en_passant="arrival"))
        self.assertEqual([game.board(ply).move_stack for ply in (2, 5, -1, -2)],
                         [game.moves[:2], game.moves, game.mainline_moves(), game.moves[:4]])
        self.assertRaises(IndexError, game.board, 6)
        self.assertRaisesRegex(ValueError, "no position", game_of('[FEN "8"] *').board)
        self.assertTrue(str(game).endswith(MATE.strip()))
        self.assertEqual(repr(game), "<Game '? - ?', 1-0, valid>")
        self.assertRaisesRegex(TypeError, "pgn", pickle.dumps, game)

    def test_only_comments_are_comments(self):
        game = game_of("1. e4 {real}\n%private\nd5 {[%raw missing-result]} *")
        self.assertEqual([move.comments for move in game.moves], [["real"], []])
        self.assertIn(("escape", "private"), [item[:2] for item in game.movetext])

    def test_tags(self):
        tags = game_of('[White "Ada"] 1. e4 1-0').tags
        for same in tags, pickle.loads(pickle.dumps(tags)), copy.deepcopy(tags):
            self.assertEqual((same["Black"], same["Result"], json.dumps(same), "Black" in same),
                             ("?", "1-0", '{"White": "Ada"}', False))
        self.assertRaises(KeyError, lambda: tags["ECO"])
        self.assertRaisesRegex(TypeError, "read-only", tags.__setitem__, "White", "Bo")

    def test_its_lists_do_not_change_a_game(self):
        game = game_of(MATE)
        game.moves.pop()
        self.assertTrue(game.board(-1).is_checkmate())

    def test_a_board_becomes_a_game(self):
        for board in [board_after(""), board_after("e4 d5 Be2 dxe4 Bb5"),
                      board_after("e4 a6 e5 d5 exd6", en_passant="either"),
                      board_after("Kd8 Ra2", "4k3/8/8/8/8/8/8/R3K3 b - - 3 80")]:
            game = game_of(alicepgn.Game.from_board(board).pgn(tags={"White": "Ada"}))
            self.assertEqual((game.findings, game.board(-1), game.moves, game.result),
                             ([], board, board.move_stack, board.result()))

    def test_a_game_past_a_limit_is_not_written_in_part(self):
        (game,) = games_of(CORPUS / "invalid/limit.pgn")
        self.assertRaisesRegex(ValueError, "limit", game.pgn)

    def test_bad_options_of_writing(self):
        game = game_of(MATE)
        self.assertRaisesRegex(ValueError, "use san, alice", game.pgn, notation="x")
        self.assertRaisesRegex(ValueError, "Result", game.pgn, tags={"Result": "0-1"})
        self.assertRaisesRegex(ValueError, "'='", game.pgn, tags={"A=b": "c"})
        self.assertRaisesRegex(ValueError, "NUL", game.pgn, tags={"A": "b\0c"})
        self.assertRaisesRegex(ValueError, "annotated", game.pgn, annotate=True, strip="nags")


class Declarations(unittest.TestCase):
    def test_constants_are_the_headers(self):
        header = (ROOT / "rules/api/alicepgn.h").read_text()
        values = {name: int(value) for name, value in re.findall(r"ALICEPGN_(\w+) = (\d+)", header)}
        for name, value in values.items():
            if name.startswith("ITEM_"):
                self.assertEqual(alicepgn._game._ITEM_KINDS[value], name[5:].lower())
            elif name.lower() in alicepgn._game._VERDICTS:
                self.assertEqual(alicepgn._game._VERDICTS[value], name.lower())
            else:
                self.assertEqual(getattr(alicepgn._library, name), value)
        self.assertGreater(len(values), 20)
