"""Bytes to text."""
from support import GAME, MATE, Case

LINE = "e4 d5 Be2 dxe4 Bb5#"
CASTLE = "Nf3 Nf6 g3 g6 Bg2 Bg7 "


class Decoding(Case):
    def test_a_dump_is_unicode_whatever_the_option_says(self):
        dump = self.out("dump", "--encoding=cp1250", text='[White "Dvořák"] e4 *'.encode("cp1250"))
        self.assertEqual(self.games(dump, "--encoding=cp1250")[0]["tags"], {"White": "Dvořák"})

    def test_encodings(self):
        for data in [GAME.encode("cp1252"), GAME.encode("utf-16"), GAME.encode("utf-16-be"),
                     GAME.encode("utf-8-sig") + b"\x1a", GAME.replace("\n", "\r").encode(),
                     GAME.replace("\n", "\r\n").replace(". ", ".\xa0").encode(),
                     GAME.replace(' "', " “").replace('"]', "”]").encode("cp1252")]:
            self.assertEqual(self.games(data)[0]["tags"]["White"], "Núñez, Ada")
            self.assertEqual(self.sans(data), [LINE])
        for value, encoding, args in [("Žofie", "cp1250", ["--encoding=cp1250"]),
                                      ("🐇", "utf-16", [])]:
            game = self.games(f'[White "{value}"] *'.encode(encoding), *args)[0]
            self.assertEqual(game["tags"]["White"], value)

    def test_undecodable_bytes_are_named(self):
        for data, args in [(GAME.encode("utf-16")[:-1], []), (b"\xff\xfe\x00\xdce\x004\x00", []),
                           (b"e4 \xff", ["--encoding", "utf-8"])]:
            self.assertRegex(self.out("check", *args, text=data, code=2), r"byte \d+ is not valid")

    def test_utf16_of_either_order_with_or_without_a_mark(self):
        for encoding in ["utf-16-le", "utf-16-be"]:
            for mark in ["", "\ufeff"]:
                text = (mark + '[Event "🐇"] ' + MATE).encode(encoding)
                self.assertEqual(self.games(text)[0]["tags"], {"Event": "🐇"})
                self.assertIn("not valid UTF-16", self.out("check", text=text[:-1], code=2))

    def test_a_name_alone_does_not_make_an_encoding_wide(self):
        for encoding, value in [("cp932", "将棋"), ("ISO-8859-16", "Ștefan")]:
            text = f'[White "{value}"] *'
            for data in [text.encode(encoding), text.encode("utf-16"), text.encode("utf-8-sig")]:
                game = self.games(data, "--encoding", encoding)[0]
                self.assertEqual(game["tags"]["White"], value)
            self.assertIn("PDF", self.out("check", "--encoding", encoding, text="%PDF-1", code=2))

    def test_wide_encodings_by_name(self):
        for encoding in ["UTF-32", "UTF-16BE", "UTF-32LE"]:
            self.assertEqual(self.sans(GAME.encode(encoding), "--encoding", encoding), [LINE])

    def test_stray_bytes_among_utf8_are_windows_1252(self):
        data = b'[White "\xc3\xa9\x8a\x81\xe9"] *'
        self.assertEqual(self.games(data)[0]["tags"]["White"], "éŠ\x81é")

    def test_line_ends_count_alike_wherever_a_read_ends(self):
        data = ("{é}\r\n\r\r\n\n" * 600 + "1. Ke5 *").encode()
        for size in ["1", "7", "4099"]:
            found = self.objects("check", text=data, env={"ALICEPGN_CHUNK_SIZE": size})
            self.assertEqual([item["line"] for item in found if "line" in item], [2401])

    def test_rewriting_in_place_twice_garbles_nothing(self):
        for encoding in ["cp1250", "UTF-16LE"]:
            self.write("a.pgn", ('[White "Dvořák"]\n' + MATE).encode(encoding))
            for _ in range(3):
                self.out("convert", "--in-place", "--encoding", encoding, "a.pgn")
                self.assertIn('"Dvořák"', (self.folder / "a.pgn").read_text("utf-8"))
            self.out("convert", "--check", "--encoding", encoding, "a.pgn")

    def test_forms_combine(self):
        sheet = "Zet;Wit;Zwart\r\n1;Pf3;Pf6\r\n2;g3;g6\r\n3;Lg2;Lg7\r\n4;0–0;0–0\r\n"
        self.assertEqual(self.sans(sheet.encode("utf-16")), [CASTLE + "O-O O-O"])

    def test_rewriting_twice_with_an_encoding_keeps_the_names(self):
        for args in [["--in-place"], ["-o", "g.pgn"]]:
            self.write("g.pgn", '[White "Dvořák"] 1. e4 *'.encode("cp1250"))
            for _ in range(2):
                self.out("convert", "--encoding=cp1250", *args, "g.pgn")
                self.assertIn('"Dvořák"', self.text("g.pgn"))

    def test_the_guessed_encoding_is_noted_once_a_file(self):
        found = self.objects("check", text=GAME.encode("cp1252") * 3)[:-1]
        self.assertEqual([item["code"] for item in found], ["guessed-encoding"])
        self.assertIn("--encoding", found[0]["message"])
