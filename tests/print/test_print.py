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
from collections import namedtuple
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from events import game  # noqa: E402
from support import Case  # noqa: E402

CHROMIUM = os.environ.get("CHROMIUM", "chromium")
# The page leaves the paper to the printer. Chromium's command line has Letter, and no way to choose
# another but a style.
PAPERS = {(612, 792): "",
          (595, 842): "<style>@page { size: A4 } @page sideways { size: A4 landscape }</style>"}
LEAST_TEXT_HEIGHT = 6.5  # points, like the sizes above
LEAST_MARGIN = 32
MANY_TIEBREAKS = "--tiebreaks=bh-c1,bh,sb,sb-c1,de,win,won,bwg"
SIGNATURE = "Arbiter'ssignatureanddate"

Sheet = namedtuple("Sheet", "is_sideways text")  # the text has no white space


def long_name(number):
    if number % 3:
        return f"First{number} Maximiliane von Beispielhausen-Musterberg Last{number}"
    return f"Примерная-Выдуманная{number}, Αλεξάνδρα {'W' * 30}"


def short_name(number):
    return f"Placeholder{number}, Ada"


def event(players, rounds, title="Cup", name=long_name, moves="e4"):
    """Pairs by the circle method, so too few rounds for everybody to meet make a Swiss."""
    results = itertools.cycle([f"{moves} 1-0", "e4 1/2-1/2", "e4 0-1", "e4 1-0", "+/-", "e4 0-1",
                               "e4 1-0"])
    last = players + players % 2 - 1
    games = []
    for round_ in range(rounds):
        circle = [last] + [(seat + round_) % last for seat in range(last)]
        for board in range((last + 1) // 2):
            pair = [name(circle[board]), name(circle[-1 - board])]
            if circle[board] == players:
                games.append(game(round_ + 1, pair[1], "BYE", "1-0", title))
            else:
                games.append(
                    game(round_ + 1, *pair[::1 if round_ % 2 else -1], next(results), title))
    return "".join(games)


def round_robin(players, cycles=1, **options):
    return event(players, (players + players % 2 - 1) * cycles, **options)


def squeezed(markup):
    return "".join(html.unescape(re.sub("<.*?>", "", markup)).split())


def tables(section):
    """Each table, as the cells of its rows: the whole one, and then any parts of it."""
    return [[[squeezed(cell) for cell in re.findall("<t[hd] .*?</t[hd]>", row)]
             for row in re.findall("<tr>.*</tr>", table)]
            for table in re.findall("<table>.*?</table>", section, re.S)]


class Paper(Case):
    def run_tool(self, *args):
        return subprocess.run(args, cwd=self.folder, check=True, capture_output=True, text=True,
                              timeout=600).stdout

    def chromium(self, *args):
        return self.run_tool(
            CHROMIUM, "--headless", "--no-sandbox", "--disable-gpu",
            "--disable-background-networking", f"--user-data-dir={self.folder}/profile", *args)

    def printed(self, page, paper):
        """Its sheets, whose every word is within the margins and large enough to read."""
        self.write("page.html", page + PAPERS[paper])
        self.chromium("--no-pdf-header-footer", "--print-to-pdf=page.pdf", "page.html")
        boxes = self.run_tool("pdftotext", "-raw", "-bbox", "page.pdf", "-")
        sheets = []
        for size, body in re.findall(r"<page (.*?)>(.*?)</page>", boxes, re.S):
            width, height = map(float, re.findall('"(.*?)"', size))
            for side, wanted in zip(sorted([width, height]), paper):
                self.assertAlmostEqual(side, wanted, delta=1)
            for box in re.findall("<word (.*?)>", body):
                _, top, right, bottom = map(float, re.findall('"(.*?)"', box))
                self.assertGreater(min(width - right, height - bottom), LEAST_MARGIN)
                self.assertGreater(bottom - top, LEAST_TEXT_HEIGHT)
            sheets.append(Sheet(width > height, squeezed(body)))
        return sheets

    def assert_event_is_whole(self, section, sheets):
        """Each row is on one sheet, under its heads. Just the sheets with rows are to be signed."""
        whole, *parts = tables(section)
        for number, row in enumerate(whole if parts else []):
            self.assertEqual(row, row[:3] + [cell for part in parts for cell in part[number][3:]])
        with_rows = set()
        for heads, *rows in parts or [whole]:
            headed = [sheet for sheet in sheets if "".join(heads) in sheet.text]
            for row in rows:
                holders = [sheet for sheet in headed if "".join(row) in sheet.text]
                self.assertEqual(len(holders), 1, row)
                with_rows.update(holders)
        self.assertEqual({sheet for sheet in sheets if SIGNATURE in sheet.text}, with_rows)
        for note in re.findall('<li .*?</li>|<p class="legend">.*?</p>', section):
            self.assertTrue(any(squeezed(note).lower() in sheet.text.lower() for sheet in sheets))

    def assert_prints_whole(self, games, *args):
        """Returns the sheets of all events, on both papers."""
        page = self.call("tournament", "--format=html", *args, text=games).out
        sections = {squeezed(re.search("<h2>.*?</h2>", section)[0])[:40]: section
                    for section in re.findall("<section .*?</section>", page, re.S)}
        self.assertEqual(len(sections), len(set(re.findall(r'\[Event "(.*?)"', games))))
        sheets = []
        for paper in PAPERS:
            printed = self.printed(page, paper)
            for sheet in printed:
                self.assertEqual(sum(title in sheet.text for title in sections), 1, sheet)
            for title, section in sections.items():
                with self.subTest(paper=paper, event=title):
                    self.assert_event_is_whole(
                        section, [sheet for sheet in printed if title in sheet.text])
            sheets += printed
        return sheets

    def test_a_round_robin_of_30_is_a_grid_on_one_sheet_turned_sideways(self):
        sheets = self.assert_prints_whole(round_robin(30, name=short_name))
        self.assertEqual([sheet.is_sideways for sheet in sheets], [True, True])
        self.assertIn("Buchholz" + "".join(map(str, range(1, 31))), sheets[0].text)

    def test_a_round_robin_of_30_fits_one_sheet_with_full_names_and_tiebreaks(self):
        names = {"Cup": "Placeholder-Muster{}, Alexandra",
                 "Final": "PLACEHOLDER-MUSTERMANN{}, Amanda M"}
        games = "".join(round_robin(30, title=title, name=name.format)
                        for title, name in names.items())
        sheets = self.assert_prints_whole(games, "--tiebreaks=de,sb,win,ks")
        self.assertEqual(len(sheets), len(names) * len(PAPERS))

    def test_round_robins_of_any_size_are_grids(self):
        sizes = [(4, 1), (5, 1), (12, 1), (21, 1), (30, 1), (40, 1), (51, 1), (4, 4), (7, 2),
                 (20, 2), (30, 2)]
        games = "".join(round_robin(*size, title=f"Cup {size}") for size in sizes)
        for sheet in self.assert_prints_whole(games):
            self.assertTrue(sheet.is_sideways)
            self.assertNotRegex(sheet.text, r"\d[wb][01½]")

    def test_an_unfinished_round_robin_is_a_grid(self):
        for rounds, args in [(22, []), (5, ["--system=round-robin"])]:
            for sheet in self.assert_prints_whole(event(30, rounds), *args):
                self.assertNotRegex(sheet.text, r"\d[wb][01½]")

    def test_a_swiss_has_a_column_for_each_round(self):
        sizes = [(30, 9), (200, 13), (70, 30)]
        games = "".join(event(*size, title=f"Open {size}") for size in sizes)
        for sheet in self.assert_prints_whole(games + round_robin(20, 2), MANY_TIEBREAKS):
            self.assertNotRegex(sheet.text, r"R\d+:")

    def test_the_signature_stands_under_rows_at_any_number_of_players(self):
        """The counts pass the end of the first sheet, upright and sideways."""
        games = [event(count, 3, f"Open ({count})", short_name) for count in range(30, 50)]
        games += [round_robin(count, title=f"Cup ({count})", name=short_name)
                  for count in range(36, 41)]
        games += [event(count, 3, f"Long ({count})") for count in range(6, 26)]
        sheets = self.assert_prints_whole("".join(games))
        for kind in ["Open", "Cup", "Long"]:
            titles = [re.search(kind + r"\(\d+\)", sheet.text) for sheet in sheets]
            titles = [title[0] for title in titles if title]
            self.assertLess(min(map(titles.count, titles)), max(map(titles.count, titles)), kind)

    def test_sheets_of_findings_name_the_event_and_are_not_signed(self):
        nameless = game(1, "?", "?", "e4 1-0", "Nobody's event")
        games = event(40, 9, moves="e5") + round_robin(30, title="Closed", moves="e5") + nameless
        sheets = self.assert_prints_whole(games)
        self.assertGreater(sum(SIGNATURE not in sheet.text for sheet in sheets), 4)

    def test_a_long_title_and_a_long_legend(self):
        games = round_robin(30, title="The Invented Memorial " + "of a very long name " * 60)
        tiebreaks = MANY_TIEBREAKS + ",bh-c2,bh-m1,bh-m2,sb-c2,de-2,bpg,rep,ps,ks,aro,aro-c1"
        sheets = self.assert_prints_whole(games, tiebreaks)
        self.assertEqual(sum("Tie-breaks," in sheet.text for sheet in sheets), len(PAPERS))

    def test_a_phone_shows_rank_name_and_points(self):
        page = self.out("tournament", "--format=html", MANY_TIEBREAKS, text=event(120, 9))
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
