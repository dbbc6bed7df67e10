"""Work on an archive: baselines, selection, duplicates and parts."""
import random
import re
import resource

import yaml
from support import MATE, Case

FALSE_MATE = "1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0"


def game(moves="1. e4 d5 *", **tags):
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{moves}\n\n"


BAD = game(FALSE_MATE, White="Núñez, Ada", Black="Bo Sample", Date="14.03.2026", Round="1")
ILLEGAL = game("1. e2e4 d5 2. Ke5 Nf6 *", White="Cy Placeholder")
GOOD = game(MATE, White="Di Invented")


class Baselines(Case):
    def setUp(self):
        super().setUp()
        self.write("games/a.pgn", BAD + GOOD)
        self.write("games/b.pgn", ILLEGAL)
        self.update("games")

    def update(self, *paths):
        self.out("check", "--baseline", "known.yaml", "--update-baseline", *paths)
        return self.entries()

    def entries(self):
        data = yaml.safe_load((self.folder / "known.yaml").read_text())
        self.assertEqual(data["version"], 1)
        return {file: [item["code"] for item in items] for file, items in data["files"].items()}

    def check(self, *args):
        *findings, summary = self.objects("check", "--baseline", "known.yaml", *args)
        new = [(item["file"], item["game"]) for item in findings]
        return new, summary["known"], summary["fixed"]

    def test_only_new_findings_fail(self):
        self.assertEqual(self.entries(),
                         {"games/a.pgn": ["false-mate"], "games/b.pgn": ["illegal-move"]})
        self.assertIn("2 invalid; 0 errors, 0 warnings; baseline: 2 known, 0 fixed",
                      self.out("check", "--baseline=known.yaml", "games"))
        self.write("games/c.pgn", game("1. Ke2 Ke7 2. Kh8 *"))
        self.out("check", "--baseline=known.yaml", "games", code=1)
        self.assertEqual(self.check("games"), ([("games/c.pgn", 1)], 2, 0))

    def test_findings_survive_moving_renaming_and_converting(self):
        (self.folder / "games/a.pgn").unlink()
        self.write("games/b.pgn", GOOD)
        self.write("games/new/0.pgn", self.call("convert", text=GOOD + ILLEGAL + BAD).out)
        self.assertEqual(self.check("games"), ([], 2, 0))
        self.assertEqual(self.check("games/new/0.pgn"), ([], 2, 0))
        self.assertEqual(self.update("games/new"),
                         {"games/new/0.pgn": ["illegal-move", "false-mate"]})

    def test_a_further_copy_is_new_wherever_it_stands(self):
        self.write("games/0.pgn", BAD)
        self.assertEqual(self.check("games"), ([("games/0.pgn", 1)], 2, 0))
        self.assertEqual(self.check("games/0.pgn"), ([("games/0.pgn", 1)], 0, 0))
        self.write("games/a.pgn", BAD + BAD)
        self.assertEqual(self.check("games/a.pgn"), ([("games/a.pgn", 2)], 1, 0))

    def test_a_run_over_some_files_leaves_the_others_alone(self):
        self.write("games/a.pgn", GOOD)
        self.assertEqual(self.check("games/b.pgn"), ([], 1, 0))
        self.assertEqual(self.check("./games/a.pgn"), ([], 0, 1))
        self.assertEqual(self.update("games/a.pgn"), {"games/b.pgn": ["illegal-move"]})

    def test_a_deleted_file_is_fixed_only_where_its_folder_is_searched(self):
        (self.folder / "games/b.pgn").unlink()
        self.assertEqual(self.check("games/a.pgn"), ([], 1, 0))
        self.assertEqual(self.check("games"), ([], 1, 1))

    def test_the_config_key_works_from_a_subfolder(self):
        before = (self.folder / "known.yaml").read_text()
        self.write(".alicepgn.yaml", "baseline: known.yaml\n")
        self.out("check", "--update-baseline", ".", cwd=self.folder / "games")
        self.assertEqual((self.folder / "known.yaml").read_text(), before)

    def test_known_games_are_still_invalid(self):
        summary = self.objects("check", "--baseline=known.yaml", "--only=invalid", "games")[-1]
        self.assertEqual((summary["invalid"], summary["left_out"], summary["errors"]), (2, 1, 0))

    def test_an_unreadable_file_is_never_recorded(self):
        before = self.entries()
        done = self.call("check", "--baseline=known.yaml", "--update-baseline", "games", "no.pgn")
        self.assertEqual((done.returncode, done.err), (2, "alicepgn: known.yaml is not written\n"))
        self.assertEqual(self.entries(), before)

    def test_a_link_is_no_copy(self):
        (self.folder / "games/0.pgn").symlink_to("a.pgn")
        self.assertEqual(self.check("games"), ([], 2, 0))
        self.assertEqual(list(self.update("games")), ["games/a.pgn", "games/b.pgn"])

    def test_what_a_run_could_not_find_is_not_fixed(self):
        self.assertEqual(self.check("--syntax-only", "games"), ([], 0, 0))
        self.write("games/c.pgn", GOOD)
        self.assertEqual(self.update("--duplicates", "games")["games/c.pgn"], ["duplicate-game"])
        self.assertIn("games/c.pgn", self.update("--duplicates", "games/c.pgn"))
        self.write("games/c.pgn", game())
        self.assertNotIn("games/c.pgn", self.update("--duplicates", "games"))

    def test_a_damaged_baseline_names_its_line(self):
        for text, line in {"version: 2\n": 1, "version: 1\nfiles:\n  a:\n  - {code: x}\n": 4,
                           "version: 1\nfiles:\n<<<<<<< HEAD\n  a: []\n": 4, "[[[[": 1}.items():
            done = self.call("check", "--baseline", self.write("bad.yaml", text), "games")
            self.assertEqual(done.returncode, 2)
            self.assertIn(f"bad.yaml:{line}: this baseline cannot be used", done.err)


