"""One way to match names, as `tournament`, `repair` and `--duplicates` each show it."""
import json
import random

from events import EventCase, game, trf

MOVES = "1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0"
SAME, PROBABLY, DIFFERENT = "same", "probably", "different"
PAIRS = [
    ("Müller, Jörg", "jorg  muller", SAME), ("Müller, Jörg", "Mueller, Joerg", PROBABLY),
    ("Smith, John", "Smith John", PROBABLY), ("Smith, John", "Smith J.", PROBABLY),
    ("Novak, Petra", "Novak, P.", PROBABLY), ("Novak, Petra", "Novak", PROBABLY),
    ("Example, Ada", "Ada", PROBABLY), ("Example, Ada", "Ada E.", PROBABLY),
    ("Example, Ada", "WFM Ada Example (2100)", PROBABLY), ("Example, Ada", "Exmple", PROBABLY),
    ("Sample, Christopher", "Chris Sample", PROBABLY), ("Example, Ada", "A. E.", DIFFERENT),
    ("Example, Ada", "Sample, Ada", DIFFERENT), ("Martin, A.", "Adams, Martin", DIFFERENT),
    ("Im, Ji", "Park, Ji", DIFFERENT), ("Engine (14)", "Engine (15)", DIFFERENT),
    ("Novak, Petr", "Novakova, Petra", DIFFERENT), ("Ada", "Ida", DIFFERENT)]


class Names(EventCase):
    def answers(self, one, other, *args):
        """What each of the three commands makes of the two names."""
        first = game(1, one, "X", MOVES)
        codes = self.raised(first + game(2, other, "X", MOVES), *args)
        players = len(self.points(first + game(2, other, "X", MOVES), *args))
        by_event = SAME if players == 2 else PROBABLY if "similar-names" in codes else DIFFERENT
        found = self.findings(first + game(1, other, "X", MOVES), "--duplicates", *args)
        by_copies = (DIFFERENT if not found else
                     PROBABLY if "probably" in found[0]["message"] else SAME)
        paired = "1 agreed" in self.out("repair", self.write("a.pgn", first), *args,
                                        self.write("b.pgn", game(1, other, "X", MOVES)))
        self.assertEqual((by_copies, paired), (by_event, by_event != DIFFERENT), (one, other))
        return by_event

    def test_examples(self):
        for one, other, answer in PAIRS:
            self.assertEqual(self.answers(one, other), answer, (one, other))
            self.assertEqual(self.answers(other, one), answer, (other, one))

    def test_the_commands_agree_on_any_two_names(self):
        rng = random.Random(25)
        words = ["Müller", "Mueller", "Muler", "Jörg", "J.", "M", "Jo", "Ann", "Anna", "GM", "2"]
        seen = set()
        for _ in range(120):
            one, other = (rng.choice([" ", ", "]).join(rng.sample(words, rng.randint(1, 3)))
                          for _ in range(2))
            seen.add(self.answers(one, other))
            self.assertEqual(self.answers(one, other, "--alias", f"{one}={other}"), SAME)
        self.assertLessEqual({PROBABLY, DIFFERENT}, seen)

    def test_aliases_chain_and_come_from_the_config_file(self):
        self.write(".alicepgn.yaml", "alias:\n  Addie: Example, Ada\n")
        text = "".join(game(n, name, "X", MOVES)
                       for n, name in enumerate(["Addie", "Ada Example", "Ace"], 1))
        self.assertEqual(self.points(text, "--alias=Ace=Addie"), {"Example, Ada": 3, "X": 0})
        self.assertEqual(self.raised(text, "--alias=Ace=Addie"), [])
        self.assertIn("two names", self.last_line("tournament", "--alias=Ace"))

    def test_a_name_that_can_be_only_one_listed_player_is_that_player(self):
        names = ["Smith, John", "Smith, Mary", "Meier, Ann", "Meyer, Bo"]
        path = self.write("a.trf", trf(["3w1 4w1", "4w1 3w1", "1b0 2b0", "2b0 1b0"], names))
        text = (game(1, "Smith John", "Meier", MOVES, "?") + game(1, "Mary", "Meyer", MOVES) +
                game(2, "Smith John", "Meyer", MOVES, "?"))
        event = self.event(text + game(2, "Smith", "Meier", MOVES), "--results", path)
        self.assertEqual(event["event"], "Cup")
        codes = [item["code"] for item in event["findings"]]
        self.assertEqual(codes, ["matched-name"] * 4 + ["similar-names", "unlisted-game",
                                                        "missing-record"])
        self.assertIn("could be 'Smith, John' or 'Smith, Mary'", event["findings"][5]["message"])
        self.out("tournament", "--strict", "--results", path, "--alias=Smith=Mary Smith",
                 text=text + game(2, "Smith", "Meier", MOVES))

    def test_unique_keeps_a_game_that_is_only_probably_a_copy(self):
        text = game(1, "Novak, Petr", "X", MOVES) + game(1, "Novak, Petra", "X", MOVES)
        done = self.call("convert", "--unique", text=text)
        self.assertEqual((done.out.count("[Event "), done.err.count("probably a copy")), (2, 1))

    def test_reports_for_code_hosts_mark_both_copies(self):
        for name, white in [("a", "Novak"), ("b", "Novak, Petra"), ("c", "Novak, P.")]:
            self.write(f"games/{name}.pgn", "\n" + game(1, white, "X", MOVES))
        report = ["check", "--duplicates", "games", "--format"]
        items = json.loads(self.out(*report, "codequality"))
        self.assertEqual([(item["location"]["path"], item["location"]["lines"]["begin"])
                          for item in items], [(f"games/{name}.pgn", 2) for name in "bac"])
        self.assertEqual(len({item["fingerprint"] for item in items}), 3)
        self.assertEqual(len(json.loads(self.out(*report, "sarif"))["runs"][0]["results"]), 3)
        self.assertRegex(self.out(*report, "github"), "a.pgn,line=2.*probably repeated by")
        self.assertIn("2 warnings", self.call(*report, "github").err)
        self.out("check", "-q", "--duplicates", "--baseline=known", "--update-baseline", "games")
        self.assertEqual(json.loads(self.out(*report, "codequality", "--baseline=known")), [])
