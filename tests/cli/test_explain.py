"""What `explain` lists is what the program really reads, and --help is in good order."""
import re

from support import BUILD, ROOT, Case


def rows_of(text):
    """The name and the items of each row of a topic."""
    text = re.sub(r",\n {22}", ", ", text)
    return [(name.strip(), items.split(", "))
            for name, items in re.findall(r"^  (.{20})(\S.*)$", text, re.M)]


class Explain(Case):
    def topics(self, *args):
        listing = self.out("explain", *args).split("\nTopics:\n")[1].split("\n\n")[0]
        return [line.split()[0] for line in listing.splitlines()]

    def spellings(self, heading):
        text = self.out("explain", "spellings")
        rows = rows_of(text.split(f"\n{heading}:\n")[1].split("\n\n")[0])
        self.assertTrue(rows)
        return [(name, item) for name, items in rows for item in items]

    def test_topics_are_listed_everywhere_and_fit_a_terminal(self):
        self.assertEqual(self.topics("--help"), self.topics())
        self.assertIn("claims", self.topics())
        for topic in self.topics():
            text = self.out("explain", topic)
            self.assertTrue(text.startswith(f"{topic} (a topic): "), topic)
            self.assertRegex(text, r"(?m)^  \S")
            self.assertIn(f"\n.B {topic}\n", (BUILD / "alicepgn.1").read_text())
            for shell in ["bash", "zsh", "fish"]:
                self.assertRegex((BUILD / f"alicepgn.{shell}").read_text(),
                                 rf" promotion [a-z ]*\b{topic} ")
            if topic != "claims":
                self.assertLess(max(map(len, text.splitlines())), 80, topic)

    def test_a_mistyped_name_gets_a_suggestion(self):
        for typed, meant in {"tiebreak": "tiebreaks", "mirror-ocupied": "mirror-occupied",
                             "false-mat": "false-mate"}.items():
            self.assertIn(f"did you mean '{meant}'?", self.last_line("explain", typed))

    def test_no_help_repeats_a_heading(self):
        commands = re.findall(r"^  ([a-z]+)  +[A-Z]", self.out("--help"), re.M)
        for text in [*(self.out(command, "--help") for command in commands),
                     (BUILD / "alicepgn.1").read_text()]:
            headings = re.findall(r"^(?:[A-Z][a-z ]+:|\.SS .*)$", text, re.M)
            self.assertIn("General", "".join(headings))
            self.assertCountEqual(headings, set(headings))

    def test_forms_are_taken_from_a_folder(self):
        forms = {name.split()[1]: extensions for name, extensions
                 in rows_of(self.out("explain", "forms")) if name.startswith("--from")}
        dump = self.out("dump", "--format", "jsonl", text="e4 *")
        samples = {"pgn": "e4 *", "csv": "1,e4,d5", "epd": "4k3/8/8/8/8/8/8/4K3 w - -",
                   "yaml": "moves: [e4]", "jsonl": dump}
        self.assertCountEqual(forms, samples)
        for form, extensions in forms.items():
            for extension in extensions:
                self.write(f"{form}/game{extension}", samples[form])
            self.assertIn(f" {len(extensions)} valid", self.out("check", "--from", form, form))

    def test_results_are_read_as_listed(self):
        for heading, moves in [("Results", "1. e4 d5 "), ("Forfeits", '[White "Ada"]\n\n')]:
            for name, spelling in self.spellings(heading):
                result = {"the mover loses": "0-1", "by both": "*"}.get(name, name)
                text = f'[Result "{spelling}"] e4' if spelling == "0-0,5" else moves + spelling
                self.assertEqual([(game["result"], game["status"]) for game in self.games(text)],
                                 [(result, "valid")], spelling)

    def test_castling_is_read_as_listed(self):
        for heading, word in [("Castling", ""), ("After 'Castles'", "Castles ")]:
            for name, spelling in self.spellings(heading):
                game = f'[FEN "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"]\n1. {word}{spelling} *'
                self.assertEqual(self.sans(game), [name], spelling)

    def test_marks_are_checked_as_listed(self):
        codes = {"check": ["false-check"], "double check, mate": ["false-check"],
                 "mate": ["false-mate"], "stalemate": ["false-stalemate"], "board B": [],
                 "board A": ["wrong-board"], "en passant": ["false-capture"]}
        for heading, shape in [("Marks on a move", "1. e4 {} *"),
                               ("Words after a move", "1. e4 {} *"),
                               ("In a remark such as '(to board A)'", "1. e4 (to {}) *")]:
            for name, spelling in self.spellings(heading):
                self.assertEqual(self.codes(shape.format(spelling)), codes[name], spelling)
        for _, spelling in self.spellings("A missing move"):
            self.assertEqual(self.codes(f"1. e4 {spelling} 2. d4 *"), ["missing-move"])

    def test_glyphs_are_read_as_listed(self):
        for name, glyph in self.spellings("Glyphs"):
            self.assertEqual(self.games(f"1. e4 d5 {glyph} 2. d4 *")[0]["moves"][1]["nags"],
                             [int(name[1:])], glyph)

    def test_letters_are_read_as_listed(self):
        sets = re.findall(r"^  (\w+) +((?:\w+ ){5}\w+)", self.out("explain", "letters"), re.M)
        self.assertIn(("de", "B S L T D K"), sets)
        for name, letters in sets:
            game = "1. {0}e4 {1}f6 2. {2}c4 {3}g8 3. {4}e2 d6 4. {5}f1 *".format(*letters.split())
            self.assertEqual(self.sans(game, "--pieces", name), ["e4 Nf6 Bc4 Rg8 Qe2 d6 Kf1"], name)

    def test_labels_give_the_tags_listed(self):
        rows = dict(rows_of(self.out("explain", "labels")))
        self.assertIn("de: turnier", rows["Event"])
        self.assertIn("en: san", rows["(move)"])
        for tag in ["White", "Event", "Site", "Arbiter", "TimeControl"]:
            for label in (item.split(": ")[-1] for item in rows[tag]):
                game = self.games(f"{label}:,Example\n1,e4,d5\n", "--from", "csv")[0]
                self.assertEqual(game["tags"].get(tag), "Example", label)

    def test_raw_lists_every_kind(self):
        source = (ROOT / "parser/record/raw.c").read_text()
        self.assertEqual([name for name, _ in rows_of(self.out("explain", "raw")) if name],
                         [*re.findall(r'\{"([a-z-]+)", TOKEN_', source), "tag"])

    def test_slips_have_the_words_of_a_repair(self):
        slips = re.findall(r"^  (.*)$", self.out("explain", "slips"), re.M)
        self.assertCountEqual(slips, set(slips))
        report = self.call("repair", text="1. e4 d5 2. Be2 dxe4 3. Bb6# 1-0").out
        self.assertIn("a neighbouring square was written", [s for s in slips if s in report])

    def test_articles_name_players_by_the_words_listed(self):
        for word in dict(rows_of(self.out("explain", "articles")))["between players"]:
            text = f"Ada Example {word} Bo Sample\n\n1. e4 d5 2. Be2 dxe4 3. Bb5# 1-0\n"
            self.assertIn('[White "Ada Example"]\n[Black "Bo Sample"]',
                          self.out("extract", text=text))

    def test_tiebreaks_are_those_of_the_option(self):
        rows = [name.split() for name, _ in rows_of(self.out("explain", "tiebreaks")) if name]
        refusal = self.last_line("tournament", "--tiebreaks", "none")
        self.assertEqual([name for name, _ in rows],
                         re.split(", | and ", refusal.split("it has ")[1].strip()))
        for _, code in rows:
            self.out("tournament", "--tiebreaks", code,
                     text='[White "Ada"] [Black "Bo"] [Round "1"] 1. e4 1-0')