class Selection(Case):
    ARCHIVE = "".join([
        game(MATE, White="Núñez, Ada", Black="Bo Sample", Date="2014.12.31", WhiteElo="999",
             Event="Club Cup", Round="3.2"),
        game("1. e4 d5 2. Nf3 *", White="Bo Sample", Black="ADA NUNEZ", Date="2015.??.??",
             WhiteElo="2400", Round="10"),
        game("1. Nf3 d5 2. e4+ *", White="Adam Nunez", Date="14.03.2016", WhiteElo="?"),
        game(FALSE_MATE),
    ])

    def taken(self, *args):
        return [item["game"] for item in self.games(self.ARCHIVE, *args)]

    def test_each_condition(self):
        position = self.games(self.ARCHIVE)[1]["final"]["fen"].split()[0]
        for args, games in {
            ("--player", "ada nunez"): [1, 2], ("--white", "NÚÑEZ"): [1, 3], ("--player", "Ad"): [],
            ("--player", "ada sample"): [], ("--black", "sample,bo"): [1],
            ("--where", "Date<2015"): [1], ("--where", "Date = 2015"): [2],
            ("--where", "Date>=2015-06-01"): [3], ("--where", "whiteelo>1000"): [2],
            ("--where", "WhiteElo!=999"): [2, 3, 4], ("--where", "Event~CUP"): [1],
            ("--where", "Round=3"): [1], ("--where", "Round>4"): [2],
            ("--where", "Result=1-0"): [1, 4], ("--where", "WhiteElo="): [3, 4],
            ("--ending", "checkmate"): [1], ("--plies", "3"): [2, 3], ("--plies", "4-"): [1, 4],
            ("--finding", "false-check,false-mate"): [3, 4], ("--opening", "1. e2e4 d5"): [1, 2, 4],
            ("--position", position): [2, 3], ("--position", position + " w"): [],
            ("--game", "1,3-9"): [1, 3, 4],
            ("--player", "nunez", "--player", "bo", "--plies=3"): [2],
        }.items():
            self.assertEqual(self.taken(*args), games, args)

    def test_the_summary_counts_the_games_left_out(self):
        self.assertIn("; 4 games left out", self.out("check", "--player=Cy", text=self.ARCHIVE))
        self.assertIn("2 games taken, 2 left out",
                      self.call("convert", "--player=bo", text=self.ARCHIVE).err)

    def test_a_bad_condition_is_explained(self):
        for option, words in {"--where=Date": "Date<2015", "--opening=1. Ke2": "illegal",
                              "--ending=mate": "checkmate", "--finding=fals-mate": "false-mate",
                              "--where=Date<10.03.2015": "year first",
                              "--plies=9-2": "range", "--player=,": "word"}.items():
            done = self.call("check", option, text=MATE)
            self.assertEqual(done.returncode, 2)
            self.assertIn(words, done.err)


