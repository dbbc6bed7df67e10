"""Where output goes: files, pipes and compression, and what a failed run leaves."""
import bz2
import gzip
import lzma
import os
import resource
import signal
import subprocess
import time

from support import CORPUS, GAME, PROGRAM, Case
from test_inputs import zstd


class Output(Case):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_no_file_is_written_on_exit_2(self):
        def small_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        self.write("out.pgn", "before")
        self.out("convert", "-oout.pgn", "-", "gone.pgn", text=GAME, code=2)
        self.out("convert", "-oout.pgn", text="e4 " + "(d4 " * 201, code=2)
        done = self.call("convert", "-oout.pgn", text=GAME * 50, preexec_fn=small_disk)
        self.assertRegex(f"{done.returncode} {done.err}", "^2 .*cannot write out.pgn")
        self.assertEqual(self.names(), ["out.pgn"])
        self.assertEqual((self.folder / "out.pgn").read_text(), "before")
        self.assertIn("No space left", self.call("dump", "-o/dev/full", text=GAME).err)
        self.out("dump", "-o", "no/such/folder", text=GAME, code=2)

    def test_ctrl_c_leaves_no_temporary_file(self):
        with subprocess.Popen([*PROGRAM, "convert", "-o", "out.pgn"], cwd=self.folder,
                              stdin=subprocess.PIPE, preexec_fn=lambda: signal.signal(
                                  signal.SIGINT, signal.SIG_DFL)) as child:
            while not self.names() and child.poll() is None:
                time.sleep(0.01)
            child.send_signal(signal.SIGINT)
            self.assertEqual(child.wait(), -signal.SIGINT)
        self.assertEqual(self.names(), [])

    def test_a_closed_pipe_is_quiet(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = self.call("dump", text=GAME * 100, stdout=writer)
        os.close(writer)
        self.assertEqual((done.returncode, done.err), (-signal.SIGPIPE, ""))

    def test_unreadable_input_leaves_a_report_but_no_other_output(self):
        self.write("g.pgn", GAME)
        self.assertIn("x.yaml is not written", self.last_line("dump", "g.pgn", "no", "-ox.yaml"))
        self.out("check", "g.pgn", "no", "-o", "report.txt", code=2)
        self.assertIn("[unreadable-file]", self.text("report.txt"))
        self.assertFalse((self.folder / "x.yaml").exists())

    def test_a_search_passes_over_the_output(self):
        self.write("d/g.pgn", GAME)
        for _ in range(2):
            self.out("convert", "d", "-o", "d/all.pgn")
            self.assertEqual(self.text("d/all.pgn").count("[Event"), 1)

    def test_appending_to_an_input_is_refused(self):
        self.write("d/g.pgn", GAME)
        for path in ["d/g.pgn", "d"]:
            with open(self.folder / "d/g.pgn", "a") as output:
                self.assertIn("also an input", self.last_line("convert", path, stdout=output))
        self.assertEqual(self.text("d/g.pgn"), GAME)

    def test_output_is_compressed_by_its_name(self):
        plain = self.out("convert", text=GAME)
        for name, unpack in {"x.pgn.gz": gzip.decompress, "x.bz2": bz2.decompress}.items():
            self.out("convert", "-o", name, text=GAME)
            self.assertEqual(unpack((self.folder / name).read_bytes()).decode(), plain)
        self.out("convert", "-o", "x.pgn.zst", text=GAME)
        self.assertEqual(self.out("-dc", "x.pgn.zst", program=["zstd"]), plain)

    def test_compressed_output_is_what_the_codec_reads(self):
        games = (CORPUS / "engine-games.pgn").read_bytes() * 20
        plain = self.out("convert", text=games).encode()
        for suffix, unpack in [("gz", gzip.decompress), ("bz2", bz2.decompress),
                               ("xz", lzma.decompress), ("zst", lambda data: zstd(data, "-d"))]:
            self.out("convert", "-o", f"a.pgn.{suffix}", text=games)
            self.assertEqual(unpack((self.folder / f"a.pgn.{suffix}").read_bytes()), plain)

    def test_a_name_that_suggests_another_format_gets_a_note(self):
        self.assertIn("--to csv", self.last_line("convert", "-o", "x.csv.gz", text=GAME, code=0))
        self.assertIn("--format jsonl", self.last_line("dump", "-o", "x.json", text=GAME, code=0))
        self.assertEqual(self.call("check", "--format=sarif", "-qo", "y.json", text=GAME).err, "")
