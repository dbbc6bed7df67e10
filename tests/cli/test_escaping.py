"""Users' text stays text in every output."""
import csv
import io
import json
import os
import pty
import subprocess
from xml.etree import ElementTree

import yaml
from support import CORPUS, PROGRAM, Case

VALUES = ["no", "1.10", "=", "~", "010", "1:30", "2024-13-45", "a: b #c", "\x1b[31m\x07\x85", "🐇"]
NASTY = '[White "<b>&\x1b]0;x\x07 %0A"]\n1. e4 \x1b[2J<"%\ufffe> {\x01} *\n'


class Escaping(Case):
    def test_yaml_is_the_same_data_as_jsonl(self):
        text = "".join(f'[Tag{i} "{value}"] ' for i, value in enumerate(VALUES))
        text += '[no "yes"] {null} e4 $1 {true} (d4 (c4) --) d5 Ke3 (Be2) * [FEN "x"] *'
        text += (CORPUS / "published/mate-in-two.pgn").read_text()
        documents = list(yaml.safe_load_all(self.out("dump", "--boards", text=text, code=1)))
        self.assertEqual(documents, self.games(text, "--boards"))
        self.assertEqual(list(documents[0]["tags"].values()), VALUES + ["yes"])

    def test_reports_are_valid_whatever_the_input_held(self):
        name = self.write(os.fsdecode(b"a b,c:\n\xff.pgn"), NASTY)
        sarif = json.loads(self.out("check", "--format=sarif", name, name, code=1))["runs"][0]
        location = sarif["results"][1]["locations"][0]["physicalLocation"]
        self.assertEqual(location["artifactLocation"]["uri"], "a%20b%2Cc%3A%0A%FF.pgn")
        self.assertEqual(location["region"]["startLine"], 2)
        junit = ElementTree.fromstring(self.out("check", "--format=junit", name, "gone", code=2))
        self.assertEqual((junit.get("tests"), len(junit.findall(".//failure"))), ("2", 2))
        self.assertRegex(self.out("check", "--format=github", name, code=1),
                         r"^::error file=a b%2Cc%3A%0A.\.pgn,line=2,")
        self.assertTrue(ElementTree.fromstring(self.call("show", "--format=svg", name).out))
        self.assertEqual(len(list(yaml.safe_load_all(self.call("dump", name).out))), 1)

    def test_control_characters_never_reach_a_terminal(self):
        name = self.write("a.pgn", NASTY)
        for command in ["check", "convert", "annotate", "dump", "show", "repair", "tournament"]:
            ours, theirs = pty.openpty()
            child = subprocess.Popen([*PROGRAM, command, "--color=never", name], cwd=self.folder,
                                     stdout=theirs, stderr=theirs)
            os.close(theirs)
            shown = b""
            try:
                while piece := os.read(ours, 4096):
                    shown += piece
            except OSError:  # how Linux says that the other side has closed
                pass
            child.wait()
            os.close(ours)
            self.assertIn(b"x1b", shown.lower(), command)
            self.assertNotRegex(shown, rb"[\x00-\x08\x0e-\x1f]", command)

    def test_formulas_are_guarded_and_read_back(self):
        text = '[White "=cmd|x"] [Black "\'quote"] [Site "-1"] e4 {@home} d5 {+1} *'
        sheet = self.out("convert", "--to=csv", text=text)
        cells = [cell for row in csv.reader(io.StringIO(sheet)) for cell in row]
        self.assertEqual([cell for cell in cells if cell[:1] in set("=+-@")], [])
        self.assertEqual(self.games(sheet)[0]["tags"], self.games(text)[0]["tags"])
        self.assertEqual(self.games(sheet)[0]["moves"], self.games(text)[0]["moves"])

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
