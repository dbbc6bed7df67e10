"""Zip archives of games."""
import gzip
import io
import zipfile

from support import BUILD, EMULATOR, GAME, ROOT, Case


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


class Zip(Case):
    def files(self, *args, **more):
        return [game["file"] for game in self.objects("dump", *args, **more)]

    def test_an_archive_is_searched_like_a_folder(self):
        week = zipped({"r2.pgn": GAME.encode("utf-16"), "sub/": "", "r1.pgn": "1. e4 Ke5 *",
                       "sub/é.pgn.gz": gzip.compress(GAME.encode()), "t.csv": "1,e4,d5",
                       "__MACOSX/._r1.pgn": b"\0\5\x16\7", "notes.txt": "Ke5"})
        self.write("d/week.zip", week)
        members = ["r1.pgn", "r2.pgn", "sub/é.pgn.gz"]
        self.assertEqual(self.files("d"), [f"d/week.zip/{name}" for name in members])
        self.assertEqual(self.files(text=week), [f"-/{name}" for name in members])
        self.assertEqual(self.files("d", "--exclude=r?.pgn", "--include=*.csv"),
                         ["d/week.zip/sub/é.pgn.gz", "d/week.zip/t.csv"])
        self.assertRegex(self.out("check", "d/week.zip", code=1),
                         r"(?s)\Ad/week.zip/r1.pgn:1:7: error.*1 CSV file, 2 other files")

    def test_a_pattern_matches_any_run_of_whole_names(self):
        names = ["a/b/c.pgn", "ab/c.pgn", "b.pgn", "x/a/b.pgn"]
        self.write("w.zip", zipped(dict.fromkeys(names, GAME)))
        for pattern, left_out in {"a": [0, 3], "a/": [0, 3], "a/b": [0], "b.pgn": [2, 3],
                                  "b.pgn/": [], "a*c.pgn": [0, 1], "w.zip/a": [0], "b/*": [0],
                                  "/a": [], "pgn": [], "[bx]": [0, 3], "[": []}.items():
            self.assertEqual(self.files("w.zip", "--exclude", pattern),
                             [f"w.zip/{name}" for at, name in enumerate(names)
                              if at not in left_out], pattern)

    def test_a_member_can_be_named(self):
        book = (ROOT / "tests/cli/workbooks/club.ods").read_bytes()
        self.write("a.zip", zipped({"x/r1.pgn": GAME, "r2.pgn": GAME, "b.ods": book}))
        self.assertEqual(self.files("a.zip/r2.pgn", "a.zip/x/r1.pgn"),
                         ["a.zip/r2.pgn", "a.zip/x/r1.pgn"])
        self.assertIn("a.zip/b.ods:Top board!C5", self.out("check", "a.zip/b.ods", code=1))
        self.assertIn("no such member", self.out("check", "a.zip/r3.pgn", code=2))

    def test_what_cannot_be_read_is_said(self):
        locked = bytearray(zipped({"r1.pgn": GAME}))
        locked[6] = locked[locked.index(b"PK\1\2") + 8] = 1
        for archive, reason in [(zipped({}), "empty zip"), (zipped({"a.txt": GAME}), "--include"),
                                (zipped({"a.zip": zipped({"a.pgn": GAME})}), "inside another"),
                                (bytes(locked), "password"), (b"", "empty or cut off")]:
            self.write("a.zip", archive)
            self.assertIn(reason, self.out("check", "a.zip", "-", text=GAME, code=2))

    def test_an_archive_without_games_in_a_folder_is_only_counted(self):
        self.write("d/photos.zip", zipped({"a.jpg": "x", "b.jpg": "y"}))
        self.write("d/a.pgn", GAME)
        self.assertIn("2 other files passed over", self.out("check", "d"))

    def test_sound_archives_that_libzip_calls_inconsistent(self):
        padded = zipped({"a.pgn": GAME, "b.txt": "x"}) + bytes(100)
        self.assertEqual(self.files(self.write("a.zip", padded), "-", text=padded),
                         ["a.zip/a.pgn", "-/a.pgn"])

    def test_damage_is_never_a_pass(self):
        for method in [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED]:
            archive = zipped({"r1.pgn": "1. e4 d5 *", "r2.pgn": "1. d4 e5 *"}, method)
            sound = self.out("convert", text=archive)
            for at in range(len(archive)):
                flipped = archive[:at] + bytes([archive[at] ^ 1]) + archive[at + 1:]
                done = self.call("convert", self.write("a.zip", flipped))
                self.assertTrue(done.returncode == 2 or done.out == sound, at)
            for length in range(0, len(archive), 9):
                self.out("check", self.write("a.zip", archive[:length]), code=2)

    def test_in_place_refuses(self):
        archive = zipped({"r1.pgn": "e4 d5"})
        self.out("convert", "--in-place", self.write("a.zip", archive), code=2)
        self.assertEqual((self.folder / "a.zip").read_bytes(), archive)

    def test_any_failed_allocation_is_exit_2_or_harmless(self):
        books = {path.name: path.read_bytes() for path in (ROOT / "tests/cli/workbooks").iterdir()}
        archive = zipped({"a.pgn": GAME, "b.yaml": "moves: [e4, e5]", **books}) + bytes(9)
        args = ["check", "-j1", "--include=*", self.write("a.zip", archive)]
        whole = self.call(*args)
        for allocation in range(1, 1000, 7 if EMULATOR else 1):
            done = self.call(*args, program=[*EMULATOR, str(BUILD / "alicepgn-frugal")],
                             env={"FAIL_ALLOCATION": str(allocation)})
            if "no allocation failed" in done.err:
                break
            self.assert_out_of_memory_or_whole(done, whole, allocation)
        self.assertTrue(1 < allocation < 990)
