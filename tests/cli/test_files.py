"""The config file, safe output, and usage."""
import gzip
import os
import resource
import signal
import subprocess
import time

from support import BUILD, CORPUS, EMULATOR, GAME, PROGRAM, Case


class Files(Case):
    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_output_may_be_the_input(self):
        (self.folder / self.write("a.pgn", GAME)).chmod(0o640)
        (self.folder / "link.pgn").symlink_to("a.pgn")
        self.out("annotate", "a.pgn", "-o", "link.pgn")
        self.assertIn("Bb5/A#", (self.folder / "a.pgn").read_text())
        self.assertEqual((self.folder / "a.pgn").stat().st_mode & 0o777, 0o640)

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

    def test_check_and_in_place(self):
        self.write("a.pgn", GAME * 2)
        self.write("b.pgn", "{no game}")
        self.assertEqual(self.out("convert", "--check", ".", code=1), "")
        self.out("convert", "--in-place", ".")
        self.out("convert", "--check", ".")
        clean = (self.folder / "a.pgn").read_text()
        self.assertEqual(clean, self.out("convert", text=GAME * 2))
        self.assertEqual((self.folder / "b.pgn").read_text(), "{no game}")
        for changed in ["\n" + clean, clean[:-1], clean.replace("\n", "\r\n")]:
            self.out("convert", "--check", text=changed, code=1)
        for name, content in [("c.csv", b"1,e4,d5"), ("d.pgn.gz", gzip.compress(b"e4"))]:
            self.out("convert", "--in-place", self.write(name, content), code=2)
            self.assertEqual((self.folder / name).read_bytes(), content)

    def test_config_file(self):
        self.write(".alicepgn.yaml", "strict: true\nformat: short\nignore: [bad-date]\n"
                   "severity: {false-capture: note}\nnotation: uci\n")
        below = {"cwd": (self.folder / self.write("sub/x", "")).parent}
        self.assertEqual(self.out("check", text="e4+", code=1, **below).count("\n"), 1)
        self.out("check", text='[Date "0.0.0"] Nxf3 *', **below)
        self.out("check", "--severity=false-capture=error", text="Nxf3", code=1, **below)
        self.out("check", "--no-config", text="e4+", **below)
        self.assertIn("schema: 1", self.out("dump", text="e4", **below))
        self.assertIn("1. e4", self.out("convert", "--notation=san", text="e4", **below))

    def test_config_errors_name_their_line(self):
        for text, message in {"strict: true\nstrcit: true": ":2: unknown key 'strcit'; did you",
                              "jobs: many": ":1: 'jobs' cannot", "- a": "must be a map",
                              "ignore: " + "[" * 100: "plain value", "output: x": "command line",
                              "strict: 'a": "not valid YAML", "quiet: 7": "true or false"}.items():
            done = self.call("check", "--config", self.write("c.yaml", text))
            self.assertEqual(done.returncode, 2)
            self.assertIn(message, done.err)

    def test_wrong_usage_is_explained(self):
        for args, message in {"chekc": "'check'", "check --fromat x": "'--format'", "": "command",
                              "check --format xml": "text|short", "check --game 0": "from 1",
                              "check --ignore false-mat": "'false-mate'", "check -j": "a value",
                              "dump --fix": "dump has no", "check --strict=1": "no value",
                              "convert --tag FEN=x": "FEN", "check --encoding x": "iconv",
                              "repair --in-place x": "--apply", "perft x": "depth",
                              "moves --fen 8/8": "2 ranks", "explain mate": "no finding"}.items():
            done = self.call(*args.split())
            self.assertEqual((done.returncode, done.out), (2, ""), args)
            self.assertIn(message, done.err)

    def test_any_failed_allocation_is_exit_2_or_harmless(self):
        frugal = [*EMULATOR, str(BUILD / "alicepgn-frugal")]
        slip = (CORPUS / "slip.pgn").read_text()
        self.write("d/a.pgn", '[X "é"] [X "\\""] Sf3+ {[%allow syntax]\n} (e4) Sf6 *\n' + slip)
        self.write("d/b.pgn", "")
        self.write("s.csv", 'White,"a ""b"""\n1,e4,d5,x\n')
        self.write(".alicepgn.yaml", "exclude: [none]\njobs: 1\n")
        self.out("check", "--baseline=known", "--update-baseline", "d/a.pgn")
        for command in ["check d s.csv", "check --format=junit d", "dump d", "annotate d -o out",
                        "annotate --to=html d", "convert --to=csv d", "show d", "moves e4",
                        "repair d/a.pgn d/a.pgn", "repair --apply d", "explain syntax",
                        "tournament --format=yaml d", "convert --unique --split=X -o parts d",
                        "check --baseline=known --duplicates --format=sarif d s.csv",
                        "convert s.csv -o out", "convert --in-place --unique --game=1 d",
                        "check --player=ada --where=X!=1 --opening=Nc3 d"]:
            whole = self.call(*command.split())
            for allocation in range(1, 1000, 7 if EMULATOR else 1):
                done = self.call(*command.split(), program=frugal,
                                 env={"FAIL_ALLOCATION": str(allocation)})
                if "no allocation failed" in done.err:
                    break
                if done.returncode == 2:
                    self.assertIn("memory", done.err + done.out, (command, allocation))
                else:
                    self.assertEqual((done.returncode, done.out), (whole.returncode, whole.out),
                                     (command, allocation))
            self.assertTrue(1 < allocation < 990, command)
