"""Files of positions, one on each line."""
from support import CORPUS, Case

POSITION = "4k3/8/8/8/4|P3/8/8/4K3 w - -"
FORMS = ["4k3/8/8/8/4|P3/8/8/4K3", "4k11/16/16/16/12P3/16/16/4K11",
         "4k3/8/8/8/8/8/8/4K3/8/8/8/8/4P3/8/8/8", "4k3/8/8/8/4P-3/8/8/4K3", "4k3/8/8/8/4S3/8/8/4K3",
         "4k3/8/8/8/8/8/8/4K3 w - - 0 1 | 8/8/8/8/4P3/8/8/8"]


class Positions(Case):
    def test_every_form_of_fen_with_and_without_operations(self):
        for tail in ["", " w", " w - -", " w - - 0 1", ' w - - id "x";', " w - - 0 1 acd 3;",
                     " w id x"]:
            text = "".join(form + tail + "\n" for form in FORMS)
            self.assertEqual(self.codes(text), [], tail)
            self.assertEqual([game["start"] for game in self.games(text)],
                             [POSITION + " 0 1"] * len(FORMS), tail)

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
