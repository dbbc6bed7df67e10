"""Paths, folders and compressed input."""
import bz2
import gzip
import lzma
import os
import shutil
import subprocess

from support import CORPUS, GAME, PROGRAM, Case


def zstd(data, *options):
    return subprocess.run(["zstd", "-c", *options], input=data, capture_output=True,
                          check=True).stdout


class Inputs(Case):
    def test_compressed_streams(self):
        games = (CORPUS / "engine-games.pgn").read_bytes()
        for pack in [gzip.compress, bz2.compress, lzma.compress, zstd]:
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
        self.assertRegex(report, r"(?s)No such file.*binary data.*xz data is cut off.*1 valid")

    def test_folders_are_searched_in_order(self):
        for name in ["d/b.PGN", "d/a/z.pgn", "d/drafts/x.pgn", "d/old.pgn", "d/t.csv", "d/x.txt"]:
            self.write(name, GAME)
        self.write("d/c.pgn.gz", gzip.compress(GAME.encode()))
        (self.folder / "d/loop").symlink_to(".")
        args = ["d/", "--exclude", "drafts", "--exclude=*/old.*"]
        self.assertEqual([game["file"] for game in self.objects("dump", *args)],
                         ["d/a/z.pgn", "d/b.PGN", "d/c.pgn.gz"])
        self.assertEqual(self.objects("check", "d", "--exclude=a/")[-1]["files"], 4)
        self.assertIn("1 CSV file, 1 other file passed over", self.out("check", *args))

    def test_zeros_may_follow_a_stream(self):
        for pack in [gzip.compress, bz2.compress, lzma.compress]:
            self.assertIn("1 valid", self.out("check", text=pack(GAME.encode()) + bytes(70000)))

    def test_a_window_over_the_limit_is_not_called_damage(self):
        self.assertIn("1 valid", self.out("check", text=zstd(GAME.encode(), "--long=27")))
        self.assertRegex(self.out("check", text=zstd(GAME.encode(), "--long=28"), code=2),
                         "window of more than 128 MB.*--long")

    def test_every_file_that_a_search_passes_over_is_counted(self):
        for name in ["a.pgn", "b.csv", "c.tsv.gz", "d.ods", "e.epd", "f.yaml", "g.txt", "._a.pgn"]:
            self.write(f"d/{name}", GAME)
        os.mkfifo(self.folder / "d/pipe.pgn")
        summary = self.objects("check", "d")[-1]
        self.assertEqual(summary["passed_over"],
                         {"csv": 2, "workbook": 1, "epd": 1, "dump": 1, "other": 3})
        self.assertEqual(self.objects("check", "d", "--include", "*.txt")[-1]["valid"], 2)

    def test_a_search_passes_over_the_output(self):
        self.write("d/a.pgn", GAME)
        for _ in range(2):
            self.out("convert", "d", "-o", "d/all.pgn")
            self.assertEqual((self.folder / "d/all.pgn").read_text().count("[Event"), 1)

    def test_a_file_is_read_once_however_many_links_lead_to_it(self):
        self.write("d/a/x.pgn", GAME)
        (self.folder / "d/b").symlink_to("a")
        (self.folder / "d/c.pgn").symlink_to("a/x.pgn")
        os.link(self.folder / "d/a/x.pgn", self.folder / "d/d.pgn")
        summary = self.objects("check", "d", "d/c.pgn")[-1]
        self.assertEqual((summary["games"], summary["passed_over"]), (1, {"repeated": 3}))
        self.assertEqual(self.objects("check", "d/d.pgn", "d/d.pgn")[-1]["games"], 2)

    def test_a_folder_that_can_be_listed_but_not_entered(self):
        self.write("d/a.pgn", GAME)
        self.write("d/closed/deeper/b.pgn", GAME)
        # Nothing is closed to root, so a copy of the program runs as another user.
        stranger = {"user": 65534} if os.geteuid() == 0 else {}
        program = [*PROGRAM[:-1], shutil.copy(PROGRAM[-1], self.folder)]
        self.folder.chmod(0o755)
        (self.folder / "d/closed").chmod(0o444)
        self.addCleanup((self.folder / "d/closed").chmod, 0o755)
        self.assertRegex(self.out("check", "d", code=2, program=program, **stranger),
                         r"d/closed: error: .*Permission denied.*\n1 game")

    def test_findings_point_at_a_long_dump_s_own_lines(self):
        sound, faulty = '{"moves": ["e4", "d5"]}\n', '{"moves": ["e4",  "Ke5"]}\n'
        dump = gzip.compress(((sound * 9999 + faulty) * 4).encode("utf-16"))
        for jobs, size in [(1, "0"), (3, "0"), (3, "1000")]:
            found = self.objects("check", "-j", jobs, text=dump, env={"ALICEPGN_CHUNK_SIZE": size})
            self.assertEqual([(item["line"], item["column"]) for item in found if "line" in item],
                             [(line, 19) for line in [10000, 20000, 30000, 40000]])

    def test_pgn_is_pgn_under_the_name_of_a_dump(self):
        self.assertIn("1 valid", self.out("check", self.write("a.yaml", GAME)))
