"""Replacing a file loses nothing that only the old file held, and keeps no file without need."""
import gzip
import itertools
import os
import random
import re
import shutil
import stat
import subprocess
import zipfile

import yaml
from support import CORPUS, GAME, PROGRAM, Case


def game(white, moves="1. e4 d5 *", **tags):
    lines = [f'[{name} "{value}"]\n' for name, value in {"White": white, **tags}.items()]
    return "".join(lines) + f"\n{moves}\n\n"


ADA, BO, CY = game("Ada"), game("Bo", "1. d4 e5 0-1"), game("Cy", "1. c4 *")


class FileCase(Case):
    def bytes(self, name):
        return (self.folder / name).read_bytes()

    def files(self):
        return {str(path.relative_to(self.folder)): path.read_bytes()
                for path in self.folder.rglob("*") if path.is_file()}

    def kept(self, command, code=0, **more):
        """Runs the command, and returns the content of the old files that it says it kept."""
        done = self.call(*command.split(), **more)
        self.assertEqual(done.returncode, code, command + done.err)
        names = re.findall(r"kept as (\S+)", done.err)
        kept = [self.bytes(name) for name in names]
        for name in names:
            (self.folder / name).unlink()
        self.assertEqual([*self.folder.rglob("*~"), *self.folder.rglob(".alicepgn-*")], [], command)
        return kept

    def refused(self, command, words, **more):
        before = self.files()
        done = self.call(*command.split(), **more)
        self.assertEqual((done.returncode, self.files()), (2, before), command)
        self.assertIn(words, done.err, command)

    def start_and_wait_at_pipe(self, *args):
        """Returns the running command, once it has opened `pipe.pgn`, and that pipe."""
        os.mkfifo(self.folder / "pipe.pgn")
        child = subprocess.Popen([*PROGRAM, *args], cwd=self.folder, text=True,
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return child, open(self.folder / "pipe.pgn", "w")


class AnyFileAndCommand(FileCase):
    """Each game has a name of its own, and each thing in it can be found as plain text."""

    COMMANDS = [
        "convert d/a.pgn -o OLD", "convert d -o OLD", "convert OLD -o ./d/../OLD",
        "convert OLD d/a.pgn -o link", "convert --unique d/a.pgn OLD -o OLD",
        "convert --to csv OLD -o OLD", "convert --game 1 OLD -o OLD", "annotate d/a.pgn -o OLD",
        "annotate OLD -o OLD", "repair --apply d/a.pgn OLD -o OLD", "check d/a.pgn -o link",
        "repair --apply --game 2 OLD -o OLD", "dump d/a.pgn -o OLD", "perft 1 -o OLD",
        "convert --split Event -o d/by d/a.pgn", "convert --split Event -o d/by d",
        "convert --in-place OLD", "convert --in-place --game 2 link",
        "convert --in-place --to csv OLD",
        "convert --unique --in-place d OLD", "convert --unique --in-place --game 1-2 d/a.pgn OLD",
        "convert --strip comments d/a.pgn -o OLD", "convert --strip variations OLD -o OLD",
        "check --baseline OLD --update-baseline d/a.pgn", "annotate --to html d/a.pgn -o OLD",
    ]

    def make_game(self, chance):
        """Returns its text, and the name and piece of text of each thing that it holds."""
        name = chance.choice(["Ada", "Bo", "Cy"])
        things = [chance.choice(["", "", "", *choices]) for choices in (
            ["SiteA", "SiteB"], ["wordA", "wordB"], ["Nf3", "Nc3"], ["1-0", "0-1"])]
        site, word, move, result = things
        comment, variation = word and "{" + word + "}", move and f"(2. {move})"
        moves = f"1. e4 {comment} d5 2. a3 {variation} {result or '*'}"
        return game(name, moves, Event="old", Site=site), {(name, t) for t in [name, *things] if t}

    def holdings(self, name):
        """What the file holds, as its plain conversion shows."""
        form = ["--from=csv"] if re.search(rb"No,White", self.bytes(name)) else []
        texts = self.call("convert", *form, name).out.split("[Event ")[1:]
        return {(white[1], thing) for text in texts if (white := re.search(r'White "(\w+)', text))
                for thing in re.findall(r"\b(?:Site.|word.|N[fc]3|1-0|0-1|Ada|Bo|Cy)\b", text)}

    def test_nothing_is_lost(self):
        chance = random.Random(20)
        outcomes = set()
        for command in self.COMMANDS * 6:
            shutil.rmtree(self.folder / "d", ignore_errors=True)
            old = chance.choice(["d/by/old.pgn"] * 3 + ["d/old.txt", "d/old.pgn.gz"])
            games = [self.make_game(chance) for _ in range(chance.randint(1, 3))]
            data = "".join(text for text, _ in games).replace("\n", chance.choice(["\n", "\r\n"]))
            self.write(old, gzip.compress(data.encode()) if old.endswith("gz") else data)
            others = games[:chance.randint(0, 3)] + [self.make_game(chance)]
            self.write("d/a.pgn", "".join(text for text, _ in others))
            (self.folder / "link").unlink(missing_ok=True)
            (self.folder / "link").symlink_to(old)
            before = self.files()
            done = self.call(*command.replace("OLD", old).split())
            with self.subTest(command=command, old=old, data=data, err=done.err):
                kept = re.findall(r"kept as (\S+)", done.err)
                outcomes.add((done.returncode, bool(kept)))
                self.assertTrue((self.folder / "link").is_symlink())
                self.assertEqual({*self.files()} - {*before} - {"d/by/old.pgn"}, {*kept})
                if done.returncode == 2:
                    self.assertEqual(self.bytes(old), before[old])
                held = set().union(*(things for _, things in games))
                if "--strip variations" in command:
                    held = {thing for thing in held if not thing[1].startswith("N")}
                homes = [old, *kept]
                if "--strip" in command or "--unique --in-place" in command:
                    homes.append("d/a.pgn")
                self.assertEqual(held - set().union(*map(self.holdings, homes)), set())
        self.assertLessEqual({(0, False), (0, True), (2, False)}, outcomes)


class Output(FileCase):
    def test_each_kind_of_loss_is_named(self):
        self.write("a.pgn", BO + game("Ada", "1. e4 {very good} d5 (1... e5) *"))
        for moves, words in {
            "1. e4 {not very good} d5 *": "a comment in game 1",
            "1. e4 {good very} d5 *": "a comment", "1. e4 d5 {very good} *": "a comment",
            "1. e4 d5 (1... e5 2. d4) *": "a variation", "1. e4 d5 (1... e5 {x}) *": "a comment",
            "1. e4! d5 *": "a NAG", "1. e4 d5 1-0": "a result", "1. e4 *": "(game 1)",
            '[ECO "A00"] 1. e4 d5 *': "a tag",
        }.items():
            self.write("x.pgn", game("Ada", moves))
            self.assertIn(words, self.call("convert", "-q", "a.pgn", "-o", "x.pgn").err)

    def test_what_is_only_written_differently_is_no_loss(self):
        self.write("a.pgn", BO + game("Ada", "1. e4! {very good} d5 (1... e5 2. d4) 1-0",
                                      Date="2026.03.14", Site="Exampleton"))
        self.write("x.pgn", game("Ada", "e2e4 $1 {very} ;good\nd7d5 (e7e5) *", Date="14.03.2026"))
        self.assertEqual(self.kept("convert a.pgn -o x.pgn"), [])

    def test_regenerating_keeps_no_file(self):
        text = game("Di", "1. e4 {a} {b} d5 (1... e5) 2. Be2 dxe4 3. Bb5# 1-0")
        slip = (CORPUS / "slip.pgn").read_text()
        for command in ["convert -o x.pgn", "convert -o x.pgn.gz", "convert --to csv -o x.csv",
                        "annotate -o y.pgn", "dump -o x.yaml", "dump --format jsonl -o x.jsonl",
                        "dump --format epd -o x.epd", "dump --positions final -o final.yaml",
                        "repair --apply -o z.pgn", "convert --split White -o by",
                        "convert --strip comments --tag Round=2 -o w.pgn"]:
            for games in [text + slip, text + slip, ADA + text + BO + slip]:
                self.write("a.pgn", games)
                code = int("--apply" not in command)
                self.assertEqual(self.kept(command + " a.pgn", code=code), [], command)

    def test_a_change_that_was_asked_for_is_no_loss(self):
        text = game("Ada", "1. e4 {a} d5 (1... e5) 2. Be2! Nf6 3. Bb5# *", Round="1")
        for options in ["--strip comments,variations,nags", "--tag Round=2 --tag White=Bo"]:
            for source in ["x.pgn", "a.pgn"]:
                self.write("a.pgn", text)
                self.write("x.pgn", text)
                self.assertEqual(self.kept(f"convert --fix {options} {source} -o x.pgn"), [])
        self.write("x.pgn", (CORPUS / "slip.pgn").read_text())
        self.assertEqual(self.kept("repair --apply x.pgn -o x.pgn"), [])

    def test_a_sheet_does_not_take_the_place_of_variations(self):
        text = 'White,Ada\nNo,White,Black\n1,e4 (d4),d5\n'
        for args in ["-o x.csv", "--in-place"]:
            self.write("x.csv", text)
            self.assertEqual(self.kept(f"convert --to csv {args} x.csv"), [text.encode()])

    def test_a_report_replaces_only_its_like(self):
        (self.folder / "corpus").symlink_to(CORPUS)
        event, demo, slip = "corpus/invented-swiss.pgn", "corpus/demo.pgn", "corpus/slip.pgn"
        fen = "--fen=k7/8/1K6/8/8/8/8/7R"
        kinds = [
            *([f"check --format {form} {what}" for what in [
                "corpus/invalid", event, f"--color=always {demo}", "corpus/README.md"]]
              for form in ["text", "jsonl", "github", "sarif", "junit", "codequality"]),
            *([f"tournament --format {form} {what}" for what in [event, slip]]
              for form in ["text", "yaml", "csv", "html", "trf"]),
            *([f"show --format {form} {what}" for what in [demo, fen]] for form in ["text", "svg"]),
            *([f"repair --format {form} {what}"
               for what in [slip, event, "corpus/invalid/syntax.pgn", slip]]
              for form in ["text", "jsonl"]),
            *([f"solve --mate 1 --format {form} {what}" for what in [demo, fen, event]]
              for form in ["text", "jsonl"]),
            [f"annotate --to html {what}" for what in [demo, event]],
            ["moves e4", "moves", f"moves {fen}"], ["perft 2", "perft 2 --divide"],
            ["explain", "explain syntax", "explain mirror-occupied", "explain duplicate-tag",
             "explain claims", "explain raw"],
        ]
        last = None
        for commands in kinds:
            for number, command in enumerate(commands + commands[:1]):
                done = self.call(*command.split(), "-o", "report")
                kept = [path.read_bytes() for path in self.folder.glob("report.*")]
                self.assertEqual(kept, [last] if last and not number else [], command)
                self.assertNotIn("not written", done.err, command)
                (self.folder / "report.~1~").unlink(missing_ok=True)
                last = self.bytes("report")
        for what in [demo, event, slip]:
            self.assertEqual(self.kept(f"check --format short {what} -o r", int(what != event)), [])

    def test_what_only_starts_like_a_report_is_kept(self):
        log = self.call("convert", text="1. e4+ *\n" * 99)
        results = self.out("tournament", "--format=trf", CORPUS / "invented-swiss.pgn")
        for name, text, commands in [
            ("all.txt", log.err + log.out, ["convert", "check"]),
            ("r.trf", results, ["convert", "dump", "tournament"]),
            ("package.json", '{"type":"module"}\n', ["convert", "check --format=jsonl"]),
            ("logo.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>\n', ["show --format=svg"]),
            ("notes.txt", "Nothing yet.\n", ["convert", "check", "perft 1"]),
            *(("g.txt", moves, ["moves"])
              for moves in ["e4\nd5\nBe2\n", "d4\nd5\n", "e4\nKe3\n"]),
        ]:
            for command in commands:
                self.write(name, text)
                self.assertEqual(self.kept(f"{command} -o {name}", text=game("Ada", Black="Bo")),
                                 [text.encode()], command)

    def test_other_content_is_kept(self):
        with zipfile.ZipFile(self.folder / "w.zip", "w") as archive:
            archive.writestr("r1.pgn", GAME)
            archive.writestr("photo.png", "x")
        for name, data in {"x.zip": self.bytes("w.zip"), "x.pdf": b"%PDF-1.4\0", "x.txt": b"1. Ke2",
                           "x.pgn": b"{only a remark}", "x.pgn.gz": gzip.compress(b"e4 " * 9)[:-9],
                           "x.xlsx": (CORPUS / "invented-round.xlsx").read_bytes()}.items():
            for command in ["convert", "check"]:
                self.write(name, data)
                self.assertEqual(self.kept(f"{command} -o {name}", text=GAME), [data])
        for command in ["check w.zip/r1.pgn", "convert ./w.zip/r1.pgn",
                        "tournament --results w.zip/r1.pgn"]:
            self.refused(command + " -o w.zip", "w.zip")

    def test_the_config_file_is_an_input(self):
        self.write(".alicepgn.yaml", "strict: true\n")
        for command in ["check", "perft 1"]:
            self.refused(command + " -o .alicepgn.yaml", "it is an input", text=GAME)

    def test_a_choice_of_games_does_not_replace_its_input(self):
        self.write("x.pgn", ADA + BO)
        for command in ["convert --white Ada", "repair --apply --game 1", "annotate --game 2"]:
            self.refused(command + " -o x.pgn x.pgn", "--in-place")

    def test_an_old_file_is_kept_once_and_never_overwritten(self):
        for text in [ADA, BO, ADA, BO, CY]:
            self.out("convert", "-o", "x.pgn", text=text)
        self.assertEqual({name: re.findall(rb'White "(\w+)', data)
                          for name, data in self.files().items()},
                         {"x.pgn": [b"Cy"], "x.pgn.~1~": [b"Ada"], "x.pgn.~2~": [b"Bo"]})

    def test_a_link_to_nothing_stays_a_link(self):
        (self.folder / "link.pgn").symlink_to("new.pgn")
        self.out("convert", "-o", "link.pgn", text=ADA)
        self.assertIn(b"Ada", self.bytes("new.pgn"))

    def test_an_edit_during_the_run_is_not_overwritten(self):
        for inputs, home, code in [(["x.pgn"], "x.pgn", 2), ([], "x.pgn.~1~", 0)]:
            self.write("x.pgn", ADA)
            child, pipe = self.start_and_wait_at_pipe("convert", *inputs, "pipe.pgn", "-o", "x.pgn")
            with pipe:
                self.write("x.pgn", ADA + BO)
                pipe.write(ADA)
            child.communicate()
            self.assertEqual((child.returncode, self.bytes(home)), (code, (ADA + BO).encode()))
            (self.folder / "pipe.pgn").unlink()

    def test_output_may_be_the_input(self):
        (self.folder / self.write("a.pgn", GAME)).chmod(0o640)
        (self.folder / "link.pgn").symlink_to("a.pgn")
        self.out("annotate", "a.pgn", "-o", "link.pgn")
        self.assertIn("Bb5/A#", (self.folder / "a.pgn").read_text())
        self.assertEqual((self.folder / "a.pgn").stat().st_mode & 0o777, 0o640)

    def test_an_input_is_not_replaced_by_what_holds_no_game(self):
        self.write("d/g.pgn", GAME)
        (self.folder / "link.pgn").symlink_to("d/g.pgn")
        for args in ["check d/g.pgn", "dump link.pgn", "check d", "tournament d", "show d/g.pgn",
                     "annotate --to html d/g.pgn", "repair d/g.pgn", "convert --game 5 d/g.pgn",
                     "convert --only invalid d/g.pgn", "convert d"]:
            self.assertIn("d/g.pgn is not written", self.last_line(*args.split(), "-o", "d/g.pgn"))
            self.assertEqual(self.text("d/g.pgn"), GAME, args)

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


class Parts(FileCase):
    def test_a_part_keeps_its_mode_owner_and_link(self):
        self.write("by/Ada.pgn", ADA)
        self.write("far/Bo.pgn", BO)
        (self.folder / "by/Bo.pgn").symlink_to("../far/Bo.pgn")
        owner = (12, 34) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
        for name in ["by/Ada.pgn", "far/Bo.pgn"]:
            os.chown(self.folder / name, *owner)
            os.chmod(self.folder / name, 0o640)
        self.assertEqual(self.kept("convert --split White -o by", text=ADA + BO), [])
        for name in ["by/Ada.pgn", "far/Bo.pgn"]:
            status = os.stat(self.folder / name)
            self.assertEqual((stat.S_IMODE(status.st_mode), status.st_uid, status.st_gid),
                             (0o640, *owner))
            self.assertIn(b"[Variant", self.bytes(name))

    def test_no_part_is_written_unless_all_can_be(self):
        os.chmod(self.folder / self.write("by/Bo.pgn", BO), 0o444)
        (self.folder / "by/Cy.pgn").mkdir()
        self.refused("convert --split White -o by", "by/Bo.pgn: Permission denied", text=ADA + BO)
        self.refused("convert --split White -o by", "by/Cy.pgn: Is a directory", text=ADA + CY)

    def test_another_game_in_a_part_is_kept(self):
        self.write("ar/a.pgn", ADA)
        other = self.write("ar/by/Ada.pgn", game("Ada", "1. h4 *"))
        self.assertEqual([self.bytes(other)], self.kept("convert --split White -o ar/by ar"))


class InPlace(FileCase):
    def test_only_the_chosen_games_change(self):
        chance = random.Random(4)
        forms = [("utf-8", ""), ("utf-8-sig", ""), ("cp1252", ""), ("cp1250", "--encoding=cp1250")]
        for (encoding, option), end in itertools.product(forms, ["\n", "\r\n", "\r"]):
            texts = [game(f"Adé {number}", f"e2e4 {{{'é š ' * chance.randrange(60)}x}}   d7d5 *")
                     for number in range(9)]
            chosen = chance.sample(range(9), 4)
            self.write("x.pgn", "".join(texts).replace("\n", end).encode(encoding))
            for number in chosen:
                texts[number] = self.out("convert", "--tag=Site=Köln", text=texts[number])
            command = f"convert {option} --tag=Site=Köln x.pgn -j3 --game="
            command += ",".join(str(number + 1) for number in chosen)
            self.out(*command.split(), "--check", code=1)
            chunks = {"ALICEPGN_CHUNK_SIZE": chance.choice(["7", "300", "99999"])}
            self.assertEqual(self.kept(command + " --in-place", env=chunks), [])
            self.assertEqual(self.bytes("x.pgn"),
                             "".join(texts).replace("\n", end).encode(encoding))
            self.out(*command.split(), "--check")

    def test_odd_neighbours_stay_as_they_are(self):
        new = self.out("convert", text="1. d4 {é} *").encode()
        mark = b"\xef\xbb\xbf"
        for before, after, joint in [(b"e4 * ", b"c4 *", b"\n"), (b"e4 {\xe9} *\n", b"", b""),
                                     (mark + b"e4 *\n" + mark, mark + b"c4 *", b"")]:
            self.write("x.pgn", before + "1. d4 {é} *\n".encode() + after)
            self.assertEqual(self.kept("convert --in-place --game 2 x.pgn"), [])
            self.assertEqual(self.bytes("x.pgn"), before + joint + new + after)

    def test_what_cannot_be_spliced_is_refused(self):
        text = game("Adé", "1. Nf3 *") + BO
        for name, data, options, words in [
            ("x.pgn", text.encode("cp1252"), "--notation figurine", "WINDOWS-1252, lacks"),
            ("x.pgn", text.encode("utf-16"), "", "UTF-16"),
            ("x.pgn.gz", gzip.compress(text.encode()), "", "plain files"),
            ("x.csv", b"1;e4;d5\n\n1;d4;e5\n", "--to csv", "commas"),
            ("x.pgn", text.encode(), "--to csv", "tables"),
            ("x.epd", (CORPUS / "engine-games.fen").read_bytes(), "", "stay PGN"),
        ]:
            self.refused(f"convert --in-place --game 1 {options} {self.write(name, data)}", words)
        self.refused("convert --in-place x.epd", "stay PGN")

    def test_a_game_that_would_grow_past_the_limit_is_lost(self):
        self.write("x.pgn", ADA + "1. e4 ;{" + "\\" * (5 << 20) + "\n*\n")
        self.assertIn("2 valid", self.out("check", "x.pgn"))
        for command in ["convert --in-place", "convert --in-place --game 2", "convert -o x.pgn",
                        "annotate -o x.pgn", "repair --apply -o x.pgn"]:
            self.refused(command + " x.pgn", "game 2: not written, as it would grow past")
        self.assertEqual(self.out("convert", "x.pgn", code=2), self.out("convert", text=ADA))

    def test_a_removal_that_would_join_two_games_is_refused(self):
        self.write("x.pgn", ADA + '[White "Bo"]\n\n1. d4\n\n' + ADA + "c4 *\n")
        self.refused("convert --unique --in-place --white Ada x.pgn", "would lose game 2")

    def test_a_chosen_sheet_changes_in_its_table(self):
        first = "White,Ada\r\nNo,White,Black\r\n1,e2e4,d7d5\r\n\r\n"
        self.write("x.csv", first + first.replace("Ada", "Bo"))
        self.assertEqual(self.kept("convert --in-place --to csv --white Bo x.csv"), [])
        self.assertRegex(self.bytes("x.csv").decode(), rf"(?s)^{first}White,Bo\r\n.*1,e4,d5\r\n")

    def test_a_repair_changes_only_the_repaired_game(self):
        slip = (CORPUS / "slip.pgn").read_text()
        repaired = self.out("repair", "--apply", text=slip)
        for options in ["", "--game 2", "--pick 1"]:
            self.write("x.pgn", ADA + slip + "\n" + BO)
            self.assertEqual(self.kept(f"repair --apply --in-place {options} x.pgn"), [])
            self.assertEqual(self.bytes("x.pgn").decode(), ADA + repaired + BO)
        self.write("x.pgn", slip + "\n" + slip)
        self.refused("repair --apply --in-place --pick 1 x.pgn", "2 need a repair")

    def test_each_sheet_of_a_pair_stays_in_its_file(self):
        slip = (CORPUS / "slip.pgn").read_text()
        right = slip.replace("Nh3", "Nf3", 1)
        self.write("a.pgn", right)
        self.write("b.pgn", slip)
        self.assertEqual(self.kept("repair --apply --in-place a.pgn b.pgn"), [])
        self.assertEqual(self.bytes("a.pgn").decode(), right)
        self.assertIn(b"5. Nf3 {[%repair", self.bytes("b.pgn"))

    def test_later_copies_leave_their_files(self):
        richer = [game("Ada", moves) for moves in ["1. e4 {x} d5 *", "1. e4 d5 (1... e5) *",
                                                   "1. e4 d5 1-0"]] + [game("Ada", Round="2")]
        self.write("d/a.pgn", ADA + BO + ADA)
        self.write("d/b.pgn", "".join([ADA, CY, *richer, *richer]))
        self.write("d/c.pgn", BO)
        self.assertEqual(self.kept("convert --unique --in-place d"), [])
        for name, text in {"d/a.pgn": ADA + BO, "d/b.pgn": "".join([CY, *richer])}.items():
            self.assertEqual(self.bytes(name).decode(), self.out("convert", text=text))
        self.assertEqual(self.bytes("d/c.pgn"), b"")
        self.out("convert", "--unique", "--check", "d")

    def test_what_the_identity_leaves_out_is_not_lost(self):
        for first, copy, words in [
            ("1. e4 Ke3 2. ♘f3 *", "1. e4 Ke3 2. ♕f3 *", "moves that do not replay"),
            ("1. e4 Ke3 2. Фh5 *", "1. e4 Ke3 2. Лh5 *", "moves that do not replay"),
            ("1. e4 d5 *", "1. e4 d5# *", "false claims"),
            ("1. e4 d5# *", "1. e4 d5 stalemate *", "false claims"),
            ("1. e4 d5# *", "1. e4 d5/A# *", "false claims"),
            ("1. e4 Ke3 {a} *", "1. e4 Ke3 {a} mate *", "moves that do not replay"),
        ]:
            self.write("a.pgn", game("Ada", first))
            self.write("b.pgn", game("Ada", copy))
            done = self.call("convert", "--unique", "--in-place", "a.pgn", "b.pgn")
            self.assertIn(words, done.err)
            old = self.bytes("b.pgn")
            self.assertEqual(old.decode(), self.call("convert", text=game("Ada", copy)).out)
            code = self.call("convert", "a.pgn").returncode
            self.assertEqual(self.kept("convert a.pgn -o b.pgn", code), [old], copy)

    def test_a_copy_with_nothing_of_its_own_is_removed(self):
        long = " ".join(map(str, range(100, 140)))
        for *kept, copy in [
            ("1. e4 {a} d5 {b} *", "1. e4 {a} d5 *"), ("1. e4 d5 1-0", "1. e4 d5 *"),
            ("1. e4 d5 *", "1. e4 {a} d5 {b} *", "1. e4 d5 {b} *"), ("1. e4 d5 *", "e4/B d5+ *"),
            (f"1. e4 {{{long}}} d5 {{b}} *", f"1. e4 {{{long}}} d5 *"),
        ]:
            self.write("x.pgn", "\n\n".join([*kept, copy]))
            self.assertEqual(self.kept("convert --unique --in-place x.pgn"), [])
            self.assertEqual(self.bytes("x.pgn").decode(),
                             self.out("convert", text="\n\n".join(kept)))

    def test_a_copy_that_stays_stands_only_for_its_own_occasion(self):
        text = "".join(game("Ada", moves, **tags) for moves, tags in [
            ("e4 *", {}), ("e4 {a} *", {"Black": "Bo"}), ("e4 *", {"Black": "Cy"}),
            ("e4 {a} *", {"Black": "Cy"})])
        self.assertEqual(self.kept("convert --unique --in-place " + self.write("x.pgn", text)), [])
        self.assertEqual(self.bytes("x.pgn").decode(), self.out("convert", text=text))

    def test_the_tags_of_a_removed_copy_are_kept(self):
        self.write("a.pgn", game("Muller"))
        for copy in [game("Muller", Event="Club night"), game("Müller")]:
            self.write("b.pgn", copy + BO)
            self.assertEqual(self.kept("convert --unique --in-place a.pgn b.pgn"),
                             [(copy + BO).encode()])
            self.assertEqual(self.bytes("b.pgn").decode(), self.out("convert", text=BO))

    def test_a_refused_file_takes_no_game_out_of_another(self):
        clean = self.out("convert", text=ADA)
        self.write("a.pgn", clean)
        with zipfile.ZipFile(self.folder / "2025.zip", "w") as archive:
            archive.writestr("a.pgn", clean)
        self.refused("convert --unique --in-place .", "2025.zip/a.pgn is not rewritten")
        self.out("convert", "--unique", "--check", ".")
        os.chmod(self.folder / self.write("2025.pgn", ADA), 0o444)
        self.refused("convert --unique --in-place 2025.pgn a.pgn", "Permission denied")

    def test_the_check_says_how_to_pass_what_cannot_be_rewritten(self):
        self.write("a.pgn", ADA)
        self.write("b.pgn.gz", gzip.compress(BO.encode()))
        with zipfile.ZipFile(self.folder / "c.zip", "w") as archive:
            archive.writestr("r1.pgn", CY)
        done = self.call("convert", "--check", ".")
        self.assertEqual(done.returncode, 1)
        self.assertEqual(re.findall(r"(\S+) would change(?:.*(--exclude))?", done.err), [
            ("./a.pgn", ""), ("./b.pgn.gz", "--exclude"), ("./c.zip/r1.pgn", "--exclude")])
        for mode in ["--in-place", "--check"]:
            self.out("convert", mode, "--exclude=*.gz", "--exclude=*.zip", ".")

    def test_a_file_is_no_copy_of_itself(self):
        self.write("d/a.pgn", ADA + ADA)
        (self.folder / "d/b.pgn").symlink_to("a.pgn")
        self.assertEqual(self.kept("convert -j1 --unique --in-place d d/a.pgn ./d/a.pgn"), [])
        self.assertEqual(self.bytes("d/a.pgn").decode(), self.out("convert", text=ADA))

    def test_only_a_file_that_changes_must_be_writable(self):
        os.chmod(self.folder / self.write("a.pgn", self.out("convert", text=ADA)), 0o444)
        os.chmod(self.folder / self.write("b.pgn", BO), 0o444)
        self.assertEqual(self.kept("convert --in-place a.pgn"), [])
        self.refused("convert --in-place b.pgn", "b.pgn: Permission denied")

    def test_an_edit_during_the_run_is_not_overwritten(self):
        """The run cannot end while nobody reads its many warnings."""
        text = "1. e4+ *\n" * 3000
        for options in [[], ["--game=1-"]]:
            self.write("x.pgn", text)
            with subprocess.Popen([*PROGRAM, "convert", "--in-place", *options, "x.pgn"],
                                  cwd=self.folder, stderr=subprocess.PIPE, text=True) as child:
                child.stderr.readline()
                self.write("x.pgn", text.replace("e4", "d4"))
                self.assertIn("x.pgn is not written: it changed", child.stderr.read())
            self.assertEqual((child.returncode, self.files()),
                             (2, {"x.pgn": text.replace("e4", "d4").encode()}))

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


class Baselines(FileCase):
    BAD = game("Ada", "1. e4 d5 2. Be2 Nf6 3. Bb5# 1-0")
    UPDATE = ["check", "--baseline=known.yaml", "--update-baseline"]

    def recorded(self):
        return set(yaml.safe_load(self.bytes("known.yaml"))["files"])

    def test_an_update_takes_in_one_that_ended_first(self):
        self.write("a.pgn", self.BAD)
        self.write("b.pgn", game("Bo", "1. Ke2 *"))
        self.out(*self.UPDATE, "a.pgn")
        child, pipe = self.start_and_wait_at_pipe(*self.UPDATE, "pipe.pgn")
        with pipe:
            self.write("a.pgn", ADA)
            self.out(*self.UPDATE, "a.pgn", "b.pgn")
            pipe.write(game("Cy", "1. Ke3 *"))
        child.communicate()
        self.assertEqual((child.returncode, self.recorded()), (0, {"b.pgn", "pipe.pgn"}))

    def test_many_updates_at_once_lose_no_entry(self):
        names = {self.write(f"{number}.pgn", game(number, "1. Ke2 *")) for number in range(12)}
        children = [subprocess.Popen([*PROGRAM, *self.UPDATE, "-q", name], cwd=self.folder)
                    for name in names]
        self.assertEqual({child.wait() for child in children}, {0})
        self.assertEqual(self.recorded(), names)

    def test_a_compressed_baseline_reads_again(self):
        self.write("a.pgn", self.BAD)
        for name in ["k.yaml.gz", "k.yaml.bz2", "k.yaml.zst", "k.yaml.xz"]:
            for update in [["--update-baseline"], [], ["--update-baseline"]]:
                self.assertIn("1 known", self.out("check", "--baseline", name, *update, "a.pgn"))
        self.write("k.yaml.gz", self.bytes("k.yaml.gz")[:-9])
        self.refused("check --baseline k.yaml.gz --update-baseline a.pgn", "cut off")

    def test_known_faults_do_not_fail_the_check_of_formatting(self):
        self.write("a.pgn", self.BAD)
        self.write(".alicepgn.yaml", "baseline: known.yaml\n")
        self.out("convert", "a.pgn", code=1)
        self.out("check", "--update-baseline", "a.pgn")
        self.assertEqual(self.call("convert", "--check", "a.pgn").err,
                         "alicepgn: a.pgn would change\n")
        self.out("convert", "--in-place", "a.pgn", code=1)
        self.out("convert", "--check", "a.pgn")
        self.out("convert", "--check", "--no-config", "a.pgn", code=1)
        self.out("convert", "--check", "--no-config", "--baseline=known.yaml", "a.pgn")
