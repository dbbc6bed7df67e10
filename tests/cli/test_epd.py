"""Files of positions, one on each line."""
from support import CORPUS, Case

POSITION = "4k3/8/8/8/4|P3/8/8/4K3 w - -"
FORMS = ["4k3/8/8/8/4|P3/8/8/4K3", "4k11/16/16/16/12P3/16/16/4K11",
         "4k3/8/8/8/8/8/8/4K3/8/8/8/8/4P3/8/8/8", "4k3/8/8/8/4P-3/8/8/4K3",
         "4k3/8/8/8/8/8/8/4K3 w - - 0 1 | 8/8/8/8/4P3/8/8/8"]


class Positions(Case):
    def test_every_form_of_fen_with_and_without_operations(self):
        for tail in ["", " w", " w - -", " w - - 0 1", ' w - - id "x";', " w - - 0 1 acd 3;",
                     " w id x"]:
            text = "".join(form + tail + "\n" for form in FORMS)
            self.assertEqual(self.codes(text), [], tail)
            self.assertEqual([game["start"] for game in self.games(text)],
                             [POSITION + " 0 1"] * len(FORMS), tail)
            text = "4k3/8/8/8/4S3/8/8/4K3" + tail + "\n"
            self.assertEqual(self.codes(text), ["doubtful-letters"], tail)
            self.assertEqual(self.games(text)[0]["start"], POSITION + " 0 1", tail)

    def test_operations_become_tags(self):
        text = POSITION + r' bm e5 Kd2; id "a; \"b\""; c3 "c"; dm 9' + "\n"
        self.assertEqual(self.games(text, "--proof-nodes=1")[0]["tags"],
                         {"FEN": POSITION, "bm": "e5 Kd2", "id": 'a; "b"', "c3": "c",
                          "Stipulation": "#9"})

    def test_no_claim_is_swallowed(self):
        start = "k7/8/8/8/8/8/8/K6R w - - "
        refuted = self.codes(start + "dm 2;")
        self.assertTrue(refuted)
        for tail in ['id "a" dm 2;', "bm Rh8 dm 2;", "hmvc 3 dm 2;", "dm2;", "; dm=2", "; #2",
                     'dm 2 id "a";', 'id "a"dm 2', "bm Rh8, DM 2"]:
            self.assertEqual(self.codes(start + tail), refuted, tail)
        self.assertEqual(self.codes(start + "0 1 ; mate in 2"), refuted)
        self.assertEqual(self.codes(start + 'id "a; dm 2;'), ["syntax"])
        self.assertIn("quote", self.findings(start + 'id "a')[0]["message"])
        self.assertEqual(self.codes(start + 'c0 "not dm 2"; id admin2;'), [])

    def test_convert_keeps_comments_and_operations(self):
        written = self.out("convert", text=f"# first\n{POSITION} id one; 5; 281\n\n# last\n")
        for piece in ['[id "one"]', "{first}", "{5}", "{281}", "{last}"]:
            self.assertIn(piece, written)
        self.assertEqual(self.codes(written), [])

    def test_a_line_that_is_no_position_is_one_bad_game(self):
        for line in ["positions", POSITION + " e4 Kd7", POSITION + " 0 1 1. e4",
                     "8/8/8/8/8/8/8/4K3"]:
            text = f"{POSITION}\n{line}\n{POSITION}\n"
            self.assertEqual([(item["code"], item["line"])
                              for item in self.findings(text, "--from=epd")],
                             [("bad-fen", 2)], line)
            self.assertEqual(len(self.games(text, "--from=epd")), 3)

    def test_our_own_dumps_read_back(self):
        game = CORPUS / "dialects/german.pgn"
        fens = self.out("dump", "--format=fen", game).splitlines()
        for form in ["fen", "epd"]:
            text = self.out("dump", "--format", form, game)
            self.assertEqual(self.codes(text), [])
            self.assertEqual([game["start"].split()[:4] for game in self.games(text)],
                             [fen.split()[:4] for fen in fens])

    def test_the_extension_decides_before_the_content(self):
        for name in ["a.epd", "a.fen"]:
            self.assertIn("bad-fen", self.out("check", self.write(name, "1. e4 *\n"), code=1))

    def test_a_game_below_a_position_is_pgn(self):
        games = self.games(POSITION + "\n1. e4 d5 *\n")
        self.assertEqual([len(game["moves"]) for game in games], [2])

    def test_the_limit_on_operations(self):
        for count, status in [(10000, "valid"), (10001, "invalid")]:
            for size in ["999", "999999"]:
                text = f"{POSITION} {'id x;' * count}\n# next\n{POSITION}\n"
                first, second = self.objects("dump", text=text, env={"ALICEPGN_CHUNK_SIZE": size})
                self.assertEqual((first["status"], second["status"], second["comments"]),
                                 (status, "valid", ["next"]))
        self.assertIn("limit of 10,000", first["findings"][0]["message"])

    def test_the_line_after_one_past_the_limit_is_read(self):
        text = f'{POSITION} c0 "{"x" * (17 << 20)}";\n{POSITION}\n'
        self.assertEqual([game["status"] for game in self.games(text)], ["invalid", "valid"])


