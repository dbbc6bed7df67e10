"""The whole corpus, and golden output for the commands and options."""
import shlex

from support import CORPUS, INSTRUMENTED, ROOT, Case

ACROSS_GAMES = {"conflicting-records", "double-booked", "self-pairing", "duplicate-game",
                "name-spelling", "result-mismatch", "unlisted-game", "missing-record",
                "similar-names", "event-spelling", "unnamed-player", "wrong-points",
                "not-applied", "skipped-tiebreak", "matched-name"}
RECORDS = sorted(path for path in (CORPUS / "invalid").iterdir()
                 if path.suffix not in (".txt", ".trf"))
PEDANTIC = ("unmarked-", "missing-tag", "non-standard")
GOLDEN = {
    "check-short": "check --format short --pedantic dialects/magazine.pgn",
    "check-github": "check --format github demo.pgn",
    "check-junit": "check --format junit demo.pgn",
    "check-color": "check --color=always demo.pgn",
    "dump-yaml": "dump --game 2 demo.pgn",
    "dump-variations": "dump --format jsonl dialects/german.pgn",
    "dump-fen": "dump --format fen --only valid demo.pgn",
    "annotate": "annotate published/mate-in-two.pgn slip.pgn",
    "annotate-positions": "annotate --positions all dialects/magazine.pgn",
    "convert": "convert dialects/magazine.pgn dialects/sheet.csv dialects/german.pgn",
    "convert-long": "convert --notation long --to-pieces fr --strip comments dialects/german.pgn",
    "convert-figurine": "convert --notation figurine --strip variations --tag Site=Hall demo.pgn",
    "convert-csv": "convert --to csv --notation uci dialects/german.pgn demo.pgn",
    "show-flip": "show --flip --move 2b published/games.pgn",
    "repair-apply": "repair --apply slip.pgn",
    "repair-pick": "repair --apply --pick 1 handwritten.pgn",
    "repair-jsonl": "repair --format jsonl --top 2 handwritten.pgn",
    "tournament-yaml": "tournament --format yaml invented-event.pgn",
    "tournament-csv": "tournament --format csv invented-event.pgn",
    "perft-divide": "perft 2 --divide --fen '4r2|k/8/8/8/8/8/|R7/4K2R w K - 0 1'",
    "explain": "explain illegal-move limit",
    "help": "convert --help",
}


class Corpus(Case):
    def test_published_games_are_valid(self):
        report = self.out("check", "--strict", "-q", CORPUS / "published")
        self.assertEqual(report, "")
        self.assertEqual(self.objects("check", CORPUS / "published")[-1]["valid"], 64)

    def test_engine_games_end_where_the_engine_says(self):
        finals = self.out("dump", "--format=fen", "--positions=final", CORPUS / "engine-games.pgn")
        self.assertEqual(finals, (CORPUS / "engine-games.fen").read_text())

    def test_dialects_are_one_game(self):
        for path in (CORPUS / "dialects").iterdir():
            self.assertEqual(self.sans(path.read_bytes()), ["e4 d5 Be2 dxe4 Bb5#"], path)

    def test_perft(self):
        for row in (CORPUS / "perft.txt").read_text().splitlines():
            fen, depth, leaves = row.split(";")
            if int(leaves) < (300000 if INSTRUMENTED else 10000000):
                self.assertEqual(self.out("perft", depth, "--fen", fen), leaves + "\n")

    def test_each_invalid_record_gets_its_report(self):
        for path in RECORDS:
            args = ["tournament" if path.stem in ACROSS_GAMES else "check", path.name]
            args[0] = "repair" if path.stem == "sheets-disagree" else args[0]
            args += ["--pedantic"] if path.stem.startswith(PEDANTIC) else []
            args += ["../dialects/popeye.pgn", "-q"] if path.stem == "empty-file" else []
            results = path.with_suffix(".trf")
            args += ["--results", results.name] if results.exists() else []
            args += ["--proof-nodes", "1000"] if path.stem == "unproved-mate" else []
            done = self.call(*args, cwd=path.parent)
            self.golden(path.with_suffix(".txt"), f"{done.err}{done.out}exit {done.returncode}\n")
            if path.stem.startswith("illegal-move-"):
                self.assertEqual(self.codes(path.read_text()), [path.stem[len("illegal-move-"):]])
            else:
                self.assertIn(f"[{path.stem}]", done.err + done.out)

    def test_every_code_and_reason_has_a_record(self):
        stems = {path.stem.replace("illegal-move-", "") for path in RECORDS}
        listing = self.out("explain").split("\nTopics:\n")[0]
        names = {line.split()[0] for line in listing.splitlines()
                 if line[:3].strip()[:1].islower()}
        self.assertEqual(names - {"illegal-move"}, stems)

    def test_golden_output(self):
        for name, command in GOLDEN.items():
            with self.subTest(name):
                done = self.call(*shlex.split(command), cwd=CORPUS)
                self.golden(ROOT / "tests/cli/golden" / f"{name}.txt",
                            f"$ alicepgn {command}\n{done.out}exit {done.returncode}\n")
