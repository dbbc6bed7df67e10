"""No run destroys a file or fails unseen."""
import bz2
import gzip
import json
import os
import pty

from support import GAME, Case


class SafeOutput(Case):
    def text(self, name):
        return (self.folder / name).read_text()

    def last_line(self, *args, code=2, **more):
        done = self.call(*args, **more)
        self.assertEqual(done.returncode, code, done.err)
        return done.err.splitlines()[-1]

    def test_an_input_is_not_replaced_by_what_holds_no_game(self):
        self.write("d/g.pgn", GAME)
        (self.folder / "link.pgn").symlink_to("d/g.pgn")
        for args in ["check d/g.pgn", "dump link.pgn", "check d", "tournament d", "show d/g.pgn",
                     "annotate --to html d/g.pgn", "repair d/g.pgn", "convert --game 5 d/g.pgn",
                     "convert --only invalid d/g.pgn", "convert d"]:
            self.assertIn("d/g.pgn is not written", self.last_line(*args.split(), "-o", "d/g.pgn"))
            self.assertEqual(self.text("d/g.pgn"), GAME, args)

    def test_a_search_passes_over_the_output(self):
        self.write("d/g.pgn", GAME)
        for _ in range(2):
            self.out("convert", "d", "-o", "d/all.pgn")
            self.assertEqual(self.text("d/all.pgn").count("[Event"), 1)

    def test_an_output_among_several_inputs_gets_a_note(self):
        self.write("g.pgn", GAME)
        self.write("all.pgn", GAME)
        self.assertRegex(self.last_line("convert", "all.pgn", "g.pgn", "-o", "all.pgn", code=0),
                         "all.pgn was also one of the inputs.*--unique")
        for args in ["all.pgn", "-q all.pgn g.pgn", "--unique all.pgn g.pgn"]:
            self.assertNotIn("note", self.call("convert", *args.split(), "-o", "all.pgn").err)
        self.assertEqual(self.text("all.pgn").count("[Event"), 1)

    def test_games_that_only_the_old_output_had_are_kept(self):
        self.write("d/all.pgn", "1. a3 *")
        self.write("d/new.pgn", GAME)
        self.assertIn("kept as d/all.pgn.~1~",
                      self.last_line("convert", "d", "-o", "d/all.pgn", code=0))
        self.out("convert", "d", "-o", "d/all.pgn")
        self.assertEqual([path.read_text() for path in self.folder.glob("d/*~")], ["1. a3 *"])

    def test_a_forgotten_input_empties_no_file(self):
        self.write("g.pgn", GAME)
        self.assertIn("g.pgn is not written", self.last_line("convert", "-o", "g.pgn", code=1))
        self.assertEqual(self.text("g.pgn"), GAME)

    def test_appending_to_an_input_is_refused(self):
        self.write("d/g.pgn", GAME)
        for path in ["d/g.pgn", "d"]:
            with open(self.folder / "d/g.pgn", "a") as output:
                self.assertIn("also an input", self.last_line("convert", path, stdout=output))
        self.assertEqual(self.text("d/g.pgn"), GAME)

    def test_rewriting_twice_with_an_encoding_keeps_the_names(self):
        for args in [["--in-place"], ["-o", "g.pgn"]]:
            self.write("g.pgn", '[White "Dvořák"] 1. e4 *'.encode("cp1250"))
            for _ in range(2):
                self.out("convert", "--encoding=cp1250", *args, "g.pgn")
                self.assertIn('"Dvořák"', self.text("g.pgn"))

    def test_rewriting_keeps_the_owner_and_tells_of_other_names(self):
        path = self.folder / self.write("g.pgn", GAME)
        os.link(path, self.folder / "other.pgn")
        owner = (12, 34) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
        os.chown(path, *owner)
        self.assertIn("hard links", self.last_line("convert", "--in-place", "g.pgn", code=0))
        self.assertEqual((path.stat().st_uid, path.stat().st_gid), owner)

    def test_a_pipe_is_not_rewritten(self):
        os.mkfifo(self.folder / "pipe.pgn")
        self.assertIn("no pipe", self.last_line("convert", "--in-place", "pipe.pgn"))

    def test_output_is_compressed_by_its_name(self):
        plain = self.out("convert", text=GAME)
        for name, unpack in {"x.pgn.gz": gzip.decompress, "x.bz2": bz2.decompress}.items():
            self.out("convert", "-o", name, text=GAME)
            self.assertEqual(unpack((self.folder / name).read_bytes()).decode(), plain)
        self.out("convert", "-o", "x.pgn.zst", text=GAME)
        self.assertEqual(self.out("-dc", "x.pgn.zst", program=["zstd"]), plain)

    def test_a_name_that_suggests_another_format_gets_a_note(self):
        self.assertIn("--to csv", self.last_line("convert", "-o", "x.csv.gz", text=GAME, code=0))
        self.assertIn("--format jsonl", self.last_line("dump", "-o", "x.json", text=GAME, code=0))
        self.assertEqual(self.call("check", "--format=sarif", "-qo", "y.json", text=GAME).err, "")

    def test_unreadable_input_leaves_a_report_but_no_other_output(self):
        self.write("g.pgn", GAME)
        self.assertIn("x.yaml is not written", self.last_line("dump", "g.pgn", "no", "-ox.yaml"))
        self.out("check", "g.pgn", "no", "-o", "report.txt", code=2)
        self.assertIn("[unreadable-file]", self.text("report.txt"))
        self.assertFalse((self.folder / "x.yaml").exists())

    def test_errors_get_the_first_places_under_a_quota(self):
        text = "1. e4+ *\n" * 50 + "1. Ke2 *\n"
        for most, games in {0: [], 1: [51], 3: [51, 1, 2], 51: [*range(1, 52)]}.items():
            found = self.findings(text, f"--max-findings={most}")
            self.assertEqual([item["game"] for item in found], games)
        sarif = self.out("check", "--format=sarif", "--max-findings=2", text=text, code=1)
        self.assertEqual([item["level"] for item in json.loads(sarif)["runs"][0]["results"]],
                         ["error", "warning"])

    def test_only_what_is_corrected_is_said_to_be(self):
        for text, corrected in {"1. e4+ d5 *": True, "1. e4+ d5; 2. Ke5 Qh1\n*": False}.items():
            done = self.call("convert", text=text)
            self.assertEqual(("corrected in the output" in done.err, "e4+" not in done.out),
                             (corrected, corrected), text)

    def test_what_cannot_be_silenced_says_so(self):
        for option in ["--ignore=syntax", "--severity=syntax=note"]:
            self.assertIn("syntax cannot be silenced",
                          self.last_line("check", option, text="e4 d9 *", code=1))
        self.assertIn("[%allow syntax] has no effect",
                      self.out("check", text="e4 d9 {[%allow syntax]} *", code=1))

    def test_data_on_a_terminal_has_no_control_characters(self):
        text = '[White "A\x1b[31m\u202e"] [Black "B"] 1. e4 1-0'
        for args in ["tournament --format=csv", "tournament --format=yaml", "dump"]:
            reader, writer = pty.openpty()
            self.call(*args.split(), text=text, stdout=writer)
            os.close(writer)
            shown = os.read(reader, 1 << 16).decode()
            os.close(reader)
            self.assertIn("[31m", shown)
            self.assertNotRegex(shown, "[\x1b\u202e]")

    def test_config_lists_may_be_empty_but_keys_not_repeated(self):
        self.write(".alicepgn.yaml", "ignore:\nexclude: ~\n")
        self.out("check", text=GAME)
        for text, words in {b"strict: true\nstrict: no\n": ":2: 'strict' is given twice",
                            b"strict: true\n\nexclude: \xff\n": ":3: "}.items():
            self.write(".alicepgn.yaml", text)
            self.assertIn(words, self.last_line("check", text=GAME))

    def test_the_guessed_encoding_is_noted_once_a_file(self):
        found = self.objects("check", text=GAME.encode("cp1252") * 3)[:-1]
        self.assertEqual([item["code"] for item in found], ["guessed-encoding"])
        self.assertIn("--encoding", found[0]["message"])
