"""The tournament page on paper and on a phone, as Chromium lays it out.

Needs chromium and poppler-utils. Run: BUILD=build python3 -m unittest discover -s tests/print
"""
import html
import itertools
import json
import os
import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from events import game  # noqa: E402
from support import Case  # noqa: E402

CHROMIUM = os.environ.get("CHROMIUM", "chromium")
A4 = [595, 842]  # points
LEAST_TEXT_HEIGHT = 6
ALL_TIEBREAKS = "--tiebreaks=bh-c1,bh,sb,sb-c1,de,win,won,bwg"


def name(number):
    """Long, and with a first and a last word that tell whose it is."""
    return f"First{number} Maximiliane von Beispielhausen-Musterberg Last{number}"


def event(players, rounds):
    """Pairs by the circle method, so too few rounds for everybody to meet make a Swiss."""
    results = itertools.cycle(
        ["e4 1-0", "e4 1/2-1/2", "e4 0-1", "e4 1-0", "+/-", "e4 0-1", "e4 1-0"])
    games = []
    for round_ in range(rounds):
        circle = [players - 1] + [(seat + round_) % (players - 1) for seat in range(players - 1)]
        for board in range(players // 2):
            pair = [name(circle[board]), name(circle[-1 - board])]
            games.append(game(round_ + 1, *pair[::1 if round_ % 2 else -1], next(results)))
    return "".join(games)


def cells(page):
    """The text of each cell of each row."""
    return [[html.unescape(re.sub("<.*?>", "", cell))
             for cell in re.findall("<t[hd] .*?</t[hd]>", row)]
            for row in re.findall("<tr>.*</tr>", page)]


class Paper(Case):
    def chromium(self, *args):
        return subprocess.run(
            [CHROMIUM, "--headless", "--no-sandbox", "--disable-gpu",
             "--disable-background-networking", f"--user-data-dir={self.folder}/profile", *args],
            cwd=self.folder, check=True, capture_output=True, text=True, timeout=300).stdout

    def printed_pages(self, page):
        """For each page, its size and its words as (text, left, top, right, bottom)."""
        self.write("page.html", page)
        self.chromium("--no-pdf-header-footer", "--print-to-pdf=page.pdf", "page.html")
        boxes = subprocess.run(["pdftotext", "-bbox", "page.pdf", "-"], cwd=self.folder, check=True,
                               capture_output=True, text=True).stdout
        for size, body in re.findall(r"<page (.*?)>(.*?)</page>", boxes, re.S):
            words = [(html.unescape(text), *map(float, re.findall('"(.*?)"', box)))
                     for box, text in re.findall("<word (.*?)>(.*?)</word>", body)]
            yield [round(float(side)) for side in re.findall('"(.*?)"', size)], words

    def assert_prints_whole(self, players, rounds, *args):
        page = self.out("tournament", "--format=html", *args, text=event(players, rounds))
        heading, *rows = cells(page)
        self.assertEqual(len(rows), players)
        unseen = {row[2].split()[0]: row for row in rows}
        for size, words in self.printed_pages(page):
            self.assertLessEqual(max(abs(a - b) for a, b in zip(sorted(size), A4)), 1)
            # A row reaches from its name's first word to the next row's, or to the legend.
            starts = sorted((top, text) for text, _, top, *_ in words
                            if text in unseen or text in ("Round", "Swiss,"))
            for (top, text), (bottom, _) in zip(starts, [*starts[1:], (size[1], "")]):
                if text in unseen:
                    self.assertLessEqual(set(heading), {word[0] for word in words})
                    inside = [word for word in words if top < (word[2] + word[4]) / 2 < bottom]
                    self.assert_row_shows(unseen.pop(text), inside, size[0])
        self.assertEqual(list(unseen), [])

    def assert_row_shows(self, row, words, page_width):
        """All of it is on this page, large enough to read. A name may break after its hyphen."""
        def pieces(texts):
            return sorted(" ".join(texts).replace("-Muster", "- Muster").split())

        self.assertEqual(pieces(word[0] for word in words), pieces(row))
        self.assertLess(max(word[3] for word in words), page_width - 20)
        self.assertGreater(min(word[4] - word[2] for word in words), LEAST_TEXT_HEIGHT)

    def test_a_round_robin_of_12(self):
        self.assert_prints_whole(12, 11)

    def test_a_swiss_of_30(self):
        self.assert_prints_whole(30, 9, "--tiebreaks=bh-c1,bh,sb,de")

    def test_the_smallest_and_the_widest(self):
        self.assert_prints_whole(4, 3)
        self.assert_prints_whole(20, 38, ALL_TIEBREAKS)

    def test_a_swiss_of_200(self):
        self.assert_prints_whole(200, 13, ALL_TIEBREAKS)

    def test_a_round_robin_of_30(self):
        self.assert_prints_whole(30, 29)

    def test_a_phone_shows_rank_name_and_points(self):
        page = self.out("tournament", "--format=html", ALL_TIEBREAKS, text=event(120, 9))
        probe = """<script>addEventListener('load', () => {
          const right = (kind) =>
            document.querySelector('tbody .' + kind).getBoundingClientRect().right;
          parent.document.title = JSON.stringify([document.documentElement.scrollWidth,
            document.querySelector('.scroll').getBoundingClientRect().right,
            ...['rank', 'name', 'points'].map(right)]);
        });</script>"""
        # Chromium's window cannot be as narrow as a phone, but a frame can.
        self.write("phone.html", f'<meta charset="utf-8"><iframe style="width:320px;border:0" '
                                 f'srcdoc="{html.escape(page + probe)}"></iframe>')
        dom = self.chromium("--hide-scrollbars", "--dump-dom", "phone.html")
        width, edge, *rights = json.loads(re.search("<title>(.*?)</title>", dom)[1])
        self.assertLessEqual(width, 320)
        self.assertTrue(all(0 < right <= edge for right in rights), (edge, rights))
