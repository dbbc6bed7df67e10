"""Paths, folders and compressed input."""
import bz2
import gzip
import subprocess

from support import CORPUS, GAME, Case


def zstd(data):
    return subprocess.run(["zstd", "-c"], input=data, capture_output=True, check=True).stdout


class Inputs(Case):
    def test_compressed_streams(self):
        games = (CORPUS / "engine-games.pgn").read_bytes()
        for pack in [gzip.compress, bz2.compress, zstd]:
            first, second = pack(GAME.encode()), pack(games)
            self.assertEqual(self.objects("check", text=first + second)[-1]["valid"], 51)
            flipped = second[:-6] + bytes([second[-6] ^ 0x55]) + second[-5:]
            for damaged in [second[:-1], second[:len(second) // 2], flipped, second + b"junk"]:
                self.assertRegex(self.out("check", text=first + damaged, code=2),
                                 r"(cut off|damaged)[^\n]*unreadable-file.\n.* [1-9]\d* valid, 0")

    def test_a_bad_file_costs_no_other(self):
        self.write("binary.pgn", bytes(range(256)))
        self.write("a.xz", b"\xfd7zXZ\0")
        report = self.out("check", "gone.pgn", "binary.pgn", "a.xz", "-", text=GAME, code=2)
        self.assertRegex(report, r"(?s)No such file.*binary data.*xz -d.*1 valid")

    def test_folders_are_searched_in_order(self):
        for name in ["d/b.PGN", "d/a/z.pgn", "d/drafts/x.pgn", "d/old.pgn", "d/t.csv", "d/x.txt"]:
            self.write(name, GAME)
        self.write("d/c.pgn.gz", gzip.compress(GAME.encode()))
        (self.folder / "d/loop").symlink_to(".")
        args = ["d/", "--exclude", "drafts", "--exclude=*/old.*"]
        self.assertEqual([game["file"] for game in self.objects("dump", *args)],
                         ["d/a/z.pgn", "d/b.PGN", "d/c.pgn.gz"])
        self.assertEqual(self.objects("check", "d", "--exclude=a/")[-1]["files"], 4)
        self.assertIn("1 table passed over", self.out("check", *args))
