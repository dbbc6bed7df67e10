"""SARIF's primaryLocationLineHash is what GitHub's uploader computes, so that it never warns."""
import collections
import gzip
import io
import json
import os
import random
import re
import shutil
import struct
import threading
import urllib.parse
import zipfile

from support import CORPUS, Case

ILLEGAL = '[White "Ada Example"]\n\n1. e4 d5 2. Ke5 *\n\n'


def line_hashes(data):
    """Each line's hash, straight from its definition, with no rolling window."""
    text = re.sub("[ \t]", "", re.sub("\r\n?", "\n", data.decode(errors="replace")))
    units = [unit for unit, in struct.iter_unpack("<H", text.encode("utf-16-le"))]
    starts = [0] + [at + 1 for at, unit in enumerate(units) if unit == ord("\n")]
    units += [0xffff] + [0] * 99
    weights = [pow(37, 99 - place, 2**64) for place in range(100)]
    seen = collections.Counter()
    hashes = []
    for start in starts:
        value = sum(map(int.__mul__, units[start:start + 100], weights)) % 2**64
        seen[value] += 1
        hashes.append(f"{value:x}:{seen[value]}")
    return hashes


class LineHashes(Case):
    def uploaded(self, *args, **more):
        """Holds every result to the uploader's value. Returns each one's hash, or None where the
        uploader has none."""
        run, = json.loads(self.call("check", "--format=sarif", *args, **more).out)["runs"]
        files = {}
        found = []
        for result in run["results"]:
            place = result["locations"][0]["physicalLocation"]
            uri = urllib.parse.unquote(place["artifactLocation"]["uri"])
            path = self.folder / uri.removeprefix("file://")
            if path not in files:
                files[path] = line_hashes(path.read_bytes()) if path.is_file() else []
            value = dict(enumerate(files[path], 1)).get(place["region"]["startLine"])
            prints = result["partialFingerprints"]
            self.assertRegex(prints["alicepgnFinding/v1"], "^[0-9a-f]{16}$")
            self.assertEqual(prints["primaryLocationLineHash"],
                             value or prints["alicepgnFinding/v1"], place)
            found.append(value)
        return found

    def test_the_values_that_github_publishes(self):
        """They are from the tests of github/codeql-action."""
        repeated = b"Lorem ipsum dolor sit amet.\n" * 10
        self.assertEqual(line_hashes(repeated)[4:], [
            "a7f2ff13bc495cf2:5", "a7f2ff13bc495cf2:6", "a7f2ff1481e87703:1", "a9cf91f7bbf1862b:1",
            "55ec222b86bcae53:1", "cc97dc7b1d7d8f7b:1", "c129715d7a2bc9a3:1"])
        self.assertEqual(line_hashes(b" a\r\nb\r  \t\tc\n d"), [
            "271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1"])
        for text, first in [("", "c129715d7a2bc9a3:1"), (repeated, "a7f2ff13bc495cf2:1")]:
            self.assertEqual(self.uploaded(self.write("a.pgn", text))[0], first)

    def test_lines_are_counted_among_equal_ones_that_have_no_finding(self):
        opening = '[White "Ada Example"]\n\n1. e4 d5 2. Ke5 {' + "x" * 100 + "} *\n\n"
        found = self.uploaded("--game=3,5", self.write("a.pgn", opening * 6))
        self.assertEqual([value.split(":")[1] for value in found], ["3", "5"])

    def test_any_bytes_and_line_ends(self):
        pieces = [b"\r", b"\n", b"\r\n", b"\r \n", b" ", b"\t", b"word", "é♘𝄞\uffff".encode(),
                  *(bytes([byte]) for byte in b"\x80\x8f\x90\x9f\xa0\xbf\xc0\xc2\xe0\xe2\xed\xf0"
                                              b"\xf1\xf4\xf5\xff")]
        chance = random.Random(1)

        def noise(most):
            return b"".join(chance.choices(pieces, k=chance.randrange(most)))

        for number in range(40):
            games = [b"1. Ke2 {%s} *\n\n" % noise(60) for _ in range(5)]
            text = b"".join(chance.choices(games, k=30 if number else 1000))
            self.write(f"d/{number}.pgn", text + b"Ke2 {" + noise(9))
        found = self.uploaded("d")
        self.assertGreater(len(found), 2000)
        self.assertNotIn(None, found)

    def test_files_that_the_uploader_takes_for_utf8_though_they_are_not(self):
        shutil.copy(CORPUS / "invented-round.xlsx", self.folder)
        for name in [self.write("marked.pgn", "\ufeffKe2 *"), "invented-round.xlsx",
                     self.write("wide é.pgn", ILLEGAL.encode("utf-16")),
                     self.write("a.pgn.gz", gzip.compress(("Ke2 *\n" + ILLEGAL * 99).encode()))]:
            with self.subTest(name):
                self.assertTrue(self.uploaded(name))
        self.assertEqual({bool(value) for value in self.uploaded("a.pgn.gz")}, {True, False})

    def test_where_there_is_no_file_our_own_identity_stands(self):
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as members:
            members.writestr("a.pgn", ILLEGAL)
        (self.folder / "empty").mkdir()
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        threading.Thread(target=pipe.write_text, args=[ILLEGAL], daemon=True).start()
        for name in ["-", "gone.pgn", "empty", "pipe", self.write("a.zip", archive.getvalue())]:
            self.assertEqual(self.uploaded(name, text=ILLEGAL), [None], name)

    def test_findings_out_of_the_order_of_their_lines(self):
        self.write("a.pgn", "1. d4+ *\n\n" + ILLEGAL)
        self.write("b.pgn", ILLEGAL + "1. e4+ *\n")
        for options, count in [(["--duplicates"], 6), (["--max-findings=3"], 3)]:
            found = self.uploaded(*options, "a.pgn", self.folder / "b.pgn")
            self.assertEqual((len(found), all(found)), (count, True))
