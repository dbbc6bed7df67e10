"""Output is the same for any number of threads, wherever chunks and reads end."""
import gzip

from support import CORPUS, GAME, MATE, Case

AWKWARD = (GAME + MATE * 3 + '1. e4 {as in\n\n[Event "x"]\n[Site "y"]\n\n1. d4 ' + "pad " * 30
           + '} d5+ *\n\n[Event "open"]\n\n1. e4 {oops\n\n' + GAME + "{before}\n" + GAME
           + "Title\n" + GAME + 'Ke2 * Nxf3 * [A "1"]\n\n[A "2"]\ne4 ' + "(d4 " * 210 + "\n\n")
COMMANDS = ["check", "check --format=sarif --max-findings=9", "check --format=junit", "dump",
            "annotate", "annotate --to=html", "convert --to=csv --game=2-30", "convert --check",
            "tournament"]


class Threads(Case):
    def test_output_is_identical(self):
        self.write("d/0-empty.pgn", "")
        self.write("d/a.pgn", AWKWARD * 3 + (CORPUS / "slip.pgn").read_text() + "{the end}")
        wide = (AWKWARD * 2).replace("\n", "\r\n").encode("utf-16")
        self.write("d/b.pgn.gz", gzip.compress(wide))
        self.write("s.csv", (CORPUS / "dialects/sheet.csv").read_text() * 5)
        for command in COMMANDS:
            args = [*command.split(), "d", "gone", "s.csv"]
            whole = self.call(*args, "-j1")
            for jobs, chunk, read in [(2, 1, 1), (3, 97, 1), (8, 211, 50), (2, 1000, 1000)]:
                done = self.call(*args, f"-j{jobs}", env={"ALICEPGN_CHUNK_SIZE": str(chunk),
                                                          "ALICEPGN_READ_SIZE": str(read)})
                self.assertEqual((done.returncode, done.out, done.err),
                                 (whole.returncode, whole.out, whole.err), (command, jobs, chunk))

    def test_large_output_stays_in_order(self):
        text = (GAME + '[Event "x"]\n\n1. Ke2 *\n\n') * 4000
        self.assertEqual(self.out("check", "-j4", text=text, code=1),
                         self.out("check", "-j1", text=text, code=1))