class Duplicates(Case):
    def copies(self, text, *args):
        return {item["game"]: int(re.search(r"game (\d+) at", item["message"])[1])
                for item in self.findings(text, "--duplicates", *args)}

    def test_a_copy_may_differ_in_notation_and_event(self):
        text = (game(MATE, White="Núñez, Ada", Event="A", Date="2026.03.14", Round="1.2") +
                game("e2e4 d7d5 f1e2 d5e4 e2b5 1-0", White="ada nunez", Event="B", Round="1") +
                game(MATE, White="Bo") + game(MATE, Date="2026.04.??", White="Ada Nunez"))
        self.assertEqual(self.copies(text), {2: 1})
        self.assertEqual(self.copies(text, "--ignore=duplicate-game"), {})

    def test_copies_agree_with_a_comparison_of_all_pairs(self):
        chance = random.Random(1)
        rows = [[chance.choice(["e4", "d4", "c4"])] +
                [chance.choice(["?", *map(str, range(2001, 2009))] if chance.random() < .1 else
                               [*map(str, range(2001, 2009))]) for _ in range(4)]
                for _ in range(1500)]
        kept, copies = [], {}
        for number, row in enumerate(rows, 1):
            first = next((k for k in kept if all(a == b or "?" in (a, b)
                                                 for a, b in zip(rows[k - 1], row))), None)
            if first:
                copies[number] = first
            else:
                kept.append(number)
        text = "".join(game(f"{m} *", White=w, Black=b, Date=f"{d:?<4}.??.??", Round=r)
                       for m, w, b, d, r in rows)
        for jobs in ["-j1", "-j3"]:
            self.assertEqual(self.copies(text, jobs), copies)

    def test_unique_says_what_a_dropped_copy_had(self):
        done = self.call("convert", "--unique", text=game() * 2 + game("1. e4 {new} d5 1-0"))
        self.assertEqual(done.out, self.out("convert", text=game()))
        self.assertEqual(done.err, "-: game 3: left out as a copy of game 1 at -:2, though it has "
                         "another result and other comments\nalicepgn: 2 duplicates left out\n")

    def test_every_command_agrees_on_what_a_copy_holds(self):
        long = " ".join(map(str, range(100, 140)))
        for first, copy, words in [
            ("e4 {a} d5 {b} 1-0", "e4 {a} d5 *", ""),
            (f"e4 {{{long} a}} *", f"e4 {{{long} b}} *", "other comments"),
            ("e4 d5 *", "e4! d5# (e5) *", "other false claims, other NAGs and other variations"),
        ]:
            self.write("x.pgn", game(first) + game(copy))
            for command in ["check --duplicates", "convert --unique", "convert --unique --check"]:
                done = self.call(*command.split(), "x.pgn")
                said = re.findall(r"x.pgn:\d+, (?:with|though it has|as it has) ([\w ,]*\w)",
                                  done.out + done.err)
                self.assertEqual(said, [words] if words else [], command)


class Split(Case):
    def parts(self):
        return {path.name: path.read_text().count("[Event ")
                for path in (self.folder / "out/new").iterdir()}

    def test_names_are_safe_and_distinct(self):
        values = ["Cup", "cup", "Cup", "../../x", "..", "", "?", "-rf *", "NUL", "Ćup", "é" * 300]
        self.out("convert", "--split=Event", "-o", "out/new",
                 text="".join(game(Event=value) for value in values))
        self.assertEqual(self.parts(), {
            "Cup.pgn": 2, "cup-2.pgn": 1, "x.pgn": 1, "unknown.pgn": 1, "unknown-2.pgn": 2,
            "rf.pgn": 1, "_NUL.pgn": 1, "Ćup-3.pgn": 1, "é" * 60 + ".pgn": 1})

    def test_a_value_keeps_its_file_when_a_like_one_comes_first(self):
        text = ""
        for value in ["Page", "PAGE", "page"]:
            text = game(White=value) + text
            self.out("convert", "--split=White", "-o", "out/new", text=text)
        self.assertEqual({path.name: re.findall(r'White "(\w+)', path.read_text())
                          for path in (self.folder / "out/new").iterdir()},
                         {"Page.pgn": ["Page"], "PAGE-2.pgn": ["PAGE"], "page-3.pgn": ["page"]})

    def test_a_tag_that_no_game_has_gets_a_note(self):
        for tag, note in {"White": "", "Wite": "alicepgn: note: no game has a value for the tag "
                          "Wite, so all go to one file\n"}.items():
            done = self.call("convert", "--split", tag, "-o", tag, text=game(White="Ada") + game())
            self.assertEqual((done.returncode, done.err), (0, note))

    def test_more_files_than_can_be_open(self):
        self.out("convert", "--split=Round", "-o", "out/new",
                 text="".join(game(Round=number % 300) for number in range(600)),
                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32)))
        self.assertEqual(self.parts(), {f"{number}.pgn": 2 for number in range(300)})

    def test_no_part_replaces_an_input(self):
        text = game(Event="a") + game(Event="b")
        self.out("convert", "--split=Event", "-o.", self.write("a.pgn", text), code=2)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], [text])
