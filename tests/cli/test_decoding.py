"""Bytes to text."""
from support import GAME, MATE, Case

LINE = "e4 d5 Be2 dxe4 Bb5#"


class Decoding(Case):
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