class LetterS(Case):
    """A problemist's knight, or vchess.club's pawn on board B."""

    FEN = "k7/8/5K2/1Q3S2/7s/8/8/8 w - - 0 1"
    KNIGHTS = "k7/8/5K2/1Q3N2/7n/8/8/8 w - - 0 1"
    PAWNS = "k7/8/5K2/1Q3|P2/7|p/8/8/8 w - - 0 1"

    def reading(self, text, *args):
        return self.games(text, *args)[0]["start"], self.codes(text, *args)

    def test_the_piece_letters_say_which(self):
        for text in [self.FEN + "\n", f'[FEN "{self.FEN}"]\n*\n']:
            self.assertEqual(self.reading(text), (self.PAWNS, ["doubtful-letters"]))
            self.assertEqual(self.reading(text, "--pieces=popeye"), (self.KNIGHTS, []))
            self.assertEqual(self.reading(text, "--pieces=vchess"), (self.PAWNS, []))
        tagged = f'[FEN "{self.FEN}"]\n[PieceLetters "popeye"]\n1. Sd6 *\n'
        self.assertEqual(self.reading(tagged), (self.KNIGHTS, []))

    def test_the_fen_itself_may_show_which(self):
        for fen, start, args in [
                ("k7/8/5K2/1T3S2/8/8/8/8 w", "k7/8/5K2/1|Q3|P2/8/8/8/8", []),
                ("k7/8/5K2/1T3S2/8/8/8/8 w", "k7/8/5K2/1|Q3|P2/8/8/8/8", ["--pieces=popeye"]),
                ("k7/8/5K2/5S2/8/8/8/8 w 0 iiii -", "k7/8/5K2/5|P2/8/8/8/8", []),
                ("k7/8/5K2/5S2/8/8/8/n7 w", "k7/8/5K2/5|P2/8/8/8/n7", []),
                ("k7/8/5K2/5S2/8/8/8/s7 w", "k7/8/5K2/5N2/8/8/8/n7", []),
                ("k7/8/5K2/5|S2/8/8/8/8 w", "k7/8/5K2/5|N2/8/8/8/8", ["--pieces=popeye"])]:
            self.assertEqual(self.reading(f'[FEN "{fen}"]\n*\n', *args),
                             (start + " w - - 0 1", []), fen)

    def test_the_moves_may_show_which(self):
        for moves, codes in {"1. Kg6 h3": [], "1. Sf6": ["doubtful-letters", "no-such-piece"],
                             "1. Kg6": ["doubtful-letters"]}.items():
            self.assertEqual(self.codes(f'[FEN "{self.FEN}"]\n{moves} *\n'), codes, moves)
        self.assertEqual(self.codes('[FEN "k7/8/5K2/8/7s/8/4P3/8 w"]\n1. Pe4 Kb8 2. Se5 *\n'), [])

    def test_the_replay_shows_which_in_a_comment(self):
        game = '[FEN "k7/8/5K2/8/7N/8/4P3/8 w"]\n1. e4 {[%%fen k7/8/5K2/8/%s/8/8/8]} *\n'
        for args in [[], ["--pieces=popeye"]]:
            self.assertEqual(self.codes(game % "4|P2S", *args), [])
            self.assertEqual(self.codes(game % "4S2N", *args), [])
            self.assertEqual(self.codes(game % "4|P1S1", *args), ["wrong-position"])

    def test_what_is_written_reads_back_the_same(self):
        for moves in ["*", "1. Kg6 *", "1. Ka1 *"]:
            text = f'[FEN "{self.FEN}"]\n{moves}\n'
            for args in [[], ["--pieces=popeye"], ["--pieces=vchess"]]:
                for writer in [["convert"], ["convert", "--to=csv"], ["annotate"], ["dump"]]:
                    written = self.call(*writer, *args, text=text).out
                    self.assertEqual(self.reading(written), self.reading(text, *args), written)

    def test_the_fen_option(self):
        for command in [["show"], ["moves"], ["solve", "--mate=1"]]:
            done = self.call(*command, "--fen", self.FEN, "--pieces=popeye")
            self.assertEqual(done.out, self.call(*command, "--fen", self.KNIGHTS,
                                                 "--pieces=popeye").out)
            self.assertEqual(done.err, "")
        for command in [["show"], ["moves"], ["solve", "--mate=1"], ["perft", "1"]]:
            self.assertIn("[doubtful-letters]", self.call(*command, "--fen", self.FEN).err)
