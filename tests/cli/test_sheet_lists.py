"""Tables as programs export them, where no column may hide a move or a result."""
from support import Case

MATE = "e4 d5 Be2 dxe4 Bb5#"
FLAGGED = {
    'id,pgn\n1,"[Event ""x""] 1. e4 d5 2. Ke5 1-0"': ["no-such-piece"],
    'White,Black,PGN\nAda,Bo,"[White ""Cy""] 1. e4 *"': ["duplicate-tag"],
    **{f"White,Black,{heading},Moves\nAda,Bo,0-1,{MATE}": ["wrong-result"]
       for heading in ["Score", "Outcome", "game_result"]},
    f"white_id,black_id,winner,moves\nada,bo,black,{MATE}": ["wrong-result"],
    "White,Black,Other,Moves\nAda,Bo,,e4 d5\nCy,Di,0-1,e4 d5": ["stray-rows"],
    "White,Black,Result,Game\nAda,Bo,1-0,1. e4 d5 2. Ke5": ["no-such-piece"],
    "White,Black,Result,Game\nAda,Bo,1-0,1. e4 Ke5": ["no-such-piece"],
    "White,Black,Result,Score\nAda,Bo,1-0,Ke5": ["no-such-piece"],
    "Game,White,Black,Result,Moves\na1,Ada,Bo,1-0,e4 Ke5": ["no-such-piece"],
    "White,Black,Result,UCI,SAN\nAda,Bo,1-0,,e4 Ke5": ["syntax"],
    "White,Black,Moves,Moves 2\nAda,Bo,e4 d5,Ke5 Qh1": ["syntax"],
    "No,Moves,No,Moves\n1,e4 d5,3,Ke5 Qh1\n2,Be2 dxe4,4,Ke6 Qh2": ["no-such-piece"],
    "No,Moves\n1,e4 d5\n2,Nf3 65": ["syntax"],
    "White,Black,Moves\nAda,Bo,1. e4 ?? 2. Nf3": ["missing-move"],
}
CLEAN = {
    "White,Black,Result,UCI,SAN\nAda,Bo,1-0,e2e4 d7d5,e4 d5": ["e4 d5"],
    "White,Black,Result,Moves\nAda,Bo,,\nCy,Di,0-1,e4 d5": ["", "e4 d5"],
    "ply,side,move\n0,,\n1,white,e4\n2,black,d5": ["e4 d5"],
    "ply,move,best,pv\n1,e4,d4,d4 d5 c4\n2,d5,e5,e5 Nf3": ["e4 d5"],
}


class Lists(Case):
    def test_faults_are_found(self):
        for text, codes in FLAGGED.items():
            with self.subTest(text):
                self.assertEqual(self.codes(text, "--from", "csv"), codes)

    def test_sound_lists_are_read(self):
        for text, games in CLEAN.items():
            with self.subTest(text):
                self.assertEqual(self.sans(text, "--from", "csv"), games)

    def test_a_lost_row_is_reported_where_it_is(self):
        findings = self.findings("ply,side,move\n1,white,e4\n2,black,d5\n4,black,dxe4")
        self.assertRegex(findings[0]["message"], "^White's move 2 is missing")

    def test_a_cell_may_hold_tag_pairs(self):
        text = ('white_username,white_rating,pgn\n'
                'ada,1500,"[Event ""Cup, 3""]\n[WhiteElo ""1500""]\n\n1. e4 d5 1-0\n"')
        self.assertEqual(self.sans(text, "--from", "csv"), ["e4 d5"])
        self.assertEqual(self.games(text, "--from", "csv")[0]["tags"],
                         {"Event": "Cup, 3", "WhiteElo": "1500", "White": "ada"})

    def test_players_beside_columns_of_moves_are_no_field(self):
        text = "white,black,move_number,white_move,black_move\nAda,Bo,1,e4,d5\nAda,Bo,2,Be2,dxe4"
        self.assertEqual(self.sans(text), ["e4 d5 Be2 dxe4"])
        self.assertEqual(self.games(text)[0]["tags"], {})
