"""What the tournament page says. tests/print/ has how it lies on paper."""
import html
import itertools
import re

from events import game, trf
from support import Case


def cells(page):
    return [[html.unescape(re.sub("<.*?>", "", cell))
             for cell in re.findall("<t[hd] .*?</t[hd]>", row)]
            for row in re.findall("<tr>.*</tr>", page)]


class NoticeBoard(Case):
    def page(self, text, *args):
        return self.call("tournament", "--format=html", *args, text=text).out

    def occasion(self, text, *args):
        return re.search('<p class="occasion">(.*?)</p>', self.page(text, *args))[1]

    def test_venue_and_dates_of_the_records(self):
        for site, first, last, shown in [
                ("Oxford", "2026.03.09", "2026.03.07", "Oxford, 7–9 March 2026"),
                ("?", "2026.02.28", "2026.03.01", "28 February – 1 March 2026"),
                ("", "2025.12.30", "2026.01.02", "30 December 2025 – 2 January 2026"),
                ("Oxford", "2026.03.07", "2026.??.??", "Oxford, 7 March 2026"),
                ("<i>", "????.??.??", "?", "&lt;i&gt;"),
                ("?", "?", "?", "")]:
            text = (game(1, "A", "B", "e4 1-0", tags=f'[Site "{site}"] [Date "{first}"]')
                    + game(2, "B", "A", "e4 1-0", tags=f'[Date "{last}"]'))
            self.assertEqual(self.occasion(text), shown)

    def test_venue_and_dates_of_the_list(self):
        text = game(1, "P1", "P2", "e4 1-0", tags='[Site "Hall"]')
        for lines, shown in [("022 Oxford\n042 2026/03/07\n052 2026/03/09\n",
                              "Oxford, 7–9 March 2026"),
                             ("042 03/04/26\n", "Hall, 03/04/26")]:
            path = self.write("list.trf", lines + trf(["2w1", "1b0"]))
            self.assertEqual(self.occasion(text, "--results", path), shown)

    def test_both_days_come_from_one_source(self):
        text = game(1, "P1", "P2", "e4 1-0", tags='[Date "2026.03.07"]')
        report = trf(["2w1", "1b0"])
        typed = "Round 1\nP1 - P2 1-0\n"
        for content, shown in [
                (report, "7 March 2026"), (typed, "7 March 2026"),
                ("042 07.03.2026\n052 09.03.2026\n" + report, "07.03.2026 – 09.03.2026"),
                ("042 26/03/07\n052 26/03/09\n" + report, "26/03/07 – 26/03/09"),
                ("042 07.03.2026\n052 14.03.2026\n" + report, "7–14 March 2026"),
                ("042 2026/03/07\n052 2026/03/01\n" + report, "7 March 2026 – 1 March 2026"),
                ("052 2026/03/01\n" + report, "1 March 2026"),
                ("042 2026/03/01\n" + report, "1 March 2026"),
                (f"042 2026/03/01\n132{'26/03/02':>96}\n" + report, "1–2 March 2026"),
                ("Date: 7-8 March 2026\n" + typed, "7-8 March 2026"),
                ("Date: 14.03.2026 - 15.03.2026\n" + typed, "14.03.2026 - 15.03.2026"),
                ("Round 1, 6 March 2026\nP1 - P2 1-0\nRound 2, 8 March 2026\nP2 - P1 +/-\n",
                 "6–8 March 2026")]:
            self.assertEqual(self.occasion(text, "--results", self.write("list.txt", content)),
                             shown)

    def test_each_cell_of_a_grid_is_the_result_against_its_column(self):
        """The lower number always wins, unless the sum of the two is a multiple of 7."""
        def score(one, other):
            return "x" if one == other else "½" if (one + other) % 7 == 0 else "01"[one < other]

        results = {"1": "1-0", "½": "1/2-1/2"}
        for players in [4, 21, 30]:
            heads, *rows = cells(self.page("".join(
                game("?", f"P{one}", f"P{other}", "e4 " + results[score(one, other)])
                for one, other in itertools.combinations(range(players), 2))))
            self.assertEqual(heads[7:], [str(number + 1) for number in range(players)])
            order = [int(row[2][1:]) for row in rows]
            self.assertEqual([row[7:] for row in rows],
                             [[score(one, other) for other in order] for one in order])

    def test_a_grid_has_a_column_for_byes_only_if_they_score(self):
        games = game(1, "A", "B", "e4 1-0") + game(2, "A", "C", "e4 1-0")
        games += game(3, "B", "C", "e4 1-0")
        for result, column in [("1-0", ["Bye", "", "", "1"]), ("0-1", ["3", "1", "1", "x"])]:
            rows = cells(self.page(games + game(1, "C", "BYE", result)))
            self.assertEqual([row[-1] for row in rows], column)

    def test_a_disputed_game_has_a_line_in_the_legend(self):
        played = game(1, "A", "B", "e4 1-0")
        self.assertNotIn("disputed", self.page(played))
        self.assertIn("? marks a disputed game", self.page(played + game(1, "A", "B", "e4 0-1")))
