"""The config file, and wrong usage."""
from support import GAME, Case


class Options(Case):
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

    def test_config_lists_may_be_empty_but_keys_not_repeated(self):
        self.write(".alicepgn.yaml", "ignore:\nexclude: ~\n")
        self.out("check", text=GAME)
        for text, words in {b"strict: true\nstrict: no\n": ":2: 'strict' is given twice",
                            b"strict: true\n\nexclude: \xff\n": ":3: "}.items():
            self.write(".alicepgn.yaml", text)
            self.assertIn(words, self.last_line("check", text=GAME))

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
